#include "engine/episodes/flow.hpp"

#include <algorithm>
#include <cmath>

namespace bellman {
namespace {

// Less than this is dropped, before it becomes subnormal and slow.
constexpr double least_chance = 1e-280;
// Steps are counted in doubles, since with no limit a leap can pass any integer.
constexpr double most_steps = 1e280;

class Follower {
 public:
  Follower(const Play& play, double limit, std::function<bool(const Flow&)> go_on)
      : play_(play),
        limit_(std::min(limit, most_steps)),
        steady_until_(play.switches.empty() ? limit_ : std::min(limit_, static_cast<double>(play.switches[0].step))),
        go_on_(std::move(go_on)),
        timetable_(play),
        chances_(play.reachable.size()),
        next_chances_(play.reachable.size()) {}

  Task<Flow> run() {
    for (const Start& start : play_.game.starts()) {
      arrive(start.state, start.probability, 0, flow_.tally);
    }
    turn_over();
    while (!is_over()) {
      co_await step();
      // A short wait is walked: that is quick, and gives a point for every step.
      if (steady_until_ < 1024 + (16 * flow_.steps)) {
        continue;
      }
      if (is_worth_squaring()) {
        co_await leap_by_squaring();
      } else if (const double period = find_period(); period > 0) {
        co_await leap_by_laps(period);
      }
    }
    co_return flow_;
  }

 private:
  struct Share {
    int number;
    double share;
  };

  [[nodiscard]] bool is_over() const {
    const double scale = play_.can_win ? flow_.tally.won : 1;
    return stopped_ || flow_.steps >= limit_ || flow_.playing <= std::max(1e-22 * scale, least_chance);
  }

  void report() { stopped_ = stopped_ || (go_on_ && !go_on_(flow_)); }

  // In a state that has actions, after `steps` of the tally's steps.
  void arrive(State state, double chance, double steps, Tally& tally) {
    if (const MoveRow row = play_.rows[state]; row.count == 0) {
      tally.trapped += chance;
      tally.trap_reward += chance * play_.trap_rewards[row.first];
      tally.trap_reward_steps += chance * play_.trap_rewards[row.first] * steps;
    } else if (chance > least_chance) {
      const int number = play_.numbers[state];
      if (next_chances_[number] == 0) {
        next_active_.push_back(number);
      }
      next_chances_[number] += chance;
    }
  }

  // Takes one step from the state with this number.
  Work spread(int number, double chance, Tally& tally) {
    const State state = play_.reachable[number];
    const MoveRow row = timetable_.rows()[state];
    tally.walked += chance;
    for (const Move& move : play_.moves_of(row)) {
      const double part = chance * move.probability;
      const State next = follow(move.link, state);
      tally.reward += part * move.reward;
      if (!move.done && play_.numbers[next] >= 0) {
        arrive(next, part, 1, tally);
      } else if (play_.game.fate_of(next, move.reward) == Fate::won) {
        tally.won += part;
        tally.won_steps += part;
      } else {
        tally.lost += part;
      }
    }
    return 10 + (5 * row.count);
  }

  __attribute__((noinline)) Work spread_some(std::size_t& place, Tally& tally) {
    Work work = 100;
    for (; place < active_.size() && work < slice_of_work; ++place) {
      work += spread(active_[place], std::exchange(chances_[active_[place]], 0), tally);
    }
    return work;
  }

  void turn_over() {
    std::swap(chances_, next_chances_);
    std::swap(active_, next_active_);
    next_active_.clear();
    flow_.playing = 0;
    for (const int number : active_) {
      flow_.playing += chances_[number];
    }
  }

  // Returns what happened in it.
  Task<Tally> step() {
    if (flow_.steps >= steady_until_) {
      timetable_.advance_to(static_cast<std::int64_t>(flow_.steps));
    }
    Tally tally;
    for (std::size_t place = 0; place < active_.size();) {
      const Work work = spread_some(place, tally);
      work_ += work;
      co_await Spend{work};
    }
    turn_over();
    flow_.tally.add(tally, 1, flow_.steps++);
    report();
    co_return tally;
  }

