// From a table's rows, in any order, to a world. Every table format goes through here.
#pragma once

#include <string>
#include <vector>

#include "engine/formats/labels.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

struct Transition {
  double probability = 0;
  double reward = 0;
  State state = 0;
  int action = 0;
  State next = 0;
  unsigned line : 31 = 0;
  unsigned done : 1 = 0;
};

struct Table {
  int state_count = 0;
  std::vector<Transition> transitions;
  std::vector<std::string> state_names;   // Empty, or one for each state.
  std::vector<std::string> action_names;  // By number; may be short.
  std::vector<Start> starts;              // When empty, the first state that is not an ending.
  std::vector<Position> positions;        // Empty, or one for each state.

  // Refuses a negative probability, and a row past the limit.
  Expected<> add(const Transition& transition);
  // Where the transitions hold places among these labels, gives them their numbers and fills in the names.
  void number_by(const Labels& states, const Labels& actions);
};

// Refuses more states or actions than the limit.
Expected<> check_count(const Labels& labels, std::string_view plural, int line);
std::unexpected<Error> too_many_outcomes(int line);

// γ is 0.99, and `width` shows it as a grid.
Expected<WorldSource> table_source(Table table, std::string title);

}  // namespace bellman
