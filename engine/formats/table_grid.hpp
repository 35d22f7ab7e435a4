// Shows an imported table as a map, working out from its transitions what each cell is and where each action points.
#pragma once

#include "engine/worlds/world.hpp"

namespace bellman {

// The width that makes the most moves go one row up or down.
int likeliest_width(const Model& model);

// The model stays as it is. Refuses a width that does not divide the states, and actions other than 0 to 3.
Expected<World> shown_as_grid(World world, int width);

}  // namespace bellman
