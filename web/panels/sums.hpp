// A backup's arithmetic, under the same equation in symbols and in matching colours.
#pragma once

#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/panels/page.hpp"

namespace bellman::ui {

// The inspection must have arithmetic. Returns the outcome that the user is pointing at, as app::Lens keeps it.
std::optional<app::Pointed> draw_sums(Page& page, const app::Inspection& inspection);

}  // namespace bellman::ui
