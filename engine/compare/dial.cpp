#include "engine/compare/dial.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {

std::string Dial::name() const {
  std::string text = std::string(option->name) + (part ? "." + std::string(option->parts[*part]) : "");
  std::ranges::replace(text, ' ', '-');
  return text;
}

std::string Dial::label() const {
  const std::string label(option->label);
  if (part) {
    return label + ": " + std::string(option->parts[*part]);
  }
  return option->symbol.empty() ? label : label + " " + std::string(option->symbol);
}

double Dial::value_in(const Settings& settings) const {
  return part ? settings.numbers(option->name).at(*part) : settings.number(option->name);
}

std::string Dial::text_at(const Settings& settings, double value) const {
  if (!part) {
    return exact_text(value);
  }
  std::string text;
  for (std::size_t index = 0; const std::string_view piece : split(settings.text(option->name), ',')) {
    text += (index > 0 ? "," : "") + (index == *part ? exact_text(value) : std::string(piece));
    ++index;
  }
  return text;
}

Interval Dial::usual_range(const WorldSource& source) const {
  const double usual = value_in(source.defaults);
  if (option->most - option->least <= 3) {
    return {option->least, option->most};
  }
  if (whole()) {
    // An option with a low limit has it because the world grows quickly with it.
    const double far = option->most <= 40 ? usual : 2 * usual;
    return {option->least, std::min(std::max(far, option->least + 8), option->most)};
  }
  const double far = std::max(2 * std::abs(usual), 2.0);
  const bool costs = usual <= 0 && option->least < 0;
  return costs ? Interval{std::max(-far, option->least), 0} : Interval{0, std::min(far, option->most)};
}

Expected<> Dial::check(Interval range) const {
  for (const double end : {range.from, range.to}) {
    if (end < option->least || end > option->most || (whole() && end != std::floor(end))) {
      return refuse(label() + " must be a " + (whole() ? "whole " : "") + "number from " + exact_text(option->least) +
                    " to " + exact_text(option->most) + ", not " + exact_text(end));
    }
  }
  if (range.from >= range.to) {
    return refuse("the range must rise, but it goes from " + exact_text(range.from) + " to " + exact_text(range.to));
  }
  return {};
}

std::vector<Dial> dials_of(const WorldSource& source) {
  std::vector<Dial> dials{{*find_option("gamma"), {}}};
  for (const Option& option : options()) {
    if (option.group != OptionGroup::world || !source.defaults.has(option.name) || !option.words.empty()) {
      continue;
    }
    if (option.kind == OptionKind::number || option.kind == OptionKind::integer) {
      dials.push_back({&option, {}});
    }
    for (std::size_t part = 0; part < option.parts.size(); ++part) {
      dials.push_back({&option, part});
    }
  }
  return dials;
}

}  // namespace bellman
