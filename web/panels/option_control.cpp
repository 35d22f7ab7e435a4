// One control for each kind of option.
#include <algorithm>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "web/app/services.hpp"
#include "web/app/wording.hpp"
#include "web/panels/settings.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

struct Shown {
  const Option* option;
  std::string name;  // "Discount γ"
  std::string value;
  bool enabled;
};

using Typed = std::optional<std::string>;

std::vector<Choice> word_choices(const Shown& shown) {
  std::vector<Choice> choices;
  for (const std::string_view word : shown.option->words) {
    choices.push_back({.name = app::capitalised(word), .enabled = shown.enabled});
  }
  return choices;
}

std::size_t word_index(const Shown& shown) {
  return std::ranges::find(shown.option->words, shown.value) - shown.option->words.begin();
}

Typed number_control(const Shown& shown) {
  const Option& option = *shown.option;
  const double span = option.most - option.least;
  const bool linear = span <= 100;
  if (!linear && (option.least <= 0 || option.most > 5000)) {
    const float width = std::max(em(4.6F), text_width(shown.value) + em(1.1F));
    return labelled_field(shown.name, shown.value, {.help = option.help, .width = width, .enabled = shown.enabled});
  }
  return number_slider(shown.name, parse_number(shown.value).value_or(option.least),
                       {.help = option.help,
                        .low = option.least,
                        // Dragging builds a world at every stop, so the very largest are left to be typed.
                        .high = linear ? option.most : std::min(option.most, 500.0),
                        .step = option.kind == OptionKind::integer ? 1 : (span <= 1 ? 0.01 : 0.1),
                        .logarithmic = !linear,
                        .shown = shown.value,
                        .enabled = shown.enabled});
}

Typed word_control(const Shown& shown) {
  label(shown.name, shown.option->help);
  const auto picked = segmented(shown.name, word_choices(shown), word_index(shown), {.fill = true});
  return picked ? Typed(shown.option->words[*picked]) : std::nullopt;
}

// "Full, Exact or a number": the number has a field once it is chosen.
Typed word_or_number_control(const Shown& shown) {
  const auto& words = shown.option->words;
  std::vector<Choice> choices = word_choices(shown);
  choices.push_back({.name = "Fixed", .enabled = shown.enabled});
  label(shown.name, shown.option->help);
  if (const auto picked = segmented(shown.name, choices, word_index(shown), {.fill = true})) {
    const double start = shown.option->name == "width" ? 1 : (shown.option->group == OptionGroup::solver ? 5 : 100);
    return *picked < words.size() ? std::string(words[*picked])
                                  : exact_text(std::clamp(start, shown.option->least, shown.option->most));
  }
  return word_index(shown) < words.size() ? std::nullopt
                                          : text_field(shown.name, shown.value, {.enabled = shown.enabled});
}

Typed numbers_control(const Shown& shown) {
  Typed result;
  const auto pieces = split(shown.value, ',');
  for (std::size_t part = 0; part < pieces.size(); ++part) {
    const std::string name = app::capitalised(shown.option->parts.at(part));
    if (const auto typed = labelled_field(name, pieces[part], {.width = em(4.6F), .enabled = shown.enabled})) {
      result.emplace();
      for (std::size_t index = 0; index < pieces.size(); ++index) {
        result->append(index > 0 ? "," : "").append(index == part ? *typed : pieces[index]);
      }
    }
  }
  caption(shown.option->help);
  return result;
}

Typed policy_control(Page& page, const SettingsTarget& target, const Shown& shown) {
  constexpr std::size_t most_listed = 12;
  std::vector<Choice> choices = word_choices(shown);
  std::vector<std::string> values(shown.option->words.begin(), shown.option->words.end());
  const auto& actions = target.setup->world->model->action_names();
  for (std::size_t action = 0; action < actions.size() && actions.size() <= most_listed; ++action) {
    if (!actions[action].empty()) {
      choices.push_back({"Always " + actions[action]});
      values.push_back(actions[action]);
    }
  }
  const auto chosen = static_cast<std::size_t>(std::ranges::find(values, shown.value) - values.begin());
  choices.push_back({"Written out…"});
  label(shown.name, shown.option->help);
  const auto picked = picker(shown.name, choices, chosen, {.width = full_width(), .enabled = shown.enabled});
  if (picked == values.size()) {
    page.send(app::EditText{
        .title = shown.name,
        .help = "One action for each state, as numbers, arrows or L D R U; or a row of probabilities for each state.",
        .text = chosen == values.size() ? shown.value : "",
        .then = [change = target.change, name = std::string(shown.option->name)](std::string text) {
          return change({{name, std::move(text)}});
        }});
  }
  return picked && *picked < values.size() ? Typed(values[*picked]) : std::nullopt;
}

Typed control_for(Page& page, const SettingsTarget& target, const Shown& shown) {
  const Option& option = *shown.option;
  switch (option.kind) {
    case OptionKind::number:
    case OptionKind::integer:
      return option.words.empty() ? number_control(shown) : word_or_number_control(shown);
    case OptionKind::word:
      return word_control(shown);
    case OptionKind::numbers:
      return disclosure(shown.name) ? numbers_control(shown) : std::nullopt;
    case OptionKind::text:
      break;
  }
  if (!option.words.empty()) {
    return policy_control(page, target, shown);
  }
  if (shown.value.size() <= 6) {
    return labelled_field(shown.name, shown.value,
                          {.help = option.help, .width = em(4.6F), .enabled = shown.enabled, .when_empty = "usual"});
  }
  label(shown.name, option.help);
  return text_field(shown.name, shown.value, {.enabled = shown.enabled});
}

}  // namespace

void option_control(Page& page, const SettingsTarget& target, std::string_view name) {
  if (page.lab.hides(name)) {
    return;
  }
  const Option& option = **find_option(name);
  const Shown shown{.option = &option,
                    .name = std::string(option.label) + (option.symbol.empty() ? "" : " ") + std::string(option.symbol),
                    .value = std::string(target.setup->settings.text(name)),
                    .enabled = !page.lab.locks(name)};
  const Stack stack(em(0.3F));
  if (const Typed typed = control_for(page, target, shown)) {
    page.send(target.change({{std::string(name), *typed}}));
  }
}

}  // namespace bellman::ui
