// Any world as a control, drawn as the picture that its readers know.
#pragma once

#include "web/views/grid_view.hpp"

namespace bellman::ui {

// The hooks apply only to a grid. The scene's marks apply to every picture.
GridEvents world_view(const Rect& rect, const Scene& scene, const GridHooks& hooks = {});

}  // namespace bellman::ui
