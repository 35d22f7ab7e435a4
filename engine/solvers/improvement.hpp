// Policy improvement: each state takes its best action under the present values.
#pragma once

#include <limits>

#include "engine/solvers/chain.hpp"
#include "engine/solvers/outlook.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {

struct Improvement {
  const Model* model = nullptr;
  double discount = 1;
  bool share_ties = false;           // Otherwise a state keeps its action on a tie.
  const Outlook* outlook = nullptr;  // At γ = 1, where circling for nothing is a choice too.
  // A gain above this switches even a tied action, since gains too small to break a tie add up over a long walk.
  double sure_gain = std::numeric_limits<double>::infinity();
};

// Changes the progress's policy, and notes the switches and the largest Bellman error in its pass.
void improve(const Improvement& improvement, StateRange range, Progress& progress);

// At γ = 1 a loop can tie with the way out that gives it its value, and values that are a little off can favour it.
// Sends the states that the policy traps in such a loop towards an ending. Returns whether there were any.
Task<bool> free_trapped_states(const Outlook& outlook, const Chain& chain, Progress& progress);

}  // namespace bellman
