#include "web/app/lens.hpp"

#include <array>

#include "engine/text/words.hpp"
#include "web/app/link.hpp"
#include "web/app/playback.hpp"

namespace bellman::app {
namespace {

constexpr std::array<std::string_view, 4> view_words{"values", "action-values", "change", "error"};
constexpr std::array<std::string_view, 2> arrow_words{"policy", "greedy"};
constexpr std::array<std::string_view, 6> extra_words{"turns", "code", "error", "bound", "ahead", "transitions"};

// Inspecting a state replays the run, which following the sweep would do at every step.
constexpr std::int64_t most_outcomes_to_follow = 20'000;

Expected<> read_extras(Lens& lens, const Entries& entries) {
  const auto entry = entries.find("show");
  for (const std::string_view word : split(entry != entries.end() ? std::string_view(entry->second) : "", ',')) {
    if (word.empty()) {
      continue;
    }
    const auto extra = read_word({{"show", std::string(word)}}, "show", extra_words);
    if (!extra) {
      return std::unexpected(extra.error());
    }
    lens.extras[*extra] = true;
  }
  return {};
}

Expected<> read_lens(Lab& lab, const Entries& entries) {
  const auto view = read_word(entries, "view", view_words);
  const auto arrows = read_word(entries, "arrows", arrow_words);
  if (!view || !arrows) {
    return std::unexpected(view ? arrows.error() : view.error());
  }
  const auto action = read_number(entries, "action", 0, static_cast<double>(lab.model().action_names().size()) - 1, -1);
  if (!action) {
    return std::unexpected(action.error());
  }
  Lens lens{.view = static_cast<View>(*view),
            .greedy_arrows = *arrows == 1,
            .action = *action < 0 ? std::nullopt : std::optional(static_cast<int>(*action))};
  return read_extras(lens, entries).transform([&] { lab.part<Lens>() = lens; });
}

void write_lens(const Lab& lab, Entries& entries) {
  const auto& lens = lab.part<Lens>();
  if (lens.view != View::values) {
    entries["view"] = view_words.at(static_cast<std::size_t>(lens.view));
  }
  if (lens.greedy_arrows) {
    entries["arrows"] = arrow_words[1];
  }
  if (lens.action) {
    entries["action"] = std::to_string(*lens.action);
  }
  for (std::size_t index = 0; index < extra_words.size(); ++index) {
    if (lens.extras[index]) {
      std::string& list = entries["show"];
      list += (list.empty() ? "" : ",") + std::string(extra_words.at(index));
    }
  }
}

void forget_old_world(Lab& lab, const Change& change) {
  auto& lens = lab.part<Lens>();
  lens.pointed.reset();
  if (change.before.source != lab.subject.source || lens.action >= std::ssize(lab.model().action_names())) {
    lens.action.reset();
  }
}

Demand watch_inspected_state(Lab& lab, const Tick& tick) {
  const auto state = inspected_state(lab);
  lab.run.watch(state);
  // The playback has already given the run its slice, and answers for it while it plays.
  if (!state || !lab.run.arrived() || !work_on(lab.run, tick) || lab.part<Playback>().playing) {
    return Demand::nothing;
  }
  return lab.run.explanation() == nullptr ? Demand::processor : Demand::spare_time;
}

}  // namespace

Expected<> carry_out(Lab& lab, const SetView& command) {
  lab.part<Lens>().view = command.view;
  return {};
}

Expected<> carry_out(Lab& lab, const ShowGreedyArrows& command) {
  lab.part<Lens>().greedy_arrows = command.greedy;
  return {};
}

Expected<> carry_out(Lab& lab, const ShowExtra& command) {
  lab.part<Lens>().extras[static_cast<std::size_t>(command.extra)] = command.shown;
  return {};
}

Expected<> carry_out(Lab& lab, const WriteOutAction& command) {
  if (command.action < 0 || command.action >= std::ssize(lab.model().action_names())) {
    return refuse("there is no action " + std::to_string(command.action));
  }
  lab.part<Lens>().action = command.action;
  return {};
}

Expected<> carry_out(Lab& lab, const PointAt& command) {
  lab.part<Lens>().pointed = command.pointed;
  return {};
}

std::optional<State> stepped_state(const Lab& lab) {
  const Progress& now = lab.run.now();
  const bool stepping = lab.mode == Mode::solve && lab.part<Playback>().stride == Stride::state;
  return stepping && lab.run.arrived() && !now.finished() && now.last_state >= 0 ? std::optional(now.last_state)
                                                                                 : std::nullopt;
}

std::optional<State> inspected_state(const Lab& lab) {
  return lab.selected || lab.model().totals().outcomes > most_outcomes_to_follow ? lab.selected : stepped_state(lab);
}

Feature lens_feature() {
  return {.link_keys = {"view", "arrows", "show", "action"},
          .read_link = read_lens,
          .write_link = write_lens,
          .changed = forget_old_world,
          .work = watch_inspected_state};
}

}  // namespace bellman::app
