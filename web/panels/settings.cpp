#include "web/panels/settings.hpp"

#include <algorithm>

#include "web/app/long_work.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"

namespace bellman::ui {
namespace {

std::string_view about_algorithm(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> texts{{
      {"value-iteration", "Sweep the states again and again, giving each the value of its best action."},
      {"policy-iteration", "Find what a policy is worth, improve it, and repeat."},
      {"policy-evaluation", "Find what one fixed policy is worth."},
      {"prioritized-sweeping", "Always update the state that is most wrong."},
      {"fastest", "Go straight to the true values. Best for very large worlds."},
  }};
  const auto found = std::ranges::find(texts, word, [](const auto& entry) { return entry.first; });
  return found != texts.end() ? found->second : "";
}

bool option_applies(const SettingsTarget& target, std::string_view name) {
  return applies(**find_option(name), *target.source, target.setup->settings);
}

void slipperiness(Page& page, const SettingsTarget& target) {
  const bool slippery = target.setup->settings.number("success-rate") < 1;
  const Stack stack(em(0.45F));
  if (!page.lab.hides("success-rate") && !page.lab.locks("success-rate") &&
      checkbox("Slippery", slippery, "On slippery ground a move may go sideways instead.")) {
    const Settings& usual = target.source->defaults;
    const std::string_view rate = usual.number("success-rate") < 1 ? usual.text("success-rate") : "1/3";
    page.send(target.change({{"success-rate", std::string(slippery ? "1" : rate)}}));
  }
  option_control(page, target, "success-rate");
}

void stop_rule(Page& page, const SettingsTarget& target) {
  struct Rule {
    std::string_view option, name, first_value;
  };
  constexpr std::array<Rule, 4> all{{{"tolerance", "At a small error", "1e-6"},
                                     {"theta", "At a small change", "1e-4"},
                                     {"sweeps", "After k sweeps", "10"},
                                     {"horizon", "At a horizon", "10"}}};
  std::vector<Rule> rules;
  std::vector<Choice> choices;
  std::size_t chosen = 0;
  for (const Rule& rule : all) {
    if (option_applies(target, rule.option)) {
      chosen = target.setup->settings.has(rule.option) ? rules.size() : chosen;
      rules.push_back(rule);
      choices.push_back({std::string(rule.name), std::string((*find_option(rule.option))->help)});
    }
  }
  const std::string_view option = rules[chosen].option;
  if (page.lab.hides(option)) {
    return;
  }
  const Stack stack(em(0.3F));
  label("Stop");
  const auto picked = picker("Stop", choices, chosen, {.width = full_width(), .enabled = !page.lab.locks(option)});
  if (picked && *picked != chosen) {
    page.send(target.change({{std::string(rules[*picked].option), std::string(rules[*picked].first_value)}}));
  }
  option_control(page, target, option);
}

void solver_settings(Page& page, const SettingsTarget& target) {
  const Settings& settings = target.setup->settings;
  const bool random = settings.text("policy") == "random" || settings.text("initial-policy") == "random";
  stop_rule(page, target);
  for (const Option& option : options()) {
    const bool elsewhere = option.name == "algorithm" || option.name == "gamma" || option.name == "policy" ||
                           std::ranges::contains(stop_rule_options(), option.name);
    if (option.group == OptionGroup::solver && !elsewhere && option_applies(target, option.name) &&
        (option.name != "seed" || random)) {
      option_control(page, target, option.name);
    }
  }
}

}  // namespace

SettingsTarget settings_of(const app::Lab& lab) {
  return {lab.subject.source.get(), &lab.setup,
          [](app::Entries entries) { return app::SetWithWarning{std::move(entries)}; }};
}

void algorithm_picker(Page& page, const SettingsTarget& target, float width) {
  const Option& option = **find_option("algorithm");
  std::vector<Choice> choices;
  for (const std::string_view word : option.words) {
    choices.push_back({std::string(algorithm_title(word)), std::string(about_algorithm(word))});
  }
  const std::string_view present = target.setup->settings.text("algorithm");
  const auto chosen = static_cast<std::size_t>(std::ranges::find(option.words, present) - option.words.begin());
  const PickerOptions look{.help = about_algorithm(present), .width = width, .enabled = !page.lab.locks("algorithm")};
  if (const auto picked = picker(option.label, choices, chosen, look)) {
    page.send(target.change({{"algorithm", std::string(option.words[*picked])}}));
  }
}

void draw_settings(Page& page, const SettingsTarget& target, const std::function<void()>& more) {
  if (option_applies(target, "policy")) {
    option_control(page, target, "policy");
  }
  option_control(page, target, "gamma");
  // Lists of numbers fold away, so they go last, beside More.
  for (const bool folding : {false, true}) {
    for (const Option& option : options()) {
      if (option.group == OptionGroup::world && option_applies(target, option.name) &&
          folding == (option.kind == OptionKind::numbers)) {
        option.name == "success-rate" ? slipperiness(page, target) : option_control(page, target, option.name);
      }
    }
  }
  if (!page.lab.hides("more") && disclosure("More", "When to stop, the order of updates, and other details.")) {
    solver_settings(page, target);
    if (more) {
      more();
    }
  }
}

}  // namespace bellman::ui
