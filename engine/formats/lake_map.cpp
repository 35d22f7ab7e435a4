#include "engine/formats/lake_map.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/characters.hpp"
#include "engine/formats/grid_rows.hpp"
#include "engine/formats/items.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

class LakeReader {
 public:
  explicit LakeReader(bool with_exits) : with_exits_(with_exits) {}

  // An item is one cell or a whole row.
  Expected<> add(const Item& item) {
    const bool whole_row = item.text.size() > 1;
    flat_list_ = flat_list_ && item.depth == 1;
    const bool follows_row = std::exchange(after_whole_row_, whole_row);
    if (std::exchange(row_, item.row) != item.row || whole_row || follows_row) {
      if (auto ended = rows_.end_row(); !ended) {
        return check_letters(item).and_then([&] { return ended; });
      }
    }
    for (const char letter : item.text) {
      if (const auto cell = cell_of(letter)) {
        if (auto added = rows_.add(*cell, item.line); !added) {
          return added;
        }
      } else if (letter != ' ') {
        return check_letters(item);
      }
    }
    return {};
  }

  Expected<Grid> finish() && {
    return std::move(rows_).finish().transform([&](Grid grid) {
      // Each string of a list is a row, even when it has one letter.
      if (flat_list_ && grid.rows == 1 && !after_whole_row_) {
        std::swap(grid.rows, grid.columns);
      }
      return grid;
    });
  }

 private:
  [[nodiscard]] std::optional<Cell> cell_of(char letter) const {
    return with_exits_ && lower(letter) == 'e' ? Cell::exit : cell_of_letter(letter);
  }

  [[nodiscard]] Expected<> check_letters(const Item& item) const {
    const auto bad = std::ranges::find_if(item.text, [&](char letter) { return letter != ' ' && !cell_of(letter); });
    if (bad == item.text.end()) {
      return {};
    }
    return refuse("the letter " + in_quotes(first_character({bad, item.text.end()})) +
                      " is not one of a map's: S, F, H, G, # or C",
                  item.line);
  }

  bool with_exits_;
  GridRows rows_;
  int row_ = 0;
  bool after_whole_row_ = false;
  bool flat_list_ = true;
};

}  // namespace

Expected<Grid> read_lake_map(std::string_view text) {
  LakeReader lake(false);
  return for_each_item(text, [&](const Item& item) { return lake.add(item); }).and_then([&] {
    return std::move(lake).finish();
  });
}

Grid read_lake_map(LiteralReader& reader, bool with_exits) {
  LakeReader lake(with_exits);
  for_each_item(reader, [&](const Item& item) { return lake.add(item); });
  auto grid = std::move(lake).finish();
  if (!grid) {
    reader.fail(grid.error());
  }
  return std::move(grid).value_or(Grid{});
}

bool has_usual_rules(const Grid& grid) {
  return grid.teleports.empty() && grid.wind.empty() && grid.bump_reward == 0 && !grid.cliffs_end &&
         grid.moves == Grid{}.moves;
}

std::string row_letters(const Grid& grid, int row) {
  std::string letters;
  for (const Cell cell : std::span(grid.cells).subspan(grid.at(row, 0), grid.columns)) {
    letters += cell == Cell::exit ? 'E' : letter_of(cell);
  }
  return letters;
}

std::optional<std::string> write_lake_map(const Grid& grid) {
  if (!has_usual_rules(grid) || !grid.own_rewards.empty() || std::ranges::contains(grid.cells, Cell::exit)) {
    return std::nullopt;
  }
  std::string text;
  for (int row = 0; row < grid.rows; ++row) {
    text += row_letters(grid, row) + '\n';
  }
  return text;
}

}  // namespace bellman
