// The largest inputs that are accepted. Anything past one of these is refused by name.
#pragma once

#include <cstddef>

namespace bellman {

inline constexpr int max_side = 2048;
inline constexpr int max_states = max_side * max_side;
inline constexpr std::size_t max_distinct_outcomes = 20'000'000;
inline constexpr std::size_t max_text_bytes = std::size_t{256} << 20U;
inline constexpr int max_nesting = 64;
// How far from 1 a row of probabilities may sum: enough for thirds written as 0.333.
inline constexpr double probability_slack = 0.0015;

}  // namespace bellman
