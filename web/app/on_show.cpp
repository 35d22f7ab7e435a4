#include "web/app/on_show.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/duel.hpp"
#include "web/app/episodes_horizon.hpp"

namespace bellman::app {

OnShow on_show(const Lab& lab) {
  const auto& duel = lab.part<Duel>();
  if (duel.rival && duel.side == Side::b) {
    return {duel.rival->setup, rival_settings(lab), &duel.rival->run, duel.rival->run.now().finished(), "run B"};
  }
  OnShow shown{lab.setup, lab.subject.given, &lab.run, lab.run.now().finished(), duel.rival ? "run A" : ""};
  const auto& countdown = lab.part<Countdown>();
  if (lab.mode == Mode::episodes && lab.part<Episodes>().activity == Activity::horizon && countdown.study) {
    shown.setup.method = backward_induction(lab.setup.method.discount, countdown.steps_left());
    shown.run = &countdown.study->run;
    shown.finished = true;
    shown.name = "the plan with " + counted(countdown.steps_left(), "step") + " left";
  }
  return shown;
}

}  // namespace bellman::app
