// An order in which states can be eliminated cheaply: nested dissection (George and Liu, 1978). A few states that cut
// the graph in two go last, and each side is cut in its turn.
#pragma once

#include <Eigen/SparseCore>
#include <vector>

#include "engine/solvers/task.hpp"

namespace bellman {

// One matrix, read both ways.
struct SparseMoves {
  using Rows = Eigen::SparseMatrix<double, Eigen::RowMajor>;
  using Columns = Eigen::SparseMatrix<double>;

  Rows from;
  Columns into;
};

// States that are eliminated together.
struct Front {
  std::vector<int> states;  // Its own, then those of later fronts that they will by then be linked to.
  int own = 0;
  int children = 0;  // How many parts its own states cut apart.

  [[nodiscard]] int size() const { return static_cast<int>(states.size()); }
};

// Every front comes straight after the fronts of the parts that it cuts apart.
Task<std::vector<Front>> dissect(const SparseMoves& moves);

}  // namespace bellman
