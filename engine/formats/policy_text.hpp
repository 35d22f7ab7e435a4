// A policy as people give it: the value of the `policy` and `initial-policy` options.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/model/policy.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// "uniform", "random", one action's number or name, or a policy written out.
Expected<Policy> read_policy(std::string_view text, const World& world, std::uint64_t seed);

}  // namespace bellman
