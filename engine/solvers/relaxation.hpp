#pragma once
#include "engine/solvers/sweeps.hpp"
namespace bellman {
// Sweeps in place until no Bellman error seems to be above `goal`, or the allowance is spent. Returns which.
inline Task<bool> relax(const Model& model, double discount, double goal, Work allowance, Progress& progress,
                        Moment& backups) {
  for (; allowance > 0; allowance -= backup_cost(model) * model.state_count()) {
    Progress& p = progress;
    p.pass.largest_change = 0;
    co_await in_slices(model, [&](StateRange range) { maximise(model, discount, range, p.values, p); });
    backups += model.totals().deciding_states;
    if (p.pass.largest_change <= goal) {
      co_return true;
    }
  }
  co_return false;
}
}  // namespace bellman
