// Backs up a range of states, and says how far the results can be trusted.
#pragma once

#include <algorithm>
#include <span>

#include "engine/model/policy.hpp"
#include "engine/solvers/progress.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

struct StateRange {
  State first = 0;
  State end = 0;
};

// V(s) ← max Q(s, a). Q reads `read`, which is the progress's own values for an in-place sweep.
void maximise(const Model& model, double discount, StateRange range, const std::vector<double>& read,
              Progress& progress);

// V(s) ← Σ π(a | s) Q(s, a), in the states whose value is finite.
void average(const Model& model, double discount, StateRange range, const std::vector<double>& read,
             Progress& progress);

inline void note_change(Pass& pass, State state, double change) {
  if (change > pass.largest_change) {
    pass.largest_change = change;
    pass.changed_most = state;
  }
}

// ‖TV − V‖: the most that a backup would move any value.
Task<double> largest_residual(const Model& model, double discount, const std::vector<double>& values);

// What a backup of the average state costs.
Work backup_cost(const Model& model);
inline Work sweep_cost(const Model& model) { return backup_cost(model) * model.state_count(); }

// V8 optimises a function only between calls to it, so the work of a long-lived task is done in calls of its own.
template <class Function, class... Arguments>
[[gnu::noinline]] auto call_apart(Function& function, Arguments... arguments) {
  return function(arguments...);
}

// Calls `visit` with one short range of states after another, until all are done.
template <class Visit>
Task<> in_slices(const Model& model, Visit visit) {
  const Work cost = backup_cost(model);
  // Even, for those who take two states at a time.
  const auto length = static_cast<int>(2 + (slice_of_work / cost / 2 * 2));
  for (State first = 0; first < model.state_count(); first += length) {
    const StateRange range{first, std::min(first + length, model.state_count())};
    call_apart(visit, range);
    co_await Spend{cost * (range.end - range.first)};
  }
}

// The same, a state at a time.
template <class Visit>
Task<> for_each_state(const Model& model, Visit visit) {
  return in_slices(model, [visit](StateRange range) {
    for (State state = range.first; state < range.end; ++state) {
      visit(state);
    }
  });
}

double largest_magnitude(std::span<const double> values);
double distance(std::span<const double> a, std::span<const double> b);

// The most that rounding can move one backup of values no larger than `magnitude`.
double rounding_of_backup(const Model& model, double magnitude);

// ‖V − V*‖ ≤ ‖TV − V‖ / (1 − γ), for γ < 1, since T is a contraction.
inline double error_from_residual(double residual, double rounding, double discount) {
  return (residual + rounding) / (1 - discount);
}

}  // namespace bellman
