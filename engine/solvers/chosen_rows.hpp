// One chosen row for each state, copied side by side, two states to a pair. Sweeping a policy then fills both lanes of
// the backup and reads a fraction of the model's memory.
#pragma once

#include <vector>

#include "engine/solvers/sweeps.hpp"

namespace bellman {

class ChosenRows {
 public:
  // Until a state's row is chosen it is worth 0. Refers to the model, which must outlive it.
  ChosenRows(const Model& model, double discount);
  // For each range in turn, before its rows are chosen.
  void make_room(StateRange range);

  // Pair i holds states 2i and 2i + 1, with links from the first.
  [[nodiscard]] const Lanes& lanes() const { return lanes_; }
  void choose(State state, int choice) {
    if (choices_[state] != choice) {
      copy_row(state, choice);
    }
  }

  // Over the chosen rows: the sum of the chances of going on, and of going to a state that a sweep has yet to reach.
  [[nodiscard]] double onward() const { return onward_; }
  [[nodiscard]] double unswept() const { return unswept_; }

 private:
  void copy_row(State state, int choice);

  const Model* model_;
  double discount_;
  Lanes lanes_;
  std::vector<int> choices_;
  double onward_ = 0;
  double unswept_ = 0;
};

}  // namespace bellman
