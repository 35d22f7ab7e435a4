#include "web/app/playback.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "web/app/link.hpp"

namespace bellman::app {
namespace {

constexpr std::array<std::string_view, 3> stride_words{"sweep", "state", "round"};
constexpr std::array strides{Stride::sweep, Stride::state, Stride::round};

bool just_improved(const Run& run) {
  const Progress& now = run.now();
  const bool improving = now.pass.kind == PassKind::improving || now.pass.kind == PassKind::rescuing;
  return improving && now.backups % std::max<Moment>(run.solver().pass_length(), 1) == 0;
}

// Policy iteration lingers on each improvement and hurries each evaluation more than the last, so that the two are
// seen to alternate and the whole still ends in time.
double seconds_before_next_step(const Lab& lab) {
  const auto& playback = lab.part<Playback>();
  if (playback.stride == Stride::state) {
    return dwell_seconds(playback.steps / 3) / 2;
  }
  if (lab.setup.method.algorithm != Algorithm::policy_iteration) {
    return dwell_seconds(playback.steps);
  }
  if (just_improved(lab.run)) {
    return 1.2 * dwell_seconds(2 * playback.rounds);
  }
  return dwell_seconds(playback.steps) * 0.3 / std::pow(1.0 + static_cast<double>(playback.rounds), 1.5);
}

void play_on(Lab& lab, const Tick& tick) {
  auto& playback = lab.part<Playback>();
  playback.credit += tick.seconds * playback.speed;
  while (lab.run.arrived() && !lab.run.now().finished() && tick.time_left()) {
    const double wait = seconds_before_next_step(lab);
    if (playback.credit < wait) {
      return;
    }
    playback.credit -= wait;
    ++playback.steps;
    if (just_improved(lab.run) && playback.stride != Stride::state) {
      playback.steps = 0;
      ++playback.rounds;
    }
    lab.run.step(playback.stride);
    while (lab.run.work(slice_of_work) && !lab.run.arrived() && tick.time_left()) {
    }
  }
  // Time that the processor could not use is not saved up, or the next improvement would flash by.
  playback.credit = std::min(playback.credit, seconds_before_next_step(lab));
}

Demand playback_work(Lab& lab, const Tick& tick) {
  auto& playback = lab.part<Playback>();
  const auto start = std::chrono::steady_clock::now();
  if (playback.playing) {
    play_on(lab, tick);
  }
  const bool working = playback.playing || lab.run.busy();
  const bool busy = work_on(lab.run, tick);
  playback.work_seconds +=
      working ? std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() : 0;
  if (playback.playing && lab.run.arrived() && lab.run.now().finished()) {
    playback.playing = false;
    ++lab.revision;
  }
  if (playback.playing) {
    return Demand::frames;
  }
  playback.seconds_seeking = lab.run.arrived() ? 0 : playback.seconds_seeking + tick.seconds;
  if (!busy) {
    return Demand::nothing;
  }
  return lab.run.arrived() ? Demand::spare_time : Demand::processor;
}

void start_playing(Lab& lab) {
  auto& playback = lab.part<Playback>();
  const bool again = lab.run.arrived() && lab.run.now().finished();
  lab.run.seek(again ? 0 : std::min(lab.run.target(), lab.run.now().backups));
  playback.playing = true;
  playback.steps = playback.rounds = 0;
  // The first step answers the press at once, unless there is a cleared map to be seen first.
  playback.credit = again ? 0 : seconds_before_next_step(lab);
}

// "12" is twelve passes, "12:3" is three backups more, and "end" is the end.
Expected<Moment> read_moment(const Entries& entries, Moment pass_length) {
  const auto entry = entries.find("at");
  if (entry == entries.end() || entry->second == "end") {
    return entry == entries.end() ? 0 : the_end;
  }
  const auto pieces = split(entry->second, ':');
  const double passes = parse_number(pieces.front()).value_or(-1);
  const double backups = pieces.size() == 1 ? 0 : parse_number(pieces.back()).value_or(-1);
  const auto is_count = [](double number) { return number >= 0 && number <= 1e11 && number == std::floor(number); };
  if (pieces.size() > 2 || !is_count(passes) || !is_count(backups)) {
    return refuse("at must be a whole number of steps, or end, not " + in_quotes(entry->second));
  }
  return (static_cast<Moment>(passes) * pass_length) + static_cast<Moment>(backups);
}

Expected<> read_playback(Lab& lab, const Entries& entries) {
  const auto moment = read_moment(entries, lab.run.solver().pass_length());
  if (!moment) {
    return std::unexpected(moment.error());
  }
  const auto stride = read_word(entries, "by", stride_words);
  if (!stride) {
    return std::unexpected(stride.error());
  }
  const auto speed = read_number(entries, "speed", slowest_speed, fastest_speed, 1);
  const auto autoplay = read_flag(entries, "autoplay");
  if (!speed || !autoplay) {
    return std::unexpected(speed ? autoplay.error() : speed.error());
  }
  lab.part<Playback>() = {.playing = *autoplay, .speed = *speed, .stride = strides.at(*stride)};
  lab.run.seek(*moment);
  return {};
}

void write_playback(const Lab& lab, Entries& entries) {
  const auto& playback = lab.part<Playback>();
  const Moment moment = lab.run.target();
  const Moment length = std::max<Moment>(lab.run.solver().pass_length(), 1);
  if (moment == the_end || (moment > 0 && lab.run.arrived() && lab.run.now().finished())) {
    entries["at"] = "end";
  } else if (moment > 0) {
    entries["at"] =
        std::to_string(moment / length) + (moment % length == 0 ? "" : ":" + std::to_string(moment % length));
  }
  if (playback.stride != Stride::sweep) {
    entries["by"] = stride_words.at(std::ranges::find(strides, playback.stride) - strides.begin());
  }
  if (playback.speed != 1) {
    entries["speed"] = rounded_text(playback.speed);
  }
}

}  // namespace

double dwell_seconds(std::int64_t steps) { return 0.8 / (1 + std::pow(static_cast<double>(steps) / 7, 1.5)); }

bool work_on(Run& run, const Tick& tick) {
  while (run.busy() && run.work(slice_of_work) && tick.time_left()) {
  }
  return run.busy();
}

Expected<> carry_out(Lab& lab, Transport transport) {
  auto& playback = lab.part<Playback>();
  const bool was_playing = std::exchange(playback.playing, false);
  switch (transport) {
    case Transport::play:
      start_playing(lab);
      break;
    case Transport::pause:
      // Playing ends on a whole step. A long seek stops where it has got to.
      if (!was_playing && !lab.run.arrived()) {
        lab.run.seek(lab.run.now().backups);
      }
      break;
    case Transport::step:
      lab.run.step(playback.stride);
      break;
    case Transport::back:
      lab.run.step_back(playback.stride);
      break;
    case Transport::reset:
      lab.run.seek(0);
      break;
    case Transport::finish:
      lab.run.seek(the_end);
      break;
  }
  return {};
}

std::optional<Transport> transport_named(std::string_view verb) {
  constexpr std::array<std::string_view, 6> words{"play", "pause", "step", "back", "reset", "finish"};
  const auto found = std::ranges::find(words, verb);
  return found == words.end() ? std::nullopt : std::optional(static_cast<Transport>(found - words.begin()));
}

Expected<> carry_out(Lab& lab, const Seek& command) {
  lab.part<Playback>().playing = false;
  lab.run.seek(std::max<Moment>(command.moment, 0));
  return {};
}

Expected<> carry_out(Lab& lab, const SetSpeed& command) {
  lab.part<Playback>().speed = std::clamp(command.speed, slowest_speed, fastest_speed);
  return {};
}

Expected<> carry_out(Lab& lab, const SetStride& command) {
  auto& playback = lab.part<Playback>();
  playback.stride = command.stride;
  playback.steps = playback.rounds = 0;
  return {};
}

Feature playback_feature() {
  return {
      .link_keys = {"at", "by", "speed", "autoplay"},
      .read_link = read_playback,
      .write_link = write_playback,
      .changed =
          [](Lab& lab, const Change& change) {
            lab.part<Playback>().playing &= change.then == Then::keep_place;
            lab.part<Playback>().work_seconds = 0;
          },
      .mode_changed = [](Lab& lab, Mode) { lab.part<Playback>().playing = false; },
      .work = playback_work,
      .verb = [](const Lab&, std::string_view verb) -> std::optional<Command> {
        return transport_named(verb).transform([](Transport transport) { return Command(transport); });
      },
  };
}

}  // namespace bellman::app
