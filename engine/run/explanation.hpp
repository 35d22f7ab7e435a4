// One state's backup with the numbers written out, for the inspector and for drawing action values and arrows.
#pragma once

#include <vector>

#include "engine/solvers/lookahead.hpp"
#include "engine/solvers/solver.hpp"

namespace bellman {

struct Explanation {
  struct Term {
    Outcome outcome;
    double next_value = 0;  // As the backup read it; 0 when the outcome is done.
  };
  struct Line {
    int action = 0;
    std::vector<Term> terms;
    double value = 0;   // Σ probability × (reward + γ × next value), from the backup itself.
    double weight = 0;  // The evaluated policy's probability, when the run has one.
    bool best = false;  // Tied with the greatest.
  };

  State state = 0;
  double value = 0;
  // When its moment is above 0, the lines are the very backup that made `value`: their maximum or, if its kind is
  // `evaluating`, their weighted average. Otherwise they look one step ahead from the present values.
  Provenance provenance;
  std::vector<Line> lines;  // By choice.
};

// Looks one step ahead from the present values, as improvement does.
Explanation look_ahead(const Solver& solver, State state);

// The backup that a prepared solver would do next in this state.
Explanation next_backup(const Solver& solver, State state);

// The same look ahead without the terms, cheap enough for every cell on the screen. Once the run has converged, its
// best_choices() include those too close to the best for the error bound to tell apart. Make a new one whenever the
// solver has moved.
class Greedy : public Lookahead {
 public:
  explicit Greedy(const Solver& solver);
};

}  // namespace bellman
