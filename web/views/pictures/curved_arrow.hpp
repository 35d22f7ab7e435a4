// Arrows that follow a curve.
#pragma once

#include <span>
#include <vector>

#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

struct Bezier {
  static constexpr int pieces = 24;

  Point start, first, second, end;

  [[nodiscard]] Point at(float t) const;
  // The ends of its pieces, leaving out what lies within `radius` of either end. It must be symmetric for that.
  [[nodiscard]] std::vector<Point> points(float radius = 0) const;
};

void draw_curved_arrow(std::span<const Point> path, float thickness, Colour colour);

}  // namespace bellman::ui
