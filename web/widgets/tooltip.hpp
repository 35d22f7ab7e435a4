// A control's help, shown when the mouse rests on it, the keyboard focuses it, or a finger is held on it.
#pragma once

#include "web/widgets/control.hpp"

namespace bellman::ui {

// Returns true if a finger is holding the help open, in which case lifting it is no tap.
bool offer_tooltip(const Interaction& interaction, const Node& node);

// Draws the frame's tooltip over everything else.
void draw_tooltip();

}  // namespace bellman::ui
