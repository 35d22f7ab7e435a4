// A policy as people give it: the value of the `policy` and `initial-policy` options.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/policy.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// "uniform", "random", one action's number or name, or a policy written out.
Expected<Policy> read_policy(std::string_view text, const World& world, std::uint64_t seed);

struct WrittenPolicy {
  Policy policy;
  std::vector<State> left_out;  // States with a choice for which the text has none, such as a start shown as S.
};
// One action for each state, several that share it ("←↓", or a dot for all), or a row of probabilities.
Expected<WrittenPolicy> read_written_policy(std::string_view text, const World& world);

// The shortest of those that reads back the same: on a map, rows of L, D, R and U.
std::string write_policy(const Policy& policy, const World& world);

}  // namespace bellman
