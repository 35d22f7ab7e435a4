// The five buttons and the line of words that every clock on the page has.
#pragma once

#include "web/app/narration.hpp"
#include "web/app/playback.hpp"
#include "web/panels/page.hpp"

namespace bellman::ui {

struct TransportState {
  bool playing = false;
  bool arrived = true;  // Otherwise it is on its way to a moment, and can be stopped.
  bool begun = false;
  bool finished = false;
  app::Command (*command)(app::Transport) = nullptr;
};

// Call it in a Row.
void transport_buttons(Page& page, const TransportState& state);

// Shows the words unless the narration is hidden, followed by whatever `after` places.
// `said` is whether a screen reader should hear them now.
void tell(Page& page, const app::Narration& narration, bool said = true, const std::function<void()>& after = {});

}  // namespace bellman::ui
