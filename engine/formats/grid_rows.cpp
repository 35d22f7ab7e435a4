#include "engine/formats/grid_rows.hpp"

#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {

Expected<> GridRows::add(Cell cell, int line) {
  if (cell_count() == max_states) {
    return refuse("the map has more cells than the limit of " + std::to_string(max_side) + " × " +
                      std::to_string(max_side) + " = " + grouped_text(max_states),
                  line);
  }
  if (cell_count() == grid_.rows * grid_.columns) {
    row_line_ = line;
  }
  grid_.cells.push_back(cell);
  return {};
}

Expected<> GridRows::end_row() {
  const int length = cell_count() - (grid_.rows * grid_.columns);
  if (length == 0) {
    return {};
  }
  if (grid_.rows > 0 && length != grid_.columns) {
    return refuse("row " + std::to_string(grid_.rows) + " has " + counted(length, "cell") + ", but row 0 has " +
                      grouped_text(grid_.columns) + ": every row must be as long",
                  row_line_);
  }
  grid_.columns = length;
  ++grid_.rows;
  return {};
}

Expected<Grid> GridRows::finish() && {
  return end_row().and_then([&]() -> Expected<Grid> {
    return grid_.rows > 0 ? Expected<Grid>(std::move(grid_)) : refuse("the map is empty");
  });
}

}  // namespace bellman
