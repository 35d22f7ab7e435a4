#include "engine/compare/action_sets.hpp"

#include <algorithm>

#include "engine/run/explanation.hpp"
#include "engine/run/result.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {

void ActionSets::add(const Model& model, std::span<const int> choices) {
  const State state = state_count();
  for (const int choice : choices) {
    actions_.push_back(model.action(state, choice));
  }
  if (choices.empty() && model.choice_count(state) > 0) {
    actions_.push_back(no_action);
  }
  ends_.push_back(static_cast<int>(actions_.size()));
}

std::vector<State> ActionSets::differences(const ActionSets& other) const {
  std::vector<State> states;
  for (State state = 0; state < state_count(); ++state) {
    const auto theirs = other.of(state);
    const auto suits_both = [theirs](int action) { return std::ranges::binary_search(theirs, action); };
    if (!of(state).empty() && !theirs.empty() && std::ranges::none_of(of(state), suits_both)) {
      states.push_back(state);
    }
  }
  return states;
}

ActionSets ActionSets::shared_with(const ActionSets& other) const {
  ActionSets shared;
  for (State state = 0; state < state_count(); ++state) {
    const auto ours = of(state).empty() ? other.of(state) : of(state);
    const auto theirs = other.of(state).empty() ? ours : other.of(state);
    std::ranges::set_intersection(ours, theirs, std::back_inserter(shared.actions_));
    shared.ends_.push_back(static_cast<int>(shared.actions_.size()));
  }
  return shared;
}

Task<ActionSets> actions_of(const Solver& solver) {
  const Model& model = solver.model();
  const Policy& policy = solver.progress().policy;
  const bool improves = solver.method().algorithm == Algorithm::policy_iteration;
  Greedy greedy(solver);
  greedy.prepare_for_all_states();
  ActionSets sets;
  std::vector<int> taken;
  co_await for_each_state(model, [&](State state) {
    greedy.look(state);
    taken.clear();
    for (int choice = 0; policy.state_count() > 0 && choice < model.choice_count(state); ++choice) {
      if (policy.weight(model, state, choice) > 0) {
        taken.push_back(choice);
      }
    }
    const bool has_no_optimum = improves && solver.progress().finished() && greedy.best_choices().empty();
    const bool as_greedy =
        taken.empty() || has_no_optimum || (improves && std::ranges::includes(greedy.best_choices(), taken));
    sets.add(model, as_greedy ? greedy.best_choices() : std::span<const int>(taken));
  });
  co_return sets;
}

}  // namespace bellman
