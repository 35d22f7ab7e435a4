// Worlds whose states stand in a line: the forest's ages and the river's reaches.
#pragma once

#include "engine/worlds/world.hpp"

namespace bellman {

WorldSource forest_source();
WorldSource riverswim_source();

}  // namespace bellman
