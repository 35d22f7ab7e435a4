#include "engine/compare/best_actions.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solvers/advance.hpp"
#include "engine/solvers/lookahead.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

// How far apart two actions' values must be: a fixed amount, plus a share of the state's value.
struct Slack {
  double absolute = 0;
  double relative = 0;
};

Task<BestActions> best_under(const Solver& solver, Slack slack) {
  const Progress& now = solver.progress();
  Lookahead ahead(solver.model(), solver.method().discount, now.values, now.infinite);
  BestActions best{now.values, now.infinite, {}};
  co_await for_each_state(solver.model(), [&](State state) {
    ahead.widen(slack.absolute + (slack.relative * std::abs(now.values[state])));
    ahead.look(state);
    best.actions.add(solver.model(), ahead.best_choices());
  });
  co_return best;
}

bool has_values_below(const Solver& solver, double magnitude) {
  for (State state = 0; state < solver.model().state_count(); ++state) {
    if (solver.model().choice_count(state) > 1 && std::abs(solver.progress().values[state]) < magnitude) {
      return true;
    }
  }
  return false;
}

// Plain sweeps from zero get even the tiniest values right to their own last digits. Returns whether they did so in a
// reasonable time.
Task<bool> sweep_to_rest(Solver& solver) {
  constexpr Work most_work = 200'000'000;
  constexpr std::int64_t most_sweeps = 3000;
  const Progress& now = solver.progress();
  const auto rested = [](double value, double before) { return std::abs(value - before) <= 1e-15 * std::abs(value); };
  while (now.sweeps < std::min(most_sweeps, most_work / solver.model().totals().outcomes)) {
    co_await advance(solver, now.backups + solver.pass_length());
    if (std::ranges::equal(now.values, now.previous, rested)) {
      co_return true;
    }
  }
  co_return false;
}

Task<BestActions> best_for_ever(std::shared_ptr<const Model> model, double discount) {
  const double tolerance = std::max(1e-13 * model->totals().largest_reward, 1e-300);
  Solver quick(model, {.discount = discount, .tolerance = tolerance});
  co_await advance(quick);
  const double bound = quick.progress().error_bound.value_or(0);
  if (discount < 1 && has_values_below(quick, 1e7 * bound)) {
    Solver careful(model, {.algorithm = Algorithm::value_iteration,
                           .discount = discount,
                           .stop_rule = StopRule::sweeps,
                           .sweeps = the_end});
    if (co_await sweep_to_rest(careful)) {
      co_return co_await best_under(careful, {.relative = 1e-11});
    }
  }
  co_return co_await best_under(quick, {.absolute = 2 * discount * bound});
}

Task<BestActions> best_within(std::shared_ptr<const Model> model, double discount, std::int64_t horizon) {
  Solver solver(std::move(model), {.algorithm = Algorithm::value_iteration,
                                   .discount = discount,
                                   .stop_rule = StopRule::horizon,
                                   .sweeps = horizon});
  co_await advance(solver);
  ActionSets actions = co_await actions_of(solver);
  co_return BestActions{solver.progress().values, solver.progress().infinite, std::move(actions)};
}

}  // namespace

Task<BestActions> find_best_actions(std::shared_ptr<const Model> model, const Method& method) {
  return method.stop_rule == StopRule::horizon ? best_within(std::move(model), method.discount, method.sweeps)
                                               : best_for_ever(std::move(model), method.discount);
}

}  // namespace bellman
