// Turns one dial across a range: what the start is worth, what solving costs, and where the optimal policy changes.
//
// Changes are found by bisection between evenly spaced samples. So a policy that gives way and comes back between two
// neighbouring samples is missed. That cannot happen with a reward, in which every policy's values are linear.
#pragma once

#include <functional>

#include "engine/compare/dial.hpp"
#include "engine/run/setup.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

struct SweepPlan {
  std::shared_ptr<const WorldSource> source;
  Settings given;
  Dial dial;
  Interval range;                 // Which the dial has checked.
  std::function<double()> clock;  // In seconds. With none, nothing is timed.

  // To how many decimals changes are placed: three, or more in a narrow range.
  [[nodiscard]] int decimals() const;
};

// One solution by the settings' own algorithm.
struct SweepSample {
  double at = 0;
  double start_value = 0;
  std::int64_t sweeps = 0;
  std::int64_t rounds = 0;
  std::int64_t backups = 0;
  double seconds = 0;
};

Task<SweepSample> take_sample(Setup setup, double at, std::function<double()> clock);

// A stretch over which one policy stays optimal. A change of ties alone does not end it.
struct PolicyRange {
  Interval range;             // Rounded. For a whole number, the first and the last that it holds for.
  Interval checked;           // The outermost values at which its policy was seen to be optimal.
  std::vector<State> turned;  // Where it must differ from the range before, in ascending order.
};

struct SweepFindings {
  static constexpr std::size_t most_ranges = 200;

  std::vector<SweepSample> samples;
  std::vector<PolicyRange> ranges;
  bool comparable = true;  // False, and no ranges, when the dial changes the states themselves.
  bool cut_short = false;  // There were more ranges than the most.
  double fraction_done = 0;
};

// Fills in the findings as it goes. A value that the world refuses ends it.
Task<Expected<>> sweep_setting(SweepPlan plan, SweepFindings& findings);

}  // namespace bellman
