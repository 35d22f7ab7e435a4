// A solver's work as a Task, for computations that solve as one of their steps.
#pragma once

#include "engine/solvers/solver.hpp"

namespace bellman {

inline Task<> advance(Solver& solver, Moment target = the_end) {
  for (bool arrived = false; !arrived;) {
    Work budget = slice_of_work;
    arrived = solver.advance(target, budget);
    co_await Spend{slice_of_work - budget};
  }
}

}  // namespace bellman
