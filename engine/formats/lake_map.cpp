#include "engine/formats/lake_map.hpp"

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {

Expected<Grid> read_lake_map(std::string_view text) {
  Grid grid;
  int line = 0;
  for (const std::string_view row : split(text, '\n')) {
    ++line;
    if (row.empty()) {
      continue;
    }
    for (std::size_t i = 0; i < row.size(); ++i) {
      const auto cell = cell_of_letter(row[i]);
      if (!cell) {
        return refuse("the letter " + in_quotes(row.substr(i, 1)) + " is not S, F, H, G, # or C", line);
      }
      grid.cells.push_back(*cell);
    }
    if (grid.rows++ == 0) {
      grid.columns = static_cast<int>(row.size());
    } else if (std::ssize(row) != grid.columns) {
      return refuse(
          "this row has " + counted(std::ssize(row), "cell") + ", but the first has " + grouped_text(grid.columns),
          line);
    }
  }
  return grid;
}

}  // namespace bellman
