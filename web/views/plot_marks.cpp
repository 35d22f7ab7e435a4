#include "web/views/plot_marks.hpp"

#include <utility>

#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

float line_weight() { return std::max(em(1) / 7.5F, 1.5F); }

// Points that share a pixel column are reduced to their extremes, so a million cost no more than the plot is wide.
void extend_path(std::vector<Point>& path, Point point) {
  const std::size_t size = path.size();
  if (size >= 2 && std::floor(path[size - 2].x) == std::floor(point.x)) {
    const auto [top, bottom] = std::minmax({path[size - 2].y, path[size - 1].y, point.y});
    const bool falling = point.y >= path[size - 2].y;
    path[size - 2].y = falling ? top : bottom;
    path[size - 1] = {point.x, falling ? bottom : top};
  } else {
    path.push_back(point);
  }
}

void stroke_path(std::vector<Point>& path, Mark mark, Colour colour) {
  if (mark == Mark::dashes) {
    draw_dashed(path, colour, line_weight() * 0.85F);
  } else {
    canvas().AddPolyline(path.data(), static_cast<int>(path.size()), colour, 0, line_weight());
  }
  // A few samples are shown as what they are, and a lone one would not show at all.
  const bool sparse = path.size() == 1 ||
                      (mark == Mark::line && path.size() > 1 && path[1].x - path[0].x > em(0.9F) && path.size() < 40);
  for (std::size_t index = 0; sparse && index < path.size(); ++index) {
    canvas().AddCircleFilled(path[index], line_weight() * 1.5F, colour);
  }
  path.clear();
}

void draw_curve(const PlotFrame& frame, const Series& series, Colour colour) {
  std::vector<Point> path;
  for (std::size_t index = 0; index < series.x.size(); ++index) {
    if (!std::isfinite(series.y[index])) {
      stroke_path(path, series.mark, colour);
      continue;
    }
    const Point point = frame.at(series.x[index], series.y[index]);
    if (series.mark == Mark::steps && !path.empty()) {
      extend_path(path, {point.x, path.back().y});
    }
    extend_path(path, point);
  }
  stroke_path(path, series.mark, colour);
}

void draw_points(const PlotFrame& frame, const Series& series, Colour colour) {
  const float radius = line_weight() * (series.x.size() > 200 ? 0.9F : 1.4F);
  const auto rows = static_cast<std::size_t>(frame.area.height() / radius) + 2;
  std::vector<float> last_x(rows, -radius);
  for (std::size_t index = 0; index < series.x.size(); ++index) {
    const Point point = frame.at(series.x[index], series.y[index]);
    if (!std::isfinite(series.y[index]) || !frame.area.inset(-1).contains(point)) {
      continue;
    }
    float& last =
        last_x[std::min(static_cast<std::size_t>(std::max(point.y - frame.area.min.y, 0.0F) / radius), rows - 1)];
    if (point.x - last >= radius) {
      canvas().AddCircleFilled(point, radius, colour, 10);
      last = point.x;
    }
  }
}

void draw_bars(const PlotFrame& frame, const Series& series, Colour colour) {
  const double half = spacing_of(series) / 2;
  Rect drawn;
  for (std::size_t index = 0; index < series.x.size(); ++index) {
    if (!std::isfinite(series.y[index])) {
      continue;
    }
    const double floor = series.base.empty() ? 0 : series.base[index];
    const Point top = snapped(frame.at(series.x[index] - half, floor + series.y[index]));
    const Point base = snapped(frame.at(series.x[index] + half, floor));
    const float width = base.x - top.x;
    const float gap = width > 4 * hairline() ? std::max(hairline(), std::round(width / 8)) : 0;
    const Rect bar{{top.x, std::min(top.y, base.y)}, {top.x + std::max(width - gap, 1.0F), std::max(top.y, base.y)}};
    if (bar.min.x != drawn.min.x || bar.height() > drawn.height()) {
      fill(bar, colour);
      drawn = bar;
    }
  }
}

void draw_band(const PlotFrame& frame, const Series& series, Colour colour) {
  // Smoothed edges would show as seams between the slices.
  const ImDrawListFlags flags = std::exchange(canvas().Flags, canvas().Flags & ~ImDrawListFlags_AntiAliasedFill);
  std::optional<std::pair<Point, Point>> last;
  for (std::size_t index = 0; index < series.x.size(); ++index) {
    const Point low = frame.at(series.x[index], series.y[index]);
    const Point high = frame.at(series.x[index], series.y_high[index]);
    if (!std::isfinite(series.y[index] + series.y_high[index])) {
      last.reset();
    } else if (!last || low.x - last->first.x >= 1) {
      if (last) {
        canvas().AddQuadFilled(last->second, high, low, last->first, faded(colour, 0.2F));
      }
      last = {low, high};
    }
  }
  canvas().Flags = flags;
}

}  // namespace

double spacing_of(const Series& series) {
  double least = 0;
  for (std::size_t index = 1; index < series.x.size(); ++index) {
    const double gap = series.x[index] - series.x[index - 1];
    least = least == 0 || (gap > 0 && gap < least) ? gap : least;
  }
  return least > 0 ? least : 1;
}

void draw_dashed(std::span<const Point> points, Colour colour, float thickness) {
  const float dash = em(0.4F);
  const float period = dash + em(0.25F);
  float phase = 0;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point from = points[index - 1];
    const float span = length(points[index] - from);
    const Point along = (points[index] - from) / std::max(span, 1e-6F);
    for (int count = 0; (static_cast<float>(count) * period) - phase < span; ++count) {
      const float start = (static_cast<float>(count) * period) - phase;
      if (start + dash > 0) {
        canvas().PathLineTo(from + along * std::max(start, 0.0F));
        canvas().PathLineTo(from + along * std::min(start + dash, span));
        canvas().PathStroke(colour, 0, thickness);
      }
    }
    phase = std::fmod(phase + span, period);
  }
}

void draw_series(const PlotFrame& frame, const Series& series, Colour colour) {
  if (series.mark == Mark::points) {
    draw_points(frame, series, colour);
  } else if (series.mark == Mark::bars) {
    draw_bars(frame, series, colour);
  } else if (series.mark == Mark::band) {
    draw_band(frame, series, colour);
  } else {
    draw_curve(frame, series, colour);
  }
}

void draw_swatch(const Rect& rect, Mark mark, Colour colour) {
  const std::array ends{rect.point(0, 0.5F), rect.point(1, 0.5F)};
  if (mark == Mark::points) {
    canvas().AddCircleFilled(rect.centre(), line_weight() * 1.5F, colour);
  } else if (mark == Mark::bars || mark == Mark::band) {
    fill(Rect::around(rect.centre(), {em(0.75F), em(0.75F)}).snapped(), faded(colour, mark == Mark::band ? 0.3F : 1));
  } else if (mark == Mark::dashes) {
    draw_dashed(ends, colour, line_weight());
  } else {
    canvas().AddPolyline(ends.data(), 2, colour, 0, line_weight());
  }
}

}  // namespace bellman::ui
