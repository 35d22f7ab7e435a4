// A simulation and a search for people. The page shows the same tables and sentences as the command.
#pragma once

#include <string>
#include <string_view>

#include "engine/episodes/search.hpp"
#include "engine/report/columns.hpp"

namespace bellman {

// 74.02%, with more digits where a chance would otherwise pass for 0 or for a certainty. A dash for NaN.
std::string percent_text(double chance);
// 38.61, or a dash.
std::string figure_text(double figure);
// 7,402 ± 44
std::string scatter_text(Scatter scatter);

// With a heading row. They show as much as is known so far.
TextRows figures_table(const Simulation& simulation);
TextRows comparison_table(const Search& search, std::string_view solver_title);

// What the figures would hide: that the policy never ends, or that fewer episodes were played than were asked for.
std::string caveats_text(const Simulation& simulation);
// "The best of 100 random policies is number 17: it won 4.12% of its 10,000 episodes."
std::string best_policy_text(const Game& game, const Search& search);

std::string simulation_text(const Simulation& simulation);
std::string search_text(const Search& search, std::string_view solver_title);

}  // namespace bellman
