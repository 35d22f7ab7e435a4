// What a number of sampled episodes came to.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/episodes/exact.hpp"

namespace bellman {

struct Finish {
  Fate fate = Fate::timed_out;
  std::int64_t steps = 0;
  double reward = 0;
};

struct Counts {
  std::int64_t episodes = 0;
  std::array<std::int64_t, 4> by_fate{};
  std::int64_t won_steps = 0;
  double reward = 0;

  void add(const Finish& finish);
  [[nodiscard]] std::int64_t of(Fate fate) const { return by_fate[static_cast<std::size_t>(fate)]; }
  [[nodiscard]] Figures figures() const;

  bool operator==(const Counts&) const = default;
};

// The lengths of the episodes that ended. Bin k is from k × width + 1 to (k + 1) × width steps.
class Histogram {
 public:
  struct Bin {
    std::int64_t won = 0;
    std::int64_t lost = 0;
  };

  void add(const Finish& finish);
  [[nodiscard]] std::int64_t width() const { return std::int64_t{1} << shift_; }
  // Up to the last that is not empty.
  [[nodiscard]] std::span<const Bin> bins() const { return std::span(bins_).first(used_); }

 private:
  std::array<Bin, 64> bins_{};
  std::size_t used_ = 0;
  int shift_ = 0;
};

struct RunningPoint {
  std::int64_t episodes;
  std::int64_t wins;
  double reward;
};

struct Sample {
  Counts total;
  std::vector<Counts> repeats;  // The whole ones.
  Histogram lengths;
  // After every episode at first, then after every hundredth part more, and after the latest.
  std::vector<RunningPoint> running;

  void add(std::span<const Finish> finishes);
};

struct RateInterval {
  double low = 0;
  double high = 1;
};

// Wilson's score interval, at 95%.
RateInterval wilson_interval(std::int64_t wins, std::int64_t episodes);

struct Scatter {
  double mean = unknown;
  double deviation = unknown;  // The sample standard deviation, which divides by n − 1.
};

// Over the measurements. Those with no wins have no mean steps, and are left out of that.
Scatter scatter_of_wins(std::span<const Counts> measurements);
Scatter scatter_of_steps(std::span<const Counts> measurements);
Scatter scatter_of_returns(std::span<const Counts> measurements);

}  // namespace bellman
