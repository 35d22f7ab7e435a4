#include "web/views/plot.hpp"

#include <limits>

#include "web/app/wording.hpp"
#include "web/views/plot_marks.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

struct Bounds {
  bool logarithmic;
  bool has_zero = false;
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void include(double number) {
    if (std::isfinite(number) && (!logarithmic || number > 0)) {
      low = std::min(low, number);
      high = std::max(high, number);
    }
  }
};

std::pair<Bounds, Bounds> bounds_of(const Plot& plot) {
  Bounds x{plot.x.logarithmic};
  Bounds y{plot.y.logarithmic};
  for (const Series& series : plot.series) {
    if (series.x.empty()) {
      continue;
    }
    const double margin = series.mark == Mark::bars ? spacing_of(series) / 2 : 0;
    std::ranges::for_each(series.x, [&](double number) { x.include(number); });
    x.include(series.x.front() - margin);
    x.include(series.x.back() + margin);
    std::ranges::for_each(series.y, [&](double number) { y.include(number); });
    std::ranges::for_each(series.y_high, [&](double number) { y.include(number); });
    for (std::size_t index = 0; index < series.base.size(); ++index) {
      y.include(series.base[index] + series.y[index]);
    }
    y.has_zero |= series.mark == Mark::bars || std::ranges::contains(series.y, 0.0);
  }
  for (const Marker& marker : plot.markers) {
    (marker.horizontal ? y : x).include(marker.at);
  }
  // Zero lies on a logarithmic plot's floor, which must then be clear of everything else.
  if (y.has_zero) {
    y.include(y.logarithmic ? y.low / 10 : 0);
  }
  return {x, y};
}

PlotFrame frame_for(Rect rect, const Plot& plot) {
  const auto [x, y] = bounds_of(plot);
  rect.cut_top(em(0.5F));
  rect.cut_right(em(0.9F));
  rect.cut_bottom(line_height(Font::small) * (plot.x.name.empty() ? 1.2F : 2.1F));
  AxisScale vertical(plot.y, y.low, y.high, static_cast<int>(rect.height() / em(2.2F)), true);
  float widest = em(1.5F);
  for (const double tick : vertical.ticks()) {
    widest = std::max(widest, text_width(plot.y.text(tick), Font::small));
  }
  rect.cut_left(widest + em(0.5F));
  rect.max = {std::max(rect.max.x, rect.min.x + 1), std::max(rect.max.y, rect.min.y + 1)};
  const float label =
      std::max(text_width(plot.x.text(std::round(std::max(x.high, 0.0))), Font::small) + em(1.2F), em(3.2F));
  return {rect, AxisScale(plot.x, x.low, x.high, static_cast<int>(rect.width() / label), false), std::move(vertical),
          y.logarithmic && y.has_zero};
}

void draw_axes(const PlotFrame& frame, const Plot& plot, bool labelled) {
  const Rect& area = frame.area;
  const Colour muted = palette().muted;
  for (const double tick : frame.y.ticks()) {
    const Point start = snapped(area.point(0, 1 - frame.y.fraction(tick)));
    if (frame.floor_is_zero && area.max.y - start.y < line_height(Font::small)) {
      continue;
    }
    fill(Rect::at(start, {area.width(), hairline()}), faded(palette().rule, 0.7F));
    draw_text(start - Point{em(0.45F), 0}, labelled ? plot.y.text(tick) : "", muted, Font::small, anchor::right);
  }
  draw_text(area.point(0, 1) - Point{em(0.45F), 0}, frame.floor_is_zero ? "0" : "", muted, Font::small, anchor::right);
  fill(Rect::at(area.point(0, 1), {area.width(), hairline()}), palette().outline);
  for (const double tick : frame.x.ticks()) {
    const Point foot = snapped(area.point(frame.x.fraction(tick), 1));
    fill(Rect::at(foot, {hairline(), em(0.25F)}), palette().outline);
    draw_text(foot + Point{0, em(0.35F)}, plot.x.text(tick), muted, Font::small, anchor::top);
  }
  draw_text(area.point(0.5F, 1) + Point{0, line_height(Font::small) * 1.2F}, plot.x.name, muted, Font::small,
            anchor::top);
}

