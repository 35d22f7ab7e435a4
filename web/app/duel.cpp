#include "web/app/duel.hpp"

#include <algorithm>

#include "web/app/duel_clock.hpp"
#include "web/app/link.hpp"
#include "web/app/varying.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

constexpr std::string_view rival_prefix = "b-";
constexpr std::array<std::string_view, 3> side_words{"both", "a", "b"};

Settings replaced_or_usual(const Lab& lab, const Settings& replaced) {
  const bool iterates_policies = lab.setup.method.algorithm == Algorithm::policy_iteration;
  return replaced.entries().empty()
             ? Settings{{"algorithm", iterates_policies ? "value-iteration" : "policy-iteration"}}
             : replaced;
}

Expected<Subject> rival_subject(const Lab& lab, const Settings& replaced) {
  return changed(lab.subject, replaced_or_usual(lab, replaced).entries());
}

Expected<Setup> rival_setup(const Lab& lab, const Settings& replaced) {
  return rival_subject(lab, replaced).and_then([&](const Subject& subject) {
    return set_up(*subject.source, subject.given, &lab.setup);
  });
}

bool has_same_states(const Lab& lab, const Setup& setup) {
  return setup.world->model->state_count() == lab.model().state_count();
}

void start_rival(Lab& lab, Setup setup, Moment clock) {
  auto& duel = lab.part<Duel>();
  Run run(setup.world->model, setup.method);
  duel.comparing = {};
  duel.rival.emplace(std::move(setup), std::move(run));
  aim_both(lab, clock);
}

// Makes run B afresh, or lets it go. What no longer suits the world is dropped from its settings.
void renew_rival(Lab& lab, Moment clock) {
  auto& duel = lab.part<Duel>();
  duel.comparing = {};
  duel.rival.reset();
  if (lab.mode != Mode::compare || lab.part<Varying>().shown) {
    duel.playing = false;
    return;
  }
  auto setup = rival_setup(lab, duel.replaced);
  if (!setup || !has_same_states(lab, *setup)) {
    duel.replaced = portable(duel.replaced);
    setup = rival_setup(lab, duel.replaced);
  }
  start_rival(lab, std::move(setup).value_or(lab.setup), clock);
}

// Run B's own values for whatever these entries would change in run A.
Entries pinned(const Setup& rival, const Entries& entries) {
  Entries pins;
  for (const auto& [name, text] : entries) {
    std::string_view own = name;
    if (std::ranges::contains(stop_rule_options(), name)) {
      const auto rule = std::ranges::find_if(stop_rule_options(), [&](auto each) { return rival.settings.has(each); });
      own = rule != stop_rule_options().end() ? *rule : "tolerance";
    }
    pins[std::string(own)] = rival.settings.text(own);
  }
  return pins;
}

Expected<Settings> replaced_with(const Lab& lab, const Settings& replaced, const Entries& entries) {
  return changed({.source = lab.subject.source, .given = replaced}, entries).transform([](Subject subject) {
    return std::move(subject.given);
  });
}

// Run B's settings change first, so that it is made only once, and change back if run A refuses.
Expected<> set_with_rival(Lab& lab, const Entries& entries, Settings replaced) {
  auto& duel = lab.part<Duel>();
  Settings before = std::exchange(duel.replaced, std::move(replaced));
  const Settings given = lab.subject.given;
  auto done = carry_out(lab, Set{entries});
  if (!done) {
    duel.replaced = std::move(before);
  } else if (given == lab.subject.given) {
    renew_rival(lab, duel.clock);
  }
  return done;
}

Expected<> set_for_both(Lab& lab, const Entries& entries) {
  Entries unset = entries;
  std::ranges::for_each(unset, [](auto& entry) { entry.second.clear(); });
  const Settings before = replaced_or_usual(lab, lab.part<Duel>().replaced);
  return replaced_with(lab, before, unset).and_then([&](Settings replaced) {
    // With nothing replaced, run B would go back to the other algorithm.
    if (replaced.entries().empty()) {
      const auto chosen = entries.find("algorithm");
      replaced = {
          {"algorithm", chosen != entries.end() ? chosen->second : std::string(lab.setup.settings.text("algorithm"))}};
    }
    return set_with_rival(lab, entries, std::move(replaced));
  });
}

