#include "engine/worlds/random_maps.hpp"

#include <array>
#include <deque>

#include "engine/model/random.hpp"

namespace bellman {
namespace {

Grid filled(int rows, int columns, Cell cell) {
  Grid grid;
  grid.rows = rows;
  grid.columns = columns;
  grid.cells.assign(static_cast<std::size_t>(rows) * columns, cell);
  return grid;
}

template <class Visit>
void for_each_neighbour(const Grid& grid, State state, int distance, Visit visit) {
  const int row = grid.row_of(state);
  const int column = grid.column_of(state);
  if (column >= distance) {
    visit(state - distance);
  }
  if (row + distance < grid.rows) {
    visit(state + (distance * grid.columns));
  }
  if (column + distance < grid.columns) {
    visit(state + distance);
  }
  if (row >= distance) {
    visit(state - (distance * grid.columns));
  }
}

// Marks the corners, and clears the fewest obstacles that join them: a breadth-first search in which ice is free.
Grid with_a_way_through(Grid grid) {
  const State goal = static_cast<State>(grid.cells.size()) - 1;
  grid.cells[0] = Cell::ice;
  grid.cells[goal] = Cell::ice;
  std::vector<State> came_from(grid.cells.size(), -1);
  came_from[0] = 0;
  for (std::deque<State> frontier{0}; came_from[goal] < 0;) {
    const State state = frontier.front();
    frontier.pop_front();
    for_each_neighbour(grid, state, 1, [&](State near) {
      if (came_from[near] >= 0) {
        return;
      }
      came_from[near] = state;
      if (grid.cells[near] == Cell::ice) {
        frontier.push_front(near);
      } else {
        frontier.push_back(near);
      }
    });
  }
  for (State state = goal; state != 0; state = came_from[state]) {
    grid.cells[state] = Cell::ice;
  }
  grid.cells[0] = Cell::start;
  grid.cells[goal] = Cell::goal;
  return grid;
}

}  // namespace

Grid random_lake(int rows, int columns, double frozen, std::uint64_t seed) {
  Random random(seed);
  Grid grid = filled(rows, columns, Cell::ice);
  for (Cell& cell : grid.cells) {
    cell = random.unit() < frozen ? Cell::ice : Cell::hole;
  }
  return with_a_way_through(std::move(grid));
}

// A depth-first walk over the cells in even rows and columns, which knocks through the wall to each new one.
Grid random_maze(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  Grid grid = filled(rows, columns, Cell::wall);
  grid.cells[0] = Cell::ice;
  for (std::vector<State> path{0}; !path.empty();) {
    const State state = path.back();
    std::array<State, 4> unvisited{};
    int count = 0;
    for_each_neighbour(grid, state, 2, [&](State near) {
      if (grid.cells[near] == Cell::wall) {
        unvisited[count++] = near;
      }
    });
    if (count == 0) {
      path.pop_back();
      continue;
    }
    const State next = unvisited[random.below(count)];
    grid.cells[(state + next) / 2] = Cell::ice;
    grid.cells[next] = Cell::ice;
    path.push_back(next);
  }
  return with_a_way_through(std::move(grid));
}

}  // namespace bellman
