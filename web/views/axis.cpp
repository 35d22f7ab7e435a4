#include "web/views/axis.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"

namespace bellman::ui {
namespace {

// The least of 1, 2, 5, 10… times a power of ten that is at least `least`.
double round_step(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * decade >= least * (1 - 1e-9)) {
      return multiple * decade;
    }
  }
  return 10 * decade;
}

}  // namespace

std::string Axis::text(double number) const {
  if (format) {
    return format(number);
  }
  const bool count = whole && std::abs(number) < 1e7 && number == std::round(number);
  return count ? app::typeset(grouped_text(std::llround(number))) : app::shown(number, 4);
}

AxisScale::AxisScale(const Axis& axis, double low, double high, int most_ticks, bool rounded)
    : logarithmic_(axis.logarithmic) {
  const auto scaled = [this](double number) { return logarithmic_ ? std::log10(number) : number; };
  low_ = scaled(axis.low.value_or(low));
  high_ = scaled(axis.high.value_or(high));
  if (!std::isfinite(low_)) {
    low_ = std::isfinite(high_) ? high_ - 1 : (logarithmic_ ? -2 : 0);
  }
  if (!std::isfinite(high_) || high_ - low_ <= 1e-9 * std::abs(low_)) {
    high_ = low_ + (logarithmic_ ? 2 : std::max(std::abs(low_) / 10, low_ == 0 || axis.whole ? 1.0 : 0.0));
  }
  double step = round_step((high_ - low_) / std::max(most_ticks, 1));
  if (logarithmic_ || axis.whole) {
    step = std::max(step, 1.0);
  }
  constexpr double slack = 1e-9;
  // Decades are round enough: a logarithmic axis widened to its ticks could be mostly empty.
  const double unit = logarithmic_ ? 1 : step;
  if (rounded && !axis.low) {
    low_ = std::floor((low_ / unit) + slack) * unit;
  }
  if (rounded && !axis.high) {
    high_ = std::ceil((high_ / unit) - slack) * unit;
  }
  const double first = std::ceil((low_ / step) - slack);
  for (int index = 0; (first + index) * step <= high_ + (slack * step) && index < 100; ++index) {
    const double tick = ((first + index) * step) + 0.0;
    ticks_.push_back(logarithmic_ ? std::pow(10, tick) : tick);
  }
}

float AxisScale::fraction(double number) const {
  if (logarithmic_ && number <= 0) {
    return 0;
  }
  const double place = ((logarithmic_ ? std::log10(number) : number) - low_) / (high_ - low_);
  return static_cast<float>(std::clamp(place, -10.0, 10.0));
}

double AxisScale::number(float fraction) const {
  const double place = std::lerp(low_, high_, static_cast<double>(fraction));
  return logarithmic_ ? std::pow(10, place) : place;
}

}  // namespace bellman::ui