std::span<const std::string> rival_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> names;
    for (const Option& option : options()) {
      if (option.group == OptionGroup::world || option.group == OptionGroup::solver) {
        names.push_back(std::string(rival_prefix) + std::string(option.name));
      }
    }
    return names;
  }();
  return keys;
}

Expected<Settings> read_replaced(const Lab& lab, const Entries& entries) {
  Entries own;
  for (const std::string& key : rival_keys()) {
    if (const auto entry = entries.find(key); entry != entries.end()) {
      own[key.substr(rival_prefix.size())] = entry->second;
    }
  }
  const auto replaced = replaced_with(lab, {}, own);
  if (!replaced || own.empty() || lab.mode != Mode::compare || lab.part<Varying>().shown) {
    return replaced;
  }
  return rival_setup(lab, *replaced).and_then([&](const Setup& setup) {
    return has_same_states(lab, setup) ? replaced : refuse("it must have as many states as run A");
  });
}

Expected<> read_duel(Lab& lab, const Entries& entries) {
  constexpr double latest_moment = 1e15;
  auto& duel = lab.part<Duel>();
  const auto replaced = read_replaced(lab, entries);
  const auto side = read_word(entries, "settings-for", side_words);
  const auto clock = read_number(entries, "clock", 0, latest_moment, -1);
  if (!replaced) {
    return refuse("in run B, " + replaced.error().message());
  }
  if (!side || !clock) {
    return std::unexpected(side ? clock.error() : side.error());
  }
  duel.side = static_cast<Side>(*side);
  const Moment moment = *clock >= 0 ? static_cast<Moment>(*clock) : clock_of(lab.run);
  if (std::exchange(duel.replaced, *replaced) != *replaced) {
    renew_rival(lab, moment);
  } else if (duel.rival) {
    aim_both(lab, moment);
  }
  return {};
}

void write_duel(const Lab& lab, Entries& entries) {
  const auto& duel = lab.part<Duel>();
  if (lab.mode != Mode::compare) {
    return;
  }
  for (const auto& [name, text] : duel.replaced.entries()) {
    entries[std::string(rival_prefix) + name] = text;
  }
  if (duel.side != Side::both) {
    entries["settings-for"] = side_words.at(std::to_underlying(duel.side));
  }
  // Otherwise `at` says it.
  if (duel.rival && duel.clock != clock_of(lab.run) && duel.clock != the_end) {
    entries["clock"] = std::to_string(duel.clock);
  }
}

void follow_subject(Lab& lab, const Change& change) {
  auto& duel = lab.part<Duel>();
  duel.playing = duel.playing && change.then == Then::keep_place;
  renew_rival(lab, change.then == Then::restart ? 0 : duel.clock);
}

std::string setting_in_words(const Option& option, std::string_view text) {
  if (option.name == "algorithm") {
    return std::string(algorithm_title(text));
  }
  if (option.name == "order") {
    return capitalised(text);
  }
  const bool is_long = text.size() > 20 || text.contains('\n');
  return std::string(option.symbol.empty() ? option.label : option.symbol) + " " +
         (is_long ? "written out" : (option.kind == OptionKind::word ? std::string(text) : typeset(text)));
}

}  // namespace

void follow_view(Lab& lab) { renew_rival(lab, clock_of(lab.run)); }

Settings rival_settings(const Lab& lab) {
  return rival_subject(lab, lab.part<Duel>().replaced).value_or(lab.subject).given;
}

