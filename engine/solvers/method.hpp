// How to solve: the algorithm and its options, as types.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/model/policy.hpp"

namespace bellman {

enum class Algorithm : std::uint8_t {
  value_iteration,
  policy_iteration,
  policy_evaluation,
  prioritized_sweeping,
  fastest,
};

enum class StopRule : std::uint8_t {
  tolerance,  // Every value is within `tolerance` of the truth.
  theta,      // A sweep's largest change is below `theta`.
  sweeps,     // Exactly `sweeps` have been done.
  horizon,    // Backward induction over `sweeps` steps.
};

struct Method {
  Algorithm algorithm = Algorithm::fastest;
  double discount = 0.99;
  StopRule stop_rule = StopRule::tolerance;
  double tolerance = 1e-6;
  double theta = 0;
  std::int64_t sweeps = 0;
  bool in_place = false;

  // The policy to evaluate, or to start policy iteration from. Uniform when absent.
  std::optional<Policy> policy;
  std::optional<std::int64_t> evaluation_sweeps;
  bool exact_evaluation = false;
  bool evaluate_from_zero = false;
  bool share_ties = false;
};

}  // namespace bellman
