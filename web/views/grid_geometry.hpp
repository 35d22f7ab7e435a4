// Where a map's cells fall on the screen under a camera.
#pragma once

#include <optional>

#include "engine/model/layout.hpp"
#include "web/app/camera.hpp"
#include "web/widgets/geometry.hpp"

namespace bellman::ui {

// The way that a direction points on the screen.
Point vector_of(Direction direction);

class GridGeometry {
 public:
  GridGeometry(int rows, int columns, const Rect& view, const app::Camera& camera);

  // The camera, brought within its limits.
  [[nodiscard]] const app::Camera& camera() const { return camera_; }
  // Whether the whole map leaves its cells small enough for zooming to help.
  [[nodiscard]] bool zoomable() const { return most_zoom_ > 1; }
  [[nodiscard]] app::Camera zoomed(float factor, Point about) const;
  [[nodiscard]] app::Camera panned(Point pixels) const;
  // The least move that brings the cell into view.
  [[nodiscard]] app::Camera showing(State state) const;

  [[nodiscard]] float cell_size() const { return cell_; }
  [[nodiscard]] Rect cell(State state) const;
  [[nodiscard]] Rect map() const;
  // The part of the map that is in the view.
  [[nodiscard]] Rect visible() const { return map().within(view_); }
  // Column and row, with fractions.
  [[nodiscard]] Point cell_coordinates(Point point) const { return (point - origin_) / cell_; }
  [[nodiscard]] std::optional<State> state_at(Point point) const;

  struct Window {
    int first_row, end_row, first_column, end_column;
  };
  [[nodiscard]] Window window() const;

  template <class Visit>
  void for_each_visible(const Visit& visit) const {
    const Window seen = window();
    for (int row = seen.first_row; row < seen.end_row; ++row) {
      for (int column = seen.first_column; column < seen.end_column; ++column) {
        visit((row * columns_) + column);
      }
    }
  }

 private:
  [[nodiscard]] Point extent() const { return Point(static_cast<float>(columns_), static_cast<float>(rows_)) * cell_; }

  int rows_;
  int columns_;
  Rect view_;
  app::Camera camera_;
  float most_zoom_ = 1;
  float cell_ = 1;
  Point origin_;
};

}  // namespace bellman::ui
