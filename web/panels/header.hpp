// The title, the world and algorithm pickers, the modes, and the buttons that open dialogs.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

void draw_header(Page& page);

}  // namespace bellman::ui
