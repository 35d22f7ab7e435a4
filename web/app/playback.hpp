// The clock that moves the run: playing at a pace that can be followed, stepping, and going to a moment.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

inline constexpr double slowest_speed = 0.1;
inline constexpr double fastest_speed = 10;

struct Playback {
  bool playing = false;
  double speed = 1;
  Stride stride = Stride::sweep;

  double work_seconds = 0;     // That the processor has spent on the present run.
  double seconds_seeking = 0;  // That the user has waited for it to reach its target.

  // Since Play was pressed; the steps, since the last improvement too.
  std::int64_t steps = 0;
  std::int64_t rounds = 0;
  double credit = 0;  // Seconds waited for the next step.
};

// How long to dwell after this many steps. It starts near a second and falls so that its sum is about 14 seconds,
// however many steps there turn out to be.
double dwell_seconds(std::int64_t steps);

// Play starts a finished run again.
enum class Transport : std::uint8_t { play, pause, step, back, reset, finish };
Expected<> carry_out(Lab& lab, Transport transport);
// By the API's word for it.
std::optional<Transport> transport_named(std::string_view verb);

struct Seek {
  Moment moment;
};
Expected<> carry_out(Lab& lab, const Seek& command);

struct SetSpeed {
  double speed;
};
Expected<> carry_out(Lab& lab, const SetSpeed& command);

struct SetStride {
  Stride stride;
};
Expected<> carry_out(Lab& lab, const SetStride& command);

// Works on a run until it has nothing left to do or the slice is spent. Returns whether it is still busy.
bool work_on(Run& run, const Tick& tick);

Feature playback_feature();

}  // namespace bellman::app
