#include "engine/episodes/leap.hpp"

#include <numeric>

namespace bellman {

void Tally::add(const Tally& later, double weight, double delay) {
  won += weight * later.won;
  lost += weight * later.lost;
  trapped += weight * later.trapped;
  won_steps += weight * (later.won_steps + (delay * later.won));
  walked += weight * later.walked;
  reward += weight * later.reward;
  trap_reward += weight * later.trap_reward;
  trap_reward_steps += weight * (later.trap_reward_steps + (delay * later.trap_reward));
}

std::vector<double> Leap::take(const double* from, Tally& tally, double delay) const {
  const std::size_t size = tallies.size();
  std::vector<double> to(size);
  for (std::size_t state = 0; state < size; ++state) {
    if (const double chance = from[state]; chance > 0) {
      tally.add(tallies[state], chance, delay);
      const double* row = &chances[state * size];
      for (std::size_t next = 0; next < size; ++next) {
        to[next] += chance * row[next];
      }
    }
  }
  return to;
}

Task<> Leap::lengthen() {
  Leap twice{.steps = 2 * steps, .tallies = tallies};
  for (const double* from = chances.data(); Tally& tally : twice.tallies) {
    const std::vector<double> row = take(from, tally, steps);
    from += row.size();
    // A sum that is 1 but for rounding would drift twice as far with every squaring.
    const double sum = std::accumulate(row.begin(), row.end(), tally.won + tally.lost + tally.trapped);
    for (const double chance : row) {
      twice.chances.push_back(chance / sum);
    }
    tally.add(std::exchange(tally, {}), 1 / sum, 0);
    co_await Spend{100 + std::ssize(chances)};
  }
  *this = std::move(twice);
}

}  // namespace bellman
