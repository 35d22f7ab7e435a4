#include "engine/solvers/optimum.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/solvers/evaluation.hpp"
#include "engine/solvers/improvement.hpp"
#include "engine/solvers/lookahead.hpp"
#include "engine/solvers/lower_bound.hpp"
#include "engine/solvers/mixing.hpp"
#include "engine/solvers/relaxation.hpp"

namespace bellman {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

// Runs a task as part of another, and adds up what it cost.
template <class T>
Task<T> metered(Task<T> task, Work& cost) {
  while (!task.done()) {
    Work budget = slice_of_work;
    task.advance(budget);
    cost += slice_of_work - budget;
    co_await Spend{slice_of_work - budget};
  }
  co_return std::move(task.result());
}

Task<> improve_all(Improvement improvement, Progress& progress, Moment& backups) {
  progress.pass = {.kind = PassKind::maximising};
  co_await in_slices(*improvement.model, [&](StateRange range) { improve(improvement, range, progress); });
  backups += improvement.model->totals().deciding_states;
}

double largest_gain(const std::vector<double>& before, const std::vector<double>& after) {
  double gain = 0;
  for (std::size_t state = 0; state < after.size(); ++state) {
    gain = std::max(gain, after[state] - before[state]);
  }
  return gain;
}

// Sweeping upwards from below reaches the values that policies attain; from above it can settle too high.
std::vector<double> pessimistic_values(const Outlook& outlook) {
  const Model& model = *outlook.model;
  const double worst = std::min(0.0, model.totals().least_reward) * model.state_count();
  std::vector<double> values(model.state_count());
  for (State state = 0; state < model.state_count(); ++state) {
    values[state] = model.choice_count(state) > 0 && outlook.circling[state] == no_choice ? worst : 0;
  }
  return values;
}

}  // namespace

Task<> find_discounted_optimum(const Model& model, double discount, double tolerance, Progress& progress,
                               Moment& backups) {
  std::vector<double>& values = progress.values;
  const auto rounding = [&] { return rounding_of_backup(model, largest_magnitude(values)); };
  // The Bellman error that proves the tolerance, unless rounding hides it.
  const auto goal = [&](double rounding) {
    return std::max((tolerance * (1 - discount)) - (2 * rounding), rounding / 2);
  };

  // States that share their rows are laid out like a map or a queue, and those mix slowly.
  if (2 * model.block_count() > model.state_count()) {
    const double most_rounding = rounding_of_backup(model, model.totals().largest_reward / (1 - discount));
    const auto residual = co_await solve_by_mixing(model, discount, goal(most_rounding), progress, backups);
    if (residual &&
        (error_from_residual(*residual, rounding(), discount) <= tolerance || *residual <= 4 * rounding())) {
      progress.error_bound = error_from_residual(*residual, rounding(), discount);
      co_return;
    }
    progress.leaders = {};
  }

  values.assign(model.state_count(), constant_lower_bound(model, discount));
  Relaxation relaxation(model, discount);
  Work allowance = relaxation.first_allowance();
  std::vector<std::uint64_t> solved;
  int small_rounds_left = 30;
  for (double last_residual = unbounded;;) {
    const bool settled = co_await relaxation.raise(values, goal(rounding()), allowance, backups);
    const double residual = co_await largest_residual(model, discount, values);
    backups += model.totals().deciding_states;
    progress.error_bound = error_from_residual(residual, rounding(), discount);
    if (progress.error_bound <= tolerance || residual <= rounding()) {
      break;
    }
    // The goal was set by the rounding of values that have since shrunk.
    if (settled && residual < std::exchange(last_residual, residual) / 2) {
      continue;
    }
    if (solved.empty()) {
      progress.policy = Policy::uniform(model);
    }
    // Rounding could keep such small gains coming for ever.
    const bool chases_small_gains = small_rounds_left > 0;
    small_rounds_left -= residual < 4 * tie_width * largest_magnitude(values) ? 1 : 0;
    co_await improve_all(
        {.model = &model, .discount = discount, .sure_gain = chases_small_gains ? rounding() : unbounded}, progress,
        backups);
    if (std::ranges::contains(solved, progress.policy.fingerprint())) {
      break;
    }
    solved.push_back(progress.policy.fingerprint());
    allowance = sweep_cost(model);
    values = (co_await metered(evaluate(model, progress.policy, discount, values), allowance)).values;
    progress.error_bound.reset();
    ++progress.rounds;
  }
  progress.policy = {};
}

Task<> find_undiscounted_optimum(const Outlook& outlook, Progress& progress, Moment& backups) {
  const Model& model = *outlook.model;
  const Improvement improvement{&model, 1, false, &outlook};
  progress.infinite = outlook.infinite;
  progress.values = pessimistic_values(outlook);
  progress.policy = outlook.safe;
  Relaxation relaxation(model, 1);
  Work allowance = relaxation.first_allowance();
  Evaluation last;
  for (bool sweeping = true;; ++progress.rounds) {
    if (sweeping) {
      co_await relaxation.raise(progress.values, rounding_of_backup(model, 0), allowance, backups);
      co_await improve_all(improvement, progress, backups);
    }
    allowance = sweep_cost(model);
    Chain chain = co_await metered(chain_of(model, progress.policy), allowance);
    if (auto infinite = co_await infinite_states(chain); std::ranges::contains(infinite, 1)) {
      progress.infinite = std::move(infinite);
      break;
    }
    if (co_await free_trapped_states(outlook, chain, progress)) {
      chain = co_await chain_of(model, progress.policy);
    }
    Evaluation now = co_await metered(evaluate(chain, 1, progress.values), allowance);
    progress.values = now.values;
    const double sure_gain = rounding_of_backup(model, largest_magnitude(now.values));
    co_await improve_all({&model, 1, false, &outlook, sure_gain}, progress, backups);
    if (progress.pass.switched == 0) {
      progress.error_bound = now.error_bound;
      break;
    }
    // Each round of plain policy iteration gains something. Once only rounding is left to gain, it is over.
    const bool gained =
        last.values.empty() || largest_gain(last.values, now.values) > now.error_bound + last.error_bound;
    const bool lost =
        !last.values.empty() && largest_gain(now.values, last.values) > largest_gain(last.values, now.values);
    if ((!gained || lost) && !std::exchange(sweeping, false)) {
      progress.error_bound = now.error_bound + distance(last.values, now.values) + progress.pass.largest_change;
      break;
    }
    last = std::move(now);
  }
  if (progress.error_bound == unbounded) {
    progress.error_bound.reset();
  }
  progress.policy = {};
}

}  // namespace bellman
