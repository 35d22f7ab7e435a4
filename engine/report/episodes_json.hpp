// A simulation and a search as the JSON objects that the command prints and the package returns.
#pragma once

#include <optional>
#include <string>

#include "engine/episodes/search.hpp"
#include "engine/solvers/progress.hpp"

namespace bellman {

// `status` is that of the run that found the policy, if one did.
std::string simulation_json(const Simulation& simulation, std::optional<Status> status, double seconds);

std::string search_json(const Search& search, double seconds);

}  // namespace bellman
