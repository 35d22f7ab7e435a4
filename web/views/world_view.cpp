#include "web/views/world_view.hpp"

#include "web/views/pictures/picture.hpp"

namespace bellman::ui {

GridEvents world_view(const Rect& rect, const Scene& scene, const GridHooks& hooks) {
  const auto drawn_by = [&](SceneEvents (*view)(const Rect&, const Scene&)) {
    GridEvents events;
    const Rect room{rect.min, {std::max(rect.max.x, rect.min.x + em(4)), std::max(rect.max.y, rect.min.y + em(4))}};
    static_cast<SceneEvents&>(events) = view(room, scene);
    return events;
  };
  switch (scene.world->picture) {
    case Picture::grid:
      return grid_view(rect, scene, hooks);
    case Picture::gambler:
      return drawn_by(gambler_view);
    case Picture::car_rental:
      return drawn_by(car_rental_view);
    case Picture::taxi:
      return drawn_by(taxi_view);
    case Picture::diagram:
      return drawn_by(app::fits_a_diagram(scene.model()) ? diagram_view : table_view);
    case Picture::table:
      break;
  }
  return drawn_by(table_view);
}

}  // namespace bellman::ui
