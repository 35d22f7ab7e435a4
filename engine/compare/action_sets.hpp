// The actions that a policy would be content with in each state, so that two policies can be compared without
// mistaking a tie for a difference.
#pragma once

#include <span>
#include <vector>

#include "engine/solvers/solver.hpp"

namespace bellman {

// Filled state by state. It holds action numbers, since two worlds may offer different choices.
class ActionSets {
 public:
  // With no choices given for a state that has some, the state has no finite value, which only agrees with the same.
  void add(const Model& model, std::span<const int> choices);
  // A state where chance picks among several actions. It agrees with the same chances, and with the `tied` choices.
  void add_mix(const Model& model, std::span<const double> weights, std::span<const int> tied);

  [[nodiscard]] int state_count() const { return static_cast<int>(ends_.size()) - 1; }
  // In ascending order. Empty for a state with no actions, which agrees with anything.
  [[nodiscard]] std::span<const int> of(State state) const {
    return std::span(actions_).subspan(ends_[state], ends_[state + 1] - ends_[state]);
  }

  // Both of these need as many states in `other`.
  // The states in which no action suits both, in ascending order.
  [[nodiscard]] std::vector<State> differences(const ActionSets& other) const;
  // What suits both. There must be no differences.
  [[nodiscard]] ActionSets shared_with(const ActionSets& other) const;

 private:
  std::vector<int> actions_;  // Those below 0 stand for no finite value, or for a mix.
  std::vector<int> ends_{0};
};

// The evaluated policy's actions, or else the greedy ones. Where policy iteration holds one of several tied actions,
// it is all of them. The solver must stand still meanwhile.
Task<ActionSets> actions_of(const Solver& solver);

}  // namespace bellman
