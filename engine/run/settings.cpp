#include "engine/run/settings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

std::string bound_text(double bound) {
  const bool readable = bound == std::floor(bound) && std::abs(bound) < 1e10;
  return readable ? grouped_text(static_cast<std::int64_t>(bound)) : exact_text(bound);
}

std::string what_it_takes(const Option& option) {
  const std::string range = " from " + bound_text(option.least) + " to " + bound_text(option.most);
  const std::string or_words = option.words.empty() ? "" : ", or " + listed(option.words);
  switch (option.kind) {
    case OptionKind::number:
      return "a number" + range + or_words;
    case OptionKind::integer:
      return "a whole number" + range + or_words;
    case OptionKind::numbers:
      return std::to_string(option.parts.size()) + " numbers with commas between (" + listed(option.parts, "and") +
             "), each" + range;
    case OptionKind::word:
      return listed(option.words);
    case OptionKind::text:
      break;
  }
  return "given a value";
}

bool fits(const Option& option, std::string_view text) {
  const auto number = parse_number(text);
  return number && *number >= option.least && *number <= option.most &&
         (option.kind != OptionKind::integer || *number == std::floor(*number));
}

std::optional<std::string> checked(const Option& option, std::string_view text) {
  std::string word = lower_case(text);
  std::ranges::replace_if(word, [](char letter) { return letter == '_' || letter == ' '; }, '-');
  if (std::ranges::contains(option.words, word)) {
    return word;
  }
  if (option.kind == OptionKind::numbers) {
    const auto pieces = split(text, ',');
    std::string joined;
    for (const std::string_view piece : pieces) {
      if (pieces.size() != option.parts.size() || !fits(option, piece)) {
        return std::nullopt;
      }
      joined += (joined.empty() ? "" : ",") + std::string(piece);
    }
    return joined;
  }
  const bool good =
      option.kind == OptionKind::text ? !text.empty() : option.kind != OptionKind::word && fits(option, text);
  return good ? std::optional(std::string(text)) : std::nullopt;
}

}  // namespace

Expected<const Option*> find_option(std::string_view name) {
  if (const auto found = std::ranges::find(options(), name, &Option::name); found != options().end()) {
    return &*found;
  }
  std::vector<std::string_view> names;
  for (const Option& option : options()) {
    names.push_back(option.name);
  }
  return refuse("there is no option " + in_quotes(name) + suggestion(name, names));
}

Expected<> Settings::set(std::string_view name, std::string_view text) {
  const auto option = find_option(name);
  if (!option) {
    return std::unexpected(option.error());
  }
  auto value = checked(**option, trimmed(text));
  if (!value) {
    const bool misspelt = !parse_number(text);
    return refuse(std::string(name) + " must be " + what_it_takes(**option) + ", not " + in_quotes(text) +
                  (misspelt ? suggestion(text, (*option)->words) : ""));
  }
  entries_.insert_or_assign(std::string(name), *std::move(value));
  return {};
}

void Settings::unset(std::string_view name) { entries_.erase(std::string(name)); }

Settings Settings::over(const Settings& defaults) const {
  Settings merged = *this;
  merged.entries_.insert(defaults.entries_.begin(), defaults.entries_.end());
  return merged;
}

std::string_view Settings::text(std::string_view name) const {
  if (const auto found = entries_.find(name); found != entries_.end()) {
    return found->second;
  }
  const auto option = find_option(name);
  return option ? (*option)->fallback : std::string_view();
}

double Settings::number(std::string_view name) const {
  return parse_number(text(name)).value_or(std::numeric_limits<double>::quiet_NaN());
}

std::int64_t Settings::integer(std::string_view name, std::int64_t otherwise) const {
  const double value = number(name);
  return std::isnan(value) ? otherwise : static_cast<std::int64_t>(value);
}

std::vector<double> Settings::numbers(std::string_view name) const {
  std::vector<double> values;
  for (const std::string_view piece : split(text(name), ',')) {
    if (const auto value = parse_number(piece)) {
      values.push_back(*value);
    }
  }
  return values;
}

}  // namespace bellman
