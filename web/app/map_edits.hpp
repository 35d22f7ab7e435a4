// What the editor can do to a map, as plain functions of a Grid.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/model/layout.hpp"

namespace bellman::app {

// What one cell is and what it pays on its own account.
struct Tile {
  Cell cell = Cell::ice;
  std::optional<double> reward;

  bool operator==(const Tile&) const = default;
};

Tile tile_at(const Grid& map, State state);
void set_tile(Grid& map, State state, const Tile& tile);

// The tile that pays this on arrival. It stays the same kind of cell if that kind ends, or does not, as asked.
Tile paying(Cell cell, double reward, bool ends);

// Keeps the top left. A start or a goal that would be the last to go moves to the nearest cell that stays.
Grid resized(const Grid& map, int rows, int columns);

enum class Pattern : std::uint8_t { empty, lake, maze };

// A new map of the same size, with the same numbering of actions.
Grid redrawn(const Grid& map, Pattern pattern, std::uint64_t seed);

// Whether it has a cliff with no start to return to.
bool lacks_start(const Grid& map);

// The map as it can be solved: until it has a start again, a fall ends the episode.
Grid playable(Grid map);

}  // namespace bellman::app
