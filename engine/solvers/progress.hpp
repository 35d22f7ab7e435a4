// Everything that can be seen of a solver at one moment.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/model/policy.hpp"

namespace bellman {

// A run's clock: how many backups it has done. Improving one state's action counts as one.
using Moment = std::int64_t;
inline constexpr Moment the_end = std::numeric_limits<Moment>::max();

enum class Status : std::uint8_t { running, converged, stopped, diverges };
std::string_view name_of(Status status);

// A run is a series of passes of equal length on the clock.
enum class PassKind : std::uint8_t {
  none,          // Nothing has happened yet.
  maximising,    // A sweep of value iteration, or as many backups of prioritized sweeping or `fastest`.
  evaluating,    // A sweep that averages over a policy.
  linear_solve,  // Exact evaluation: every value changes at once, at the end.
  improving,     // Changes the policy and no value. It ends a round.
  rescuing,      // Improvement at γ = 1 that only moves never-ending states to actions that end.
  taking_over,   // The sweeps could not reach the truth, so the run goes on by policy iteration, all at once.
};

// The pass under way or, between passes, the one that just ended.
struct Pass {
  PassKind kind = PassKind::none;
  double largest_change = 0;  // When improving, the largest Bellman error.
  State changed_most = -1;
  int switched = 0;  // States whose action improvement changed.
};

// A state's best choice, and how far its action value is above the next best.
struct Leader {
  int choice = 0;
  float lead = 0;
};

struct Progress {
  Status status = Status::running;
  Moment backups = 0;
  std::int64_t sweeps = 0;  // Whole ones, evaluation's included.
  std::int64_t rounds = 0;  // Whole improvements.
  Pass pass;
  State last_state = -1;  // The one just backed up or improved; −1 if there is no single one.
  std::optional<double> error_bound;

  // Always finite: a state with no finite value holds 0 here. See value().
  std::vector<double> values;
  // As they were when the latest sweep began. Empty for `fastest`.
  std::vector<double> previous;
  // By state: +1 for +∞, −1 for −∞ or no limit, 0 for finite. Empty when all are finite.
  std::vector<std::int8_t> infinite;
  // The one being evaluated. Empty for algorithms that keep none.
  Policy policy;
  // By state, where the pass that proved the bound left them. They save the result another pass.
  std::vector<Leader> leaders;

  [[nodiscard]] bool finished() const { return status != Status::running; }
  [[nodiscard]] double value(State state) const {
    const bool finite = infinite.empty() || infinite[state] == 0;
    return finite ? values[state] : infinite[state] * std::numeric_limits<double>::infinity();
  }
};

}  // namespace bellman
