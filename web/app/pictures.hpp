// What the pictures of worlds that are not maps keep in a link, and the earlier sweeps that the gambler's overlays.
#pragma once

#include "web/app/features.hpp"
#include "web/app/kept_sweep.hpp"

namespace bellman::app {

// The world with its states where they were dragged to, for saving.
World arranged_world(const Lab& lab);

bool has_overlay(const Lab& lab);

// "1, 2, 3, 32". Empty for none.
struct OverlaySweeps {
  std::string text;
};
Expected<> carry_out(Lab& lab, const OverlaySweeps& command);
std::string overlaid_sweeps_text(const Lab& lab);

// Those of the chosen sweeps that the run has passed.
std::span<const KeptSweep> overlaid_sweeps(const Lab& lab);

Feature pictures_feature();

}  // namespace bellman::app
