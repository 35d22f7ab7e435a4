// A model as rows of state, action, next_state, probability, reward and done.
#pragma once

#include <string>
#include <string_view>

#include "engine/formats/csv_header.hpp"
#include "engine/solvers/task.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// With the header that find_csv_header() found in it.
Expected<WorldSource> read_transition_csv(std::string_view text, const CsvHeader& header);

// It reads back with the same states and actions in the same order. The format has no place for the starts.
// Refuses a table too large to read back.
Task<Expected<std::string>> write_transition_csv_in_steps(const Model& model);
// For a model that is known to be small.
inline std::string write_transition_csv(const Model& model) {
  return write_transition_csv_in_steps(model).finish().value();
}

}  // namespace bellman
