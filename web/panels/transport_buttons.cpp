#include "web/panels/transport_buttons.hpp"

#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Transport;

void play_or_pause(Page& page, const TransportState& state) {
  const bool moving = state.playing || !state.arrived;
  const std::string_view name = state.playing ? "Pause" : (moving ? "Stop" : "Play");
  if (button(name, {.help = "Play or pause (Space)",
                    .look = Look::primary,
                    .icon = state.playing ? Icon::pause : (moving ? Icon::stop : Icon::play),
                    .width = em(6.5F),
                    .key = "Space",
                    .id = "play"})) {
    page.send(state.command(moving ? Transport::pause : Transport::play));
  }
}

}  // namespace

void transport_buttons(Page& page, const TransportState& state) {
  const auto move = [&](std::string_view name, Transport transport, ButtonOptions options) {
    options.icon_only = page.narrow || full_width() < em(76);
    options.width = options.icon_only ? std::min(em(page.narrow ? 3.2F : 2.7F), (full_width() - em(8.6F)) / 4) : 0;
    if (!page.lab.hides("steps") && button(name, options)) {
      page.send(state.command(transport));
    }
  };
  move("Reset", Transport::reset,
       {.help = "Go back to the beginning (Home)", .icon = Icon::reset, .enabled = state.begun, .key = "Home"});
  move("Back", Transport::back,
       {.help = "Undo one step (←)", .icon = Icon::back, .enabled = state.begun, .key = "ArrowLeft"});
  play_or_pause(page, state);
  move("Step", Transport::step,
       {.help = "Do one step (→)", .icon = Icon::step, .enabled = !state.finished, .key = "ArrowRight"});
  move("Finish", Transport::finish,
       {.help = "Go to the end (End)", .icon = Icon::finish, .enabled = !state.finished, .key = "End"});
}

void tell(Page& page, const app::Narration& narration, bool said, const std::function<void()>& after) {
  const auto& [lead, rest] = narration;
  const std::array spans{Span{.text = lead + (lead.empty() ? "" : " "), .font = Font::strong}, Span{.text = rest}};
  if (said) {
    announce(spans[0].text + spans[1].text);
  }
  if (page.lab.hides("narration")) {
    return;
  }
  // Room is kept for the longest usual sentence, so that the world does not jump as the words change.
  const Stack stack(em(0.4F),
                    page.narrow ? 3 * line_height() : (full_width() < em(70) ? 2 * line_height() : control_height()));
  const Row row;
  rich_text(spans);
  if (after) {
    after();
  }
}

}  // namespace bellman::ui
