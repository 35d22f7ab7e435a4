// Marks any number of states in any picture.
#pragma once

#include <span>

#include "web/views/places.hpp"

namespace bellman::ui {

// Where there are too many for rings, an even sample of them gets specks.
void outline_states(const Places& places, std::span<const State> states, Colour colour);

}  // namespace bellman::ui
