// The figures beside two runs: one plot, the work that each has done, and where their policies differ.
#pragma once

#include "web/panels/page.hpp"
#include "web/views/plot.hpp"

namespace bellman::ui {

// One of the two runs, and how it is told from the other.
struct Runner {
  std::string letter;
  std::string title;
  const Setup* setup;
  const Run* run;
  Mark mark;
  Colour colour;
};

std::array<Runner, 2> runners_of(const app::Lab& lab);

void duel_side(Page& page);

}  // namespace bellman::ui
