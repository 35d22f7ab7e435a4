// The values as they were at the end of an earlier sweep.
#pragma once

#include <cstdint>
#include <vector>

namespace bellman::app {

struct KeptSweep {
  std::int64_t sweep = 0;
  std::vector<double> values;
};

}  // namespace bellman::app
