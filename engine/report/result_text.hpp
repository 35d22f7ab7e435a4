// A result for people: a map's arrows and values, or a table of any other model's states.
#pragma once

#include <string>

#include "engine/run/result.hpp"
#include "engine/run/setup.hpp"

namespace bellman {

// "FrozenLake 4×4: 16 states, 4 actions. Value iteration, γ = 0.9."
std::string heading_text(const WorldSource& source, const Setup& setup);

// A large world is cut short, with a line that says so.
std::string result_text(const Setup& setup, const Result& result);

}  // namespace bellman
