#include "web/app/edits.hpp"

#include <algorithm>
#include <tuple>

#include "engine/formats/lab_json.hpp"
#include "engine/formats/policy_text.hpp"
#include "engine/formats/read_world.hpp"
#include "web/app/link.hpp"
#include "web/app/opening.hpp"
#include "web/app/pictures.hpp"
#include "web/app/services.hpp"

namespace bellman::app {
namespace {

constexpr std::string_view storage_key = "edits";

// A policy of a word or two, such as "move 0", is quickly chosen again.
bool is_own_work(const Subject& subject) {
  return subject.text || std::ranges::any_of(policy_options, [&](std::string_view name) {
           return std::ranges::count_if(subject.given.text(name),
                                        [](char letter) { return letter == ' ' || letter == '\n'; }) > 1;
         });
}

bool same_policies(const Subject& first, const Subject& second) {
  return std::ranges::all_of(policy_options, [&](std::string_view name) {
    return first.given.has(name) == second.given.has(name) && first.given.text(name) == second.given.text(name);
  });
}

void remember(Edits& edits, Patch patch) {
  edits.future.clear();
  edits.past.push_back(std::move(patch));
  for (std::size_t bytes = edits.history_bytes(); bytes > Edits::memory_cap && edits.past.size() > 1;) {
    bytes -= edits.past.front().bytes();
    edits.past.pop_front();
  }
}

Expected<> load_version(Lab& lab, const Version& version, Then then) {
  auto& edits = lab.part<Edits>();
  edits.loading = version.subject.source;
  auto loaded = carry_out(lab, Load{version.subject, then});
  edits.loading.reset();
  if (loaded) {
    edits.map = version.map;
    edits.saving = edits.unsaved = true;
  }
  return loaded;
}

Expected<> travel(Lab& lab, std::deque<Patch>& from, std::deque<Patch>& to) {
  if (from.empty()) {
    return {};
  }
  end_gesture(lab);
  const Version present = present_version(lab);
  const bool another_world = from.back().to_another_world();
  const Version target = from.back().applied_to(present);
  if (auto loaded = load_version(lab, target, another_world ? Then::restart : Then::keep_place); !loaded) {
    return loaded;
  }
  from.pop_back();
  to.emplace_back(target, present, another_world);
  // Going to a built-in world must not empty the storage, as undoing every edit does.
  auto& edits = lab.part<Edits>();
  edits.saving = edits.unsaved = !another_world || is_own_work(lab.subject);
  return {};
}

std::size_t source_bytes(const Lab& lab) {
  if (!lab.subject.text) {
    return 0;
  }
  constexpr std::size_t bytes_an_outcome = 80;
  const Grid* map = editable_map(lab);
  return map != nullptr ? 2 * map->cells.size() : bytes_an_outcome * lab.model().totals().outcomes;
}

// Every change of world or policy must be a step, or the patches before it would not fit.
void note_change(Lab& lab, const Change& change) {
  auto& edits = lab.part<Edits>();
  const Version before{change.before, edits.map, std::exchange(edits.bytes, source_bytes(lab))};
  edits.unsaved = edits.saving;
  const bool new_source = change.before.source != lab.subject.source;
  if (edits.loading.lock() == lab.subject.source || (!new_source && same_policies(change.before, lab.subject))) {
    return;
  }
  end_gesture(lab);
  if (new_source) {
    edits.map = nullptr;
    edits.saving = edits.unsaved = false;
  }
  if (!edits.started) {
    return;
  }
  remember(edits, Patch(present_version(lab), before, new_source));
  if (new_source && is_own_work(change.before) && !lab.locks("world") && !lab.hides("world")) {
    const std::string what = change.before.text ? "world" : "policy";
    lab.notice = Notice{.text = lab.subject.source->title + " has replaced your own " + what + ".",
                        .action_name = "Undo",
                        .action = Undo{}};
  }
}

Demand save(Lab& lab, const Tick& /*tick*/) {
  auto& edits = lab.part<Edits>();
  if (edits.gesture != Gesture::stroke && std::exchange(edits.unsaved, false)) {
    edits.from_last_visit.clear();
    std::string text =
        is_own_work(lab.subject) ? write_lab_json(*lab.subject.source, arranged_world(lab), lab.subject.given) : "";
    std::ignore = carry_out(lab, Store{std::string(storage_key), std::move(text)});
  }
  return Demand::nothing;
}

// The address usually brings edits back by itself. A frame has none, a huge map does not fit in one, and a new visit
// must open as its link says, so then they are offered.
struct OfferLastVisit {
  std::string text;
  bool expected = false;
};

Expected<> carry_out(Lab& lab, const OfferLastVisit& offer) {
  if (is_own_work(lab.subject) && !lab.presentation.embedded) {
    return {};
  }
  lab.part<Edits>().from_last_visit = offer.text;
  if (offer.expected && !lab.notice && !lab.locks("world")) {
    lab.notice = Notice{
        .text = "This browser has kept your last edits.", .action_name = "Restore", .action = RestoreLastVisit{}};
  }
  return {};
}

Expected<> read_edits(Lab& lab, const Entries& entries) {
  auto& edits = lab.part<Edits>();
  const auto waiting = read_flag(entries, "needs-start");
  if (waiting.value_or(false) && editable_map(lab) != nullptr && !edits.map) {
    Grid map = *editable_map(lab);
    map.cliffs_end = false;
    edits.map = lacks_start(map) ? std::make_shared<const Grid>(std::move(map)) : nullptr;
  }
  if (!std::exchange(edits.started, true)) {
    const bool expected = entries.empty() || lab.mode == Mode::edit;
    const auto then = [expected](std::string text) { return OfferLastVisit{std::move(text), expected}; };
    std::ignore = carry_out(lab, Recall{std::string(storage_key), then});
  }
  return waiting.transform([](bool) {});
}

void write_edits(const Lab& lab, Entries& entries) {
  if (const auto& map = lab.part<Edits>().map; map && lacks_start(*map)) {
    entries["needs-start"] = "1";
  }
}

}  // namespace

std::size_t Edits::history_bytes() const {
  std::size_t total = 0;
  for (const auto* patches : {&past, &future}) {
    for (const Patch& patch : *patches) {
      total += patch.bytes();
    }
  }
  return total;
}

const Grid* editable_map(const Lab& lab) {
  if (const auto& map = lab.part<Edits>().map) {
    return map.get();
  }
  return lab.world().grid && !lab.world().grid_is_only_a_picture ? &*lab.world().grid : nullptr;
}

Version present_version(const Lab& lab) { return {lab.subject, lab.part<Edits>().map, lab.part<Edits>().bytes}; }

Settings settings_to_keep(const Lab& lab, const WorldSource& source) {
  // Its step limit too, or painting a cell would seem to change the chance of winning.
  const auto is_the_worlds_own = [&](const Option& option) {
    return option.group == OptionGroup::world || lab.subject.source->defaults.has(option.name);
  };
  Settings given = lab.subject.given;
  for (const Option& option : options()) {
    if (option.group == OptionGroup::world && !source.defaults.has(option.name)) {
      given.unset(option.name);
    } else if (is_the_worlds_own(option) && lab.setup.settings.has(option.name)) {
      given = given.over({{std::string(option.name), std::string(lab.setup.settings.text(option.name))}});
    }
  }
  return given;
}

Expected<> commit(Lab& lab, const Version& version, Gesture gesture) {
  auto& edits = lab.part<Edits>();
  const bool continues = gesture != Gesture::single && gesture == edits.gesture;
  const Version before = continues ? edits.before_gesture : present_version(lab);
  if (auto loaded = load_version(lab, version, Then::keep_place); !loaded) {
    return loaded;
  }
  if (continues) {
    edits.past.pop_back();
  }
  remember(edits, Patch(version, before, false));
  edits.gesture = gesture;
  edits.before_gesture = gesture == Gesture::single ? Version() : before;
  return {};
}

void end_gesture(Lab& lab) {
  lab.part<Edits>().gesture = Gesture::single;
  lab.part<Edits>().before_gesture = {};
}

Expected<> carry_out(Lab& lab, const Edit& edit) {
  const bool same_source = edit.subject.source == lab.subject.source;
  return commit(lab, {edit.subject, same_source ? lab.part<Edits>().map : nullptr}, Gesture::single);
}

Expected<> carry_out(Lab& lab, const Rewrite& rewrite) {
  auto subject = subject_of_text(rewrite.text);
  if (!subject) {
    return std::unexpected(subject.error());
  }
  // Settings written in the text go before the present ones.
  if (!subject->given.entries().empty()) {
    return carry_out(lab, Edit{*std::move(subject)});
  }
  subject->given = settings_to_keep(lab, *subject->source);
  const auto bare = set_up(*subject->source, {});
  for (const std::string_view name : policy_options) {
    if (bare && !read_policy(subject->given.text(name), *bare->world, 0)) {
      subject->given.unset(name);
    }
  }
  if (bare && bare->world->model->state_count() != lab.model().state_count()) {
    subject->given.unset("start");
  }
  return carry_out(lab, Edit{*std::move(subject)});
}

Expected<> carry_out(Lab& lab, EditAsText /*command*/) {
  constexpr std::int64_t most_outcomes = 50'000;
  const Grid* map = editable_map(lab);
  if (map == nullptr && lab.model().totals().outcomes > most_outcomes) {
    return refuse("this world's table is too long to edit here. Export it, edit the file, and open that");
  }
  return carry_out(
      lab,
      EditText{.title = "Edit as text",
               .help = map != nullptr
                           ? "S start, F ice, H hole, G goal, # wall, C cliff. Any format that can be opened will do."
                           : "Each transition is state, action, next state, probability, reward, and whether it ends.",
               .text = map != nullptr ? write_grid(*map) : write_lab_json(arranged_world(lab)),
               .then = [](std::string text) { return Rewrite{std::move(text)}; }});
}

Expected<> carry_out(Lab& lab, Undo /*command*/) {
  return travel(lab, lab.part<Edits>().past, lab.part<Edits>().future);
}

Expected<> carry_out(Lab& lab, Redo /*command*/) {
  return travel(lab, lab.part<Edits>().future, lab.part<Edits>().past);
}

Expected<> carry_out(Lab& lab, RestoreLastVisit /*command*/) {
  auto& edits = lab.part<Edits>();
  auto opened = carry_out(lab, Set{{{"text", edits.from_last_visit}}});
  if (opened) {
    edits.saving = edits.unsaved = true;
  }
  return opened;
}

Feature edits_feature() {
  return {.link_keys = {"needs-start"},
          .read_link = read_edits,
          .write_link = write_edits,
          .changed = note_change,
          .work = save};
}

}  // namespace bellman::app
