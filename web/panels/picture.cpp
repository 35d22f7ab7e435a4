#include "web/panels/picture.hpp"

#include "web/app/pictures.hpp"
#include "web/app/view.hpp"
#include "web/views/pictures/grid_forces.hpp"
#include "web/views/world_view.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {
namespace {

bool overlays_sweeps(const app::Lab& lab, const Scene& scene) {
  return lab.mode == app::Mode::solve && app::has_overlay(lab) && scene.values.data() == lab.run.now().values.data();
}

void overlay_field(Page& page, const Rect& strip) {
  const Area area(Rect::around(strip.centre(), {std::min(strip.width(), em(17.5F)), strip.height()}).snapped());
  if (auto typed = labelled_field(
          "Overlay sweeps", app::overlaid_sweeps_text(page.lab),
          {.help = "Earlier sweeps to keep on the plot, once the run has passed them.", .width = em(8)})) {
    page.send(app::OverlaySweeps{*std::move(typed)});
  }
}

}  // namespace

GridEvents draw_picture(Page& page, const Rect& rect, Scene scene, const GridHooks& hooks) {
  scene.selected = page.lab.selected;
  scene.camera = page.lab.camera;
  Rect view = rect;
  const bool is_curve = scene.world->picture == Picture::gambler;
  if (is_curve && overlays_sweeps(page.lab, scene)) {
    scene.earlier = app::overlaid_sweeps(page.lab);
    overlay_field(page, view.cut_bottom(control_height() + em(0.4F)).cut_bottom(control_height()));
  }
  const bool has_legend = !scene.values.empty() && !is_curve && !page.lab.hides("legend");
  view.cut_bottom(has_legend ? legend_height() + em(0.4F) : 0);
  const GridEvents events = world_view(view, scene, hooks);
  if (has_legend) {
    draw_legend(Rect::at({rect.min.x, events.bottom + em(0.4F)}, {rect.width(), legend_height()}), scene.scale,
                scene.quantity);
  }
  if (events.selected != scene.selected) {
    page.send(app::Select{events.selected});
    page.chose_a_state = events.selected.has_value();
  }
  if (events.camera != scene.camera) {
    page.send(app::MoveCamera{events.camera});
  }
  return events;
}

float picture_height(const World& world, float width) {
  if (!world.grid) {
    return world.picture == Picture::car_rental ? (width / 2) + em(5.5F) : width + em(4);
  }
  const Grid& grid = *world.grid;
  const float aspect = static_cast<float>(grid.rows) / static_cast<float>(grid.columns);
  const bool zoomable = GridGeometry(grid.rows, grid.columns, {{}, {width, width * aspect}}, {}).zoomable();
  return std::max(width * aspect, em(zoomable ? 9 : 5)) + wind_strip_height(grid) + legend_height() +
         em(zoomable ? 4 : 1);
}

}  // namespace bellman::ui
