// What a deadline does: the best return, and how the best actions change, for each number of steps left.
#pragma once

#include <optional>
#include <vector>

#include "engine/episodes/game.hpp"
#include "engine/solvers/lookahead.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

struct HorizonStudy {
  struct Point {
    double best;       // The expected return from the start.
    double unhurried;  // The same, for the unhurried policy.
    int hurried;       // How many states are hurried.
  };

  // The best policy with the whole horizon ahead, kept to the last step.
  std::optional<Policy> unhurried;
  std::vector<Point> points;  // For 1 step left, 2, and so on.
};

// Whether the state's best actions, as `ahead` sees them, leave out the unhurried policy's.
bool is_hurried(Lookahead& ahead, const Policy& unhurried, State state);

// Fills the study as it goes.
Task<> study_horizon(Game game, double discount, int horizon, HorizonStudy& study);

}  // namespace bellman
