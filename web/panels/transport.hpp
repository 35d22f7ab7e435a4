// The buttons that move the run, and the line that says what it did.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

void draw_transport(Page& page);
void draw_narration(Page& page);

// Where the transport has no room for the speed, the settings show it.
bool transport_has_speed(const Page& page);
void speed_slider(Page& page);

}  // namespace bellman::ui
