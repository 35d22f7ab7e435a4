// The plot of how the run closes in on the truth, and the axis of sweeps that it shares with a state's plot.
#pragma once

#include "web/panels/page.hpp"
#include "web/views/plot.hpp"

namespace bellman::ui {

// With no series yet: the sweeps along the bottom, the rounds marked, and the cursor at the present moment.
Plot plot_by_sweep(const app::Lab& lab, std::string name);
// Picking a sweep goes there.
void draw_plot_by_sweep(Page& page, const Rect& rect, const Plot& plot);

void draw_convergence(Page& page, const Rect& rect);

}  // namespace bellman::ui
