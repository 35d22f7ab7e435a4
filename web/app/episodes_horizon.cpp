#include "web/app/episodes_horizon.hpp"

#include <algorithm>

#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

// The one that is set, or else the step limit, or else enough to cross the map a few times.
int usual_horizon(const Lab& lab, const Game& game) {
  const auto& grid = lab.world().grid;
  const std::int64_t ample = std::max(100, grid ? 4 * (grid->rows + grid->columns) : 0);
  const std::int64_t horizon = lab.setup.settings.integer("horizon", game.limit != no_limit ? game.limit : ample);
  return static_cast<int>(std::clamp<std::int64_t>(horizon, 2, most_steps_left));
}

void begin_study(Lab& lab) {
  auto& countdown = lab.part<Countdown>();
  const Game& game = *lab.part<Episodes>().game;
  const double discount = lab.setup.method.discount;
  const int horizon = std::max(usual_horizon(lab, game), countdown.chosen);
  countdown.study = std::make_unique<Countdown::Study>(
      horizon, Run(game.world->model, backward_induction(discount, horizon), Run::default_memory_cap / 2));
  countdown.study->finding = study_horizon(game, discount, horizon, countdown.study->found);
}

}  // namespace

Expected<> carry_out(Lab& lab, const SetStepsLeft& command) {
  if (command.steps < 0 || command.steps > most_steps_left) {
    return refuse("the steps left must be a whole number from 1 to 100,000");
  }
  auto& countdown = lab.part<Countdown>();
  countdown.chosen = command.steps;
  countdown.playing = false;
  if (countdown.study && command.steps > countdown.study->horizon) {
    countdown.study.reset();
  }
  return {};
}

Expected<> carry_out(Lab& lab, const MoveCountdown& command) {
  auto& countdown = lab.part<Countdown>();
  countdown.playing = command.transport == Transport::play;
  countdown.waited = 0;
  if (!countdown.study) {
    return {};
  }
  const int left = countdown.steps_left();
  if (command.transport == Transport::reset || (countdown.playing && left == 1)) {
    countdown.chosen = 0;
  } else if (command.transport == Transport::finish) {
    countdown.chosen = 1;
  } else if (command.transport == Transport::step || command.transport == Transport::back) {
    countdown.chosen = std::clamp(left + (command.transport == Transport::step ? -1 : 1), 1, countdown.study->horizon);
  }
  return {};
}

Demand horizon_work(Lab& lab, const Tick& tick) {
  auto& countdown = lab.part<Countdown>();
  if (!countdown.study) {
    begin_study(lab);
  }
  Run& run = countdown.study->run;
  // The clock slows as it runs out, since that is where the policy changes.
  countdown.waited += countdown.playing && run.arrived() ? tick.seconds * lab.part<Playback>().speed : 0;
  while (countdown.playing && countdown.waited >= dwell_seconds(countdown.steps_left())) {
    countdown.waited -= dwell_seconds(countdown.steps_left());
    countdown.chosen = std::max(countdown.steps_left() - 1, 1);
    countdown.playing = countdown.chosen > 1;
    lab.revision += countdown.playing ? 0 : 1;
  }
  run.seek(countdown.steps_left() * run.solver().pass_length());
  while (!run.arrived() && run.work(slice_of_work) && tick.time_left()) {
  }
  if (!run.arrived() || work_on(countdown.study->finding, tick)) {
    return Demand::processor;
  }
  return countdown.playing ? Demand::frames : Demand::nothing;
}

}  // namespace bellman::app
