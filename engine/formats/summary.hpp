// What was understood of a file, so that its owner can see that it was read as meant.
#pragma once

#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// By state: whether nothing is decided there. Gymnasium's tables give such states actions all the same, so these count
// too: a state that is only ever reached with `done`, and one whose every action ends on the spot for nothing.
std::vector<bool> endings_of(const Model& model);

inline bool is_exit(const World& world, State state) { return world.grid && world.grid->cells[state] == Cell::exit; }

// "48 states, 4 actions"
std::string size_text(const Model& model);
// "48 states, 4 actions, 1 ending. Episodes start in state 0."
std::string summary_text(const World& world);

}  // namespace bellman
