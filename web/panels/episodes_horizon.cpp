// Finite horizon: the best actions for the steps left, and what a deadline costs.
#include "web/app/episodes_horizon.hpp"

#include "engine/run/explanation.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/panels/episodes.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

const app::Countdown& countdown_of(const Page& page) { return page.lab.part<app::Countdown>(); }

void horizon_stage(Page& page) {
  const auto& study = countdown_of(page).study;
  if (!study) {
    return;
  }
  const Solver& solver = study->run.solver();
  Scene scene = scene_of(page.lab.world(), solver);
  scene.quantity = "Value in " + counted(countdown_of(page).steps_left(), "step");
  if (study->found.unhurried) {
    scene.marks = [&](const Places& places) {
      Greedy greedy(solver);
      places.for_each([&](State state) {
        if (is_hurried(greedy, *study->found.unhurried, state)) {
          outline_state(places, state, palette().series[1]);
        }
      });
    };
  }
  draw_picture(page, remaining_area(), scene);
}

void horizon_side(Page& page) {
  const app::Countdown& countdown = countdown_of(page);
  if (!countdown.study) {
    return;
  }
  const int horizon = countdown.study->horizon;
  Plot values{
      .name = "Value of the start",
      .x = {.name = "steps left", .whole = true, .low = 0, .high = horizon},
      .series = {{.name = "Best plan"}, {.name = "Never hurrying", .mark = Mark::dashes, .colour = palette().text}},
      .cursor = countdown.steps_left(),
      .pickable = true,
      .when_empty = "It is being worked out."};
  Plot hurried = values;
  hurried.name = "States that hurry";
  hurried.y = {.whole = true, .low = 0};
  hurried.series = {{.name = "States", .mark = horizon > 50 ? Mark::line : Mark::steps, .colour = palette().series[1]}};
  for (double left = 1; const HorizonStudy::Point& point : countdown.study->found.points) {
    values.series[0].add(left, point.best);
    values.series[1].add(left, point.unhurried);
    hurried.series[0].add(left++, point.hurried);
  }
  for (const Plot* plot : {&values, &hurried}) {
    if (const auto picked = draw_plot(place(em(14)), *plot).picked) {
      page.send(app::SetStepsLeft{std::clamp(static_cast<int>(*picked), 1, horizon)});
    }
  }
  caption("A state hurries when the action that is best with " + counted(horizon, "step") +
          " left is no longer among its best. Never hurrying keeps that action to the end.");
  const Row row;
  if (!page.lab.locks("horizon") && !page.lab.locks("algorithm") &&
      button("Measure this plan", {.help = "Play episodes that take the best action for the steps left."})) {
    page.send(app::Set{{{"algorithm", "value-iteration"},
                        {"horizon", std::to_string(countdown.steps_left())},
                        {"activity", "measure"}}});
  }
  if (button("Save as CSV", {.help = "Both plots' figures"})) {
    page.send(app::EpisodesTable::horizon);
  }
}

app::Narration narrate_countdown(const Page& page) {
  const app::Countdown& countdown = countdown_of(page);
  const int left = countdown.steps_left();
  const std::string lead = counted(left, "step") + " left:";
  const auto& points = countdown.study->found.points;
  if (left > std::ssize(points)) {
    return {lead, "working backwards…"};
  }
  const HorizonStudy::Point& point = points[left - 1];
  const std::string worth = "the start is worth " + app::shown(point.best) + ". ";
  if (left == countdown.study->horizon) {
    return {lead, worth + "Let the time run out, and see which actions change."};
  }
  const std::string ample = " with " + counted(countdown.study->horizon, "step") + " left.";
  if (point.hurried == 0) {
    return {lead, worth + "Every state can act as it does" + ample};
  }
  return {lead, worth + counted(point.hurried, "outlined state") + (point.hurried == 1 ? " has" : " have") +
                    " a different best action than" + ample};
}

void horizon_transport(Page& page) {
  const app::Countdown& countdown = countdown_of(page);
  if (!countdown.study) {
    return;
  }
  if (!page.lab.hides("transport")) {
    const Row row;
    if (button(countdown.playing ? "Pause" : "Count down", {.help = "Let the time run out (Space)",
                                                            .look = Look::primary,
                                                            .icon = countdown.playing ? Icon::pause : Icon::play,
                                                            .icon_only = full_width() < em(30),
                                                            .width = em(full_width() < em(30) ? 3 : 9),
                                                            .key = "Space",
                                                            .id = "play"})) {
      page.send(app::MoveCountdown{countdown.playing ? app::Transport::pause : app::Transport::play});
    }
    const Area area(place({std::min(remaining_width(), em(48)), em(3.4F)}).inset(em(0.3F), 0));
    const std::string shown = std::to_string(countdown.steps_left());
    const auto typed =
        number_slider("Steps left", countdown.steps_left(),
                      {.low = 1, .high = static_cast<double>(countdown.study->horizon), .step = 1, .shown = shown});
    if (typed) {
      page.send(app::Set{{{"steps-left", *typed}}});
    }
  }
  tell(page, narrate_countdown(page), !countdown.playing);
}

}  // namespace

ActivityPanels horizon_panels() {
  return {.settings = [](Page&) {},
          .stage = horizon_stage,
          .side = horizon_side,
          .transport = horizon_transport,
          .stage_height = [](const Page& page, float width) { return picture_height(page.lab.world(), width); }};
}

}  // namespace bellman::ui
