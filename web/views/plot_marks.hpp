// How each kind of series is drawn, for the plot.
#pragma once

#include <span>

#include "web/views/plot.hpp"

namespace bellman::ui {

struct PlotFrame {
  Rect area;
  AxisScale x;
  AxisScale y;
  bool floor_is_zero = false;  // On a logarithmic axis, which has no other place for it.

  [[nodiscard]] Point at(double x_value, double y_value) const {
    return area.point(x.fraction(x_value), 1 - y.fraction(y_value));
  }
};

void draw_series(const PlotFrame& frame, const Series& series, Colour colour);
// A sample of the mark, for the legend.
void draw_swatch(const Rect& rect, Mark mark, Colour colour);
void draw_dashed(std::span<const Point> points, Colour colour, float thickness);

// The least distance between neighbouring x's, which is a bar's width.
double spacing_of(const Series& series);

}  // namespace bellman::ui
