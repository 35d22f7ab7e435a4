// Number grids: _ for a free cell, S for the start, # for a wall, and a number for an exit that pays it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

Expected<Grid> read_number_grid(std::string_view text);
// Success rate 0.8, step reward 0, γ 0.9.
const Settings& number_grid_defaults();

// Nothing unless it has exits, and nothing else that this format cannot say.
std::optional<std::string> write_number_grid(const Grid& grid);

}  // namespace bellman
