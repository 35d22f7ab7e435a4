// Gymnasium's lakes and cliff walks, and the random maps.
#pragma once

#include <vector>

#include "engine/worlds/world.hpp"

namespace bellman {

std::vector<WorldSource> lake_worlds();
std::vector<WorldSource> random_worlds();

}  // namespace bellman
