// The commands that replace the map as a whole. A policy that was written for it follows, cell by cell.
#pragma once

#include "web/app/edits.hpp"

namespace bellman::app {

// The Lab must have an editable map. One that is the same changes nothing.
Expected<> commit_map(Lab& lab, Grid map, Gesture gesture);
std::unexpected<Error> no_map();

// While one resizing follows another, cells that were cut off come back.
struct Resize {
  std::string rows;
  std::string columns;
};
Expected<> carry_out(Lab& lab, const Resize& resize);

struct Redraw {
  Pattern pattern;
};
Expected<> carry_out(Lab& lab, const Redraw& redraw);

struct SetCliffsEnd {
  bool ends;
};
Expected<> carry_out(Lab& lab, const SetCliffsEnd& command);

}  // namespace bellman::app
