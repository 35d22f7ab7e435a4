// Follows one state of a run: the backup that made its value, and its value over time. Both come from replaying the
// run, so no solver has to remember anything for them.
#pragma once

#include <optional>
#include <vector>

#include "engine/run/checkpoints.hpp"
#include "engine/run/explanation.hpp"
#include "engine/run/history.hpp"

namespace bellman {

struct TracePoint {
  Moment backups;
  double value;
};

class Watch {
 public:
  explicit Watch(State state) : state_(state) {}

  [[nodiscard]] State state() const { return state_; }
  // Null unless it is about the solver's present moment.
  [[nodiscard]] const Explanation* explanation(const Solver& shown) const;
  [[nodiscard]] const std::vector<TracePoint>& trace() const { return trace_; }
  [[nodiscard]] bool has_traced(const History& history) const;

  void explain(const Solver& shown, const Checkpoints& checkpoints, Work& budget);
  void extend_trace(const Solver& shown, const History& history, const Checkpoints& checkpoints, Work& budget);
  // Saves a replay when the shown solver passes the very record that the trace needs next.
  void offer(const Solver& shown, const History& history);

 private:
  [[nodiscard]] const Record* next_to_trace(const History& history) const;

  State state_;
  std::optional<Explanation> explanation_;
  Moment explained_at_ = -1;
  std::optional<Solver> before_backup_;
  std::vector<TracePoint> trace_{{0, 0}};
  std::optional<Solver> tracer_;
};

}  // namespace bellman