void draw_markers(const PlotFrame& frame, const Plot& plot) {
  const Rect& area = frame.area;
  float free_from = area.min.x;
  float last_x = -area.width();
  for (const Marker& marker : plot.markers) {
    const Colour ink = marker.colour != 0 ? marker.colour : palette().muted;
    const Point at = snapped(frame.at(marker.at, marker.at)) + Point{1, 1} * hairline() / 2;
    if (marker.horizontal) {
      draw_dashed(std::array{Point{area.min.x, at.y}, Point{area.max.x, at.y}}, ink, hairline());
      const bool under = at.y - line_height(Font::small) < area.min.y;
      draw_text({area.max.x, at.y + (under ? em(0.15F) : -em(0.1F))}, marker.label, ink, Font::small,
                {1, under ? 0.0F : 1.0F});
      continue;
    }
    if (std::abs(at.x - last_x) < 3 * hairline()) {
      continue;
    }
    last_x = at.x;
    fill(Rect::around({at.x, area.centre().y}, {hairline(), area.height()}),
         faded(ink, marker.colour != 0 ? 1 : 0.35F));
    const float width = text_width(marker.label, Font::small);
    const float gap = em(0.25F);
    const float start = at.x + gap + width <= area.max.x ? at.x + gap : at.x - gap - width;
    if (!marker.label.empty() && start >= free_from) {
      draw_text({start, area.min.y}, marker.label, ink, Font::small);
      free_from = start + width + gap;
    }
  }
}

Colour colour_of(const Plot& plot, std::size_t index) {
  const Colour own = plot.series[index].colour;
  return own != 0 ? own : palette().series.at(index % palette().series.size());
}

// The sample that speaks for x, if the series reaches there.
std::optional<std::size_t> sample_at(const Series& series, double x) {
  if (series.x.empty()) {
    return std::nullopt;
  }
  const auto after = static_cast<std::size_t>(std::ranges::upper_bound(series.x, x) - series.x.begin());
  const double reach = spacing_of(series) / 2;
  if (x < series.x.front() - reach || x > series.x.back() + reach) {
    return std::nullopt;
  }
  if (after == 0 || after == series.x.size() || series.mark == Mark::steps) {
    return after == 0 ? 0 : after - 1;
  }
  return x - series.x[after - 1] <= series.x[after] - x ? after - 1 : after;
}

std::string reading(const Plot& plot, const Series& series, std::optional<double> x) {
  const auto sample = x ? sample_at(series, *x) : std::nullopt;
  if (!sample || std::isnan(series.y[*sample])) {
    return {};
  }
  const auto text = [&](double number) {
    return plot.y.format || plot.y.whole ? plot.y.text(number) : app::shown(number);
  };
  return text(series.y[*sample]) + (series.mark == Mark::band ? " to " + text(series.y_high[*sample]) : "");
}

// Each entry keeps room for a reading, so that the plot does not jump as they come and go.
float draw_key(const Rect& rect, const Plot& plot, std::optional<double> x, bool measure_only) {
  Point pen = rect.min;
  float bottom = rect.min.y;
  const float line = line_height(Font::small);
  for (std::size_t index = 0; index < plot.series.size(); ++index) {
    const Series& series = plot.series[index];
    if (series.name.empty()) {
      continue;
    }
    const float room = em(series.mark == Mark::band ? 8.5F : 4.4F);
    const std::string name = elided(series.name, rect.width() - em(1.5F) - room, Font::small);
    const float name_end = em(1.5F) + text_width(name, Font::small);
    if (pen.x > rect.min.x && pen.x + name_end + room > rect.max.x) {
      pen = {rect.min.x, bottom};
    }
    if (!measure_only) {
      draw_swatch(Rect::at(pen, {em(1.1F), line}), series.mark, colour_of(plot, index));
      draw_text(pen + Point{em(1.5F), line / 2}, name, palette().muted, Font::small, anchor::left);
      draw_text(pen + Point{name_end + em(0.4F), line / 2}, reading(plot, series, x), palette().text, Font::small,
                anchor::left);
    }
    bottom = pen.y + line;
    pen.x += name_end + room;
  }
  return bottom - rect.min.y;
}

std::string plot_in_words(const Plot& plot) {
  std::string text;
  for (const Series& series : plot.series) {
    if (!series.name.empty() && !series.x.empty()) {
      const double x = plot.cursor.value_or(series.x.back());
      text += series.name + " " + reading(plot, series, x) + " at " + plot.x.name + " " + plot.x.text(x) + ". ";
    }
  }
  return text.empty() ? plot.when_empty : text;
}