  // Leaps to the end of the steady steps, which must be a whole number of leaps away. Leaps grow with the steps
  // taken, so that those who watch see a smooth curve.
  Task<> leap_on(Leap leap, std::vector<double>& chances) {
    while (flow_.steps < steady_until_ && !is_over()) {
      const double leaps_left = (steady_until_ - flow_.steps) / leap.steps;
      if (flow_.steps >= 32 * leap.steps && std::fmod(leaps_left, 2) == 0) {
        co_await leap.lengthen();
        continue;
      }
      chances = leap.take(chances.data(), flow_.tally, flow_.steps);
      flow_.steps += leap.steps;
      flow_.playing = 0;
      for (const double chance : chances) {
        flow_.playing += chance;
      }
      report();
      co_await Spend{100 + std::ssize(leap.chances)};
    }
  }

  // Once stepping has cost as much as squaring would, so that the worse choice never more than doubles the time.
  // The first steps are always walked, so that the chance by limit has a point for each of the usual limits.
  [[nodiscard]] bool is_worth_squaring() const {
    const Work size = std::ssize(chances_);
    return size <= 1024 && flow_.steps >= 500 && work_ > 10 * size * size * size;
  }

  Task<> leap_by_squaring() {
    Leap leap;
    for (int number = 0; const State state : play_.reachable) {
      Tally& tally = leap.tallies.emplace_back();
      if (play_.rows[state].count > 0) {
        spread(number, 1, tally);
      } else {
        tally.trapped = 1;
      }
      leap.chances.insert(leap.chances.end(), next_chances_.begin(), next_chances_.end());
      std::ranges::fill(next_chances_, 0);
      next_active_.clear();
      ++number;
    }
    co_await leap_on(std::move(leap), chances_);
    active_.clear();
    for (int number = 0; const double chance : chances_) {
      if (chance > 0) {
        active_.push_back(number);
      }
      ++number;
    }
  }

  // How many steps ago the chances were in these same proportions, or 0 (Brent's search for a cycle). They may differ
  // by so little that, at that rate, they would still agree to eight digits at the limit.
  double find_period() {
    const double period = flow_.steps - shares_taken_;
    const double slack = std::min(1e-12, 1e-8 * period / std::min(steady_until_, 1e9));
    const auto agrees = [&](const Share& was) {
      return std::abs((chances_[was.number] / flow_.playing) - was.share) <= slack * was.share;
    };
    if (shares_.size() == active_.size() && std::ranges::all_of(shares_, agrees)) {
      return period;
    }
    if (period >= shares_taken_) {
      shares_taken_ = flow_.steps;
      shares_.clear();
      for (const int number : active_) {
        shares_.push_back({number, chances_[number] / flow_.playing});
      }
    }
    return 0;
  }

  // Chances that repeat themselves are a chain of one state, whose step is a lap.
  Task<> leap_by_laps(double period) {
    while (steady_until_ < most_steps && std::fmod(steady_until_ - flow_.steps, period) != 0 && !is_over()) {
      co_await step();
    }
    const double before = flow_.playing;
    Leap lap{.steps = 0, .tallies = {{}}};
    while (lap.steps < period && !is_over()) {
      const Tally tally = co_await step();
      lap.tallies[0].add(tally, 1 / before, lap.steps++);
    }
    if (is_over()) {
      co_return;
    }
    const double after = flow_.playing;
    lap.chances = {after / before};
    std::vector<double> playing{after};
    co_await leap_on(std::move(lap), playing);
    for (const int number : active_) {
      chances_[number] *= flow_.playing / after;
    }
  }

  const Play& play_;
  double limit_;
  double steady_until_;  // The rows do not change before this step.
  std::function<bool(const Flow&)> go_on_;
  Timetable timetable_;
  Flow flow_;
  bool stopped_ = false;
  Work work_ = 0;

  // By a state's number in the play, with a list of those that are not 0.
  std::vector<double> chances_;
  std::vector<double> next_chances_;
  std::vector<int> active_;
  std::vector<int> next_active_;

  std::vector<Share> shares_;
  double shares_taken_ = 0;
};

}  // namespace

Task<Flow> follow_flow(const Play& play, double limit, std::function<bool(const Flow&)> go_on) {
  Follower follower(play, limit, std::move(go_on));
  co_return co_await follower.run();
}

}  // namespace bellman
