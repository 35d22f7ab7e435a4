#include "engine/solvers/relaxation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/solvers/backup.hpp"
#include "engine/solvers/lower_bound.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

constexpr unsigned chunks_descend = 1;
constexpr unsigned states_descend = 2;

// Each backup waits for the one before it in its chunk, so several chunks take turns to keep the processor busy.
template <std::size_t Count, class Kernel>
std::array<Double2, Count> raise_chunks(const Kernel backup, double* values, std::array<State, Count> states,
                                        int length, int step) {
  std::array<Double2, Count> changes{};
  for (int i = 0; i < length; ++i) {
#pragma GCC unroll 4
    for (std::size_t chunk = 0; chunk < Count; ++chunk) {
      const State state = states[chunk];
      const Double2 old{values[state], values[state]};
      const Double2 raised = larger(old, backup.best(state, values));
      values[state] = raised[0];
      changes[chunk] = larger(changes[chunk], raised - old);
      states[chunk] += step;
    }
  }
  return changes;
}

}  // namespace

Relaxation::Relaxation(const Model& model, double discount)
    : model_(&model), discount_(discount), own_lanes_(without_stays(model, discount)), agenda_(model) {}

Work Relaxation::first_allowance() const {
  // Elimination costs more the further apart in number a state and its next states are.
  auto reach = 1;
  for (const Lanes::Term& term : lanes().terms) {
    for (const Link link : term.link) {
      reach = is_anchored(link) ? reach : std::max(reach, std::abs(link));
    }
  }
  const double width = std::min<double>(reach, std::sqrt(model_->state_count()));
  return static_cast<Work>(60 + (2 * width)) * sweep_cost(*model_);
}

bool Relaxation::sweep_a_slice(std::vector<double>& values, double goal, Tally& tally) {
  // The last chunk overlaps the one before it rather than being short.
  const int length = std::min(Agenda::chunk_length, model_->state_count());
  const bool descending = ((order_ ^ trial_) & states_descend) != 0;
  const auto first_of = [&](int chunk) {
    return std::min(chunk * Agenda::chunk_length, model_->state_count() - length) + (descending ? length - 1 : 0);
  };
  const auto report = [&](int chunk, double change) {
    agenda_.report(chunk, change);
    if (chunk > 0 && (chunk + 1) * Agenda::chunk_length > model_->state_count()) {
      agenda_.report(chunk - 1, change);
    }
    ++tally.chunks;
    tally.moving_chunks += change > goal ? 1 : 0;
    tally.gain += change;
  };
  const int step = descending ? -1 : 1;
  const Work end = tally.chunks + 1 + (slice_of_work / backup_cost(*model_) / length);
  return with_backup(*model_, lanes(), discount_, [&](const auto backup) {
    while (tally.chunks < end) {
      const auto batch = agenda_.next_batch();
      if (batch.empty()) {
        return false;
      }
      if (batch.size() == Agenda::batch_length) {
        std::array<State, Agenda::batch_length> firsts{};
        std::ranges::transform(batch, firsts.begin(), first_of);
        const auto changes = raise_chunks(backup, values.data(), firsts, length, step);
        for (std::size_t i = 0; i < batch.size(); ++i) {
          report(batch[i], changes[i][0]);
        }
        continue;
      }
      for (const int chunk : batch) {
        report(chunk, raise_chunks<1>(backup, values.data(), {first_of(chunk)}, length, step)[0][0]);
      }
    }
    return true;
  });
}

// A sweep against the flow of value carries it one state, and a sweep with it carries it many, so gains more.
void Relaxation::choose_order(const Tally& tally) {
  constexpr int most_sweeps_between_trials = 32;
  const double gain = tally.gain / tally.chunks;
  if (trial_ != 0) {
    const bool better = gain > last_gain_;
    order_ ^= better ? trial_ : 0;
    sweeps_between_trials_ =
        better ? 1 : std::min(sweeps_between_trials_ + 1 + (sweeps_between_trials_ / 2), most_sweeps_between_trials);
    sweeps_to_trial_ = sweeps_between_trials_;
    trial_ = 0;
  } else if (--sweeps_to_trial_ == 0) {
    constexpr std::array flips{chunks_descend | states_descend, states_descend, chunks_descend};
    trial_ = flips[trials_++ % flips.size()];
  }
  last_gain_ = gain;
}

Task<bool> Relaxation::raise(std::vector<double>& values, double goal, Work allowance, Moment& backups) {
  const int length = std::min(Agenda::chunk_length, model_->state_count());
  agenda_.restart(goal);
  while (agenda_.begin_sweep(((order_ ^ trial_) & chunks_descend) != 0)) {
    if (allowance <= 0) {
      co_return false;
    }
    Tally tally;
    auto slice = [&] { return sweep_a_slice(values, goal, tally); };
    for (bool more = true; more;) {
      const int before = tally.chunks;
      more = call_apart(slice);
      const Moment done = Moment{tally.chunks - before} * length;
      const Work cost = (done * backup_cost(*model_)) + (agenda_.chunk_count() / 32);
      backups += done;
      allowance -= cost;
      co_await Spend{cost};
    }
    choose_order(tally);
    if (!agenda_.knows_readers() && tally.moving_chunks > 0 && 2 * tally.moving_chunks < tally.chunks) {
      co_await agenda_.find_readers();
    }
  }
  co_return true;
}

}  // namespace bellman
