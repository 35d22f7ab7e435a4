#include "web/panels/picture.hpp"

#include "web/app/view.hpp"

namespace bellman::ui {

GridEvents draw_picture(Page& page, const Rect& rect, Scene scene, const GridHooks& hooks) {
  scene.selected = page.lab.selected;
  scene.camera = page.lab.camera;
  if (!scene.world->grid) {
    return {};
  }
  Rect view = rect;
  const bool has_legend = !scene.values.empty() && !page.lab.hides("legend");
  view.cut_bottom(has_legend ? legend_height() + em(0.4F) : 0);
  const GridEvents events = grid_view(view, scene, hooks);
  if (has_legend) {
    draw_legend(Rect::at({rect.min.x, events.bottom + em(0.4F)}, {rect.width(), legend_height()}), scene.scale,
                scene.quantity);
  }
  if (events.selected != scene.selected) {
    page.send(app::Select{events.selected});
  }
  if (events.camera != scene.camera) {
    page.send(app::MoveCamera{events.camera});
  }
  return events;
}

float picture_height(const World& world, float width) {
  const float aspect = world.grid ? static_cast<float>(world.grid->rows) / static_cast<float>(world.grid->columns) : 1;
  const bool zoomable =
      world.grid && GridGeometry(world.grid->rows, world.grid->columns, {{}, {width, width * aspect}}, {}).zoomable();
  return std::max(width * aspect, em(zoomable ? 9 : 5)) + legend_height() + em(zoomable ? 4 : 1);
}

}  // namespace bellman::ui
