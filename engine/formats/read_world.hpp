// Text in any format that we read, to a world. The format is told from the content.
#pragma once

#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

Expected<WorldSource> read_world(std::string_view text);

}  // namespace bellman
