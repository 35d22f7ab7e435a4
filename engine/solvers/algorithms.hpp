// The textbook's algorithms, each a plain value that holds its place. A Solver drives them one pass at a time:
// begin_pass() says what kind of pass is next, back_up() does some of it, and end_pass() takes stock.
//
// back_up() is given places in the pass, from `first` up to `end`, and returns the place that it reached.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "engine/solvers/evaluation.hpp"
#include "engine/solvers/indexed_heap.hpp"
#include "engine/solvers/stop_rule.hpp"

namespace bellman {

// Value iteration and policy evaluation, which differ only in taking the best action or the policy's average.
class ValueIteration {
 public:
  static Task<> begin_pass(Problem& problem, Progress& progress);
  static int back_up(const Problem& problem, Progress& progress, int first, int end);
  static Task<> end_pass(Problem& problem, Progress& progress, Referee& referee);
};

class PolicyIteration {
 public:
  explicit PolicyIteration(const Problem& problem);

  Task<> begin_pass(Problem& problem, Progress& progress);
  static int back_up(const Problem& problem, Progress& progress, int first, int end);
  Task<> end_pass(Problem& problem, Progress& progress, Referee& referee);

 private:
  Task<> begin_evaluation(Problem& problem, Progress& progress);
  bool evaluation_is_over(const Problem& problem, const Progress& progress);
  Task<> end_round(Problem& problem, Progress& progress, Referee& referee);

  bool evaluated_ = false;
  bool policy_is_new_ = true;
  std::int64_t sweeps_this_round_ = 0;
  double last_change_ = 0;
  double evaluation_goal_;  // The change that ends an evaluation.
  Watchdog evaluation_watchdog_;
  std::set<std::uint64_t> policies_seen_;
};

class PrioritizedSweeping {
 public:
  Task<> begin_pass(Problem& problem, Progress& progress);
  int back_up(const Problem& problem, Progress& progress, int first, int end);
  Task<> end_pass(Problem& problem, Progress& progress, Referee& referee);

  [[nodiscard]] bool has_settled() const { return !errors_.empty() && errors_.top().key < goal_; }
  [[nodiscard]] const IndexedHeap& errors() const { return errors_; }
  // The clock just after the state's last backup; 0 before its first.
  [[nodiscard]] Moment last_backup(State state) const { return last_backups_.empty() ? 0 : last_backups_[state]; }

 private:
  void back_up_state(const Problem& problem, Progress& progress, State state);
  void measure(const Problem& problem, const Progress& progress, StateRange range);
  void requeue(const Problem& problem, const Progress& progress, State state);

  // Kept up to date by adding each change in, which on a dense model is far cheaper than backing up every
  // predecessor. They only set the order: values, and the errors that end a run, come from fresh backups.
  std::vector<double> action_values_;
  std::vector<double> lanes_;  // Room for one state's.
  IndexedHeap errors_;
  std::vector<Moment> last_backups_;
  double goal_ = 0;  // A Bellman error below this ends a pass early, to see whether the run is over.
};

// At γ = 1, before sweeping a policy: marks the states that it never ends from, and zeroes its rewardless circles,
// which would otherwise keep whatever they held.
Task<> mark_endless_states(const Problem& problem, Progress& progress);

}  // namespace bellman
