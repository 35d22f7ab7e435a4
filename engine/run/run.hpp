// A solver that can be rewound and inspected, with its history and the true values beside it.
//
// Say where to go with seek() or step(), then call work() a little at a time until it is no longer busy().
// Rewinding restores a checkpoint and replays.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "engine/run/history.hpp"
#include "engine/run/watch.hpp"

namespace bellman {

// A sweep here is any pass, so an improvement is one step too. Without rounds, a round is a sweep.
enum class Stride : std::uint8_t { state, sweep, round };

class Run {
 public:
  static constexpr std::size_t default_memory_cap = std::size_t{96} << 20U;

  // The cap is on checkpoints: the lower it is, the longer a rewind replays.
  Run(std::shared_ptr<const Model> model, Method method, std::size_t memory_cap = default_memory_cap);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  Run(Run&&) noexcept;
  Run& operator=(Run&&) noexcept;
  ~Run();

  // 0 resets and `the_end` finishes. Seeking the present moment stops.
  void seek(Moment moment);
  // Steps count from target(), so quick repeats add up.
  void step(Stride stride);
  void step_back(Stride stride);

  // Does about this much: first towards the target, then for the truth and the watched state. Returns busy().
  bool work(Work budget);
  [[nodiscard]] bool busy() const;
  [[nodiscard]] bool arrived() const;
  [[nodiscard]] Moment target() const;

  [[nodiscard]] const Solver& solver() const;
  [[nodiscard]] const Progress& now() const { return solver().progress(); }

  // Every pass so far reached, those after the present moment included. A very long run keeps an even sample.
  [[nodiscard]] const std::vector<Record>& history() const;
  // The last record at or before the present moment, if any.
  [[nodiscard]] const Record* latest_record() const;
  // Known once the run has got there.
  [[nodiscard]] std::optional<Moment> end() const;
  // The record from which the arrows have been optimal up to the present moment, if they are.
  [[nodiscard]] const Record* optimal_since() const;
  // The arrows as they were before the pass that is under way or has just ended, to compare with arrows_of(solver()).
  // Empty when unknown.
  [[nodiscard]] const Arrows& former_arrows() const;

  // What the run is heading for: the optimal values, or the evaluated policy's. Null until known.
  [[nodiscard]] const Progress* truth() const;

  // Chooses the state that explanation() and trace() are about.
  void watch(std::optional<State> state);
  // Null until work() has caught up.
  [[nodiscard]] const Explanation* explanation() const;
  // Its value at moment 0 and at each record, as far as work() has got.
  [[nodiscard]] const std::vector<TracePoint>& trace() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace bellman
