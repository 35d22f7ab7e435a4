#include "engine/episodes/plan.hpp"

#include <algorithm>

#include "engine/run/explanation.hpp"
#include "engine/solvers/advance.hpp"
#include "engine/solvers/sweeps.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {

Task<Expected<Plan>> plan_backwards(std::shared_ptr<const Model> model, double discount, std::int64_t horizon) {
  Plan plan{.policy = Policy::always(*model, 0), .horizon = horizon};
  Solver solver(model, backward_induction(discount, horizon));
  for (int steps_left = 1; !solver.progress().finished(); ++steps_left) {
    co_await advance(solver, steps_left * solver.pass_length());
    Greedy greedy(solver);
    greedy.prepare_for_all_states();
    co_await for_each_state(*model, [&](State state) {
      greedy.look(state);
      const int kept = *plan.policy.sure_choice(state);
      if (!greedy.tied_choices().empty() && !std::ranges::contains(greedy.tied_choices(), kept)) {
        plan.policy.choose(state, greedy.tied_choices()[0]);
        if (steps_left > 1) {
          plan.switches.push_back({steps_left - 1, state, kept});
        }
      }
    });
    if (plan.switches.size() > max_switches) {
      co_return refuse("horizon: the best actions change more than " + grouped_text(max_switches) +
                       " times, which is past the limit for playing them");
    }
  }
  std::ranges::reverse(plan.switches);
  co_return plan;
}

Method backward_induction(double discount, std::int64_t horizon) {
  return {
      .algorithm = Algorithm::value_iteration, .discount = discount, .stop_rule = StopRule::horizon, .sweeps = horizon};
}

}  // namespace bellman
