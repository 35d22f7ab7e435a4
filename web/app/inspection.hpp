// What the inspector says about one state: its value, where that came from, and the sum behind it.
#pragma once

#include "web/app/arithmetic.hpp"
#include "web/app/lab.hpp"

namespace bellman::app {

struct Inspection {
  Explanation explanation;
  Figure value;
  std::string origin;  // A sentence or two, which lead into the arithmetic.
  // Absent for a state with no actions.
  std::optional<Arithmetic> arithmetic;
  bool made_the_value = false;  // Otherwise the arithmetic looks one step ahead from the present values.
  bool has_backup = false;      // Whether some backup made the value, shown or not.
};

// Of the run's watched state. Nothing until the run has replayed its backup.
std::optional<Inspection> inspect(const Lab& lab);

// What the run is heading for in this state, once that is known.
std::optional<double> true_value(const Run& run, State state);
// The value less the true one, and 0 where the two cannot be told apart. The truth must be known.
double error_of(const Run& run, State state);
// A record's largest error, likewise.
std::optional<double> true_error(const Run& run, const Record& record);

// Where an outcome leads, in a word or two: "above", "stays", "hole", "state 36".
std::string destination(const World& world, State from, const Outcome& outcome);

// An action's name, after its arrow on a map: "→ right".
std::string action_label(const World& world, State state, int action);
std::string_view arrow_glyph(Direction direction);

}  // namespace bellman::app
