// Random search: try random policies, and keep the one that does best. It is the baseline that dynamic programming
// beats.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/episodes/simulation.hpp"

namespace bellman {

struct Search {
  std::int64_t policies = 1;
  // Each policy plays one repeat of it. The best then plays them all, on fresh episodes, since its first score was
  // picked for being lucky.
  Experiment experiment;

  // By policy tried. With its seed, `policy=random` is the same policy and plays the same episodes.
  std::vector<std::uint32_t> seeds;
  std::vector<Counts> scores;
  // The highest win rate, then the highest mean return, then the fewest steps to a win.
  std::optional<std::size_t> best;
  Plan best_plan;

  Simulation best_measured;
  Simulation solved_measured;
};

// The best is measured ten times unless `repeats` is given.
Settings with_search_defaults(const Settings& settings);
// Reads `policies` and the experiment's options.
Search search_of(const Settings& settings);

// Goes on from the policies already tried, so it may be dropped at any pause and what it has found stays good.
Task<> try_policies(const Game& game, Search& search);

// Measures the best so far, and beside it the policy that dynamic programming found.
Task<> measure_best(const Game& game, const Plan& solved, Search& search);

}  // namespace bellman
