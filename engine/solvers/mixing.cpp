#include "engine/solvers/mixing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "engine/solvers/backup.hpp"
#include "engine/solvers/chosen_rows.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

constexpr double no_margin = std::numeric_limits<double>::infinity();

class Mixer {
 public:
  Mixer(const Model& model, double discount, std::vector<double>& values, Moment& backups)
      : model_(model), discount_(discount), values_(values), backups_(backups), rows_(model) {}

  // Chooses anew for the states in doubt, which then stay in doubt if their best two actions are within `margin`.
  // Returns their largest Bellman error.
  Task<double> choose(bool all_states, double margin) {
    if (all_states) {
      doubtful_.resize(model_.state_count());
      std::iota(doubtful_.begin(), doubtful_.end(),
                0);  // NOLINT(modernize-use-ranges): libc++ has no ranges::iota yet.
    }
    residual_ = 0;
    kept_ = 0;
    const auto length = static_cast<std::size_t>(1 + (slice_of_work / backup_cost(model_)));
    for (std::size_t first = 0; first < doubtful_.size(); first += length) {
      const auto states = std::span(doubtful_).subspan(first, std::min(length, doubtful_.size() - first));
      with_backup(model_, discount_, [&](const auto backup) { choose_for(backup, states, margin); });
      backups_ += std::ssize(states);
      co_await Spend{backup_cost(model_) * std::ssize(states)};
    }
    doubtful_.resize(kept_);
    co_return residual_;
  }

  // One in-place sweep of the chosen rows, and a shift. Returns the largest change before the shift.
  Task<double> sweep() {
    total_change_ = Double2{};
    largest_change_ = Double2{};
    const int length =
        static_cast<int>(1 + (slice_of_work * rows_.lanes().pairs.size() / (2 * rows_.lanes().terms.size() + 1)));
    const int pairs = (model_.state_count() + 1) / 2;
    for (int first = 0; first < pairs; first += length) {
      const int end = std::min(first + length, pairs);
      with_backup(model_, rows_.lanes(), discount_, [&](const auto backup) { sweep_pairs(backup, first, end); });
      co_await Spend{slice_of_work * (end - first) / length};
    }
    backups_ += model_.totals().deciding_states;
    shift();
    co_return std::max(largest_change_[0], largest_change_[1]);
  }

 private:
  template <class Kernel>
  [[gnu::noinline]] void choose_for(const Kernel backup, std::span<const State> states, double margin) {
    std::vector<double> action_values(Kernel::lane_count(model_));
    for (const State state : states) {
      backup.all(state, values_.data(), action_values.data());
      const int choices = model_.choice_count(state);
      // Which action is best is a coin toss to the branch predictor, so this is done without branches.
      Double2 best{action_values[0], action_values[0]};
      Double2 second{-no_margin, -no_margin};
      int best_choice = 0;
      for (int choice = 1; choice < choices; ++choice) {
        const Double2 value{action_values[choice], action_values[choice]};
        best_choice += (choice - best_choice) * static_cast<int>(value[0] > best[0]);
        second = larger(second, best < value ? best : value);
        best = larger(best, value);
      }
      residual_ = std::max(residual_, std::abs(best[0] - values_[state]));
      rows_.choose(state, best_choice);
      doubtful_[kept_] = state;
      kept_ += static_cast<std::size_t>(best[0] - second[0] < margin);
    }
  }

  template <class Kernel>
  [[gnu::noinline]] void sweep_pairs(const Kernel backup, int first, int end) {
    double* const values = values_.data();
    const State last = model_.state_count() - 1;
    Double2 total = total_change_;
    Double2 largest = largest_change_;
    for (int pair = first; pair < end; ++pair) {
      const State state = 2 * pair;
      const Double2 both = backup.pair_values(pair, state, values);
      // An odd last state has the pair to itself.
      const State other = std::min(state + 1, last);
      const Double2 change = both - Double2{values[state], other > state ? values[other] : 0};
      values[other] = both[1];
      values[state] = both[0];
      total += change;
      largest = larger(largest, absolute(change));
    }
    total_change_ = total;
    largest_change_ = largest;
  }

  // After a sweep, the Bellman errors sum to about γ × the mean change × the chances of reading an unswept state.
  // Adding c to every value lowers that sum by c × the chances of not going on, as discounting sees them.
  void shift() {
    const double states = model_.totals().deciding_states;
    const double errors = discount_ * rows_.unswept() * (total_change_[0] + total_change_[1]) / states;
    const double by = errors / (states - (discount_ * rows_.onward()));
    for (double& value : values_) {
      value += by;
    }
    for (State state = 0; states < model_.state_count() && state < model_.state_count(); ++state) {
      values_[state] = model_.choice_count(state) > 0 ? values_[state] : 0;
    }
  }

  const Model& model_;
  double discount_;
  std::vector<double>& values_;
  Moment& backups_;
  ChosenRows rows_;
  std::vector<State> doubtful_;
  std::size_t kept_ = 0;
  double residual_ = 0;
  Double2 total_change_{};
  Double2 largest_change_{};
};

}  // namespace

Task<std::optional<double>> solve_by_mixing(const Model& model, double discount, double goal,
                                            std::vector<double>& values, Moment& backups) {
  // A model mixes quickly if this many sweeps at least halve the change.
  constexpr int patience = 6;
  constexpr int sweeps_between_choices = 2;
  // Rounding alone can fail the check again and again.
  int checks_left = 12;
  values.assign(model.state_count(), 0);
  Mixer mixer(model, discount, values, backups);
  co_await mixer.choose(true, no_margin);
  double to_halve = no_margin;
  for (int sweeps = 1, idle = 0; idle < patience && checks_left > 0; ++sweeps, ++idle) {
    const double change = co_await mixer.sweep();
    if (change < to_halve / 2) {
      to_halve = change;
      idle = 0;
    }
    if (change <= 2 * goal) {
      const double residual = co_await mixer.choose(true, change);
      if (residual <= goal) {
        co_return residual;
      }
      --checks_left;
      // A state that was thought settled has switched, so the change will jump.
      to_halve = residual > 2 * to_halve ? 4 * residual : to_halve;
    } else if (sweeps % sweeps_between_choices == 0) {
      co_await mixer.choose(false, 2 * change);
    }
  }
  co_return std::nullopt;
}

}  // namespace bellman
