// A plan's exact figures and its sampled ones, side by side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/episodes/sampler.hpp"

namespace bellman {

// Its parts arrive in this order, so it can be shown while it is made.
struct Simulation {
  Experiment wanted;
  std::optional<Play> play;
  std::optional<Exact> exact;
  Sample sample;
  // With no limit. Unknown for a plan with switches.
  std::optional<double> eventual_chance;
  std::vector<CurvePoint> chance_by_limit;

  // Once the exact figures are known.
  [[nodiscard]] Experiment played() const { return affordable(wanted, exact->mean_walk); }
};

Task<> find_exact(Game game, const Plan& plan, Simulation& simulation);
// Each of these follows find_exact().
Task<> find_sample(Simulation& simulation);
Task<> find_chance_by_limit(Simulation& simulation);

}  // namespace bellman
