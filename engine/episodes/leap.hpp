// Many steps of a small Markov chain at once. Squaring doubles them, so a billion steps take thirty squarings. Nothing
// is subtracted, so even the least chance keeps its digits.
#pragma once

#include <vector>

#include "engine/solvers/task.hpp"

namespace bellman {

// What is expected to happen over some steps. Sums of steps are weighted by chance.
struct Tally {
  double won = 0;
  double lost = 0;
  double trapped = 0;
  double won_steps = 0;
  double walked = 0;             // Steps taken before an ending or a trap.
  double reward = 0;             // Paid in those steps.
  double trap_reward = 0;        // Paid each step to the episodes that are in traps.
  double trap_reward_steps = 0;  // The same, times the step at which each fell in.

  // Adds what happens with chance `weight`, starting `delay` steps later.
  void add(const Tally& later, double weight, double delay);
};

struct Leap {
  double steps = 1;
  std::vector<double> chances;  // From each state to each, row by row.
  std::vector<Tally> tallies;   // By the state that it starts from.

  // Returns where these chances of being in each state lead, and adds what happens on the way to the tally.
  std::vector<double> take(const double* from, Tally& tally, double delay) const;
  Task<> lengthen();
};

}  // namespace bellman
