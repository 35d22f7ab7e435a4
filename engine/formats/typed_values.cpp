#include "engine/formats/typed_values.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "engine/formats/characters.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

constexpr std::size_t group = 3;

// Takes out a mark that sets off thousands, provided that it does so properly.
bool ungroup(std::string& text, std::string_view mark) {
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
    text.erase(at, mark.size());
    const auto digits = std::find_if_not(text.begin() + at, text.end(), is_digit) - (text.begin() + at);
    if (at == 0 || !is_digit(text[at - 1]) || digits != group) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::optional<bool> parse_truth(std::string_view text) {
  static constexpr auto no_and_yes = std::to_array<std::string_view>(
      {"false", "true", "0",     "1",         "np.false_", "np.true_",   "no",   "yes",    "f",
       "t",     "n",    "y",     "falsch",    "wahr",      "faux",       "vrai", "onwaar", "waar",
       "falso", "vero", "falso", "verdadero", "falso",     "verdadeiro", "0,0",  "1,0"});
  const auto found = std::ranges::find_if(
      no_and_yes, [&](std::string_view word) { return std::ranges::equal(word, text, {}, {}, lower); });
  if (found != no_and_yes.end()) {
    return (found - no_and_yes.begin()) % 2 == 1;
  }
  const auto number = parse_number(text);
  return number == 0 || number == 1 ? std::optional(number == 1) : std::nullopt;
}

void TypedNumbers::Mark::note(std::string_view text, std::size_t at, int text_line) {
  const std::size_t first = text.find_first_of("0123456789");
  const bool may_group = text.size() == at + 1 + group && first < at && at - first <= group && text[first] != '0' &&
                         std::ranges::all_of(text.substr(at + 1), is_digit);
  if (!may_group) {
    surely_decimal = true;
  } else if (line == 0) {
    doubtful = text;
    line = text_line;
  }
}

std::optional<double> TypedNumbers::read(std::string_view text, int line) {
  double number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, fault] = fast_float::from_chars(std::to_address(text.begin()), end, number);
  if (fault != std::errc() || stop != end || !std::isfinite(number)) {
    return read_unusual(text, line);
  }
  if (!point_.surely_decimal || (point_.line == 0 && text.size() > group && text[text.size() - group - 1] == '.')) {
    if (const auto at = std::ranges::find(text, '.'); at != text.end()) {
      point_.note(text, at - text.begin(), line);
    }
  }
  return number;
}

std::optional<double> TypedNumbers::read_unusual(std::string_view text, int line) {
  constexpr std::size_t longest = 400;
  const bool percent = text.ends_with('%');
  std::string plain(trimmed(text.substr(0, std::min(text.size() - (percent ? 1 : 0), longest))));
  const auto point = plain.rfind('.');
  const auto comma = plain.rfind(',');
  const bool both = point != std::string::npos && comma != std::string::npos;
  bool good = text.size() <= longest;
  if (both ? comma < point : comma != plain.find(',')) {
    good = good && ungroup(plain, ",");
    point_.surely_decimal = true;
  } else if (both || point != plain.find('.')) {
    good = good && (plain.contains('/') || ungroup(plain, "."));
    comma_.surely_decimal = comma_.surely_decimal || !plain.contains('/');
  } else if (comma != std::string::npos) {
    comma_.note(plain, comma, line);
  }
  std::ranges::replace(plain, ',', '.');
  auto number = parse_number(plain);
  if (!number && ungroup(plain, " ") && ungroup(plain, no_break_space) && ungroup(plain, "\u202F")) {
    number = parse_number(plain);
  }
  return good && number ? std::optional(percent ? *number / 100 : *number) : std::nullopt;
}

Expected<> TypedNumbers::finish() const {
  const bool commas = (comma_.surely_decimal || expect_commas_) && !point_.surely_decimal;
  const Mark* const unclear = comma_.line > 0 && !commas                                      ? &comma_
                              : point_.line > 0 && (comma_.surely_decimal || comma_.line > 0) ? &point_
                                                                                              : nullptr;
  if (unclear == nullptr) {
    return {};
  }
  return refuse(in_quotes(unclear->doubtful) +
                    " could be in thousands or a decimal. Use one decimal mark throughout, and none for thousands",
                unclear->line);
}

}  // namespace bellman
