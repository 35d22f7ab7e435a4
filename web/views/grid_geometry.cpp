#include "web/views/grid_geometry.hpp"

#include "web/widgets/theme.hpp"

namespace bellman::ui {

Point vector_of(Direction direction) {
  constexpr std::array<Point, 4> vectors{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return vectors.at(static_cast<std::size_t>(direction));
}

GridGeometry::GridGeometry(int rows, int columns, const Rect& view, const app::Camera& camera)
    : rows_(rows), columns_(columns), view_(view), camera_(camera) {
  const float fitted = std::clamp(
      std::min(view.width() / static_cast<float>(columns), view.height() / static_cast<float>(rows)), 1e-4F, em(11));
  most_zoom_ = fitted < em(1.8F) ? em(6) / fitted : 1;
  camera_.zoom = std::clamp(camera.zoom, 1.0F, most_zoom_);
  cell_ = fitted * camera_.zoom;
  // Whole pixels keep the cells equal, where the room that this wastes would not be missed.
  if (camera_.zoom == 1 && cell_ >= 12) {
    cell_ = std::floor(cell_);
  }
  const Point half = view.size() / extent() / 2;
  camera_.x = half.x >= 0.5F ? 0.5F : std::clamp(camera.x, half.x, 1 - half.x);
  camera_.y = half.y >= 0.5F ? 0.5F : std::clamp(camera.y, half.y, 1 - half.y);
  origin_ = snapped(view.centre() - extent() * Point{camera_.x, camera_.y});
}

app::Camera GridGeometry::zoomed(float factor, Point about) const {
  const float zoom = std::clamp(camera_.zoom * factor, 1.0F, most_zoom_);
  const Point shift = (about - view_.centre()) / extent() * (1 - (camera_.zoom / zoom));
  return GridGeometry(rows_, columns_, view_, {zoom, camera_.x + shift.x, camera_.y + shift.y}).camera();
}

app::Camera GridGeometry::panned(Point pixels) const {
  const Point shift = pixels / extent();
  return GridGeometry(rows_, columns_, view_, {camera_.zoom, camera_.x - shift.x, camera_.y - shift.y}).camera();
}

app::Camera GridGeometry::showing(State state) const {
  const Rect rect = cell(state);
  const Point before = view_.min - rect.min;
  const Point after = view_.max - rect.max;
  return panned({std::max(before.x, std::min(after.x, 0.0F)), std::max(before.y, std::min(after.y, 0.0F))});
}

Rect GridGeometry::cell(State state) const {
  const int row = state / columns_;
  const Point place(static_cast<float>(state % columns_), static_cast<float>(row));
  return Rect::at(origin_ + place * cell_, {cell_, cell_}).snapped();
}

Rect GridGeometry::map() const { return Rect::at(origin_, extent()).snapped(); }

std::optional<State> GridGeometry::state_at(Point point) const {
  if (!visible().contains(point)) {
    return std::nullopt;
  }
  const Point place = cell_coordinates(point);
  return (std::min(static_cast<int>(place.y), rows_ - 1) * columns_) +
         std::min(static_cast<int>(place.x), columns_ - 1);
}

GridGeometry::Window GridGeometry::window() const {
  const Point first = cell_coordinates(view_.min);
  const Point last = cell_coordinates(view_.max);
  const auto limited = [](float place, int count) {
    return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(count)));
  };
  return {limited(first.y, rows_), limited(std::ceil(last.y), rows_), limited(first.x, columns_),
          limited(std::ceil(last.x), columns_)};
}

}  // namespace bellman::ui
