// Edit mode's rows for a small table.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

void draw_table_editor(Page& page);
void new_table_button(Page& page);

}  // namespace bellman::ui
