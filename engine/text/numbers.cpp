#include "engine/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <memory>
#include <nlohmann/detail/conversions/to_chars.hpp>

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
  const char* const end = std::to_address(text.end());
  const auto [stop, fault] = fast_float::from_chars(std::to_address(text.begin()), end, number);
  // An underflow is reported as out of range too, and has the right value: 0.
  if (fault == std::errc::invalid_argument || stop != end || !std::isfinite(number)) {
    return std::nullopt;
  }
  return sign * number;
}

// 1e-7 for 1e-07.
std::string with_plain_exponent(std::string text) {
  if (const auto exponent = text.find('e'); exponent != std::string::npos) {
    text = text.substr(0, exponent + 1) + std::to_string(std::stoi(text.substr(exponent + 1)));
  }
  return text;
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
  return with_plain_exponent(std::move(text));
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
  if (number == 0 || !std::isfinite(number)) {
    return number == 0 ? "0" : printed(false, 1, number);
  }
  // Grisu2, which is many times faster than snprintf and needs only a small table.
  std::array<char, 32> buffer{};
  std::string text(buffer.data(), nlohmann::detail::to_chars(buffer.data(), buffer.data() + buffer.size(), number));
  // It always reads back the same, but now and then misses a much shorter way to say so.
  if (text.size() > 16 && (text.contains("0000") || text.contains("9999"))) {
    if (std::string shorter = printed(false, std::numeric_limits<double>::digits10, number);
        parse_decimal(shorter) == number) {
      return shorter;
    }
  }
  text.resize(text.size() - (text.ends_with(".0") ? 2 : 0));
  return with_plain_exponent(std::move(text));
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
