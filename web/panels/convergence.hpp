// The plot of how far each sweep moved the values.
#pragma once

#include "web/panels/page.hpp"
#include "web/widgets/geometry.hpp"

namespace bellman::ui {

void draw_convergence(Page& page, const Rect& rect);

}  // namespace bellman::ui
