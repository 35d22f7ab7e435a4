// A world's optimal actions, as exactly as doubles allow. A tolerance is no use here: near a change of policy, and far
// from the rewards under a low γ, the best action wins by less than any.
#pragma once

#include "engine/compare/action_sets.hpp"

namespace bellman {

struct BestActions {
  std::vector<double> values;
  std::vector<std::int8_t> infinite;  // As in Progress.
  ActionSets actions;                 // Those too close to tell apart are all there.
};

// Reads only the method's discount and horizon.
Task<BestActions> find_best_actions(std::shared_ptr<const Model> model, const Method& method);

}  // namespace bellman
