// A grid world as a control: drawn as large as fits, with selection, panning and zooming by pointer and keyboard.
#pragma once

#include "web/views/grid_geometry.hpp"
#include "web/views/scene.hpp"

namespace bellman::ui {

struct GridHooks {
  // Replaces a cell's arrows and number. Not called when the cells are only pixels.
  std::function<void(const GridGeometry&, State)> contents;
  // Draws over the cells, clipped to the view.
  std::function<void(const GridGeometry&)> overlay;
  // Dragging then paints, and neither selects nor pans. So do Space and Enter, on the selected cell.
  bool takes_strokes = false;
  // Otherwise the arrow keys are left for the caller to claim.
  bool arrow_keys_select = true;
};

struct GridEvents : SceneEvents {
  std::vector<State> stroke;  // The cells entered in this frame, with no gaps between them.
  bool stroke_began = false;
  bool stroke_ended = false;
};

GridEvents grid_view(const Rect& rect, const Scene& scene, const GridHooks& hooks = {});

}  // namespace bellman::ui
