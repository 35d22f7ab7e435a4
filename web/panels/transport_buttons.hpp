// The five buttons and the line of words that every clock on the page has.
#pragma once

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

// Reads the words out and, unless the narration is hidden, shows them, followed by whatever `after` places.
void draw_words(Page& page, const std::string& lead, const std::string& rest, const std::function<void()>& after = {});

}  // namespace bellman::ui
