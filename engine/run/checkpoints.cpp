#include "engine/run/checkpoints.hpp"

#include <algorithm>

namespace bellman {
namespace {

// More would only shorten replays that are already instant.
constexpr std::size_t most_checkpoints = 256;

std::size_t snapshot_bytes(const Solver& solver) {
  const auto states = static_cast<std::size_t>(solver.model().state_count());
  const std::size_t values_and_policy = states * ((2 * sizeof(double)) + sizeof(int) + 1);
  const std::size_t queue =
      (states * 28) + (static_cast<std::size_t>(solver.model().totals().choices) * sizeof(double));
  return values_and_policy + (solver.method().algorithm == Algorithm::prioritized_sweeping ? queue : 0);
}

Moment moment_of(const Solver& solver) { return solver.progress().backups; }

}  // namespace

Checkpoints::Checkpoints(const Solver& solver, std::size_t memory_cap)
    : capacity_(std::min(memory_cap / snapshot_bytes(solver), most_checkpoints)), spacing_(solver.pass_length()) {}

void Checkpoints::offer(const Solver& solver) {
  const Moment now = moment_of(solver);
  if (now <= (kept_.empty() ? 0 : moment_of(kept_.back())) || now % spacing_ != 0 || !solver.can_be_copied()) {
    return;
  }
  if (kept_.size() == capacity_ && capacity_ > 0) {
    spacing_ *= 2;
    std::erase_if(kept_, [&](const Solver& kept) { return moment_of(kept) % spacing_ != 0; });
  }
  if (kept_.size() < capacity_ && now % spacing_ == 0) {
    kept_.push_back(solver);
  }
}

void Checkpoints::approach(Solver& solver, Moment target) const {
  const auto after = std::ranges::upper_bound(kept_, target, {}, moment_of);
  const Moment nearest = after == kept_.begin() ? 0 : moment_of(after[-1]);
  if (moment_of(solver) > target || moment_of(solver) < nearest) {
    solver = after == kept_.begin() ? solver.restarted() : after[-1];
  }
}

}  // namespace bellman
