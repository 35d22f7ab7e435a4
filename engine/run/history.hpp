// What a run remembers of each pass, for its plot and its narration.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/solvers/solver.hpp"

namespace bellman {

// The end of one pass.
struct Record {
  Moment backups = 0;
  std::int64_t sweeps = 0;
  std::int64_t rounds = 0;
  Pass pass;
  std::optional<double> error_bound;
  std::optional<double> true_error;  // Absent when the truth was not yet known.
  // About the arrows: the evaluated policy's in policy iteration, otherwise the greedy ones. Large models go without.
  std::optional<int> arrows_turned;
  std::optional<int> arrows_wrong;  // States that show an action which is not optimal.
};

// By state, a bit for each choice that has an arrow. Choices past the 64th share bits.
using Arrows = std::vector<std::uint64_t>;

// Empty for a model too large to look at after every pass.
Arrows arrows_of(const Solver& solver);

class History {
 public:
  [[nodiscard]] const std::vector<Record>& records() const { return records_; }
  // The last at or before the moment, if any.
  [[nodiscard]] const Record* at(Moment moment) const;
  // When each round ended.
  [[nodiscard]] const std::vector<Moment>& round_ends() const { return round_ends_; }

  // Notes the pass that the solver has just ended. `before` are the arrows at the end of the pass before, if known.
  void note(const Solver& solver, const Arrows& before, const Arrows& arrows);
  // Whether note() would keep it.
  [[nodiscard]] bool wants(const Solver& solver) const;

 private:
  void compare_with_truth(const Solver& solver, const Arrows& arrows, Record& record);

  std::vector<Record> records_;
  std::vector<Moment> round_ends_;
  Moment stride_ = 1;  // In passes.
  Arrows optimal_;
};

}  // namespace bellman
