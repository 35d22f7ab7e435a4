// Gathers a map's cells row by row, and refuses one that is ragged or too large.
#pragma once

#include "engine/model/layout.hpp"
#include "engine/text/error.hpp"

namespace bellman {

class GridRows {
 public:
  Expected<> add(Cell cell, int line);
  // Does nothing when no cell was added since the last time.
  Expected<> end_row();
  [[nodiscard]] State cell_count() const { return static_cast<State>(grid_.cells.size()); }
  Expected<Grid> finish() &&;

 private:
  Grid grid_;
  int row_line_ = 0;
};

}  // namespace bellman
