// How episodes turn out, computed from the model with no sampling.
#pragma once

#include <limits>
#include <vector>

#include "engine/episodes/play.hpp"

namespace bellman {

inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

// A figure is NaN where there is none, or where it is beyond the reach of doubles.
struct Figures {
  // The chance of each fate.
  double won = 0;
  double lost = 0;
  double timed_out = 0;
  double endless = 0;

  double mean_steps = unknown;   // Of the wins.
  double mean_return = unknown;  // Undiscounted, so ±∞ if endless episodes are paid.
};

struct Exact : Figures {
  double mean_walk = 0;  // The steps that sampling an episode takes.
};

// Under the game's limit. It borrows the rewards of the play's chain while it works.
Task<Exact> exact_figures(Play& play);

// Single figures, for a play with no switches: at least its mean walk, and its chance of winning with no limit.
Task<double> mean_walk(Play& play);
Task<double> eventual_chance(Play& play);

struct CurvePoint {
  double limit;
  double won;
};

// The chance of winning against the step limit: at every step up to 1,000, and then ever more sparsely. It goes
// on to within a thousandth of `eventual` and, while anything can change, to a limit of up to 10,000.
Task<> trace_chance_by_limit(const Play& play, double eventual, std::vector<CurvePoint>& curve);

}  // namespace bellman
