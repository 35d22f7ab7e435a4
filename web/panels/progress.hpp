// The badge that shows, over the picture, what the user is waiting for.
#pragma once

#include "web/panels/page.hpp"
#include "web/widgets/geometry.hpp"

namespace bellman::ui {

void draw_progress(const Page& page, const Rect& stage);

}  // namespace bellman::ui
