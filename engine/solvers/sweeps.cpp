#include "engine/solvers/sweeps.hpp"

#include <cmath>
#include <limits>

#include "engine/solvers/backup.hpp"

namespace bellman {
namespace {

template <class NewValue>
void sweep(StateRange range, Progress& progress, NewValue new_value) {
  double* const values = progress.values.data();
  Pass pass = progress.pass;
  for (State state = range.first; state < range.end; ++state) {
    const double value = new_value(state);
    note_change(pass, state, std::abs(value - values[state]));
    values[state] = value;
  }
  progress.pass = pass;
}

template <class Entry>
double largest_of(std::size_t count, Entry entry) {
  Double2 largest{};
  for (std::size_t i = 0; i < count; i += 2) {
    const Double2 both{entry(i), entry(std::min(i + 1, count - 1))};
    largest = larger(largest, absolute(both));
  }
  return std::max(largest[0], largest[1]);
}

}  // namespace

void maximise(const Model& model, double discount, StateRange range, const std::vector<double>& read,
              Progress& progress) {
  with_backup(model, discount, [&](const auto backup) {
    sweep(range, progress, [backup, values = read.data()](State state) { return backup.best(state, values)[0]; });
  });
}

void average(const Model& model, double discount, StateRange range, const std::vector<double>& read,
             Progress& progress) {
  const Policy& policy = progress.policy;
  std::vector<double> action_values(Backup<>::lane_count(model));
  with_backup(model, discount, [&](const auto backup) {
    sweep(range, progress, [&](State state) {
      if (!progress.infinite.empty() && progress.infinite[state] != 0) {
        return 0.0;
      }
      if (const auto choice = policy.sure_choice(state)) {
        return backup.one(state, *choice, read.data());
      }
      backup.all(state, read.data(), action_values.data());
      double value = 0;
      for (int choice = 0; choice < model.choice_count(state); ++choice) {
        // A barred choice is worth −∞, and 0 × ∞ is not a number.
        const double weight = policy.weight(model, state, choice);
        value += weight > 0 ? weight * action_values[choice] : 0;
      }
      return value;
    });
  });
}

Task<double> largest_residual(const Model& model, double discount, const std::vector<double>& values) {
  Double2 largest{};
  co_await in_slices(model, [&](StateRange range) {
    largest = with_backup(model, discount, [range, largest, read = values.data()](const auto backup) mutable {
      for (State state = range.first; state < range.end; ++state) {
        largest = larger(largest, absolute(backup.best(state, read) - read[state]));
      }
      return largest;
    });
  });
  co_return largest[0];
}

Work backup_cost(const Model& model) { return 2 + (model.totals().outcomes / model.state_count()); }

double largest_magnitude(std::span<const double> values) {
  return largest_of(values.size(), [&](std::size_t i) { return values[i]; });
}

double distance(std::span<const double> a, std::span<const double> b) {
  return largest_of(a.size(), [&](std::size_t i) { return a[i] - b[i]; });
}

double rounding_of_backup(const Model& model, double magnitude) {
  const Model::Totals& totals = model.totals();
  const int additions = std::min(totals.most_outcomes, terms_a_run) + (totals.most_outcomes / terms_a_run);
  // The rest are for storing the probabilities and γ, multiplying by them, and adding the reward.
  const int roundings = additions + 5;
  return roundings * (std::numeric_limits<double>::epsilon() / 2) * (totals.largest_reward + magnitude);
}

}  // namespace bellman
