// The list of lessons, and the card of the one that is open.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

Dialog lessons_dialog();

// Draws nothing unless a lesson is open.
void draw_lesson(Page& page);

}  // namespace bellman::ui
