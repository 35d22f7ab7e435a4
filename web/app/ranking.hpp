// States in the order of their values, sorted only as far as they are looked at, so that a million scroll at once.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman::app {

class Ranking {
 public:
  // Keeps the work done so far if the values are the same as last time. `infinite` is as Progress has it.
  void update(std::span<const double> values, std::span<const std::int8_t> infinite, bool descending);

  // Equal values go by state number.
  State at(int rank);
  [[nodiscard]] int rank_of(State state) const;

 private:
  std::uint64_t fingerprint_ = 0;
  std::vector<std::pair<double, State>> entries_;
  // Which ranges have been split at their median. As in a heap, range n has the halves 2n and 2n + 1.
  std::vector<bool> split_;
};

}  // namespace bellman::app
