#include "web/app/subject.hpp"

#include <algorithm>

#include "engine/worlds/catalogue.hpp"
#include "web/app/features.hpp"
#include "web/app/link.hpp"
#include "web/app/opening.hpp"

namespace bellman::app {
namespace {

Expected<Subject> subject_named(const Entries& entries) {
  if (const auto text = entries.find("text"); text != entries.end()) {
    return subject_of_text(text->second);
  }
  return find_world(entries.at("world")).transform([](WorldSource source) {
    return Subject{.source = std::make_shared<const WorldSource>(std::move(source))};
  });
}

// The command's default is `fastest`, in which there is nothing to watch.
Expected<Setup> set_up_to_watch(Subject& subject, const Setup* earlier) {
  auto setup = set_up(*subject.source, subject.given, earlier);
  if (!setup || subject.given.has("algorithm")) {
    return setup;
  }
  const bool chosen = setup->method.algorithm != Algorithm::fastest;
  const std::string word(chosen ? setup->settings.text("algorithm") : "value-iteration");
  subject.given = subject.given.over({{"algorithm", word}});
  return set_up(*subject.source, subject.given, &*setup);
}

Moment place_to_keep(const Run& old_run, const Run& new_run) {
  if (old_run.target() == the_end || (old_run.arrived() && old_run.now().finished())) {
    return the_end;
  }
  const Moment old_length = old_run.solver().pass_length();
  const Moment new_length = new_run.solver().pass_length();
  return old_length == new_length ? old_run.target() : old_run.target() / std::max<Moment>(old_length, 1) * new_length;
}

}  // namespace

Subject first_visit_subject() {
  Subject subject = *subject_named({{"world", "frozenlake-4x4"}});
  subject.given = {{"gamma", "0.9"}, {"success-rate", "1"}};
  return subject;
}

Lab::Lab()
    : subject(first_visit_subject()),
      setup(*set_up_to_watch(subject, nullptr)),
      run(setup.world->model, setup.method) {}

Settings portable(const Settings& given) {
  Settings kept = given;
  for (const Option& option : options()) {
    const bool names_states =
        option.kind == OptionKind::text && !std::ranges::contains(option.words, given.text(option.name));
    if (option.group == OptionGroup::world || option.name == "gamma" || option.name == "max-steps" || names_states) {
      kept.unset(option.name);
    }
  }
  return kept;
}

Expected<Subject> changed(const Subject& subject, const Entries& entries) {
  Expected<Subject> result = subject;
  if (entries.contains("world") || entries.contains("text")) {
    result = subject_named(entries);
    if (!result) {
      return result;
    }
    // A saved file brings its own algorithm and options, which go before those left over from the last world.
    if (result->given.entries().empty()) {
      result->given = portable(subject.given);
    }
  }
  Settings& given = result->given;
  const auto chosen = [&](std::string_view name) { return entries.contains(name); };
  if (std::ranges::any_of(stop_rule_options(), chosen)) {
    std::ranges::for_each(stop_rule_options(), [&](std::string_view name) { given.unset(name); });
  }
  for (const auto& [name, text] : entries) {
    if (!find_option(name)) {
      continue;
    }
    if (text.empty()) {
      given.unset(name);
    } else if (const auto accepted = given.set(name, text); !accepted) {
      return std::unexpected(accepted.error());
    }
  }
  return result;
}

Expected<> carry_out(Lab& lab, const Load& load) {
  Subject subject = load.subject;
  const bool same_source = subject.source == lab.subject.source;
  auto setup = set_up_to_watch(subject, same_source ? &lab.setup : nullptr);
  if (!setup) {
    return std::unexpected(setup.error());
  }
  Run run(setup->world->model, setup->method);
  if (load.then == Then::keep_place) {
    run.seek(place_to_keep(lab.run, run));
  }
  const bool same_size = setup->world->model->state_count() == lab.model().state_count();
  if (!same_size || (!same_source && load.then == Then::restart)) {
    lab.selected.reset();
    lab.camera = {.arrangement = load.then == Then::keep_place ? lab.camera.arrangement : Arrangement()};
  }
  run.watch(lab.selected);

  // Nothing above has touched what the user would lose.
  const Change change{.before = std::exchange(lab.subject, std::move(subject)), .then = load.then};
  lab.setup = *std::move(setup);
  lab.run = std::move(run);
  lab.notice.reset();
  for (const Feature& feature : features()) {
    if (feature.changed != nullptr) {
      feature.changed(lab, change);
    }
  }
  return {};
}

Expected<> carry_out(Lab& lab, const Set& set) {
  if (const auto known = check_keys(set.entries); !known) {
    return known;
  }
  const auto subject = changed(lab.subject, set.entries);
  if (!subject) {
    return std::unexpected(subject.error());
  }
  const bool new_world = subject->source != lab.subject.source;
  if (new_world || subject->given != lab.subject.given) {
    const bool new_algorithm = subject->given.text("algorithm") != lab.subject.given.text("algorithm");
    if (auto loaded = carry_out(lab, Load{*subject, new_world || new_algorithm ? Then::restart : Then::keep_place});
        !loaded) {
      return loaded;
    }
  }
  return set_feature_keys(lab, set.entries);
}

}  // namespace bellman::app
