#include "engine/formats/number_grid.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/grid_rows.hpp"
#include "engine/formats/items.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

bool is_free(Cell cell) { return cell == Cell::ice || cell == Cell::start; }

Cell cell_of_item(std::string_view text) {
  text = trimmed(text);
  if (text.find_first_not_of('_') == std::string_view::npos) {
    return Cell::ice;
  }
  return text == "S" || text == "s" ? Cell::start : text == "#" ? Cell::wall : Cell::exit;
}

class NumberGridReader {
 public:
  explicit NumberGridReader(bool semicolons) : numbers_(semicolons) {}

  Expected<> add(const Item& item) {
    const bool opens_row = std::exchange(row_, item.row) != item.row;
    if (rows_.cell_count() == 0) {
      indent_ = item.blanks_before;
      first_line_ = item.line;
    }
    if (item.blanks_before != (opens_row ? indent_ : 0)) {
      return refuse("a cell is empty: write _ for a free cell",
                    opens_row && item.blanks_before < indent_ ? first_line_ : item.line);
    }
    if (auto ended = opens_row ? rows_.end_row() : Expected<>(); !ended) {
      return ended;
    }
    const Cell cell = cell_of_item(item.text);
    if (cell == Cell::exit) {
      const auto reward = numbers_.read(item.text, item.line);
      if (!reward) {
        return refuse("the cell " + in_quotes(item.text) + " is not _, S, # or a finite number", item.line);
      }
      rewards_.emplace_hint(rewards_.end(), rows_.cell_count(), *reward);
    }
    return rows_.add(cell, item.line);
  }

  Expected<Grid> finish() && {
    auto grid = numbers_.finish().and_then([&] { return std::move(rows_).finish(); });
    if (grid) {
      grid->own_rewards = std::move(rewards_);
    }
    return grid;
  }

 private:
  GridRows rows_;
  TypedNumbers numbers_;
  std::map<State, double> rewards_;
  int row_ = -1;
  int indent_ = 0;
  int first_line_ = 0;
};

}  // namespace

Expected<Grid> read_number_grid(std::string_view text) {
  NumberGridReader reader(text.contains(';'));
  return for_each_item(text, [&](const Item& item) { return reader.add(item); }).and_then([&] {
    return std::move(reader).finish();
  });
}

const Settings& number_grid_defaults() {
  static const Settings defaults{{"gamma", "0.9"}, {"success-rate", "0.8"}, {"rewards", "1,0,0"}};
  return defaults;
}

std::optional<std::string> write_number_grid(const Grid& grid) {
  if (!has_usual_rules(grid) || grid.own_rewards.empty() || std::ranges::none_of(grid.cells, is_free)) {
    return std::nullopt;
  }
  std::string text;
  for (State state = 0; state < std::ssize(grid.cells); ++state) {
    const Cell cell = grid.cells[state];
    const auto own = grid.own_rewards.find(state);
    if (own != grid.own_rewards.end() ? cell != Cell::exit : !is_free(cell) && cell != Cell::wall) {
      return std::nullopt;
    }
    text += cell == Cell::exit ? exact_text(own->second) : cell == Cell::ice ? "_" : cell == Cell::start ? "S" : "#";
    text += grid.column_of(state) + 1 < grid.columns ? ' ' : '\n';
  }
  return text;
}

}  // namespace bellman
