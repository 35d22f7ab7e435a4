// Seeded maps, from a start at the top left to a goal at the bottom right that can always be reached.
#pragma once

#include <cstdint>

#include "engine/model/layout.hpp"

namespace bellman {

// `frozen` is the chance that a cell is ice.
Grid random_lake(int rows, int columns, double frozen, std::uint64_t seed);
Grid random_maze(int rows, int columns, std::uint64_t seed);

}  // namespace bellman
