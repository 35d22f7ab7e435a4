// What to do in each state at each step. With a finite horizon, the best action depends on the steps left.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/model/policy.hpp"
#include "engine/solvers/solver.hpp"
#include "engine/text/error.hpp"

namespace bellman {

struct Plan {
  // With this many steps left or fewer, the state takes this choice.
  struct Switch {
    int steps_left;
    State state;
    int choice;
  };

  Policy policy;  // For the first step and, without switches, for every step.
  std::int64_t horizon = 0;
  std::vector<Switch> switches;  // In the order that an episode meets them.
};

inline constexpr std::size_t max_switches = 20'000'000;

// Backward induction. On a tie a state keeps the choice that it has with one step fewer, so that it does not dawdle
// while there is time to spare.
Task<Expected<Plan>> plan_backwards(std::shared_ptr<const Model> model, double discount, std::int64_t horizon);

// The method whose sweep k gives the values with k steps left.
Method backward_induction(double discount, std::int64_t horizon);

}  // namespace bellman
