// Backward induction, with the steps left on a slider.
#pragma once

#include "engine/episodes/horizon.hpp"
#include "web/app/episodes.hpp"
#include "web/app/playback.hpp"

namespace bellman::app {

inline constexpr int most_steps_left = 100'000;

struct Countdown {
  // Its task points into it.
  struct Study {
    int horizon;
    Run run;  // Its sweep k holds the values for k steps left.
    HorizonStudy found;
    Task<> finding;
  };

  int chosen = 0;  // 0 for the whole horizon.
  bool playing = false;
  double waited = 0;
  std::unique_ptr<Study> study;

  [[nodiscard]] int steps_left() const { return chosen > 0 ? chosen : study->horizon; }
};

struct SetStepsLeft {
  int steps;
};
Expected<> carry_out(Lab& lab, const SetStepsLeft& command);

// Playing and stepping use the steps up.
struct MoveCountdown {
  Transport transport;
};
Expected<> carry_out(Lab& lab, const MoveCountdown& command);

Demand horizon_work(Lab& lab, const Tick& tick);

}  // namespace bellman::app
