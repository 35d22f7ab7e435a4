// The editor's brushes, each drawn as what it paints.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

// For the map or for the policy, whichever is being painted. Call it in a Row.
void draw_brushes(Page& page);

// What the chosen brush does.
std::string brush_hint(const app::Lab& lab);

}  // namespace bellman::ui
