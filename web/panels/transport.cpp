#include "web/panels/transport.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/narration.hpp"
#include "web/app/playback.hpp"
#include "web/app/timeline.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Transport;

void play_button(Page& page) {
  const Run& run = page.lab.run;
  const bool playing = page.lab.part<app::Playback>().playing;
  const bool moving = playing || !run.arrived();
  const std::string_view name = playing ? "Pause" : (moving ? "Stop" : "Play");
  if (button(name, {.help = "Play or pause (Space)",
                    .look = Look::primary,
                    .icon = playing ? Icon::pause : (moving ? Icon::stop : Icon::play),
                    .width = em(6.5F),
                    .key = "Space",
                    .id = "play"})) {
    page.send(moving ? Transport::pause : Transport::play);
  }
}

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
  const bool begun = lab.run.target() > 0;
  const bool unfinished = !lab.run.now().finished();
  const auto move = [&](std::string_view name, Transport transport, ButtonOptions options) {
    options.icon_only = page.narrow || full_width() < em(76);
    options.width = options.icon_only ? std::min(em(page.narrow ? 3.2F : 2.7F), (full_width() - em(8.6F)) / 4) : 0;
    if (!lab.hides("steps") && button(name, options)) {
      page.send(transport);
    }
  };
  const Row row({.alignment = page.narrow ? 0.5F : 0});
  move("Reset", Transport::reset,
       {.help = "Go back to the beginning (Home)", .icon = Icon::reset, .enabled = begun, .key = "Home"});
  move("Back", Transport::back,
       {.help = "Undo one step (←)", .icon = Icon::back, .enabled = begun, .key = "ArrowLeft"});
  play_button(page);
  move("Step", Transport::step,
       {.help = "Do one step (→)", .icon = Icon::step, .enabled = unfinished, .key = "ArrowRight"});
  move("Finish", Transport::finish,
       {.help = "Go to the end (End)", .icon = Icon::finish, .enabled = unfinished, .key = "End"});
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
  const app::Narration narration = app::narrate(page.lab);
  const std::array spans{Span{.text = narration.lead + (narration.lead.empty() ? "" : " "), .font = Font::strong},
                         Span{.text = narration.rest}};
  announce(spans[0].text + spans[1].text);
  if (page.lab.hides("narration")) {
    return;
  }
  // Room is kept for the longest usual sentence, so that the world does not jump as the words change.
  const Stack stack(em(0.4F),
                    page.narrow ? 3 * line_height() : (full_width() < em(70) ? 2 * line_height() : control_height()));
  const auto offer = app::next_offer(page.lab);
  const Row row;
  rich_text(spans);
  if (offer && button(offer->name, {.icon = Icon::arrow_right})) {
    page.send(offer->command);
  }
}

}  // namespace bellman::ui
