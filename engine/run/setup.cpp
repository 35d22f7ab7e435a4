#include "engine/run/setup.hpp"

#include <algorithm>
#include <array>

#include "engine/formats/policy_text.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

struct AlgorithmEntry {
  Algorithm algorithm;
  std::string_view word;
  std::string_view title;
  std::array<std::string_view, 8> reads;  // Beyond the options that every algorithm reads.
};

constexpr std::array<AlgorithmEntry, 5> algorithms{{
    {Algorithm::value_iteration, "value-iteration", "Value iteration", {"theta", "sweeps", "horizon", "order"}},
    {Algorithm::policy_iteration,
     "policy-iteration",
     "Policy iteration",
     {"theta", "sweeps", "order", "initial-policy", "evaluation-sweeps", "evaluation-start", "ties", "seed"}},
    {Algorithm::policy_evaluation,
     "policy-evaluation",
     "Policy evaluation",
     {"theta", "sweeps", "horizon", "order", "policy", "seed"}},
    {Algorithm::prioritized_sweeping, "prioritized-sweeping", "Prioritized sweeping", {"theta", "sweeps"}},
    {Algorithm::fastest, "fastest", "Fastest", {"horizon"}},
}};

const AlgorithmEntry& entry_for(std::string_view word) {
  const auto found = std::ranges::find(algorithms, word, &AlgorithmEntry::word);
  return found != algorithms.end() ? *found : algorithms.back();
}

std::string_view algorithm_word(const Settings& settings) {
  const auto any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return settings.has(name); });
  };
  if (settings.has("algorithm")) {
    return settings.text("algorithm");
  }
  if (settings.has("policy")) {
    return "policy-evaluation";
  }
  if (any({"initial-policy", "evaluation-sweeps", "evaluation-start"})) {
    return "policy-iteration";
  }
  return any({"theta", "sweeps", "order", "horizon"}) ? "value-iteration" : "fastest";
}

Expected<> check_combination(const WorldSource& source, const Settings& given) {
  std::vector<std::string_view> own;
  std::string_view foreign;
  for (const Option& option : options()) {
    if (option.group == OptionGroup::world && source.defaults.has(option.name)) {
      own.push_back(option.name);
    } else if (option.group == OptionGroup::world && given.has(option.name)) {
      foreign = option.name;
    }
  }
  if (!foreign.empty()) {
    return refuse(std::string(foreign) + " does not apply to " + (source.name.empty() ? "this file" : source.name) +
                  (own.empty() ? ", which has no settings of its own" : ", which has " + listed(own, "and")));
  }
  std::vector<std::string_view> rules;
  std::ranges::copy_if(stop_rule_options(), std::back_inserter(rules), [&](auto name) { return given.has(name); });
  if (rules.size() > 1) {
    return refuse(listed(rules, "and") + " are different ways to stop: give only one");
  }
  return {};
}

bool same_world(const Settings& a, const Settings& b) {
  return std::ranges::all_of(options(), [&](const Option& option) {
    return option.group != OptionGroup::world || a.text(option.name) == b.text(option.name);
  });
}

Expected<Method> method_for(const World& world, const Settings& settings) {
  const AlgorithmEntry& entry = entry_for(settings.text("algorithm"));
  const auto reads = [&](std::string_view name) { return std::ranges::contains(entry.reads, name); };
  const auto given = [&](std::string_view name) { return reads(name) && settings.has(name); };
  const auto is = [&](std::string_view name, std::string_view word) {
    return given(name) && settings.text(name) == word;
  };

  Method method;
  method.algorithm = entry.algorithm;
  method.discount = settings.number("gamma");
  method.tolerance = settings.number("tolerance");
  method.in_place = is("order", "in-place");
  method.exact_evaluation = is("evaluation-sweeps", "exact");
  method.evaluate_from_zero = is("evaluation-start", "zero");
  method.share_ties = is("ties", "share");
  if (const auto count = settings.integer("evaluation-sweeps"); count > 0 && given("evaluation-sweeps")) {
    method.evaluation_sweeps = count;
  }
  if (given("theta")) {
    method.stop_rule = StopRule::theta;
    method.theta = settings.number("theta");
  } else if (given("sweeps")) {
    method.stop_rule = StopRule::sweeps;
    method.sweeps = settings.integer("sweeps");
  } else if (given("horizon")) {
    // Backward induction is synchronous sweeping, and nothing is faster.
    method.stop_rule = StopRule::horizon;
    method.sweeps = settings.integer("horizon");
    method.algorithm = entry.algorithm == Algorithm::fastest ? Algorithm::value_iteration : entry.algorithm;
    method.in_place = false;
  }
  for (const std::string_view name : {"policy", "initial-policy"}) {
    if (given(name)) {
      auto policy = read_policy(settings.text(name), world, settings.integer("seed"));
      if (!policy) {
        return refuse(std::string(name) + ": " + policy.error().message());
      }
      method.policy = *std::move(policy);
    }
  }
  return method;
}

}  // namespace

Expected<Setup> set_up(const WorldSource& source, const Settings& given, const Setup* earlier) {
  const Settings wanted = over_saved(given, source);
  if (const auto checked = check_combination(source, wanted); !checked) {
    return std::unexpected(checked.error());
  }
  Setup setup;
  setup.settings = wanted.over(source.defaults);
  setup.settings = setup.settings.over({{"algorithm", std::string(algorithm_word(setup.settings))}});
  if (earlier != nullptr && same_world(setup.settings, earlier->settings)) {
    setup.world = earlier->world;
  } else {
    auto world = source.build(setup.settings);
    if (!world) {
      return std::unexpected(world.error());
    }
    setup.world = std::make_shared<const World>(*std::move(world));
  }
  auto method = method_for(*setup.world, setup.settings);
  if (!method) {
    return std::unexpected(method.error());
  }
  setup.method = *std::move(method);
  return setup;
}

Settings over_saved(const Settings& given, const WorldSource& source) {
  Settings saved = source.saved;
  if (std::ranges::any_of(stop_rule_options(), [&](auto name) { return given.has(name); })) {
    std::ranges::for_each(stop_rule_options(), [&](auto name) { saved.unset(name); });
  }
  return given.over(saved);
}

bool applies(const Option& option, const WorldSource& source, const Settings& settings) {
  if (option.group == OptionGroup::world) {
    return source.defaults.has(option.name);
  }
  const auto read_by = [&](const AlgorithmEntry& entry) { return std::ranges::contains(entry.reads, option.name); };
  const bool unused_order =
      option.name == "order" && settings.has("horizon") && settings.text("order") != "synchronous";
  return !unused_order && (read_by(entry_for(algorithm_word(settings))) || std::ranges::none_of(algorithms, read_by));
}

std::span<const std::string_view> stop_rule_options() {
  static constexpr std::array<std::string_view, 4> names{"tolerance", "theta", "sweeps", "horizon"};
  return names;
}

std::string_view algorithm_title(std::string_view word) { return entry_for(word).title; }

}  // namespace bellman
