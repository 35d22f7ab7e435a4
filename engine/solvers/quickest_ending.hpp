// Chooses among tied actions at γ = 1, where dawdling for ever can tie with walking to the goal.
#pragma once

#include <vector>

#include "engine/solvers/progress.hpp"
#include "engine/solvers/transition_graph.hpp"

namespace bellman {

// By state: the lowest tied choice that ends in the fewest expected steps. It circles only where no tied choice can
// lead to an ending, and is `no_choice` where tied choices can neither end nor circle for what `values` promise.
Task<std::vector<int>> quickest_choices(const TransitionGraph& graph, const ChoiceSet& tied,
                                        const std::vector<double>& values);

}  // namespace bellman
