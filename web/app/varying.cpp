#include "web/app/varying.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/duel.hpp"
#include "web/app/link.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The dial's own value is overwritten, so that turning it gives the same plan.
SweepPlan plan_for(const Lab& lab) {
  const auto& varying = lab.part<Varying>();
  const Settings turned{
      {std::string(varying.dial.option->name), varying.dial.text_at(lab.setup.settings, varying.range.from)}};
  return {lab.subject.source, turned.over(lab.subject.given), varying.dial, varying.range, seconds_now};
}

bool same_plan(const SweepPlan& first, const SweepPlan& second) {
  return first.source == second.source && first.given == second.given && first.dial == second.dial &&
         first.range == second.range;
}

void renew_sweep(Lab& lab) {
  auto& varying = lab.part<Varying>();
  const std::vector<Dial> dials = dials_of(*lab.subject.source);
  if (!std::ranges::contains(dials, varying.dial)) {
    varying.dial = dials.front();
    varying.range = varying.dial.usual_range(*lab.subject.source);
  }
  if (lab.mode != Mode::compare || !varying.shown) {
    varying = {.shown = varying.shown, .dial = varying.dial, .range = varying.range, .measure = varying.measure};
    return;
  }
  if (SweepPlan plan = plan_for(lab); !varying.plan || !same_plan(plan, *varying.plan)) {
    varying.sweeping = sweep_setting(plan, varying.findings);
    varying.findings = {};
    varying.plan = std::move(plan);
    varying.stopped = false;
    varying.sampling = {};
  }
  if (varying.sampling.empty()) {
    varying.sampling = take_sample(lab.setup, varying.dial.value_in(lab.setup.settings), seconds_now);
  }
  if (!varying.best && varying.solving.empty()) {
    varying.solving = find_best_actions(lab.world().model, lab.setup.method);
  }
}

void follow_settings(Lab& lab, const Change& change) {
  auto& varying = lab.part<Varying>();
  if (varying.best && (change.then == Then::restart || std::ssize(varying.best->values) != lab.model().state_count())) {
    varying.best.reset();
  }
  varying.solving = find_best_actions(lab.world().model, lab.setup.method);
  varying.sampling = {};
  renew_sweep(lab);
}

Demand varying_work(Lab& lab, const Tick& tick) {
  auto& varying = lab.part<Varying>();
  if (!varying.solving.empty()) {
    if (work_on(varying.solving, tick)) {
      return Demand::processor;
    }
    varying.best = std::exchange(varying.solving, {}).finish();
  }
  const bool busy = !varying.stopped && (work_on(varying.sampling, tick) || work_on(varying.sweeping, tick));
  return busy ? Demand::processor : Demand::nothing;
}

Expected<Dial> read_dial(const Lab& lab, const Entries& entries) {
  const std::vector<Dial> dials = dials_of(*lab.subject.source);
  std::vector<std::string> names;
  std::ranges::transform(dials, std::back_inserter(names), &Dial::name);
  const std::vector<std::string_view> words(names.begin(), names.end());
  return read_word(entries, "vary", words).transform([&](std::size_t index) { return dials[index]; });
}

Expected<> read_varying(Lab& lab, const Entries& entries) {
  constexpr double furthest = 1e15;
  auto& varying = lab.part<Varying>();
  const auto dial = read_dial(lab, entries);
  if (!dial) {
    return std::unexpected(dial.error());
  }
  const Interval usual = dial->usual_range(*lab.subject.source);
  const auto from = read_number(entries, "vary-from", -furthest, furthest, usual.from);
  const auto to = read_number(entries, "vary-to", -furthest, furthest, usual.to);
  const auto measure = read_word(entries, "vary-plot", measure_words);
  if (!from || !to || !measure) {
    return std::unexpected(from.error_or(to.error_or(measure.error_or(Error{}))));
  }
  if (auto checked = dial->check({*from, *to}); !checked) {
    return checked;
  }
  const bool shown = entries.contains("vary");
  // Looking at the two runs for a moment does not forget what was being swept.
  if (shown) {
    varying.dial = *dial;
    varying.range = {*from, *to};
    varying.measure = static_cast<Measure>(*measure);
  }
  if (std::exchange(varying.shown, shown) != shown) {
    follow_view(lab);
  }
  renew_sweep(lab);
  return {};
}

void write_varying(const Lab& lab, Entries& entries) {
  const auto& varying = lab.part<Varying>();
  if (!varying.plan) {
    return;
  }
  const Interval usual = varying.dial.usual_range(*lab.subject.source);
  entries["vary"] = varying.dial.name();
  if (varying.range.from != usual.from) {
    entries["vary-from"] = exact_text(varying.range.from);
  }
  if (varying.range.to != usual.to) {
    entries["vary-to"] = exact_text(varying.range.to);
  }
  if (varying.measure != Measure::value) {
    entries["vary-plot"] = measure_words.at(std::to_underlying(varying.measure));
  }
}

Expected<> set_dial(Lab& lab, double value) {
  const Dial& dial = lab.part<Varying>().dial;
  return carry_out(lab, Set{{{std::string(dial.option->name), dial.text_at(lab.setup.settings, value + 0.0)}}});
}

double to_decimals(double value, int decimals) { return parse_number(fixed_text(value, decimals)).value_or(value); }

}  // namespace

std::optional<std::size_t> present_range(const Lab& lab) {
  const auto& varying = lab.part<Varying>();
  const auto& ranges = varying.findings.ranges;
  const double value = varying.dial.value_in(lab.setup.settings);
  // Between two ranges' checked ends, it is not known which policy holds.
  const auto found = std::ranges::find_if(
      ranges, [&](const PolicyRange& each) { return each.checked.from <= value && value <= each.checked.to; });
  return found != ranges.end() ? std::optional(static_cast<std::size_t>(found - ranges.begin())) : std::nullopt;
}

Expected<> carry_out(Lab& lab, TurnDial command) {
  const auto& varying = lab.part<Varying>();
  if (!varying.plan) {
    return refuse("no setting is being swept");
  }
  return set_dial(
      lab, std::clamp(to_decimals(command.value, varying.plan->decimals()), varying.range.from, varying.range.to));
}

Expected<> carry_out(Lab& lab, ShowRange command) {
  const auto& varying = lab.part<Varying>();
  if (command.index >= varying.findings.ranges.size()) {
    return refuse("there is no such range");
  }
  const auto [from, to] = varying.findings.ranges[command.index].checked;
  const double tidy = to_decimals((from + to) / 2, varying.plan->decimals());
  return set_dial(lab, tidy >= from && tidy <= to ? tidy : from);
}

Expected<> carry_out(Lab& lab, StopSweep command) {
  lab.part<Varying>().stopped = command.stopped;
  return {};
}

Feature varying_feature() {
  return {
      .link_keys = {"vary", "vary-from", "vary-to", "vary-plot"},
      .read_link = read_varying,
      .write_link = write_varying,
      .changed = follow_settings,
      .mode_changed = [](Lab& lab, Mode) { renew_sweep(lab); },
      .work = varying_work,
      .verb = [](const Lab& lab, std::string_view verb) -> std::optional<Command> {
        const bool taken = lab.part<Varying>().plan && (verb == "play" || verb == "pause");
        return taken ? std::optional<Command>(StopSweep{verb == "pause"}) : std::nullopt;
      },
  };
}

}  // namespace bellman::app
