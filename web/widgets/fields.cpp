#include "web/widgets/fields.hpp"

#include "engine/text/numbers.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/context.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

// A track's stops, numbered so that neighbours differ by one.
struct Stops {
  const SliderOptions& options;

  [[nodiscard]] double index(double value) const {
    value = std::clamp(value, options.low, options.high);
    return options.logarithmic ? 3 * std::log10(value) : value / options.step;
  }

  [[nodiscard]] double value(double index) const {
    index = std::round(index);
    const double decade = std::floor(index / 3);
    const double place = index - 3 * decade;
    const double exact = options.logarithmic ? (place * place + 1) * std::pow(10, decade) : index * options.step;
    return std::clamp(exact, options.low, options.high);
  }

  [[nodiscard]] double fraction(double value) const {
    const double span = index(options.high) - index(options.low);
    return span > 0 ? (index(value) - index(options.low)) / span : 0;
  }

  [[nodiscard]] double at(double fraction) const {
    if (fraction <= 0 || fraction >= 1) {
      return fraction <= 0 ? options.low : options.high;
    }
    return value(std::lerp(index(options.low), index(options.high), fraction));
  }
};

std::string shown_value(double value, const SliderOptions& options) {
  return options.shown.empty() ? rounded_text(value, 10) : std::string(options.shown);
}

double keyed_value(const Interaction& use, const Stops& stops, double value) {
  constexpr std::array<std::pair<std::string_view, int>, 6> moves{
      {{"ArrowLeft", -1}, {"ArrowDown", -1}, {"ArrowRight", 1}, {"ArrowUp", 1}, {"PageDown", -10}, {"PageUp", 10}}};
  for (const auto& [key, steps] : moves) {
    if (use.key(key)) {
      value = stops.value(stops.index(value) + steps);
    }
  }
  value = use.key("Home") ? stops.options.low : value;
  return use.key("End") ? stops.options.high : value;
}

void draw_track(const Rect& track, float fraction, Colour colour) {
  fill(track, mix(palette().rule, palette().outline, 0.25F), track.height() / 2);
  if (fraction > 0) {
    fill({track.min, track.point(fraction, 1)}, colour, track.height() / 2);
  }
}

Rect track_in(const Rect& rect, float height) {
  return Rect::at(snapped(rect.point(0, 0.5F) - Point{0, height / 2}), {rect.width(), height});
}

float width_or_rest(float width) {
  return width > 0 ? width : (remaining_width() >= em(5) ? remaining_width() : full_width());
}

std::optional<std::string> draw_field(const Rect& rect, std::string_view name, std::string_view value,
                                      const FieldOptions& options) {
  const Id id = add_node({.role = Role::textbox,
                          .name = std::string(name),
                          .value = std::string(value),
                          .help = std::string(options.help),
                          .rect = rect,
                          .enabled = options.enabled});
  const float padding = em(0.5F);
  fill(rect, palette().surface, corner_radius());
  stroke(rect, mix(palette().rule, palette().outline, options.enabled ? 0.5F : 0), corner_radius());
  draw_text(rect.point(0, 0.5F) + Point{padding, 0},
            elided(value.empty() ? options.when_empty : value, rect.width() - 2 * padding),
            options.enabled && !value.empty() ? palette().text : palette().muted, Font::body, anchor::left);
  const ControlEvent* typed = event_for(id, ControlEvent::Kind::text);
  return typed != nullptr && options.enabled ? std::optional(typed->text) : std::nullopt;
}

}  // namespace

std::optional<double> slider(std::string_view name, double value, const SliderOptions& options) {
  const Stops stops{options};
  const Rect rect = place({width_or_rest(options.width), em(1.6F)});
  const Interaction use =
      interact({.role = Role::slider,
                .name = std::string(name),
                .value = shown_value(value, options),
                .help = std::string(options.help),
                .rect = rect,
                .enabled = options.enabled,
                .range = Range{options.low, options.high, std::clamp(value, options.low, options.high)}});
  const float radius = em(0.55F);
  const Rect travel = rect.inset(radius, 0);
  double result = options.enabled ? keyed_value(use, stops, value) : value;
  // A finger may only be passing, to scroll the panel: it takes the slider by moving along it, or by tapping.
  Id& panel = context().touched_panel;
  if (use.held && std::abs(use.dragged.x) > std::abs(use.dragged.y)) {
    panel = 0;
  }
  if (((use.held && panel == 0) || use.clicked) && travel.width() > 0) {
    result = stops.at((use.pointer.x - travel.min.x) / travel.width());
  }
  add_zone({.id = use.id, .rect = rect, .drags = options.enabled});

  const Colour colour = options.enabled ? palette().accent : palette().outline;
  const Rect track = track_in(rect, em(0.28F));
  const Point knob{travel.point(static_cast<float>(stops.fraction(result)), 0).x, track.centre().y};
  draw_track(track, (knob.x - rect.min.x) / std::max(rect.width(), 1.0F), colour);
  if (use.hovered || use.held) {
    canvas().AddCircleFilled(knob, radius * 1.5F, faded(colour, 0.16F));
  }
  canvas().AddCircleFilled(knob, radius, colour);
  canvas().AddCircleFilled(knob, radius * 0.62F, palette().surface);
  return std::abs(result - value) > 1e-12 * std::abs(value) ? std::optional(result) : std::nullopt;
}

std::optional<std::string> number_slider(std::string_view name, double value, const SliderOptions& options) {
  const Stack stack(em(0.1F));
  const std::string shown = shown_value(value, options);
  const float width = std::max(em(4), text_width(shown) + em(1.1F));
  auto result = labelled_field(name, shown, {.help = options.help, .width = width, .enabled = options.enabled});
  SliderOptions track = options;
  track.width = 0;
  if (const auto dragged = slider(name, value, track)) {
    result = rounded_text(*dragged, 10);
  }
  return result;
}

std::optional<std::string> text_field(std::string_view name, std::string_view value, const FieldOptions& options) {
  return draw_field(place({width_or_rest(options.width), control_height()}), name, value, options);
}

std::optional<std::string> labelled_field(std::string_view name, std::string_view value, const FieldOptions& options) {
  Rect line = place(em(1.9F));
  const Rect box = line.cut_right(std::min(options.width > 0 ? options.width : em(6), line.width() / 2));
  const bool explained = draw_label(line, name, options.help);
  auto result = draw_field(box, name, value, options);
  if (explained) {
    caption(options.help);
  }
  return result;
}

void progress_bar(std::string_view name, double fraction, float width) {
  fraction = std::clamp(fraction, 0.0, 1.0);
  const Rect rect = place({width_or_rest(width), em(0.8F)});
  add_node({.role = Role::progressbar,
            .name = std::string(name),
            .rect = rect,
            .range = Range{0, 100, std::floor(100 * fraction)}});
  draw_track(track_in(rect, em(0.4F)), static_cast<float>(fraction), palette().accent);
}

}  // namespace bellman::ui
