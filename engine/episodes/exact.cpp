#include "engine/episodes/exact.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/episodes/flow.hpp"
#include "engine/solvers/evaluation.hpp"

namespace bellman {
namespace {

constexpr double for_ever = std::numeric_limits<double>::infinity();

// The expected sum, over a whole episode, of something that each state pays.
struct Total {
  std::vector<double> by_state;
  double mean = 0;  // Over the starts.
  double error = 0;
  bool pays_for_ever = false;

  [[nodiscard]] bool has_digits() const { return error <= 1e-7 * std::abs(mean); }
  [[nodiscard]] double if_near() const { return error <= 1e-6 * std::max(1.0, std::abs(mean)) ? mean : unknown; }
};

Task<Total> total_of(Play& play, std::vector<double> pay) {
  std::swap(play.chain.rewards, pay);
  Evaluation evaluation = co_await evaluate(play.chain, 1);
  std::swap(play.chain.rewards, pay);
  Total total{.by_state = std::move(evaluation.values),
              .error = evaluation.error_bound,
              .pays_for_ever = !evaluation.infinite.empty()};
  for (const Start& start : play.game.starts()) {
    total.mean += start.probability * total.by_state[play.numbers[start.state]];
  }
  co_return total;
}

// By reachable state, the chance that its next move is an ending with this fate.
Task<std::vector<double>> chances_of_ending(const Play& play, Fate fate) {
  std::vector<double> chances(play.reachable.size());
  for (int number = 0; const State state : play.reachable) {
    if (play.chain.endings[number] > 0) {
      for (const Move& move : play.moves_of(play.rows[state])) {
        const State next = follow(move.link, state);
        const bool ends = move.done || play.numbers[next] < 0;
        chances[number] += ends && play.game.fate_of(next, move.reward) == fate ? move.probability : 0;
      }
      co_await Spend{20 + (5 * play.rows[state].count)};
    }
    ++number;
  }
  co_return chances;
}

// Where the graph leaves no doubt, no sum is needed.
Task<Total> chance_of(Play& play, Fate fate) {
  const bool possible = fate == Fate::won ? play.can_win : play.can_lose;
  if (!possible || (!play.can_circle && play.can_win != play.can_lose)) {
    const double chance = possible ? 1 : 0;
    co_return Total{.by_state = std::vector(play.reachable.size(), chance), .mean = chance};
  }
  Total total = co_await total_of(play, co_await chances_of_ending(play, fate));
  total.mean = std::clamp(total.mean, 0.0, 1.0);
  co_return total;
}

Task<Total> steps_outside_traps(Play& play) {
  std::vector<double> pay;
  for (const State state : play.reachable) {
    pay.push_back(play.rows[state].count > 0 ? 1 : 0);
  }
  return total_of(play, std::move(pay));
}

Exact figures_of(const Play& play, const Flow& flow, double limit) {
  const Tally& tally = flow.tally;
  Exact exact;
  exact.won = std::min(tally.won, 1.0);
  exact.lost = std::min(tally.lost, 1.0);
  exact.mean_steps = tally.won > 0 ? tally.won_steps / tally.won : unknown;
  exact.mean_walk = tally.walked;
  if (limit == for_ever) {
    exact.endless = std::min(tally.trapped, 1.0);
    exact.mean_return = std::accumulate(play.trap_rewards.begin(), play.trap_rewards.end(), tally.reward);
  } else {
    exact.timed_out = std::min(tally.trapped + (flow.steps >= limit ? flow.playing : 0), 1.0);
    exact.mean_return = tally.reward + ((tally.trap_reward * limit) - tally.trap_reward_steps);
  }
  return exact;
}

// A linear solve loses a tiny chance, or an astronomically long episode, in its rounding. Following the flow does not,
// but it can take for ever, so it gets a few seconds' work.
Task<std::optional<Exact>> figures_by_flow(const Play& play) {
  Task<Flow> task = follow_flow(play, for_ever);
  for (Work left = 5'000'000'000; left > 0 && !task.done();) {
    Work budget = slice_of_work;
    task.advance(budget);
    left -= slice_of_work - budget;
    co_await Spend{slice_of_work - budget};
  }
  if (!task.done() || task.result().playing > 1e-9) {
    co_return std::nullopt;
  }
  co_return figures_of(play, task.result(), for_ever);
}

// Every class that the play can circle in must be a trap, with its rewards in all.
Task<Exact> figures_with_no_limit(Play& play, const Total& walk) {
  Exact exact;
  exact.mean_walk = walk.if_near();
  Total won = co_await chance_of(play, Fate::won);
  exact.won = won.if_near();
  bool has_digits = walk.has_digits() && won.has_digits();
  if (play.can_circle) {
    exact.lost = (co_await chance_of(play, Fate::lost)).if_near();
    exact.endless = std::max(1 - exact.won - exact.lost, 0.0);
  } else {
    exact.lost = 1 - exact.won;
  }
  if (play.can_win && !play.can_lose && !play.can_circle) {
    exact.mean_steps = exact.mean_walk;
  } else if (play.can_win && has_digits) {
    // Each step counts with the chance that the episode goes on to be won.
    const Total steps = co_await total_of(play, std::move(won.by_state));
    has_digits = steps.has_digits();
    exact.mean_steps = has_digits ? steps.mean / won.mean : unknown;
  }
  exact.mean_return = std::accumulate(play.trap_rewards.begin(), play.trap_rewards.end(), 0.0);
  if (exact.mean_return == 0) {
    exact.mean_return = (co_await total_of(play, play.chain.rewards)).if_near();
  }
  if (!has_digits) {
    exact = (co_await figures_by_flow(play)).value_or(exact);
  }
  co_return exact;
}

bool circles_only_for_nothing(const Play& play) {
  const StateLists& components = play.chain.components.members;
  for (int component = 0; play.can_circle && component < components.size(); ++component) {
    const MoveRow row = play.rows[play.reachable[components[component][0]]];
    if (play.chain.is_closed(component) && (row.count > 0 || play.trap_rewards[row.first] != 0)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Task<Exact> exact_figures(Play& play) {
  if (play.game.limit == no_limit) {
    const Total walk = co_await steps_outside_traps(play);
    co_return co_await figures_with_no_limit(play, walk);
  }
  const auto limit = static_cast<double>(play.game.limit);
  if (limit > 10'000 && play.switches.empty() && circles_only_for_nothing(play)) {
    // By Markov's inequality, an episode outlasts e × the longest expected walk with a chance of at most 1/e, and so
    // outlasts 150 times it with a chance below 1e-23.
    const Total walk = co_await steps_outside_traps(play);
    if (limit > 150 * (std::ranges::max(walk.by_state) + walk.error)) {
      Exact exact = co_await figures_with_no_limit(play, walk);
      std::swap(exact.timed_out, exact.endless);
      co_return exact;
    }
  }
  co_return figures_of(play, co_await follow_flow(play, limit), limit);
}

Task<double> mean_walk(Play& play) {
  const Total walk = co_await steps_outside_traps(play);
  const double longest = walk.pays_for_ever ? for_ever : walk.mean + walk.error;
  co_return std::min(longest, static_cast<double>(play.game.limit));
}

Task<double> eventual_chance(Play& play) {
  const Total won = co_await chance_of(play, Fate::won);
  co_return won.if_near();
}

Task<> trace_chance_by_limit(const Play& play, double eventual, std::vector<CurvePoint>& curve) {
  const bool limited = play.game.limit != no_limit;
  const double limit = limited ? static_cast<double>(play.game.limit) : 0;
  const double furthest = play.switches.empty() ? 1e9 : limit;
  curve = {{0, 0}};
  const Flow last = co_await follow_flow(play, furthest, [&](const Flow& flow) {
    if (flow.steps >= std::floor(1.002 * curve.back().limit) || flow.steps == limit) {
      curve.push_back({flow.steps, flow.tally.won});
    }
    const bool arrived = flow.tally.won >= 0.999 * eventual && (flow.tally.won > 0 || !play.can_win);
    return !arrived || flow.steps < std::min(limit, 10'000.0);
  });
  if (last.steps > curve.back().limit) {
    curve.push_back({last.steps, last.tally.won});
  }
}

}  // namespace bellman
