#include "engine/compare/action_sets.hpp"

#include <algorithm>
#include <bit>

#include "engine/model/random.hpp"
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

void ActionSets::add_mix(const Model& model, std::span<const double> weights, std::span<const int> tied) {
  std::uint64_t fingerprint = 0;
  for (const double weight : weights) {
    fingerprint = scramble(fingerprint + std::bit_cast<std::uint64_t>(weight) + 1);
  }
  actions_.push_back(no_action - 1 - static_cast<int>(fingerprint >> 34U));
  for (const int choice : tied) {
    actions_.push_back(model.action(state_count(), choice));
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
  std::vector<double> weights;
  std::vector<int> taken;
  co_await for_each_state(model, [&](State state) {
    greedy.look(state);
    weights.resize(policy.state_count() > 0 ? model.choice_count(state) : 0);
    taken.clear();
    for (int choice = 0; choice < std::ssize(weights); ++choice) {
      weights[choice] = policy.weight(model, state, choice);
      taken.insert(taken.end(), weights[choice] > 0 ? 1 : 0, choice);
    }
    const std::span<const int> best = greedy.best_choices();
    const bool all_best = std::ranges::includes(best, taken);
    const bool has_no_optimum = improves && solver.progress().finished() && best.empty();
    if (taken.size() > 1 && !has_no_optimum) {
      sets.add_mix(model, weights, all_best ? best : best.first(0));
    } else {
      sets.add(model, taken.empty() || has_no_optimum || (improves && all_best) ? best : taken);
    }
  });
  co_return sets;
}

}  // namespace bellman
