#include "engine/solvers/stop_rule.hpp"

#include <algorithm>
#include <cmath>

namespace bellman {
namespace {

// Under θ at γ = 1 a bound takes an exact solve, which is worth it only when that is quick.
constexpr std::int64_t outcomes_quick_to_solve = 100'000;

// At γ = 1 a small change proves nothing, so the values are compared with those of a policy that cannot be bettered.
Task<> bound_by_truth(Problem& problem, Progress& progress) {
  co_await problem.find_truth();
  const Progress& truth = *problem.truth();
  progress.error_bound =
      truth.error_bound.transform([&](double own) { return own + distance(progress.values, truth.values); });
}

}  // namespace

double rounding_of(const Problem& problem, const Progress& progress) {
  const Model& model = problem.model();
  const double magnitude = largest_magnitude(progress.values) + progress.pass.largest_change;
  const bool averages = problem.method().algorithm == Algorithm::policy_evaluation;
  const double of_average = model.totals().most_choices * (std::numeric_limits<double>::epsilon() / 2) *
                            (model.totals().largest_reward + magnitude);
  return rounding_of_backup(model, magnitude) + (averages ? of_average : 0);
}

// Value travels at least one state a sweep, and discounting shrinks any error within a few times 1 / (1 − γ). Under
// θ only rounding or an oscillation counts as a stall; otherwise so does a crawl, since there is a quicker way.
Watchdog::Watchdog(const Problem& problem)
    : next_look_(static_cast<std::int64_t>(
          std::min(1000 + (2.0 * problem.model().state_count()), 100 + (10 / (1 - problem.method().discount))))),
      least_fall_(problem.method().stop_rule == StopRule::theta ? 1e-9 : 0.01) {}

bool Watchdog::has_stalled(std::int64_t sweeps, double error) {
  if (!is_due(sweeps)) {
    return false;
  }
  next_look_ = 2 * sweeps;
  return error >= (1 - least_fall_) * std::exchange(last_error_, error);
}

Task<> Referee::review(Problem& problem, Progress& progress, Review review) {
  const Method& method = problem.method();
  const double rounding = rounding_of(problem, progress);
  if (method.discount < 1 && method.stop_rule != StopRule::horizon) {
    progress.error_bound = error_from_residual(review.residual, rounding, method.discount);
  }
  switch (method.stop_rule) {
    case StopRule::tolerance:
      co_await apply_tolerance(problem, progress, review, rounding);
      break;
    case StopRule::theta:
      co_await apply_theta(problem, progress, review);
      break;
    case StopRule::sweeps:
      progress.status = progress.sweeps >= method.sweeps ? Status::stopped : Status::running;
      break;
    case StopRule::horizon:
      most_rounding_ = std::max(most_rounding_, rounding);
      // Once a sweep changes nothing, no later one will.
      if (progress.sweeps >= method.sweeps || review.change == 0) {
        progress.error_bound = most_rounding_ * std::min(static_cast<double>(method.sweeps), 1 / (1 - method.discount));
        progress.status = final_status(progress, method.tolerance);
      }
      break;
  }
}

Task<> Referee::apply_tolerance(Problem& problem, Progress& progress, Review review, double rounding) {
  const Method& method = problem.method();
  const bool only_rounding_left = review.residual <= rounding;
  bool stuck = review.stuck || review.residual == 0;
  if (method.discount == 1) {
    stuck = stuck || only_rounding_left;
    compares_with_truth_ =
        compares_with_truth_ || stuck || review.residual <= method.tolerance || watchdog_.is_due(progress.sweeps);
    if (!compares_with_truth_) {
      co_return;
    }
    co_await bound_by_truth(problem, progress);
  }
  const double bound = progress.error_bound.value_or(std::numeric_limits<double>::max());
  const bool at_the_limit_of_doubles =
      method.discount < 1 && only_rounding_left && error_from_residual(0, rounding, method.discount) > method.tolerance;
  if (bound <= method.tolerance || at_the_limit_of_doubles) {
    progress.status = final_status(progress, method.tolerance);
  } else {
    wants_takeover_ = stuck || watchdog_.has_stalled(progress.sweeps, bound);
  }
}

Task<> Referee::apply_theta(Problem& problem, Progress& progress, Review review) {
  const Method& method = problem.method();
  const bool undiscounted = method.discount == 1;
  if (undiscounted && watchdog_.is_due(progress.sweeps)) {
    co_await bound_by_truth(problem, progress);
  }
  if (review.change < method.theta || review.stuck ||
      watchdog_.has_stalled(progress.sweeps, progress.error_bound.value_or(review.residual))) {
    const bool diverges = !progress.infinite.empty();
    if (undiscounted && (diverges || problem.model().totals().outcomes <= outcomes_quick_to_solve)) {
      co_await bound_by_truth(problem, progress);
    }
    progress.status = diverges ? Status::diverges : Status::stopped;
  }
}

}  // namespace bellman
