// Copies of a solver at evenly spaced moments, within a memory cap, and a way to any moment through them.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/solvers/solver.hpp"

namespace bellman {

class Checkpoints {
 public:
  Checkpoints(const Solver& solver, std::size_t memory_cap);

  // Keeps a copy if the solver is at a new multiple of the spacing, which doubles whenever the cap is reached.
  void offer(const Solver& solver);

  // Puts the solver at or before `target`, as near to it as a checkpoint or its own position allows.
  void approach(Solver& solver, Moment target) const;

 private:
  std::vector<Solver> kept_;
  std::size_t capacity_;
  Moment spacing_;
};

}  // namespace bellman
