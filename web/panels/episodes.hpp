// The Episodes mode's panels, and what its four activities share.
#pragma once

#include "engine/report/columns.hpp"
#include "web/app/episodes.hpp"
#include "web/app/narration.hpp"
#include "web/panels/registry.hpp"
#include "web/views/plot.hpp"
#include "web/views/scene.hpp"
#include "web/widgets/menu.hpp"

namespace bellman::ui {

ModePanels episodes_panels();

// As ModePanels' slots. They are drawn only when there is a game to play.
struct ActivityPanels {
  void (*settings)(Page&);
  void (*stage)(Page&);
  void (*side)(Page&);
  void (*transport)(Page&);
  float (*stage_height)(const Page&, float width);
};

ActivityPanels watch_panels();
ActivityPanels measure_panels();
ActivityPanels horizon_panels();
ActivityPanels search_panels();

// Which policy is played, with a slider for the moment of the run.
void player_controls(Page& page);
// The run's values, with the arrows of this policy. With none, the run's own.
Scene played_scene(const app::Lab& lab, const Policy* policy);

// The first row is the heading, and the first column names the rest.
void figures_grid(std::string_view name, const TextRows& rows);
// Stop while there is work, Continue once it is stopped, and otherwise a new seed. Returns whether to stop or go on.
std::optional<bool> work_button(Page& page, std::string_view again, bool working, bool stopped);

Axis percent_axis();
// Plots side by side in the rectangle.
void draw_plots(Rect rect, std::span<const Plot> plots);

}  // namespace bellman::ui
