// The table that homework asks for: every state's value after each sweep.
#pragma once

#include <string>

#include "engine/formats/table_writer.hpp"
#include "engine/run/setup.hpp"
#include "engine/solvers/progress.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

// Runs the algorithm from the start, with value iteration in place of `fastest`, which has no sweeps to show. Policy
// iteration has a row for each improvement too. Markdown and LaTeX leave out the states with no actions.
Task<Expected<std::string>> write_sweep_table(const Setup& setup, TableStyle style, Moment until);

}  // namespace bellman
