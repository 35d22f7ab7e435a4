// The algorithm in a few lines, as the settings have shaped it, and which of them it has just carried out.
#pragma once

#include <string>
#include <vector>

#include "engine/run/run.hpp"

namespace bellman::app {

struct CodeLine {
  int depth = 0;
  std::string text;
  bool lit = false;
};

// A step by state lights one line, and a longer step lights the loop that it ran.
std::vector<CodeLine> pseudocode(const Solver& solver, Stride stride);

}  // namespace bellman::app