std::string run_title(const Lab& lab, Side side) {
  const Settings& rival = lab.part<Duel>().rival->setup.settings;
  const Settings& own = side == Side::b ? rival : lab.setup.settings;
  const Settings& other = side == Side::b ? lab.setup.settings : rival;
  std::string title;
  for (const Option& option : options()) {
    const std::string_view text = own.text(option.name);
    if (!text.empty() && text != other.text(option.name) && applies(option, *lab.subject.source, own)) {
      title += (title.empty() ? "" : ", ") + setting_in_words(option, text);
    }
  }
  return title.empty() ? std::string(algorithm_title(own.text("algorithm"))) : title;
}

Expected<> carry_out(Lab& lab, const SetFor& command) {
  auto& duel = lab.part<Duel>();
  if (!duel.rival) {
    return refuse("no two runs are being compared");
  }
  if (command.side == Side::both) {
    return set_for_both(lab, command.entries);
  }
  const Settings before = replaced_or_usual(lab, duel.replaced);
  const auto replaced = replaced_with(lab, before, command.entries);
  auto setup = replaced.and_then([&](const Settings& settings) { return rival_setup(lab, settings); });
  if (setup && !has_same_states(lab, *setup)) {
    return set_for_both(lab, command.entries);
  }
  if (command.side == Side::a) {
    return replaced_with(lab, before, pinned(duel.rival->setup, command.entries)).and_then([&](Settings pins) {
      return set_with_rival(lab, command.entries, std::move(pins));
    });
  }
  if (!setup) {
    return std::unexpected(setup.error());
  }
  const bool restarts = setup->method.algorithm != duel.rival->setup.method.algorithm;
  duel.replaced = *replaced;
  duel.playing = duel.playing && !restarts;
  start_rival(lab, *std::move(setup), restarts ? 0 : duel.clock);
  return {};
}

std::span<const Preset> presets() {
  static const std::vector<Preset> all{
      {"Value or policy iteration",
       "Which needs fewer backups to reach the same answer?",
       {{"algorithm", "value-iteration"}},
       {{"algorithm", "policy-iteration"}}},
      {"In-place or not",
       "Synchronous sweeps against in-place ones. Does it help to read the newest values?",
       {{"algorithm", "value-iteration"}, {"order", "synchronous"}},
       {{"order", "in-place"}}},
      {"γ 0.9 or 0.99", "What does patience change, and what does it cost?", {{"gamma", "0.9"}}, {{"gamma", "0.99"}}},
      {"Slippery or not",
       "How does the risk of slipping change the way?",
       {{"success-rate", "1/3"}},
       {{"success-rate", "1"}}},
  };
  return all;
}

bool is_available(const Lab& lab, const Preset& preset) {
  return std::ranges::all_of(preset.a, [&](const auto& entry) {
    const Option& option = **find_option(entry.first);
    return !lab.locks(option.name) &&
           (option.group != OptionGroup::world || lab.subject.source->defaults.has(option.name));
  });
}

Expected<> carry_out(Lab& lab, const Preset& preset) {
  return replaced_with(lab, {}, preset.b)
      .and_then([&](Settings replaced) { return set_with_rival(lab, preset.a, std::move(replaced)); })
      .and_then([&] { return carry_out(lab, SetClock{0}); })
      .and_then([&] { return carry_out(lab, MoveClock{Transport::play}); });
}

Feature duel_feature() {
  std::vector<std::string_view> keys{"clock", "settings-for"};
  keys.insert(keys.end(), rival_keys().begin(), rival_keys().end());
  return {
      .link_keys = std::move(keys),
      .read_link = read_duel,
      .write_link = write_duel,
      .changed = follow_subject,
      .mode_changed = [](Lab& lab, Mode) { follow_view(lab); },
      .work = duel_work,
      .verb = [](const Lab& lab, std::string_view verb) -> std::optional<Command> {
        const auto transport = lab.part<Duel>().rival ? transport_named(verb) : std::nullopt;
        return transport.transform([](Transport move) { return Command(MoveClock{move}); });
      },
  };
}

}  // namespace bellman::app
