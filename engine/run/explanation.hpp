// One state's backup with the numbers written out, for the inspector and for drawing action values and arrows.
#pragma once

#include <vector>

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

// The same look ahead without the terms, cheap enough for every cell on the screen. Reuse one for many states.
class Greedy {
 public:
  explicit Greedy(const Solver& solver);

  void look(State state);
  // By choice; ±∞ for one that may lead to a state with no finite value.
  [[nodiscard]] const std::vector<double>& action_values() const { return action_values_; }
  // The choices tied with the best or, once converged, too close to it for the error bound to tell apart.
  [[nodiscard]] const std::vector<int>& best_choices() const { return best_choices_; }

 private:
  const Solver* solver_;
  std::vector<double> action_values_;
  std::vector<int> best_choices_;
};

}  // namespace bellman
