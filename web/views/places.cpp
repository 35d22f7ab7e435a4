#include "web/views/places.hpp"

#include "web/widgets/frame.hpp"

namespace bellman::ui {

Places all_placed(int states, std::function<Rect(State)> rect_of, bool round) {
  const auto for_each = [states](const std::function<void(State)>& visit) {
    for (State state = 0; state < states; ++state) {
      visit(state);
    }
  };
  return {std::move(rect_of), for_each, round};
}

void outline_state(const Places& places, State state, Colour colour) {
  if (const auto tile = places.of(state)) {
    outline_tile(*tile, colour, places.round);
  }
}

void outline_tile(const Rect& tile, Colour colour, bool round) {
  const Point size{std::max(tile.width(), em(0.7F)), std::max(tile.height(), em(0.7F))};
  const float side = std::min(size.x, size.y);
  // A small tile's number runs to its edges, so its ring goes around it.
  const Rect ring = Rect::around(tile.centre(), size).snapped().inset(side < em(3) ? -2 * hairline() : 0);
  const float corner = side * (round ? 0.5F : 0.05F);
  const float thickness = std::clamp(std::round(side * 0.04F), 2 * hairline(), std::max(em(0.25F), 2 * hairline()));
  stroke(ring, palette().surface, corner, thickness + hairline());
  stroke(ring.inset(-hairline()), colour, corner + hairline(), thickness + hairline());
}

}  // namespace bellman::ui
