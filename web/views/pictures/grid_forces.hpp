// What moves the agent on a map besides its own action: wind and teleports.
#pragma once

#include <functional>

#include "web/views/grid_geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

// The room that the wind's strengths need under the map; 0 without wind.
float wind_strip_height(const Grid& grid);
void draw_wind_strip(const Grid& grid, const GridGeometry& geometry);

// The wind's streaks, and each teleport's arc with its reward. They keep clear of the cells' arrows and numbers.
void draw_forces(const Grid& grid, const GridGeometry& geometry, const std::function<Colour(State)>& ink_of);

}  // namespace bellman::ui
