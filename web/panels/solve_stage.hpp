// The Solve mode's picture, with the choice of what colours it.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

void draw_solve_stage(Page& page);
float solve_stage_height(const Page& page, float width);

}  // namespace bellman::ui
