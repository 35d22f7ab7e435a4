// What the Edit mode does between edits: it keeps the solution up to date, and improves a policy when asked.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

struct Editor {
  // The latest answer, which stays on show while the next is worked out, so that the map does not flash.
  std::vector<double> values;
  std::vector<std::int8_t> infinite;
  bool values_are_current = false;

  std::string algorithm_for_map = "value-iteration";  // To return to from painting a policy.

  Task<Policy> improving;
  int rounds = 0;                            // Of improvement, since any other change.
  std::optional<std::vector<State>> turned;  // By the latest, in ascending order.
};

enum class Layer : std::uint8_t { map, policy };
Expected<> carry_out(Lab& lab, Layer layer);

// One round of policy iteration on the evaluated policy, from its exact values.
struct Improve {};
Expected<> carry_out(Lab& lab, Improve command);

// Goes to the Solve mode, and plays policy iteration from the evaluated policy.
struct IterateFromPolicy {};
Expected<> carry_out(Lab& lab, IterateFromPolicy command);

Feature editor_feature();

}  // namespace bellman::app
