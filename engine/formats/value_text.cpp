#include "engine/formats/value_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/formats/characters.hpp"
#include "engine/formats/listing.hpp"
#include "engine/formats/summary.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

constexpr std::array<std::string_view, 5> value_headings{"values", "value", "v", "utility", "statevalue"};
constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

std::optional<double> unbounded_value(std::string_view text) {
  const std::string word = lower_case(text.substr(0, 16));
  if (word == "nan" || word == "null" || word == "none") {
    return no_number;
  }
  const double sign = word.starts_with('-') || word.starts_with("−") ? -1 : 1;
  const bool infinite =
      word.size() < 10 && (word.ends_with("inf") || word.ends_with("infinity") || word.ends_with("∞"));
  return infinite ? std::optional(sign * std::numeric_limits<double>::infinity()) : std::nullopt;
}

// The most digits in any of a list's numbers. NumPy and repr drop trailing zeros, so 0.5 among 0.542s is no rougher.
struct Digits {
  int decimals = 0;  // Of those with no exponent.
  int significant = 0;
  bool has_exponents = false;

  void note(std::string_view text) {
    const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
    const auto digits_from = [&](std::size_t first) {
      return static_cast<int>(std::ranges::count_if(mantissa.substr(std::min(first, mantissa.size())), is_digit));
    };
    const bool fraction = text.contains('/');
    significant = std::max(significant, fraction ? 17 : digits_from(mantissa.find_first_of("123456789")));
    if (mantissa.size() == text.size()) {
      decimals = std::max(decimals, fraction ? 17 : digits_from(mantissa.find_last_of(".,")));
    } else {
      has_exponents = true;
    }
  }

  // Whether it was printed to so many decimals or to so many significant digits is not known, so both are allowed.
  [[nodiscard]] double rounding(double value) const {
    const double by_decimals = has_exponents ? 0 : std::pow(10.0, -decimals);
    const bool scaled = std::isfinite(value) && value != 0;
    const double by_digits = scaled ? std::pow(10.0, std::floor(std::log10(std::abs(value))) + 1 - significant) : 0;
    return std::max(by_decimals, by_digits) / 2;
  }
};

}  // namespace

Expected<WrittenValues> read_values(std::string_view text, const World& world) {
  const Model& model = *world.model;
  auto listing = read_listing(text, world, value_headings);
  if (!listing) {
    return std::unexpected(listing.error());
  }
  if (!fit_to_states(listing->entries, model)) {
    // A column with decimal commas has nothing but its count to tell it from two columns.
    if (std::string pointed(text); text.contains(',') && !text.contains('.')) {
      std::ranges::replace(pointed, ',', '.');
      if (auto column = read_values(pointed, world)) {
        return column;
      }
    }
    return refuse("the text has " + counted(std::ssize(listing->entries), "value") + ", but this world has " +
                  counted(model.state_count(), "state"));
  }
  const std::vector<bool> endings = endings_of(model);
  WrittenValues written;
  TypedNumbers numbers;
  Digits digits;
  for (State state = 0; const Entry& entry : listing->entries) {
    const auto number = numbers.read(entry.text, entry.line);
    const auto value = number ? number : unbounded_value(entry.text);
    if (!value && !entry.text.empty() && !endings[state] && !is_exit(world, state)) {
      return refuse("state " + model.state_name(state) + ": " + in_quotes(entry.text) + " is not a number", entry.line);
    }
    if (number) {
      digits.note(entry.text);
    }
    written.values.push_back(value.value_or(no_number));
    written.left_out.push_back(!value);
    ++state;
  }
  written.all_whole = digits.decimals == 0 && !digits.has_exponents;
  for (const double value : written.values) {
    written.rounding.push_back(digits.rounding(value));
  }
  return numbers.finish().transform([&] { return std::move(written); });
}

}  // namespace bellman
