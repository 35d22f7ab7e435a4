// The sweep of one setting across a range. Its place in the range is simply that setting's value in the Lab.
#pragma once

#include "engine/compare/best_actions.hpp"
#include "engine/compare/setting_sweep.hpp"
#include "web/app/features.hpp"

namespace bellman::app {

enum class Measure : std::uint8_t { value, sweeps, rounds, backups, time };
inline constexpr std::array<std::string_view, 5> measure_words{"value", "sweeps", "rounds", "backups", "time"};

struct Varying {
  bool shown = false;  // In place of the two runs.
  Dial dial{*find_option("gamma"), {}};
  Interval range;
  Measure measure = Measure::value;

  std::optional<SweepPlan> plan;  // What the findings are for. Only while they are on show.
  SweepFindings findings;
  Task<Expected<>> sweeping;
  bool stopped = false;

  // For the Lab's own settings. The last stays on show until the next is found.
  Task<BestActions> solving;
  std::optional<BestActions> best;
  // The plot's point for them, which seldom falls on one of the sweep's.
  Task<SweepSample> sampling;

  [[nodiscard]] bool finished() const { return plan && sweeping.done(); }
};

// The index of the range that holds the Lab's own value of the setting, if that is known.
std::optional<std::size_t> present_range(const Lab& lab);

// Turns the Lab's setting to a value, rounded as the sweep rounds.
struct TurnDial {
  double value;
};
Expected<> carry_out(Lab& lab, TurnDial command);

// Turns it to the middle of one of the ranges found.
struct ShowRange {
  std::size_t index;
};
Expected<> carry_out(Lab& lab, ShowRange command);

// A stopped sweep goes on from where it was.
struct StopSweep {
  bool stopped;
};
Expected<> carry_out(Lab& lab, StopSweep command);

Feature varying_feature();

}  // namespace bellman::app
