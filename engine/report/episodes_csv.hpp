// The tables behind the plots of a simulation and a search.
#pragma once

#include <string>

#include "engine/episodes/horizon.hpp"
#include "engine/episodes/search.hpp"

namespace bellman {

// A row for the exact figures, one for the whole sample and, if there are several, one for each repeat.
std::string figures_csv(const Simulation& simulation);
std::string lengths_csv(const Simulation& simulation);
std::string running_rate_csv(const Simulation& simulation);
std::string chance_by_limit_csv(const Simulation& simulation);

// A row for each number of steps left.
std::string horizon_csv(const HorizonStudy& study);

// A row for each policy tried.
std::string search_csv(const Search& search);

}  // namespace bellman
