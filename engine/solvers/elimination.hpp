// Solves a chain's equations directly, by removing one state after another and sending whatever led into it on to
// where it leads. That is sparse LU, but it can pause, and it never subtracts (Grassmann, Taksar and Heyman, 1985), so
// a chain that takes 1e20 steps to end loses no digits.
#pragma once

#include <span>
#include <vector>

#include "engine/solvers/dissection.hpp"

namespace bellman {

class Elimination {
 public:
  // Infinite if the result would not fit in memory.
  static double cost_of(const std::vector<Front>& fronts);

  // Off its diagonal, which is ignored, `moves` holds the chances negated. `exits` is what each row's leave of 1.
  static Task<Elimination> of(const SparseMoves& moves, std::span<const double> exits, std::vector<Front> fronts);

  // Replaces the rewards by the values.
  [[nodiscard]] Task<> solve(std::span<double> values) const;

 private:
  // Rows and columns go by a front's states.
  struct Block {
    // One for each of its own states: the chances of entering each earlier one, the chance of moving on at all, and
    // the shares of that which go to each later state and, last, to an exit.
    std::vector<double> own_rows;
    // One for each of the others: the chances of entering each of its own states.
    std::vector<double> other_rows;
  };

  std::vector<Front> fronts_;
  std::vector<Block> blocks_;
};

}  // namespace bellman
