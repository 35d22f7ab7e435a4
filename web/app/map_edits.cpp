#include "web/app/map_edits.hpp"

#include <algorithm>

#include "engine/worlds/random_maps.hpp"

namespace bellman::app {
namespace {

void keep_one(Cell kind, const Grid& from, Grid& to) {
  const auto found = std::ranges::find(from.cells, kind);
  if (found == from.cells.end() || std::ranges::contains(to.cells, kind)) {
    return;
  }
  const auto state = static_cast<State>(found - from.cells.begin());
  const State nearest =
      to.at(std::min(from.row_of(state), to.rows - 1), std::min(from.column_of(state), to.columns - 1));
  if (to.cells[nearest] != Cell::start && to.cells[nearest] != Cell::goal) {
    set_tile(to, nearest, tile_at(from, state));
    to.teleports.erase(nearest);
  }
}

}  // namespace

Tile tile_at(const Grid& map, State state) {
  const auto own = map.own_rewards.find(state);
  return {map.cells[state], own != map.own_rewards.end() ? std::optional(own->second) : std::nullopt};
}

void set_tile(Grid& map, State state, const Tile& tile) {
  map.cells[state] = tile.cell;
  if (tile.reward) {
    map.own_rewards[state] = *tile.reward;
  } else {
    map.own_rewards.erase(state);
  }
}

Tile paying(Cell cell, double reward, bool ends) {
  if (!ends) {
    return {cell == Cell::start || cell == Cell::cliff ? cell : Cell::ice, reward};
  }
  const Cell by_sign = reward < 0 ? Cell::hole : Cell::goal;
  return {cell == Cell::hole || cell == Cell::goal ? cell : by_sign, reward};
}

Grid resized(const Grid& map, int rows, int columns) {
  Grid result = map;
  result.rows = rows;
  result.columns = columns;
  result.cells.assign(static_cast<std::size_t>(rows) * columns, Cell::ice);
  result.own_rewards.clear();
  result.teleports.clear();
  result.wind.resize(map.wind.empty() ? 0 : columns);
  for (int row = 0; row < std::min(rows, map.rows); ++row) {
    std::copy_n(&map.cells[map.at(row, 0)], std::min(columns, map.columns), &result.cells[result.at(row, 0)]);
  }
  const auto stays = [&](State state) { return map.row_of(state) < rows && map.column_of(state) < columns; };
  const auto moved = [&](State state) { return result.at(map.row_of(state), map.column_of(state)); };
  for (const auto& [state, reward] : map.own_rewards) {
    if (stays(state)) {
      result.own_rewards[moved(state)] = reward;
    }
  }
  for (const auto& [state, teleport] : map.teleports) {
    if (stays(state) && stays(teleport.to)) {
      result.teleports[moved(state)] = {moved(teleport.to), teleport.reward};
    }
  }
  keep_one(Cell::start, map, result);
  keep_one(Cell::goal, map, result);
  return result;
}

Grid redrawn(const Grid& map, Pattern pattern, std::uint64_t seed) {
  constexpr double frozen = 0.85;
  Grid result = pattern == Pattern::maze
                    ? random_maze(map.rows, map.columns, seed)
                    : random_lake(map.rows, map.columns, pattern == Pattern::lake ? frozen : 1, seed);
  result.moves = map.moves;
  result.cliffs_end = map.cliffs_end;
  return result;
}

bool lacks_start(const Grid& map) {
  return !map.cliffs_end && !std::ranges::contains(map.cells, Cell::start) &&
         std::ranges::contains(map.cells, Cell::cliff);
}

Grid playable(Grid map) {
  map.cliffs_end = map.cliffs_end || lacks_start(map);
  return map;
}

}  // namespace bellman::app
