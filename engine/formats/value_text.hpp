// One value for each state, as a learner's program printed them.
#pragma once

#include <string_view>
#include <vector>

#include "engine/worlds/world.hpp"

namespace bellman {

struct WrittenValues {
  // NaN where the text has no number: nothing, null, nan, or anything else at an ending.
  std::vector<double> values;
  // By state: how far printing may have moved the value, going by the digits that the list has.
  std::vector<double> rounding;
  std::vector<bool> left_out;
  bool all_whole = true;  // Then there is no telling whether they were rounded.
};

Expected<WrittenValues> read_values(std::string_view text, const World& world);

}  // namespace bellman
