#include "web/app/long_work.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/playback.hpp"
#include "web/app/services.hpp"

namespace bellman::app {
namespace {

// Changes that wait for their warning to be shown. A slider may add more meanwhile, and the world is built once.
struct Postponed {
  Entries entries;
};

struct SetPostponed {};

Expected<> carry_out(Lab& lab, SetPostponed /*command*/) {
  return carry_out(lab, Set{std::exchange(lab.part<Postponed>().entries, {})});
}

bool builds_large_world(const Lab& lab, const Entries& entries) {
  constexpr double largest_quick_side = 512;
  if (const auto size = entries.find("size"); size != entries.end()) {
    return parse_number(size->second).value_or(0) > largest_quick_side;
  }
  return lab.model().state_count() > largest_quick_side * largest_quick_side &&
         std::ranges::any_of(options(), [&](const Option& option) {
           return option.group == OptionGroup::world && entries.contains(option.name);
         });
}

// The largest change falls by about the same factor each sweep, so its logarithm moves at a steady pace.
std::optional<double> fraction_done(const Run& run) {
  const Method& method = run.solver().method();
  const Progress& now = run.now();
  if (const Moment goal = std::min(run.target(), run.end().value_or(the_end)); goal != the_end) {
    return static_cast<double>(now.backups) / static_cast<double>(std::max<Moment>(goal, 1));
  }
  if (method.stop_rule == StopRule::sweeps || method.stop_rule == StopRule::horizon) {
    return static_cast<double>(now.sweeps) / static_cast<double>(std::max<std::int64_t>(method.sweeps, 1));
  }
  const bool steady =
      method.algorithm == Algorithm::value_iteration || method.algorithm == Algorithm::policy_evaluation;
  if (!steady || run.latest_record() == nullptr) {
    return std::nullopt;
  }
  const double first = run.history().front().pass.largest_change;
  const double last = method.stop_rule == StopRule::theta ? method.theta : method.tolerance * (1 - method.discount);
  const double fraction = std::log(first / run.latest_record()->pass.largest_change) / std::log(first / last);
  return last > 0 && std::isfinite(fraction) ? std::optional(fraction) : std::nullopt;
}

}  // namespace

Expected<> carry_out(Lab& lab, const SetWithWarning& command) {
  Entries& postponed = lab.part<Postponed>().entries;
  const bool waiting = !postponed.empty();
  if (!waiting && !builds_large_world(lab, command.entries)) {
    return carry_out(lab, Set{command.entries});
  }
  for (const auto& [name, text] : command.entries) {
    postponed[name] = text;
  }
  return waiting ? Expected<>()
                 : carry_out(lab, Request{"after-frame", {}, [](const Entries&) { return SetPostponed(); }});
}

std::optional<LongWork> long_work(const Lab& lab) {
  if (!lab.part<Postponed>().entries.empty()) {
    return LongWork{.name = "Building the world…"};
  }
  // Anything quicker is over before it could be read.
  constexpr double noticeable_seconds = 0.25;
  const auto& playback = lab.part<Playback>();
  if (lab.run.arrived() || playback.playing || playback.seconds_seeking < noticeable_seconds) {
    return std::nullopt;
  }
  const std::int64_t sweeps = lab.run.now().sweeps;
  return LongWork{sweeps > 0 ? "Working: " + counted(sweeps, "sweep") : "Working…", fraction_done(lab.run)};
}

}  // namespace bellman::app
