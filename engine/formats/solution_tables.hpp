// A solver's present values, action values and greedy policy, as CSV or as JSON. Values and policy read back.
#pragma once

#include <string>

#include "engine/solvers/solver.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

Task<std::string> write_values(const World& world, const Solver& solver, bool json);
Task<Expected<std::string>> write_action_values(const World& world, const Solver& solver, bool json);
Task<std::string> write_greedy_policy(const World& world, const Solver& solver, bool json);

}  // namespace bellman
