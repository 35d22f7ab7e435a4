// A backup written out for people, with just enough digits that the sums hold exactly as they are printed.
#pragma once

#include <optional>

#include "engine/run/explanation.hpp"
#include "web/app/figure.hpp"

namespace bellman::app {

struct Arithmetic {
  // probability × (reward + γ × next value), or probability × (reward) where the episode ends.
  struct Term {
    Outcome outcome;
    Figure probability;
    Figure reward;
    std::optional<Figure> next_value;
  };
  // What is too much to list, as one number to add.
  struct Rest {
    int count = 0;
    Figure sum;
  };
  struct Line {
    int action = 0;
    std::vector<Term> terms;  // Empty for an action that is not written out.
    Rest rest;                // Its less likely outcomes.
    Figure value;
    Figure weight;        // The policy's probability.
    bool counts = false;  // It is the greatest or, in an average, it has some weight.
  };

  Figure discount;
  bool averages = false;
  bool abridged = false;  // Only one action is written out, and the user may choose which.
  std::vector<Line> lines;
  Rest rest;  // The other actions. None is greater than those listed; in an average, this is what they add.
  Figure total;
};

// The total is the lines' maximum or, if `averages`, their average by weight. The state must have an action.
Arithmetic write_arithmetic(const Explanation& explanation, double discount, bool averages,
                            std::optional<int> chosen_action = {});

}  // namespace bellman::app
