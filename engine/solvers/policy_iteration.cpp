// Round after round: evaluate the policy, then make it greedy in its own values.
#include <algorithm>
#include <limits>

#include "engine/solvers/algorithms.hpp"
#include "engine/solvers/improvement.hpp"

namespace bellman {
namespace {

bool is_improvement(PassKind kind) { return kind == PassKind::improving || kind == PassKind::rescuing; }

// Whether the policy leaves a state without a finite value that another policy would give one.
bool needs_rescue(const Problem& problem, const Progress& progress, State state) {
  return !progress.infinite.empty() && progress.infinite[state] != 0 && problem.swept_model().choice_count(state) > 0;
}

bool any_needs_rescue(const Problem& problem, const Progress& progress) {
  return problem.outlook() != nullptr && progress.infinite != problem.outlook()->infinite;
}

// States that no policy gives a finite value keep their marks, whatever this policy does.
void set_infinite(const Problem& problem, Progress& progress, std::vector<std::int8_t> under_policy) {
  progress.infinite = problem.outlook() != nullptr ? problem.outlook()->infinite : std::vector<std::int8_t>();
  progress.infinite.resize(std::max(progress.infinite.size(), under_policy.size()));
  for (std::size_t state = 0; state < under_policy.size(); ++state) {
    if (under_policy[state] != 0) {
      progress.infinite[state] = under_policy[state];
      progress.values[state] = 0;
    }
  }
}

Task<> solve_for_values(const Problem& problem, Progress& progress) {
  Evaluation exact =
      co_await evaluate(problem.swept_model(), progress.policy, problem.method().discount, progress.values);
  progress.previous = std::exchange(progress.values, std::move(exact.values));
  set_infinite(problem, progress, std::move(exact.infinite));
  for (State state = 0; state < problem.model().state_count(); ++state) {
    note_change(progress.pass, state, std::abs(progress.values[state] - progress.previous[state]));
  }
}

double first_evaluation_goal(const Method& method) {
  if (method.stop_rule == StopRule::theta) {
    return method.theta;
  }
  return method.discount < 1 ? method.tolerance * (1 - method.discount) / 2 : method.tolerance;
}

}  // namespace

Task<> mark_endless_states(const Problem& problem, Progress& progress) {
  const Chain chain = co_await chain_of(problem.swept_model(), progress.policy);
  set_infinite(problem, progress, co_await infinite_states(chain));
  for (int component = 0; component < chain.components.members.size(); ++component) {
    if (chain.is_closed(component)) {
      for (const State state : chain.components.members[component]) {
        progress.values[state] = 0;
      }
    }
  }
}

PolicyIteration::PolicyIteration(const Problem& problem)
    : evaluation_goal_(first_evaluation_goal(problem.method())), evaluation_watchdog_(problem) {}

Task<> PolicyIteration::begin_pass(Problem& problem, Progress& progress) {
  if (evaluated_) {
    progress.pass = {.kind = any_needs_rescue(problem, progress) ? PassKind::rescuing : PassKind::improving};
    co_return;
  }
  if (sweeps_this_round_ == 0) {
    co_await begin_evaluation(problem, progress);
  }
  if (problem.method().exact_evaluation) {
    progress.pass = {.kind = PassKind::linear_solve};
  } else {
    progress.previous = progress.values;
    progress.pass = {.kind = PassKind::evaluating};
  }
}

Task<> PolicyIteration::begin_evaluation(Problem& problem, Progress& progress) {
  const Method& method = problem.method();
  policies_seen_.insert(progress.policy.fingerprint());
  evaluation_watchdog_ = Watchdog(problem);
  // Evaluation heads for this policy's values, which may be further from the optimal ones.
  progress.error_bound.reset();
  if (method.exact_evaluation) {
    co_return;
  }
  if (method.evaluate_from_zero) {
    std::ranges::fill(progress.values, 0);
  }
  if (problem.outlook() != nullptr && policy_is_new_) {
    co_await mark_endless_states(problem, progress);
  }
}

int PolicyIteration::back_up(const Problem& problem, Progress& progress, int first, int end) {
  const Method& method = problem.method();
  const StateRange range = problem.states_ranked(first, end);
  if (progress.pass.kind == PassKind::evaluating) {
    return ValueIteration::back_up(problem, progress, first, end);
  }
  if (progress.pass.kind == PassKind::improving) {
    improve({&problem.swept_model(), method.discount, method.share_ties, problem.outlook()}, range, progress);
  }
  for (State state = range.first; state < range.end && progress.pass.kind == PassKind::rescuing; ++state) {
    if (needs_rescue(problem, progress, state)) {
      progress.pass.switched +=
          progress.policy.choose(state, problem.outlook()->safe.sure_choice(state).value_or(0)) ? 1 : 0;
    }
  }
  return end;
}

Task<> PolicyIteration::end_pass(Problem& problem, Progress& progress, Referee& referee) {
  if (is_improvement(progress.pass.kind)) {
    co_await end_round(problem, progress, referee);
    co_return;
  }
  if (progress.pass.kind == PassKind::linear_solve) {
    co_await solve_for_values(problem, progress);
  }
  ++progress.sweeps;
  ++sweeps_this_round_;
  last_change_ = progress.pass.largest_change;
  evaluated_ = evaluation_is_over(problem, progress);
  if (problem.method().stop_rule == StopRule::sweeps && progress.sweeps >= problem.method().sweeps) {
    progress.status = Status::stopped;
  }
}

bool PolicyIteration::evaluation_is_over(const Problem& problem, const Progress& progress) {
  const Method& method = problem.method();
  const bool settled = last_change_ < evaluation_goal_;
  if (method.exact_evaluation) {
    return true;
  }
  if (method.evaluation_sweeps) {
    return sweeps_this_round_ >= *method.evaluation_sweeps || (settled && method.stop_rule == StopRule::theta);
  }
  return settled || last_change_ <= rounding_of(problem, progress) ||
         evaluation_watchdog_.has_stalled(sweeps_this_round_, last_change_);
}

Task<> PolicyIteration::end_round(Problem& problem, Progress& progress, Referee& referee) {
  const Method& method = problem.method();
  ++progress.rounds;
  evaluated_ = false;
  sweeps_this_round_ = 0;
  policy_is_new_ = progress.pass.switched > 0;
  if (progress.pass.kind == PassKind::rescuing && !policies_seen_.contains(progress.policy.fingerprint())) {
    co_return;
  }
  if (problem.outlook() != nullptr && policy_is_new_) {
    const Chain chain = co_await chain_of(problem.swept_model(), progress.policy);
    co_await free_trapped_states(*problem.outlook(), chain, progress);
  }
  if (problem.outlook() != nullptr) {
    progress.infinite = problem.outlook()->infinite;
  }

  // From the last values, the same policy still gets evaluated further; afresh or exactly, it would only repeat itself.
  const bool seen = policies_seen_.contains(progress.policy.fingerprint());
  const bool repeats = method.stop_rule == StopRule::theta || method.exact_evaluation || method.evaluate_from_zero ||
                       last_change_ <= rounding_of_backup(problem.model(), largest_magnitude(progress.values));
  const Review review{.change = std::numeric_limits<double>::infinity(),
                      .residual = progress.pass.largest_change,
                      .stuck = seen && repeats};
  co_await referee.review(problem, progress, review);
  if (method.stop_rule == StopRule::tolerance && seen && progress.error_bound > method.tolerance) {
    evaluation_goal_ = last_change_ * method.tolerance / *progress.error_bound / 2;
  }
}

}  // namespace bellman
