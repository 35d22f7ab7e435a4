#include "engine/episodes/sample.hpp"

#include <algorithm>
#include <cmath>

namespace bellman {
namespace {

// Welford's method.
Scatter scatter_of(std::span<const Counts> measurements, double (*figure)(const Counts&)) {
  double count = 0;
  double mean = 0;
  double squares = 0;
  for (const Counts& counts : measurements) {
    if (const double value = figure(counts); std::isfinite(value)) {
      const double distance = value - mean;
      mean += distance / ++count;
      squares += distance * (value - mean);
    }
  }
  return {count > 0 ? mean : unknown, count > 1 ? std::sqrt(squares / (count - 1)) : unknown};
}

}  // namespace

void Counts::add(const Finish& finish) {
  ++episodes;
  ++by_fate[static_cast<std::size_t>(finish.fate)];
  won_steps += finish.fate == Fate::won ? finish.steps : 0;
  reward += finish.reward;
}

Figures Counts::figures() const {
  const auto ratio = [](auto part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : unknown;
  };
  return {.won = ratio(of(Fate::won), episodes),
          .lost = ratio(of(Fate::lost), episodes),
          .timed_out = ratio(of(Fate::timed_out), episodes),
          .endless = ratio(of(Fate::endless), episodes),
          .mean_steps = ratio(won_steps, of(Fate::won)),
          .mean_return = ratio(reward, episodes)};
}

void Histogram::add(const Finish& finish) {
  if (finish.fate != Fate::won && finish.fate != Fate::lost) {
    return;
  }
  while (finish.steps > width() * std::ssize(bins_)) {
    const auto narrow = std::exchange(bins_, {});
    for (std::size_t bin = 0; bin < used_; ++bin) {
      bins_[bin / 2].won += narrow[bin].won;
      bins_[bin / 2].lost += narrow[bin].lost;
    }
    used_ = (used_ + 1) / 2;
    ++shift_;
  }
  const auto bin = static_cast<std::size_t>((finish.steps - 1) >> shift_);
  bins_[bin].won += finish.fate == Fate::won ? 1 : 0;
  bins_[bin].lost += finish.fate == Fate::lost ? 1 : 0;
  used_ = std::max(used_, bin + 1);
}

void Sample::add(std::span<const Finish> finishes) {
  const auto due_after = [&](std::size_t points) {
    const std::int64_t last = points > 0 ? running[points - 1].episodes : 0;
    return last + 1 + (last / 100);
  };
  if (!running.empty() && running.back().episodes < due_after(running.size() - 1)) {
    running.pop_back();
  }
  std::int64_t due = due_after(running.size());
  for (const Finish& finish : finishes) {
    total.add(finish);
    lengths.add(finish);
    if (total.episodes == due || &finish == &finishes.back()) {
      running.push_back({total.episodes, total.of(Fate::won), total.reward});
      due = due_after(running.size());
    }
  }
}

RateInterval wilson_interval(std::int64_t wins, std::int64_t episodes) {
  constexpr double z = 1.959963984540054;
  const auto won = static_cast<double>(wins);
  const auto count = static_cast<double>(episodes);
  if (episodes == 0) {
    return {};
  }
  const double centre = won + (z * z / 2);
  const double reach = z * std::sqrt((won * (count - won) / count) + (z * z / 4));
  return {wins == 0 ? 0 : (centre - reach) / (count + (z * z)),
          wins == episodes ? 1 : (centre + reach) / (count + (z * z))};
}

Scatter scatter_of_wins(std::span<const Counts> measurements) {
  return scatter_of(measurements, [](const Counts& counts) { return static_cast<double>(counts.of(Fate::won)); });
}

Scatter scatter_of_steps(std::span<const Counts> measurements) {
  return scatter_of(measurements, [](const Counts& counts) { return counts.figures().mean_steps; });
}

Scatter scatter_of_returns(std::span<const Counts> measurements) {
  return scatter_of(measurements, [](const Counts& counts) { return counts.figures().mean_return; });
}

}  // namespace bellman
