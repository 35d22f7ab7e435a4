// The strip that reports a refusal, or something done that can be undone.
#pragma once

#include "web/panels/page.hpp"
#include "web/widgets/geometry.hpp"

namespace bellman::ui {

// Both need the Lab to have a notice.
float notice_height(const Page& page, float width);
void draw_notice(Page& page, const Rect& rect, float radius);

}  // namespace bellman::ui
