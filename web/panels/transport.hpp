// The buttons that move the run, and the line that says what it did.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

void draw_transport(Page& page);
void draw_narration(Page& page);

}  // namespace bellman::ui
