#include "web/app/duel_clock.hpp"

#include <algorithm>
#include <tuple>

#include "engine/compare/action_sets.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

// Past this many states, comparing the policies at every frame would slow the playing.
constexpr int most_states_compared_live = 20'000;

bool is_aimed_at(const Run& run, Moment clock) { return run.target() == std::min(clock, run.end().value_or(the_end)); }

// The shorter of the two runs' sweeps.
Moment step_length(const Lab& lab) {
  return std::min(lab.run.solver().pass_length(), lab.part<Duel>().rival->run.solver().pass_length());
}

Moment stepped(const Lab& lab, bool forwards) {
  const Moment clock = lab.part<Duel>().clock;
  const Moment from = clock == the_end ? time_shown(lab) : clock;
  const Moment length = step_length(lab);
  return (forwards ? (from / length) + 1 : std::max<Moment>(from - 1, 0) / length) * length;
}

Task<std::vector<State>> differences_between(const Solver& first, const Solver& second) {
  const ActionSets ours = co_await actions_of(first);
  const ActionSets theirs = co_await actions_of(second);
  co_return ours.differences(theirs);
}

// Whichever is behind goes next.
void catch_up(Lab& lab, const Tick& tick) {
  Run& rival = lab.part<Duel>().rival->run;
  while (!both_arrived(lab)) {
    const bool first = rival.arrived() || (!lab.run.arrived() && lab.run.now().backups <= rival.now().backups);
    (first ? lab.run : rival).work(slice_of_work);
    if (!tick.time_left()) {
      return;
    }
  }
}

void play_duel(Lab& lab, const Tick& tick) {
  auto& duel = lab.part<Duel>();
  duel.credit += tick.seconds * lab.part<Playback>().speed;
  while (both_arrived(lab) && !both_finished(lab) && duel.credit >= dwell_seconds(duel.steps) && tick.time_left()) {
    duel.credit -= dwell_seconds(duel.steps++);
    aim_both(lab, stepped(lab, true));
    catch_up(lab, tick);
  }
  duel.credit = std::min(duel.credit, dwell_seconds(duel.steps));
}

// A link or the API may have moved or started run A by itself.
void follow_run_a(Lab& lab) {
  auto& duel = lab.part<Duel>();
  if (!lab.run.arrived()) {
    duel.comparing = {};
  }
  if (!is_aimed_at(lab.run, duel.clock)) {
    duel.playing = false;
    aim_both(lab, clock_of(lab.run));
  }
  if (std::exchange(lab.part<Playback>().playing, false)) {
    std::ignore = carry_out(lab, MoveClock{Transport::play});
  }
}

void compare_policies(Lab& lab, const Tick& tick) {
  auto& duel = lab.part<Duel>();
  const bool small = lab.model().state_count() <= most_states_compared_live;
  if (duel.differences || !both_arrived(lab) || (duel.playing && !small)) {
    return;
  }
  if (duel.comparing.empty()) {
    duel.comparing = differences_between(lab.run.solver(), duel.rival->run.solver());
  }
  if (duel.playing || !work_on(duel.comparing, tick)) {
    duel.differences = std::exchange(duel.comparing, {}).finish();
  }
}

}  // namespace

Moment clock_of(const Run& run) { return run.target() == run.end() && run.target() > 0 ? the_end : run.target(); }

Moment time_shown(const Lab& lab) { return std::max(lab.run.now().backups, lab.part<Duel>().rival->run.now().backups); }

bool both_arrived(const Lab& lab) { return lab.run.arrived() && lab.part<Duel>().rival->run.arrived(); }

bool both_finished(const Lab& lab) {
  return both_arrived(lab) && lab.run.now().finished() && lab.part<Duel>().rival->run.now().finished();
}

void aim_both(Lab& lab, Moment clock) {
  auto& duel = lab.part<Duel>();
  duel.clock = std::max<Moment>(clock, 0);
  duel.comparing = {};
  duel.differences.reset();
  for (Run* run : {&lab.run, &duel.rival->run}) {
    if (!is_aimed_at(*run, duel.clock)) {
      run->seek(duel.clock);
    }
  }
}

Demand duel_work(Lab& lab, const Tick& tick) {
  auto& duel = lab.part<Duel>();
  if (!duel.rival) {
    return Demand::nothing;
  }
  follow_run_a(lab);
  catch_up(lab, tick);
  if (duel.playing) {
    play_duel(lab, tick);
  }
  if (both_finished(lab) && duel.clock != the_end) {
    duel.clock = the_end;
    ++lab.revision;
  }
  duel.playing = duel.playing && !both_finished(lab);
  compare_policies(lab, tick);
  const bool busy = work_on(duel.rival->run, tick);
  if (duel.playing) {
    return Demand::frames;
  }
  if (!duel.differences) {
    return Demand::processor;
  }
  return busy ? Demand::spare_time : Demand::nothing;
}

Expected<> carry_out(Lab& lab, SetClock command) {
  if (!lab.part<Duel>().rival) {
    return refuse("no two runs are being compared");
  }
  lab.part<Duel>().playing = false;
  aim_both(lab, command.moment);
  return {};
}

Expected<> carry_out(Lab& lab, MoveClock command) {
  auto& duel = lab.part<Duel>();
  if (!duel.rival) {
    return refuse("no two runs are being compared");
  }
  const Moment reached = std::min(duel.clock, time_shown(lab));
  switch (command.transport) {
    case Transport::play:
      duel.steps = 0;
      duel.credit = both_finished(lab) ? 0 : dwell_seconds(0);
      aim_both(lab, both_finished(lab) ? 0 : reached);
      duel.playing = true;
      return {};
    case Transport::pause:
      return carry_out(lab, SetClock{duel.playing || both_arrived(lab) ? duel.clock : reached});
    case Transport::step:
    case Transport::back:
      return carry_out(lab, SetClock{stepped(lab, command.transport == Transport::step)});
    case Transport::reset:
    case Transport::finish:
      break;
  }
  return carry_out(lab, SetClock{command.transport == Transport::reset ? 0 : the_end});
}

}  // namespace bellman::app
