// Where a world's states are drawn. No solver reads this.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman {

enum class Cell : std::uint8_t {
  ice,
  start,
  hole,
  goal,
  wall,
  cliff,
  exit,  // Has one action, numbered 0, which pays the cell's own reward and ends.
};

enum class Direction : std::uint8_t { left, down, right, up };

// A map. Its states are its cells, row by row from the top left, walls included.
struct Grid {
  struct Teleport {
    State to = 0;
    double reward = 0;

    bool operator==(const Teleport&) const = default;
  };

  int rows = 0;
  int columns = 0;
  std::vector<Cell> cells;

  // Paid on arrival in place of the goal's, the hole's or the step's reward. An exit pays its own on leaving.
  std::map<State, double> own_rewards;
  // Every action in such a cell goes there.
  std::map<State, Teleport> teleports;
  // By column: how far a move from it is pushed up. Empty for no wind.
  std::vector<int> wind;
  double bump_reward = 0;   // Added when a move stays put at the edge or a wall.
  bool cliffs_end = false;  // Otherwise a cliff returns to the first start.
  // By action number.
  std::array<Direction, 4> moves{Direction::left, Direction::down, Direction::right, Direction::up};

  [[nodiscard]] State at(int row, int column) const { return (row * columns) + column; }
  [[nodiscard]] int row_of(State state) const { return state / columns; }
  [[nodiscard]] int column_of(State state) const { return state % columns; }

  bool operator==(const Grid&) const = default;
};

// Where a diagram draws a state: x to the right and y down, in any one unit.
struct Position {
  double x = 0;
  double y = 0;

  bool operator==(const Position&) const = default;
};

// Which picture a world's readers know.
enum class Picture : std::uint8_t { grid, gambler, car_rental, taxi, diagram, table };

}  // namespace bellman
