#include "engine/episodes/sampler.hpp"

#include <algorithm>
#include <cmath>

namespace bellman {
namespace {

constexpr double steps_allowed = 1e9;
// With no limit, an episode that is unlucky enough to outlast this, far beyond any mean that is played, is a time-out.
constexpr std::int64_t longest_walk = 4'000'000'000;

// Episodes walk side by side, a step each in turn, so that the processor works on several while each waits for memory.
class Batch {
 public:
  static constexpr std::int64_t capacity = 1024;

  explicit Batch(const Play& play) : play_(play), draw_start_(play.game.starts()), timetable_(play) {}

  void begin(std::uint64_t seed, std::int64_t repeat, std::int64_t first, std::int64_t count) {
    timetable_.rewind();
    steps_ = 0;
    finishes_.resize(count);
    for (int place = 0; place < count; ++place) {
      Walker walker{.random = random_for_episode(seed, repeat, first + place), .place = place};
      walker.state = draw_start_(walker.random);
      if (play_.rows[walker.state].count > 0) {
        walkers_.push_back(walker);
      } else {
        finishes_[place] = in_trap(walker);
      }
    }
  }

  [[nodiscard]] bool done() const { return walkers_.empty(); }
  [[nodiscard]] std::span<const Finish> finishes() const { return finishes_; }

  __attribute__((noinline)) Work walk() {
    const std::int64_t limit = std::min(play_.game.limit, longest_walk);
    Work work = 0;
    while (!done() && steps_ < limit && work < slice_of_work) {
      work += 8 + (4 * std::ssize(walkers_));
      timetable_.advance_to(steps_++);
      step();
    }
    for (; steps_ == limit && !done(); walkers_.pop_back()) {
      finishes_[walkers_.back().place] = {Fate::timed_out, steps_, walkers_.back().reward};
    }
    return work;
  }

 private:
  struct Walker {
    Random random;
    double reward = 0;
    State state = 0;
    int place = 0;
  };

  void step() {
    const MoveRow* rows = timetable_.rows();
    const Move* moves = play_.moves.data();
    Walker* end = walkers_.data() + walkers_.size();
    for (Walker* walker = walkers_.data(); walker != end;) {
      const State from = walker->state;
      const Move& move = draw_move(moves, rows[from], walker->random.bits());
      const State to = follow(move.link, from);
      walker->reward += move.reward;
      walker->state = to;
      if (!move.done && rows[to].count > 0) [[likely]] {
        ++walker;
        continue;
      }
      const bool ended = move.done || rows[to].first < 0;
      finishes_[walker->place] =
          ended ? Finish{play_.game.fate_of(to, move.reward), steps_, walker->reward} : in_trap(*walker);
      *walker = *--end;
    }
    walkers_.erase(walkers_.begin() + (end - walkers_.data()), walkers_.end());
  }

  [[nodiscard]] Finish in_trap(const Walker& walker) const {
    const double reward = play_.trap_rewards[play_.rows[walker.state].first];
    const std::int64_t limit = play_.game.limit;
    if (limit == no_limit) {
      return {Fate::endless, steps_, walker.reward + reward};
    }
    return {Fate::timed_out, limit, walker.reward + (reward * static_cast<double>(limit - steps_))};
  }

  const Play& play_;
  StartDraw draw_start_;
  Timetable timetable_;
  std::vector<Walker> walkers_;
  std::vector<Finish> finishes_;
  std::int64_t steps_ = 0;
};

}  // namespace

Experiment experiment_of(const Settings& settings) {
  return {settings.integer("episodes"), settings.integer("repeats"),
          static_cast<std::uint64_t>(settings.integer("seed"))};
}

Experiment affordable(Experiment wanted, double mean_walk) {
  if (mean_walk <= ordinary_walk) {
    return wanted;
  }
  const auto episodes = static_cast<double>(wanted.episodes);
  const double steps = std::max(steps_allowed / static_cast<double>(wanted.repeats), episodes * ordinary_walk);
  const bool any = mean_walk <= steps_allowed / 10;
  wanted.episodes = any ? static_cast<std::int64_t>(std::min(episodes, steps / mean_walk)) : 0;
  return wanted;
}

Random random_for_episode(std::uint64_t seed, std::int64_t repeat, std::int64_t episode) {
  return Random(scramble(~seed) + (static_cast<std::uint64_t>(repeat) << 32U) + episode);
}

StartDraw::StartDraw(std::span<const Start> starts) : starts_(starts) {
  // The last start takes whatever is left, so it needs no sum.
  double sum = 0;
  for (const Start& start : starts.first(starts.size() - 1)) {
    sums_.push_back(sum += start.probability);
  }
}

State StartDraw::operator()(Random& random) const {
  return starts_[std::ranges::upper_bound(sums_, random.unit()) - sums_.begin()].state;
}

Task<> sample_episodes(const Play& play, Experiment experiment, Sample& sample) {
  Batch batch(play);
  for (std::int64_t repeat = 0; repeat < experiment.repeats && experiment.episodes > 0; ++repeat) {
    Counts counts;
    while (counts.episodes < experiment.episodes) {
      batch.begin(experiment.seed, repeat, counts.episodes,
                  std::min(Batch::capacity, experiment.episodes - counts.episodes));
      while (!batch.done()) {
        co_await Spend{batch.walk()};
      }
      for (const Finish& finish : batch.finishes()) {
        counts.add(finish);
      }
      sample.add(batch.finishes());
      co_await Spend{100 + (40 * std::ssize(batch.finishes()))};
    }
    sample.repeats.push_back(counts);
  }
}

}  // namespace bellman
