// A number as it is written in a sum, together with the number that a reader would take that text for.
#pragma once

#include <string>

namespace bellman::app {

struct Figure {
  std::string text;
  double read = 0;
  int digits = 0;  // Significant ones, counting trailing zeros that the text leaves out.

  // Whether a sum that comes to this rounds to the figure, and not by a hair.
  [[nodiscard]] bool agrees_with(double sum) const;
};

// With one digit more where that makes it exact, since readers differ on which way a half rounds.
Figure rounded_figure(double number, int digits);

// For what the user gave, such as a reward or γ: exact where a fraction or a short decimal is, and otherwise rounded.
Figure given_figure(double number, int digits);

// The same, and halves and quarters are fractions too.
Figure chance_figure(double probability, int digits);

}  // namespace bellman::app
