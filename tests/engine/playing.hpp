// Short ways for tests to play a policy.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/episodes/simulation.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {

// The given policy, the plan for a horizon, or else the solved policy.
inline Plan plan_of(const Setup& setup) {
  const Method& method = setup.method;
  if (method.policy) {
    return {.policy = *method.policy};
  }
  if (method.stop_rule == StopRule::horizon) {
    return plan_backwards(setup.world->model, method.discount, method.sweeps).finish().value();
  }
  return {.policy = policy_of(*setup.world->model, result_of(solved(setup)))};
}

inline Simulation simulated(const Setup& setup, const Plan& plan) {
  Simulation simulation{.wanted = experiment_of(setup.settings)};
  find_exact(game_of(setup).value(), plan, simulation).finish();
  find_sample(simulation).finish();
  return simulation;
}

template <class Where>
Simulation simulate(const Where& world, std::string_view settings) {
  const Setup setup = setup_of(world, settings);
  return simulated(setup, plan_of(setup));
}

// Relative to the expected figure, however small that is.
inline doctest::Approx closely(double expected, double within = 1e-9) {
  return doctest::Approx(expected).epsilon(within).scale(1e-290);
}

}  // namespace bellman::test
