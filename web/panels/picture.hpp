// Any world, drawn as the picture that its readers know.
#pragma once

#include "web/panels/page.hpp"
#include "web/views/grid_view.hpp"

namespace bellman::ui {

// Draws the scene with the Lab's selection and camera, and its legend, and sends the commands that change those two.
// The hooks apply only to a grid.
GridEvents draw_picture(Page& page, const Rect& rect, Scene scene, const GridHooks& hooks = {});

// The most height that draw_picture can use at this width.
float picture_height(const World& world, float width);

}  // namespace bellman::ui
