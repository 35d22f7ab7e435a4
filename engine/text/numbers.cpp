#include "engine/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "engine/text/words.hpp"

namespace bellman {
namespace {

std::optional<double> parse_decimal(std::string_view text) {
  text = trimmed(text);
  // Word processors and textbooks write the minus sign as U+2212.
  constexpr std::string_view typeset_minus = "−";
  double sign = 1;
  if (text.starts_with(typeset_minus)) {
    text.remove_prefix(typeset_minus.size());
    sign = -1;
  } else if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  double number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = fast_float::from_chars(text.data(), end, number);
  // An underflow is reported as out of range too, and has the right value: 0.
  if (fault == std::errc::invalid_argument || stop != end || !std::isfinite(number)) {
    return std::nullopt;
  }
  return sign * number;
}

// std::to_chars would add over 100 kB of tables to the page.
std::string printed(bool fixed, int precision, double number) {
  if (std::isinf(number)) {
    return number > 0 ? "∞" : "-∞";
  }
  std::array<char, 400> buffer{};
  std::snprintf(buffer.data(), buffer.size(), fixed ? "%.*f" : "%.*g", precision, number);
  std::string text = buffer.data();
  if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos) {
    text.erase(0, 1);
  }
  if (const auto exponent = text.find('e'); exponent != std::string::npos) {
    text = text.substr(0, exponent + 1) + std::to_string(std::stoi(text.substr(exponent + 1)));
  }
  return text;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) {
    return parse_decimal(text);
  }
  const auto above = parse_decimal(text.substr(0, slash));
  const auto below = parse_decimal(text.substr(slash + 1));
  if (!above || !below || *below == 0 || !std::isfinite(*above / *below)) {
    return std::nullopt;
  }
  return *above / *below;
}

std::string exact_text(double number) {
  constexpr int always_enough = std::numeric_limits<double>::max_digits10;
  for (int digits = std::numeric_limits<double>::digits10; digits < always_enough; ++digits) {
    if (std::string text = printed(false, digits, number); parse_decimal(text) == number) {
      return text;
    }
  }
  return printed(false, always_enough, number);
}

std::string rounded_text(double number, int significant_digits) {
  // 1,234 reads better whole than as 1.23e3.
  const bool whole = std::abs(number) >= std::pow(10.0, significant_digits) - 0.5 && std::abs(number) < 1e7;
  return whole ? printed(true, 0, number) : printed(false, significant_digits, number);
}

std::string fixed_text(double number, int decimals) { return printed(true, std::clamp(decimals, 0, 20), number); }

std::string grouped_text(std::int64_t count) {
  std::string text = std::to_string(count);
  const std::size_t first_digit = count < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first_digit + 3; end -= 3) {
    text.insert(end - 3, 1, ',');
  }
  return text;
}

std::string counted(std::int64_t count, std::string_view singular) {
  return grouped_text(count) + " " + std::string(singular) + (count == 1 ? "" : "s");
}

}  // namespace bellman
