#include "web/app/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

constexpr int all_digits = 17;
// Relative to a number: what the doubles' own rounding may have done to it.
constexpr double hair = 1e-14;

struct Fraction {
  double value;
  std::string_view glyph;
};

constexpr std::array<Fraction, 4> recurring{{{1.0 / 3, "⅓"}, {2.0 / 3, "⅔"}, {1.0 / 6, "⅙"}, {5.0 / 6, "⅚"}}};
constexpr std::array<Fraction, 3> quarters{{{0.25, "¼"}, {0.5, "½"}, {0.75, "¾"}}};

bool same_but_for_a_hair(double a, double b) { return std::abs(a - b) <= hair * std::abs(a); }

Figure with_digits(double number, int digits) {
  digits = std::min(digits, all_digits);
  const std::string text = rounded_text(number, digits);
  return {typeset(text), parse_number(text).value_or(number), digits};
}

std::optional<Figure> as_fraction(double number, std::span<const Fraction> fractions) {
  for (const auto& [value, glyph] : fractions) {
    if (same_but_for_a_hair(value, number)) {
      return Figure{std::string(glyph), value, all_digits};
    }
  }
  return std::nullopt;
}

}  // namespace

bool Figure::agrees_with(double sum) const {
  if (read == 0) {
    return std::abs(sum) < std::pow(10.0, -digits) / 2;
  }
  return !std::isfinite(read) || (shown(sum * (1 - hair), digits) == text && shown(sum * (1 + hair), digits) == text);
}

Figure rounded_figure(double number, int digits) {
  Figure longer = with_digits(number, digits + 1);
  Figure asked = with_digits(number, digits);
  return same_but_for_a_hair(longer.read, number) && longer.read != asked.read ? longer : asked;
}

Figure given_figure(double number, int digits) {
  constexpr int longest_typed = 9;
  if (Figure typed = with_digits(number, longest_typed); same_but_for_a_hair(typed.read, number)) {
    return typed;
  }
  return as_fraction(number, recurring).value_or(rounded_figure(number, digits));
}

Figure chance_figure(double probability, int digits) {
  constexpr double most_parts = 10'000;
  Figure figure = as_fraction(probability, quarters).value_or(given_figure(probability, digits));
  const double parts = std::round(1 / probability);
  if (!same_but_for_a_hair(figure.read, probability) && parts <= most_parts &&
      same_but_for_a_hair(1 / parts, probability)) {
    return {"1/" + fixed_text(parts, 0), 1 / parts, all_digits};
  }
  return figure;
}

}  // namespace bellman::app
