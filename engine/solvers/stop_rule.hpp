// Decides when a run is over, and keeps its error bound honest.
#pragma once

#include <cstdint>
#include <limits>

#include "engine/solvers/problem.hpp"

namespace bellman {

// Notices an error that has stopped falling, by looking each time that the number of sweeps has doubled.
class Watchdog {
 public:
  explicit Watchdog(const Problem& problem);

  [[nodiscard]] bool is_due(std::int64_t sweeps) const { return sweeps >= next_look_; }
  bool has_stalled(std::int64_t sweeps, double error);

 private:
  std::int64_t next_look_;
  double least_fall_;
  double last_error_ = std::numeric_limits<double>::infinity();
};

// What an algorithm knows at the end of a sweep or a round.
struct Review {
  double change = 0;    // What θ is compared with.
  double residual = 0;  // No Bellman error is larger.
  bool stuck = false;   // Going on would change nothing.
};

class Referee {
 public:
  explicit Referee(const Problem& problem) : watchdog_(problem) {}

  // Sets the error bound, and the status if the run is over.
  Task<> review(Problem& problem, Progress& progress, Review review);
  // The sweeps cannot get there, so the next pass is to adopt the truth.
  [[nodiscard]] bool wants_takeover() const { return wants_takeover_; }

 private:
  Task<> apply_tolerance(Problem& problem, Progress& progress, Review review, double rounding);
  Task<> apply_theta(Problem& problem, Progress& progress, Review review);

  Watchdog watchdog_;
  bool compares_with_truth_ = false;
  bool wants_takeover_ = false;
  double most_rounding_ = 0;
};

// The most that rounding can move one of this run's backups.
double rounding_of(const Problem& problem, const Progress& progress);

}  // namespace bellman
