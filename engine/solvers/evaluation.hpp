// A policy's values by linear algebra, with a bound on their error, at any γ up to 1.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/solvers/chain.hpp"

namespace bellman {

struct Evaluation {
  std::vector<double> values;         // 0 where not finite.
  std::vector<std::int8_t> infinite;  // As in Progress.
  double error_bound = 0;             // ∞ when the chain is too slow to end for doubles to tell.
};

// The states that have no finite value at γ = 1: those that may enter a closed class that has rewards.
Task<std::vector<std::int8_t>> infinite_states(const Chain& chain);

// `guess` may be empty. A good one shortens the work on large chains.
Task<Evaluation> evaluate(const Chain& chain, double discount, std::span<const double> guess = {});
Task<Evaluation> evaluate(const Model& model, const Policy& policy, double discount,
                          std::span<const double> guess = {});

}  // namespace bellman
