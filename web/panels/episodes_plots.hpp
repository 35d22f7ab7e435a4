// The plots of a simulation and of a search. Each shows as much as is known so far.
#pragma once

#include "engine/episodes/search.hpp"
#include "web/views/plot.hpp"

namespace bellman::ui {

Plot running_rate_plot(const Simulation& simulation);
Plot running_return_plot(const Simulation& simulation);
Plot lengths_plot(const Simulation& simulation);
Plot chance_by_limit_plot(const Simulation& simulation);

enum class Statistic : std::uint8_t { wins, steps, mean_return };

// A point for each repeat, over their mean and standard deviation.
Plot repeats_plot(const Simulation& simulation, Statistic figure);
// A point for each policy, with the best marked.
Plot policies_plot(const Search& search, Statistic figure);
// The repeats of the best random policy and of the solved one.
Plot rivals_plot(const Search& search, Statistic figure, std::string_view solver_title);

}  // namespace bellman::ui
