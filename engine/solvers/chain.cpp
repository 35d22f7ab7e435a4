#include "engine/solvers/chain.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/solvers/sweeps.hpp"

namespace bellman {

bool Chain::is_closed(int component) const {
  const auto stays = [&](State next) { return components.of_state[next] == component; };
  return std::ranges::all_of(components.members[component], [&](State state) {
    return endings[state] == 0 && std::ranges::all_of(moves[state], stays);
  });
}

bool Chain::is_rewardless(int component) const {
  return std::ranges::all_of(components.members[component], [&](State state) { return rewards[state] == 0; });
}

Task<Chain> chain_of(const Model& model, const Policy& policy, std::span<const int> numbers) {
  const auto number_of = [&](State state) { return numbers.empty() ? state : numbers[state]; };
  const int size = numbers.empty() ? model.state_count() : 1 + std::ranges::max(numbers);
  Chain chain;
  chain.endings.resize(size);
  chain.rewards.resize(size);
  std::vector<int> move_to(size, -1);
  const auto add_outcome = [&](State state, const Outcome& outcome, double chance) {
    if (model.ends(outcome)) {
      chain.endings[state] += chance;
    } else if (const State next = number_of(outcome.next); move_to[next] >= chain.moves.first[state]) {
      chain.chances[move_to[next]] += chance;
    } else if (next != state) {
      move_to[next] = static_cast<int>(chain.chances.size());
      chain.moves.states.push_back(next);
      chain.chances.push_back(chance);
    }
  };
  co_await for_each_state(model, [&](State state) {
    const State number = number_of(state);
    if (number < 0) {
      return;
    }
    const int choices = model.choice_count(state);
    chain.endings[number] = choices == 0 ? 1 : 0;
    double reward = 0;
    double magnitude = 0;
    for (int choice = 0; choice < choices; ++choice) {
      const double weight = policy.weight(model, state, choice);
      if (weight > 0) {
        reward += weight * model.expected_reward(state, choice);
        magnitude += weight * std::abs(model.expected_reward(state, choice));
        for (const Outcome outcome : model.outcomes(state, choice)) {
          add_outcome(number, outcome, weight * outcome.probability);
        }
      }
    }
    const bool cancels = std::abs(reward) < 2 * std::numeric_limits<double>::epsilon() * magnitude;
    chain.rewards[number] = cancels ? 0 : reward;
    chain.moves.end_list();
  });
  chain.components = co_await strong_components(chain.moves);
  co_return chain;
}

}  // namespace bellman
