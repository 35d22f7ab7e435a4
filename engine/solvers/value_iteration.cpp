// Sweep after sweep: V(s) ← max Q(s, a) for value iteration, V(s) ← Σ π(a | s) Q(s, a) for policy evaluation.
#include "engine/solvers/algorithms.hpp"

namespace bellman {

Task<> ValueIteration::begin_pass(Problem& problem, Progress& progress) {
  const Method& method = problem.method();
  const bool evaluates = method.algorithm == Algorithm::policy_evaluation;
  const bool runs_until_settled = method.stop_rule == StopRule::tolerance || method.stop_rule == StopRule::theta;
  if (evaluates && progress.sweeps == 0 && method.discount == 1 && runs_until_settled) {
    co_await mark_endless_states(problem, progress);
  }
  progress.previous = progress.values;
  progress.pass = {.kind = evaluates ? PassKind::evaluating : PassKind::maximising};
}

int ValueIteration::back_up(const Problem& problem, Progress& progress, int first, int end) {
  const Method& method = problem.method();
  const std::vector<double>& read = method.in_place ? progress.values : progress.previous;
  const auto update = progress.pass.kind == PassKind::evaluating ? average : maximise;
  update(problem.swept_model(), method.discount, problem.states_ranked(first, end), read, progress);
  return end;
}

Task<> ValueIteration::end_pass(Problem& problem, Progress& progress, Referee& referee) {
  ++progress.sweeps;
  // Each backup read values that have since moved by at most the largest change.
  const double change = progress.pass.largest_change;
  return referee.review(problem, progress, {.change = change, .residual = problem.method().discount * change});
}

}  // namespace bellman
