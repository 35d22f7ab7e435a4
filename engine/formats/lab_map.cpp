// Reads a Lab JSON world that is a map.
#include <algorithm>
#include <utility>

#include "engine/formats/lab_keys.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

// A cell's own reward or its teleport. The map may come later in the file, so they are placed afterwards.
struct CellRule {
  std::array<int, 2> from{-1, -1};
  std::array<int, 2> to{-1, -1};
  std::optional<double> reward;
  int line = 0;
};

std::vector<CellRule> read_cell_rules(LiteralReader& reader) {
  std::vector<CellRule> rules;
  read_list(reader, "a list of cells", [&] {
    CellRule& rule = rules.emplace_back(CellRule{.line = reader.line()});
    read_object(reader, "a cell", {"row", "column", "toRow", "toColumn", "reward"}, [&](std::string_view key) {
      if (key == "reward") {
        rule.reward = reader.number("a reward");
      } else {
        (key.starts_with("to") ? rule.to : rule.from)[key.ends_with("ow") ? 0 : 1] =
            read_whole(reader, key, 0, max_states);
      }
    });
    if (rule.from[0] < 0 || rule.from[1] < 0 || !rule.reward) {
      reader.fail("a cell needs a \"row\", a \"column\" and a \"reward\"");
    }
  });
  return rules;
}

State cell_at(LiteralReader& reader, const Grid& grid, std::array<int, 2> place, int line) {
  const auto [row, column] = place;
  if (row < 0 || column < 0) {
    reader.fail(Error{"a teleport needs a \"toRow\" and a \"toColumn\"", line});
  } else if (row >= grid.rows || column >= grid.columns) {
    reader.fail(
        Error{"row " + std::to_string(row) + ", column " + std::to_string(column) + " is outside the map", line});
  } else {
    return grid.at(row, column);
  }
  return 0;
}

std::array<Direction, 4> read_moves(LiteralReader& reader) {
  std::array<Direction, 4> moves = Grid{}.moves;
  auto next = moves.begin();
  bool good = true;
  read_list(reader, "the four moves", [&] {
    const auto found = std::ranges::find(next, moves.end(), lower_case(trimmed(reader.scalar("a direction"))),
                                         [](Direction direction) { return name_of(direction); });
    good = good && found != moves.end();
    if (good) {
      std::iter_swap(next++, found);
    }
  });
  if (!good || next != moves.end()) {
    reader.fail("the moves must be left, down, right and up, once each, in any order");
  }
  return moves;
}

}  // namespace

WorldSource read_lab_map(LiteralReader& reader) {
  Grid grid;
  std::vector<CellRule> rewards;
  std::vector<CellRule> teleports;
  int wind_line = 0;
  const std::initializer_list<std::string_view> keys{"map",        "cellRewards", "teleports", "wind",
                                                     "bumpReward", "cliffsEnd",   "moves"};
  read_object(reader, "a world", keys, [&](std::string_view key) {
    if (key == "map") {
      Grid map = read_lake_map(reader, true);
      grid.rows = map.rows;
      grid.columns = map.columns;
      grid.cells = std::move(map.cells);
    } else if (key == "cellRewards" || key == "teleports") {
      (key == "teleports" ? teleports : rewards) = read_cell_rules(reader);
    } else if (key == "wind") {
      wind_line = reader.line();
      read_list(reader, "the wind", [&] { grid.wind.push_back(read_whole(reader, "wind", -max_states, max_states)); });
    } else if (key == "bumpReward") {
      grid.bump_reward = reader.number("a reward");
    } else if (key == "cliffsEnd") {
      grid.cliffs_end = reader.truth(key);
    } else {
      grid.moves = read_moves(reader);
    }
  });
  if (grid.cells.empty()) {
    reader.fail("the map is empty");
  }
  if (!grid.wind.empty() && std::ssize(grid.wind) != grid.columns) {
    reader.fail(Error{"the wind has " + counted(std::ssize(grid.wind), "number") + ", but the map has " +
                          counted(grid.columns, "column"),
                      wind_line});
  }
  for (const CellRule& rule : rewards) {
    grid.own_rewards[cell_at(reader, grid, rule.from, rule.line)] = rule.reward.value_or(0);
  }
  for (const CellRule& rule : teleports) {
    const State from = cell_at(reader, grid, rule.from, rule.line);
    grid.teleports[from] = {cell_at(reader, grid, rule.to, rule.line), rule.reward.value_or(0)};
  }
  return named("", "Map", "", grid_source(std::move(grid)));
}

}  // namespace bellman
