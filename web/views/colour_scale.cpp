#include "web/views/colour_scale.hpp"

#include <limits>

#include "web/app/wording.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/mirror.hpp"

namespace bellman::ui {
namespace {

constexpr int ramp_half = 256;
using Ramp = std::array<Colour, 2 * ramp_half + 1>;

// Lightness moves one way from the middle to each end, so the scale also reads in grey.
Ramp make_ramp(const std::array<unsigned, 9>& stops) {
  Ramp colours{};
  for (std::size_t index = 0; index < colours.size(); ++index) {
    const float place = static_cast<float>(index) * 4 / ramp_half;
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    colours.at(index) = mix(rgb(stops.at(stop)), rgb(stops.at(stop + 1)), place - static_cast<float>(stop));
  }
  return colours;
}

struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  std::vector<double> magnitudes;  // An even sample of those that are not zero.
};

Extent extent_of(std::span<const double> values, const Model* model) {
  constexpr std::size_t sample_size = 2048;
  Extent extent;
  std::size_t stride = 1;
  std::size_t countdown = 1;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    if (!std::isfinite(value) ||
        (value == 0 && model != nullptr && model->choice_count(static_cast<State>(index)) == 0)) {
      continue;
    }
    extent.low = std::min(extent.low, value);
    extent.high = std::max(extent.high, value);
    if (value == 0 || --countdown > 0) {
      continue;
    }
    extent.magnitudes.push_back(std::abs(value));
    if (extent.magnitudes.size() == sample_size) {
      std::erase_if(extent.magnitudes, [odd = false](double) mutable { return odd = !odd; });
      stride *= 2;
    }
    countdown = stride;
  }
  return extent;
}

double quantile(std::vector<double>& numbers, double fraction) {
  const auto place = numbers.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(numbers.size()));
  std::ranges::nth_element(numbers, place);
  return *place;
}

}  // namespace

Colour ramp(float position) {
  static const Ramp light =
      make_ramp({0xB4530F, 0xEA9648, 0xF6BF85, 0xFAE2C4, 0xEAF4FA, 0xC0E3F2, 0x8CC9E8, 0x54A5DA, 0x1A5DA9});
  static const Ramp dark =
      make_ramp({0xFFB66E, 0xAE6322, 0x844E26, 0x57402F, 0x283848, 0x244C6C, 0x21618F, 0x2277B2, 0x7CC8F0});
  return (dark_theme() ? dark : light)[static_cast<std::size_t>((std::clamp(position, -1.0F, 1.0F) + 1) * ramp_half)];
}

ColourScale::ColourScale(std::span<const double> values, const Model* model) {
  Extent extent = extent_of(values, model);
  if (extent.magnitudes.empty()) {
    return;
  }
  low_ = std::min(extent.low, 0.0);
  high_ = std::max(extent.high, 0.0);
  const double nearest = std::max({extent.low, -extent.high, 0.0});
  if (nearest > 0.65 * largest() && nearest < 0.999 * largest()) {
    // All are far from zero, as in car rental: spend the colours on their differences.
    floor_ = nearest - (largest() - nearest) / 8;
    (high_ > 0 ? low_ : high_) = high_ > 0 ? nearest : -nearest;
  } else if (quantile(extent.magnitudes, 0.5) < largest() / 10) {
    knee_ = std::max({quantile(extent.magnitudes, 0.02), largest() * 1e-200, std::numeric_limits<double>::min()});
  }
  span_ = stretched(largest());
}

double ColourScale::stretched(double magnitude) const {
  return knee_ > 0 ? std::log(1 + (magnitude / knee_)) : std::max(magnitude - floor_, 0.0);
}

float ColourScale::position(double value) const {
  if (value == 0 || std::isnan(value)) {
    return 0;
  }
  return static_cast<float>(std::copysign(std::min(stretched(std::abs(value)) / span_, 1.0), value));
}

double ColourScale::value_at(float position) const {
  const double amount = std::abs(position) * span_;
  return std::copysign(knee_ > 0 ? knee_ * std::expm1(amount) : floor_ + amount, position);
}

Colour ColourScale::colour(double value) const { return ramp(position(value)); }

float legend_height() { return em(1.3F); }

void draw_legend(const Rect& rect, const ColourScale& scale, std::string_view name) {
  const bool blank = scale.low() == scale.high();
  const std::string low = app::shown(scale.low());
  const std::string high = app::shown(scale.high());
  const std::string title = std::string(name) + (scale.logarithmic() ? " (log scale)" : "");
  add_node({.role = Role::img,
            .name = "Colour scale: " + title + ", from " + low + " to " + high,
            .rect = rect,
            .id = make_id("legend")});

  const float gap = em(0.5F);
  const float end_width = std::max({text_width(low, Font::small), text_width(high, Font::small), em(2)}) + gap;
  // The bar and its ends come first, and then whether it is logarithmic.
  const bool roomy = text_width(title, Font::small) + (2 * end_width) + em(3.5F) <= rect.width();
  const std::string_view shown = roomy ? std::string_view(title) : (scale.logarithmic() ? "log" : "");
  const float title_width = text_width(shown, Font::small) + gap;
  Rect rest =
      Rect::around(rect.centre(), {std::min(title_width + 2 * end_width + em(11), rect.width()), rect.height()});
  draw_text(rest.cut_left(title_width).point(0, 0.5F), shown, palette().muted, Font::small, anchor::left);
  draw_text(rest.cut_left(end_width).point(1, 0.5F) - Point{gap, 0}, low, palette().muted, Font::small, anchor::right);
  draw_text(rest.cut_right(end_width).point(0, 0.5F) + Point{gap, 0}, high, palette().muted, Font::small, anchor::left);

  const Rect bar = rest.inset(0, em(0.32F)).snapped();
  const float from = scale.position(scale.low());
  const float to = blank ? from : scale.position(scale.high());
  constexpr int pieces = 32;
  for (int piece = 0; piece < pieces && !bar.empty(); ++piece) {
    const float start = static_cast<float>(piece) / pieces;
    const float end = static_cast<float>(piece + 1) / pieces;
    const Colour left = ramp(std::lerp(from, to, start));
    const Colour right = ramp(std::lerp(from, to, end));
    canvas().AddRectFilledMultiColor(bar.point(start, 0), bar.point(end, 1), left, right, right, left);
  }
  stroke(bar, faded(palette().outline, 0.5F));
  if (from < 0 && to > 0) {
    const Point zero = snapped(bar.point(from / (from - to), 0));
    fill(Rect::at(zero, {hairline(), bar.height()}).inset(0, -em(0.15F)), palette().muted);
  }
}

}  // namespace bellman::ui
