#include "web/app/ranking.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "engine/model/random.hpp"

namespace bellman::app {

void Ranking::update(std::span<const double> values, std::span<const std::int8_t> infinite, bool descending) {
  const auto key = [&](std::size_t state) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const double value = infinite.empty() || infinite[state] == 0 ? values[state] : infinite[state] * infinity;
    return std::isnan(value) ? infinity : (descending ? -value : value);
  };
  std::uint64_t fingerprint = 0;
  for (std::size_t state = 0; state < values.size(); ++state) {
    fingerprint += scramble(std::bit_cast<std::uint64_t>(key(state)) + state);
  }
  if (std::exchange(fingerprint_, fingerprint) == fingerprint && entries_.size() == values.size()) {
    return;
  }
  entries_.resize(values.size());
  for (std::size_t state = 0; state < values.size(); ++state) {
    entries_[state] = {key(state), static_cast<State>(state)};
  }
  split_.assign(2 * values.size(), false);
}

State Ranking::at(int rank) {
  auto first = entries_.begin();
  auto last = entries_.end();
  for (std::size_t range = 1; last - first > 1;) {
    const auto middle = first + ((last - first) / 2);
    if (!split_[range]) {
      std::nth_element(first, middle, last);
      split_[range] = true;
    }
    const bool later = entries_.begin() + rank >= middle;
    (later ? first : last) = middle;
    range = (2 * range) + (later ? 1 : 0);
  }
  return first->second;
}

int Ranking::rank_of(State state) const {
  const auto own = *std::ranges::find(entries_, state, &std::pair<double, State>::second);
  return static_cast<int>(std::ranges::count_if(entries_, [&](const auto& entry) { return entry < own; }));
}

}  // namespace bellman::app
