// The maps of Sutton and Barto's and of Russell and Norvig's textbooks.
#pragma once

#include <vector>

#include "engine/worlds/world.hpp"

namespace bellman {

std::vector<WorldSource> textbook_grids();

}  // namespace bellman
