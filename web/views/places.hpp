// Where a picture has drawn its states, so that they can be marked in the same way in any picture.
#pragma once

#include <functional>
#include <optional>

#include "engine/model/model.hpp"
#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

struct Places {
  // A state's cell, circle, point or row. Nothing if it is not shown.
  std::function<std::optional<Rect>(State)> of;
  // Visits the states that are shown.
  std::function<void(const std::function<void(State)>&)> for_each;
  bool round = false;
};

// For a picture that shows every state.
Places all_placed(int states, std::function<Rect(State)> rect_of, bool round = false);

// A ring that shows on any colour, and is never too small to see.
void outline_state(const Places& places, State state, Colour colour);
void outline_tile(const Rect& tile, Colour colour, bool round = false);

}  // namespace bellman::ui