std::optional<double> keyed_pick(const Interaction& use, const Plot& plot, const PlotFrame& frame) {
  const int direction = static_cast<int>(use.key("ArrowRight")) - static_cast<int>(use.key("ArrowLeft"));
  if (direction == 0) {
    return std::nullopt;
  }
  const double from = plot.cursor.value_or(frame.x.number(0));
  const double to = frame.x.number(frame.x.fraction(from) + (0.02F * static_cast<float>(direction)));
  const double whole = std::round(to) == from ? from + direction : std::round(to);
  return std::clamp(plot.x.whole ? whole : to, frame.x.number(0), frame.x.number(1));
}

void draw_cursor(const PlotFrame& frame, const Plot& plot, double x, Colour colour) {
  fill(Rect::at(snapped(frame.area.point(frame.x.fraction(x), 0)), {hairline(), frame.area.height()}), colour);
  for (std::size_t index = 0; index < plot.series.size(); ++index) {
    const Series& series = plot.series[index];
    const auto sample = sample_at(series, x);
    if (sample && !series.name.empty() && series.mark != Mark::band && series.mark != Mark::bars &&
        std::isfinite(series.y[*sample])) {
      const Point point = frame.at(series.mark == Mark::steps ? x : series.x[*sample], series.y[*sample]);
      canvas().AddCircleFilled(point, em(0.38F), palette().surface);
      canvas().AddCircleFilled(point, em(0.28F), colour_of(plot, index));
    }
  }
}

}  // namespace

PlotEvents draw_plot(const Rect& rect, const Plot& plot) {
  Rect rest = rect;
  const Rect title = rest.cut_top(line_height() + em(0.1F));
  const Rect key = rest.cut_top(draw_key(rest, plot, {}, true) + em(0.3F));
  const Rect y_title = rest.cut_top(plot.y.name.empty() ? 0 : line_height(Font::small));
  const PlotFrame frame = frame_for(rest, plot);
  const bool empty = std::ranges::all_of(plot.series, [](const Series& series) { return series.x.empty(); });
  const Interaction use = interact({.role = plot.pickable ? Role::application : Role::img,
                                    .name = plot.name,
                                    .value = plot_in_words(plot),
                                    .help = plot.pickable ? "Left and right arrows move along the plot." : "",
                                    .rect = frame.area.inset(-em(0.3F))});
  PlotEvents events;
  if ((use.hovered || use.held || use.clicked) && !empty) {
    const double x = frame.x.number(std::clamp((use.pointer.x - frame.area.min.x) / frame.area.width(), 0.0F, 1.0F));
    events.hovered = plot.x.whole ? std::round(x) : x;
  }
  if (plot.pickable) {
    const bool pointed = use.touch ? use.clicked : use.pressed;
    events.picked = keyed_pick(use, plot, frame);
    events.picked = pointed || (length(use.dragged) > 0 && use.moved.x != 0) ? events.hovered : events.picked;
  }

  const std::string place = events.hovered ? plot.x.name + " " + plot.x.text(*events.hovered) : "";
  draw_text(title.point(1, 0.5F), place, palette().muted, Font::small, anchor::right);
  draw_text(title.point(0, 0.5F), elided(plot.name, title.width() - text_width(place), Font::strong), palette().text,
            Font::strong, anchor::left);
  draw_key(key, plot, events.hovered ? events.hovered : plot.cursor, false);
  draw_text(y_title.min, plot.y.name, palette().muted, Font::small);
  draw_axes(frame, plot, !empty);
  const Clip clip(frame.area.inset(-em(0.4F)));
  if (empty) {
    const std::array spans{Span{.text = plot.when_empty, .colour = palette().muted, .font = Font::small}};
    const Paragraph words = wrap(spans, frame.area.width(), 0.5F);
    const Rect box = Rect::around(frame.area.centre(), {frame.area.width(), words.size.y});
    fill(box.inset(0, -em(0.2F)), plot.when_empty.empty() ? 0 : palette().surface);
    draw_paragraph(box.min, words, spans);
    return events;
  }
  if (plot.underlay) {
    plot.underlay(frame.area, [&frame](double x, double y) { return frame.at(x, y); });
  }
  draw_markers(frame, plot);
  for (std::size_t index = 0; index < plot.series.size(); ++index) {
    draw_series(frame, plot.series[index], colour_of(plot, index));
  }
  if (plot.cursor) {
    draw_cursor(frame, plot, *plot.cursor, palette().text);
  }
  if (events.hovered) {
    draw_cursor(frame, plot, *events.hovered, palette().outline);
  }
  if (plot.overlay) {
    plot.overlay(frame.area, [&frame](double x, double y) { return frame.at(x, y); });
  }
  return events;
}

}  // namespace bellman::ui
