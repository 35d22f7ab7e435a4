#include "web/views/outlines.hpp"

#include <vector>

#include "web/widgets/frame.hpp"

namespace bellman::ui {

void outline_states(const Places& places, std::span<const State> states, Colour colour) {
  constexpr std::size_t most_small_rings = 40;
  constexpr std::size_t most_specks = 10'000;
  std::vector<Rect> tiles;
  for (const State state : states) {
    if (const auto tile = places.of(state)) {
      tiles.push_back(*tile);
    }
  }
  for (std::size_t index = 0; index < tiles.size(); index += 1 + (tiles.size() / most_specks)) {
    const Rect& tile = tiles[index];
    const bool tiny = tile.width() < em(places.round ? 1.5F : 0.85F);
    if (tiny ? tiles.size() <= most_small_rings : places.round || tile.width() >= em(4)) {
      outline_tile(tile, colour, places.round);
    } else if (!tiny) {
      // A thinner ring leaves a small cell's number clear.
      stroke(tile.inset(-hairline()), colour, em(0.15F), 2 * hairline());
    } else {
      const float side = std::max(std::min(tile.width() * 0.45F, em(0.25F)), hairline());
      fill(Rect::around(tile.centre(), {side, side}), colour);
    }
  }
}

}  // namespace bellman::ui
