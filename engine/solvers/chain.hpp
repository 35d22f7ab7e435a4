// The Markov chain that a policy makes of a model.
#pragma once

#include <span>
#include <vector>

#include "engine/model/policy.hpp"
#include "engine/solvers/components.hpp"

namespace bellman {

struct Chain {
  // To other states that have actions. Staying put is whatever probability is left over.
  StateLists moves;
  std::vector<double> chances;  // By move.
  std::vector<double> endings;  // By state: the chance that nothing follows.
  std::vector<double> rewards;  // By state: expected.
  Components components;

  [[nodiscard]] int state_count() const { return moves.size(); }
  // Whether a walk that enters the component never ends or leaves it.
  [[nodiscard]] bool is_closed(int component) const;
  [[nodiscard]] bool is_rewardless(int component) const;

  template <class Visit>
  void for_each_move(State state, Visit visit) const {
    for (int move = moves.first[state]; move < moves.first[state + 1]; ++move) {
      visit(moves.states[move], chances[move]);
    }
  }
};

// `numbers`, by state, keeps only a part that the policy never leaves: they count up from 0, with −1 for the rest.
Task<Chain> chain_of(const Model& model, const Policy& policy, std::span<const int> numbers = {});

}  // namespace bellman
