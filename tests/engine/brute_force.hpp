// Answers that owe nothing to the engine: dense elimination in long doubles, over every deterministic policy.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman::test {

// By state, then by action.
using Table = std::vector<std::vector<std::vector<Outcome>>>;
// By state, then by action.
using Weights = std::vector<std::vector<double>>;

// Up to five states, with few distinct numbers, so that ties, rewardless loops and loops that average zero are common.
Table random_table(std::uint64_t seed);
std::shared_ptr<const Model> model_of(const Table& table);

Weights surely(const Table& table, const std::vector<int>& actions);

// +∞ where a loop that gains may be reached; otherwise −∞ where any loop with rewards may be.
std::vector<double> policy_values(const Table& table, const Weights& policy, double discount);
std::vector<double> optimal_values(const Table& table, double discount);
// By state: the fewest expected steps of any optimal policy that surely ends from there at γ = 1, or ∞.
std::vector<double> fewest_steps(const Table& table);
// ∞ where the policy may not end.
std::vector<double> expected_steps(const Table& table, const Weights& policy);

}  // namespace bellman::test
