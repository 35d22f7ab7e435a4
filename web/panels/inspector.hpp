// Everything about one state: its value, the backup that made it, its history and its transitions.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

// The value, its arithmetic and its transitions.
void draw_inspector(Page& page, State state);

// The plot of its value over time.
void draw_trace(Page& page, State state);

}  // namespace bellman::ui
