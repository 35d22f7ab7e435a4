#include "engine/episodes/horizon.hpp"

#include <algorithm>

#include "engine/episodes/plan.hpp"
#include "engine/run/explanation.hpp"
#include "engine/solvers/advance.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

double value_of_start(const Game& game, const Solver& solver) {
  double value = 0;
  for (const Start& start : game.starts()) {
    value += start.probability * solver.progress().values[start.state];
  }
  return value;
}

}  // namespace

bool is_hurried(Lookahead& ahead, const Policy& unhurried, State state) {
  ahead.look(state);
  return !ahead.tied_choices().empty() && !std::ranges::contains(ahead.tied_choices(), *unhurried.sure_choice(state));
}

Task<> study_horizon(Game game, double discount, int horizon, HorizonStudy& study) {
  auto plan = co_await plan_backwards(game.world->model, discount, horizon);
  if (!plan) {
    co_return;
  }
  study.unhurried = std::move(plan->policy);
  Method method = backward_induction(discount, horizon);
  Solver best(game.world->model, method);
  method.algorithm = Algorithm::policy_evaluation;
  method.policy = study.unhurried;
  Solver unhurried(game.world->model, method);
  for (int steps_left = 1; steps_left <= horizon; ++steps_left) {
    co_await advance(best, steps_left * best.pass_length());
    co_await advance(unhurried, steps_left * unhurried.pass_length());
    Greedy greedy(best);
    int hurried = 0;
    co_await for_each_state(game.model(),
                            [&](State state) { hurried += is_hurried(greedy, *study.unhurried, state) ? 1 : 0; });
    study.points.push_back({value_of_start(game, best), value_of_start(game, unhurried), hurried});
  }
}

}  // namespace bellman
