// A cell as four triangles, one for the value of each move.
#pragma once

#include "web/views/grid_geometry.hpp"
#include "web/views/scene.hpp"

namespace bellman::ui {

// For GridHooks::contents. The scene must have action values. The moves that have arrows in it are pointed out.
void draw_action_triangles(const Scene& scene, const GridGeometry& geometry, State state);

}  // namespace bellman::ui
