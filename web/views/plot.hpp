// The one plot: any mix of series on two axes, with markers, and a legend that doubles as the readout.
#pragma once

#include <cstdint>

#include "web/views/axis.hpp"
#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

enum class Mark : std::uint8_t {
  line,
  dashes,  // A line that colour alone need not tell from the others.
  points,
  bars,
  steps,  // Each y holds from its x to the next.
  band,   // Between y and y_high.
};

struct Series {
  std::string name;  // With none, it stays out of the legend.
  Mark mark = Mark::line;
  Colour colour = 0;      // 0 for the palette's next.
  std::vector<double> x;  // Ascending. Any number of them: what shares a pixel is drawn once.
  std::vector<double> y;  // One that is not finite leaves a gap.
  std::vector<double> y_high;
  std::vector<double> base;  // What each bar stands on, if they are stacked.

  void add(double at, double value) {
    x.push_back(at);
    y.push_back(value);
  }
};

struct Marker {
  double at = 0;
  std::string label;  // Left out where it would overlap the last one.
  Colour colour = 0;  // 0 for a faint line.
  bool horizontal = false;
};

struct Plot {
  std::string name;  // Its heading.
  Axis x;
  Axis y;
  std::vector<Series> series;
  std::vector<Marker> markers;
  std::optional<double> cursor;  // The present x: marked, and read out unless the pointer is on another.
  bool pickable = false;         // By click, drag, or the arrow keys.
  std::string when_empty;
  // Draws under the series, given the plotting area and a function from data to the screen.
  std::function<void(const Rect&, const std::function<Point(double, double)>&)> underlay;
  decltype(underlay) overlay;  // The same, over them.
};

struct PlotEvents {
  std::optional<double> picked;
  std::optional<double> hovered;
};

PlotEvents draw_plot(const Rect& rect, const Plot& plot);

}  // namespace bellman::ui
