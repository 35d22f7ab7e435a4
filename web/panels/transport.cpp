#include "web/panels/transport.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/narration.hpp"
#include "web/app/playback.hpp"
#include "web/app/timeline.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

void stride_choice(Page& page) {
  const bool rounds = page.lab.setup.method.algorithm == Algorithm::policy_iteration;
  const std::array choices{Choice{"State", "Each step updates one state, and lights the states that it reads."},
                           Choice{"Sweep", "Each step goes once through all the states."},
                           Choice{"Round", "Each step evaluates a policy and improves it."}};
  const auto offered = std::span(choices).first(rounds ? 3 : 2);
  const auto chosen = std::min(static_cast<std::size_t>(page.lab.part<app::Playback>().stride), offered.size() - 1);
  if (!page.narrow) {
    space(0.5F);
    text("by", {.colour = palette().muted});
  }
  if (const auto picked = segmented("Step by", offered, chosen)) {
    page.send(app::SetStride{static_cast<Stride>(*picked)});
  }
}

// Its stops are single backups when stepping by state, and otherwise whole passes.
void scrubber(Page& page, float width) {
  const Run& run = page.lab.run;
  const auto unit =
      static_cast<double>(page.lab.part<app::Playback>().stride == Stride::state ? 1 : run.solver().pass_length());
  const auto length = static_cast<double>(app::known_length(page.lab));
  const double last = std::ceil(length / unit);
  const double present = std::ceil(std::min(static_cast<double>(run.target()), length) / unit);
  const std::string shown = "step " + grouped_text(std::llround(present)) + " of " + grouped_text(std::llround(last));
  if (const auto chosen = slider("Moment", present,
                                 {.help = "Drag to any moment of the run.",
                                  .high = std::max(last, 1.0),
                                  .step = 1,
                                  .shown = shown,
                                  .width = width,
                                  .enabled = last > 0})) {
    page.send(app::Seek{std::llround(*chosen * unit)});
  }
}

}  // namespace

bool transport_has_speed(const Page& page) { return !page.narrow && display().size.x >= em(62); }

void speed_slider(Page& page) {
  if (page.lab.hides("speed")) {
    return;
  }
  const double speed = page.lab.part<app::Playback>().speed;
  const std::string shown = rounded_text(speed) + "×";
  Rect rect = place({in_row() ? em(12) : full_width(), control_height()});
  draw_text(rect.cut_left(em(3.4F)).point(0, 0.5F), "Speed", palette().muted, Font::body, anchor::left);
  draw_text(rect.cut_right(em(2.6F)).point(1, 0.5F), shown, palette().muted, Font::body, anchor::right);
  const Area area(rect.inset(0, em(0.35F)));
  if (const auto chosen = slider("Speed", speed,
                                 {.help = "Playing starts slowly and gathers pace. This scales all of it.",
                                  .low = app::slowest_speed,
                                  .high = app::fastest_speed,
                                  .logarithmic = true,
                                  .shown = shown})) {
    page.send(app::SetSpeed{*chosen});
  }
}

void draw_transport(Page& page) {
  const app::Lab& lab = page.lab;
  if (lab.hides("transport")) {
    return;
  }
  const Row row({.alignment = page.narrow ? 0.5F : 0});
  transport_buttons(page, {.playing = lab.part<app::Playback>().playing,
                           .arrived = lab.run.arrived(),
                           .begun = lab.run.target() > 0,
                           .finished = lab.run.now().finished(),
                           .command = [](app::Transport move) -> app::Command { return move; }});
  const bool has_speed = transport_has_speed(page) && !lab.hides("speed");
  if (!lab.hides("steps")) {
    stride_choice(page);
    space(page.narrow ? 0 : 0.5F);
    scrubber(page, std::max(remaining_width() - em(has_speed ? 14 : 0.25F), em(5)));
  }
  if (has_speed) {
    push_right();
    speed_slider(page);
  }
}

void draw_narration(Page& page) {
  tell(page, app::narrate(page.lab), true, [&page] {
    const auto offer = app::next_offer(page.lab);
    if (offer && button(offer->name, {.icon = Icon::arrow_right})) {
      page.send(offer->command);
    }
  });
}

}  // namespace bellman::ui
