// Text in any format that we read, to a world. The format is told from the content.
#pragma once

#include <string>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

Expected<WorldSource> read_world(std::string_view text);

// The simplest text that read_world() gives exactly this grid for: a lake map, a number grid or else Lab JSON. A number
// grid has other defaults than the rest, so whoever reads it back should give the settings too.
std::string write_grid(const Grid& grid);

}  // namespace bellman
