#include "engine/run/watch.hpp"

#include <algorithm>
#include <cmath>

namespace bellman {
namespace {

bool replay(std::optional<Solver>& solver, const Solver& shown, const Checkpoints& checkpoints, Moment moment,
            Work& budget) {
  if (!solver) {
    solver = shown.restarted();
  }
  checkpoints.approach(*solver, moment);
  return solver->advance(moment, budget);
}

}  // namespace

const Explanation* Watch::explanation(const Solver& shown) const {
  return explanation_ && explained_at_ == shown.progress().backups ? &*explanation_ : nullptr;
}

void Watch::explain(const Solver& shown, const Checkpoints& checkpoints, Work& budget) {
  if (explanation(shown) != nullptr) {
    return;
  }
  const Moment made = shown.provenance(state_).moment;
  const double value = shown.progress().value(state_);
  Explanation found = look_ahead(shown, state_);
  if (made > 0) {
    if (!replay(before_backup_, shown, checkpoints, made - 1, budget) || !before_backup_->prepare(budget)) {
      return;
    }
    // A new evaluation may have set the value to zero, or found it infinite, since that backup.
    Explanation backup = next_backup(*before_backup_, state_);
    if (backup.value == value && std::isfinite(value)) {
      found = std::move(backup);
    } else {
      found.provenance = {};
    }
  }
  explanation_ = std::move(found);
  explained_at_ = shown.progress().backups;
}

const Record* Watch::next_to_trace(const History& history) const {
  const auto next = std::ranges::upper_bound(history.records(), trace_.back().backups, {}, &Record::backups);
  return next == history.records().end() ? nullptr : &*next;
}

bool Watch::has_traced(const History& history) const { return next_to_trace(history) == nullptr; }

void Watch::offer(const Solver& shown, const History& history) {
  const Record* const next = next_to_trace(history);
  if (next != nullptr && next->backups == shown.progress().backups) {
    trace_.push_back({next->backups, shown.progress().value(state_)});
  }
  // The history thins itself as it grows, and the trace follows.
  if (trace_.size() > 2 * (history.records().size() + 1)) {
    std::erase_if(trace_, [&](const TracePoint& point) {
      const Record* const record = history.at(point.backups);
      return point.backups > 0 && (record == nullptr || record->backups != point.backups);
    });
  }
}

void Watch::extend_trace(const Solver& shown, const History& history, const Checkpoints& checkpoints, Work& budget) {
  while (const Record* const next = next_to_trace(history)) {
    if (budget <= 0 || !replay(tracer_, shown, checkpoints, next->backups, budget)) {
      return;
    }
    trace_.push_back({next->backups, tracer_->progress().value(state_)});
    budget -= shown.model().state_count();
  }
  tracer_.reset();
}

}  // namespace bellman
