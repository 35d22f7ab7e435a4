#include "engine/run/history.hpp"

#include <algorithm>
#include <cmath>

#include "engine/run/explanation.hpp"
#include "engine/solvers/problem.hpp"

namespace bellman {
namespace {

constexpr std::size_t most_records = 1U << 15U;

// Whether finding them takes about a millisecond or less, as it does for a 128 × 128 lake or for car rental.
bool has_cheap_arrows(const Model& model) {
  return model.totals().outcomes + (Work{100} * model.state_count()) <= 2'000'000;
}

std::uint64_t bit_of(int choice) { return std::uint64_t{1} << (static_cast<unsigned>(choice) % 64); }

Arrows best_arrows(const Model& model, Lookahead ahead) {
  Arrows arrows(model.state_count());
  ahead.prepare_for_all_states();
  for (State state = 0; state < model.state_count(); ++state) {
    ahead.look(state);
    for (const int choice : ahead.best_choices()) {
      arrows[state] |= bit_of(choice);
    }
  }
  return arrows;
}

template <class Differ>
int count_states(const Arrows& a, const Arrows& b, Differ differ) {
  int count = 0;
  for (std::size_t state = 0; state < a.size(); ++state) {
    count += differ(a[state], b[state]) ? 1 : 0;
  }
  return count;
}

}  // namespace

Arrows arrows_of(const Solver& solver) {
  const Model& model = solver.model();
  const Policy& policy = solver.progress().policy;
  if (!has_cheap_arrows(model)) {
    return {};
  }
  if (solver.method().algorithm != Algorithm::policy_iteration || policy.state_count() == 0) {
    // Without the slack of a converged run, or near ties would seem to turn in its last sweep.
    Greedy greedy(solver);
    greedy.widen(0);
    return best_arrows(model, greedy);
  }
  Arrows arrows(model.state_count());
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      arrows[state] |= policy.weight(model, state, choice) > 0 ? bit_of(choice) : 0;
    }
  }
  return arrows;
}

const Record* History::at(Moment moment) const {
  const auto after = std::ranges::upper_bound(records_, moment, {}, &Record::backups);
  return after == records_.begin() ? nullptr : &after[-1];
}

bool History::wants(const Solver& solver) const {
  return solver.progress().finished() || (solver.progress().backups / solver.pass_length()) % stride_ == 0;
}

void History::note(const Solver& solver, const Arrows& before, const Arrows& arrows) {
  const Progress& now = solver.progress();
  if (solver.method().algorithm == Algorithm::policy_iteration && now.rounds > std::ssize(round_ends_) &&
      (round_ends_.empty() || now.backups > round_ends_.back())) {
    round_ends_.push_back(now.backups);
  }
  if (!wants(solver)) {
    return;
  }
  auto record = std::ranges::lower_bound(records_, now.backups, {}, &Record::backups);
  if (record == records_.end() || record->backups != now.backups) {
    record = records_.insert(record, {now.backups, now.sweeps, now.rounds, now.pass, now.error_bound, {}, {}, {}});
  }
  if (!before.empty()) {
    record->arrows_turned = count_states(before, arrows, std::not_equal_to());
  }
  if (!record->true_error && solver.problem().truth() != nullptr) {
    compare_with_truth(solver, arrows, *record);
  }
  if (records_.size() >= most_records && !now.finished()) {
    stride_ *= 2;
    std::erase_if(records_, [&](const Record& kept) { return (kept.backups / solver.pass_length()) % stride_ != 0; });
  }
}

void History::compare_with_truth(const Solver& solver, const Arrows& arrows, Record& record) {
  const Progress& truth = *solver.problem().truth();
  const Progress& now = solver.progress();
  if (now.infinite.empty() && truth.infinite.empty()) {
    record.true_error = distance(now.values, truth.values);
  } else {
    double error = 0;
    for (State state = 0; state < solver.model().state_count(); ++state) {
      error =
          std::isfinite(truth.value(state)) ? std::max(error, std::abs(now.value(state) - truth.values[state])) : error;
    }
    record.true_error = std::isfinite(error) ? std::optional(error) : std::nullopt;
  }
  // With a horizon the best action depends on the steps left, and a policy under evaluation is not being improved.
  if (arrows.empty() || solver.method().stop_rule == StopRule::horizon ||
      solver.method().algorithm == Algorithm::policy_evaluation) {
    return;
  }
  if (optimal_.empty()) {
    Lookahead ahead(solver.model(), solver.method().discount, truth.values, truth.infinite);
    ahead.widen(2 * truth.error_bound.value_or(0));
    optimal_ = best_arrows(solver.model(), ahead);
  }
  record.arrows_wrong = count_states(arrows, optimal_, [](std::uint64_t shown, std::uint64_t optimal) {
    return optimal != 0 && (shown & ~optimal) != 0;
  });
}

}  // namespace bellman
