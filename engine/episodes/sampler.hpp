// Plays episodes by the million. Each has its own stream of random numbers, which depends only on the seed, its repeat
// and its place in the repeat, so the first episodes of a long measurement are those of a short one.
#pragma once

#include <cstdint>

#include "engine/episodes/sample.hpp"
#include "engine/model/random.hpp"

namespace bellman {

struct Experiment {
  std::int64_t episodes = 1;  // In each repeat.
  std::int64_t repeats = 1;
  std::uint64_t seed = 1;

  bool operator==(const Experiment&) const = default;
};

// Reads `episodes`, `repeats` and `seed`.
Experiment experiment_of(const Settings& settings);

// Episodes that take no more steps than this on average are always played, however many are asked for.
inline constexpr std::int64_t ordinary_walk = 10'000;

// Longer ones get a billion steps between them, or `ordinary_walk` for each that was asked for if that is more. Fewer
// are then played, perhaps none, since to cut them short would bias every figure.
Experiment affordable(Experiment wanted, double mean_walk);

Random random_for_episode(std::uint64_t seed, std::int64_t repeat, std::int64_t episode);

// Draws one of a game's starts.
class StartDraw {
 public:
  explicit StartDraw(std::span<const Start> starts);
  State operator()(Random& random) const;

 private:
  std::span<const Start> starts_;
  std::vector<double> sums_;
};

// Fills the sample as it goes.
Task<> sample_episodes(const Play& play, Experiment experiment, Sample& sample);

}  // namespace bellman
