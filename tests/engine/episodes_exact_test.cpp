// The exact figures, against closed forms and against a plain recursion over every step.
#include "tests/engine/brute_force.hpp"
#include "tests/engine/playing.hpp"

namespace bellman::test {
namespace {

struct Expectation {
  double won = 0;
  double lost = 0;
  double won_steps = 0;
  double reward = 0;
};

// Backwards from the last step, which is the other way round from the engine.
Expectation by_recursion(const Table& table, const Weights& weights, State start, int limit) {
  double best_ending = -1e9;
  const auto ends = [&](const Outcome& outcome) { return outcome.done || table[outcome.next].empty(); };
  const auto for_each_outcome = [&](const auto& visit) {
    for (std::size_t state = 0; state < table.size(); ++state) {
      for (std::size_t action = 0; action < table[state].size(); ++action) {
        for (const Outcome& outcome : table[state][action]) {
          visit(state, weights[state][action] * outcome.probability, outcome);
        }
      }
    }
  };
  for_each_outcome([&](std::size_t, double, const Outcome& outcome) {
    best_ending = ends(outcome) && outcome.probability > 0 ? std::max(best_ending, outcome.reward) : best_ending;
  });
  std::vector<Expectation> later(table.size());
  for (int left = 1; left <= limit; ++left) {
    std::vector<Expectation> now(table.size());
    for_each_outcome([&](std::size_t state, double chance, const Outcome& outcome) {
      const bool goal = best_ending > 0 ? outcome.reward > 0 : outcome.reward == best_ending;
      const Expectation then = ends(outcome) ? Expectation{goal ? 1.0 : 0.0, goal ? 0.0 : 1.0} : later[outcome.next];
      now[state].won += chance * then.won;
      now[state].lost += chance * then.lost;
      now[state].won_steps += chance * (then.won_steps + then.won);
      now[state].reward += chance * (outcome.reward + then.reward);
    });
    later = now;
  }
  return later[start];
}

struct RandomCase {
  Table table;
  Weights weights;
  Plan plan;
  WorldSource source;

  explicit RandomCase(std::uint64_t seed) : table(random_table(seed)), source(source_of(model_of(table))) {
    Random random(seed);
    plan.policy = Policy::uniform(*model_of(table));
    for (State state = 0; const auto& actions : table) {
      std::vector<double>& row = weights.emplace_back(actions.size());
      for (int quarter = 0; quarter < 4 && !row.empty(); ++quarter) {
        row[seed % 2 == 0 ? random.below(static_cast<int>(row.size())) : (seed + state) % row.size()] += 0.25;
      }
      if (!row.empty()) {
        plan.policy.mix(state, row);
      }
      ++state;
    }
  }

  [[nodiscard]] Simulation play(const std::string& settings) const {
    return simulated(setup_of(source, "start=0 " + settings), plan);
  }
};

void check_against(const Exact& exact, const Expectation& expected) {
  CHECK(exact.won == closely(expected.won));
  CHECK(exact.lost == doctest::Approx(expected.lost).epsilon(1e-9));
  CHECK(exact.won + exact.lost + exact.timed_out + exact.endless == closely(1));
  if (expected.won > 0) {
    CHECK(exact.mean_steps == closely(expected.won_steps / expected.won));
  } else {
    CHECK(std::isnan(exact.mean_steps));
  }
}

Exact exact_of(const Table& table, const std::string& settings) {
  return *simulate(source_of(model_of(table)), "policy=uniform start=0 episodes=1 " + settings).exact;
}

}  // namespace

TEST_CASE("exact figures within a limit match a recursion, on random models and stochastic policies") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const RandomCase random(seed);
    for (const int limit : {1, 7, 3001}) {
      if (random.table[0].empty()) {
        continue;
      }
      INFO("seed ", seed, ", limit ", limit);
      const Exact exact = *random.play("episodes=1 max-steps=" + std::to_string(limit)).exact;
      const Expectation expected = by_recursion(random.table, random.weights, 0, limit);
      check_against(exact, expected);
      CHECK(exact.mean_return == doctest::Approx(expected.reward).epsilon(1e-8));
    }
  }
}

TEST_CASE("exact figures with no limit, or a huge one, are those of a long game") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const RandomCase random(seed);
    if (random.table[0].empty()) {
      continue;
    }
    INFO("seed ", seed);
    const Expectation expected = by_recursion(random.table, random.weights, 0, 9000);
    const Exact exact = *random.play("episodes=1 max-steps=none").exact;
    check_against(exact, expected);
    check_against(*random.play("episodes=1 max-steps=1000000000").exact, expected);
    CHECK(exact.timed_out == 0);
    if (const double value = policy_values(random.table, random.weights, 1)[0]; std::isfinite(value)) {
      CHECK(exact.mean_return == doctest::Approx(value).epsilon(1e-9));
    } else {
      CHECK(!std::isfinite(exact.mean_return));
    }
  }
}

TEST_CASE("sampled figures agree with exact ones, on random models and stochastic policies") {
  constexpr double episodes = 4000;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const RandomCase random(seed);
    if (random.table[0].empty()) {
      continue;
    }
    INFO("seed ", seed);
    const Simulation played =
        random.play(std::string("episodes=200 repeats=20 max-steps=") + (seed % 3 ? "9" : "none"));
    const Figures sampled = played.sample.total.figures();
    for (const auto fate : {&Figures::won, &Figures::lost, &Figures::timed_out, &Figures::endless}) {
      const double chance = (*played.exact).*fate;
      CHECK(std::abs(sampled.*fate - chance) <= (5 * std::sqrt(std::abs(chance * (1 - chance)) / episodes)) + 1e-9);
    }
    const auto agrees = [](Scatter scatter, double exact) {
      return std::abs(scatter.mean - exact) <= (6 * scatter.deviation / std::sqrt(20)) + 0.01;
    };
    CHECK((!std::isfinite(played.exact->mean_return) ||
           agrees(scatter_of_returns(played.sample.repeats), played.exact->mean_return)));
    CHECK((played.exact->won < 0.1 || agrees(scatter_of_steps(played.sample.repeats), played.exact->mean_steps)));
  }
}

TEST_CASE("a billion steps of a slow chain match the closed form") {
  // Two waits in a row, each ended with chance p a step: the sum of two geometric times.
  constexpr double p = 1e-9;
  const Table table{{{{1 - p, 0, -1}, {p, 1, -1}}}, {{{1 - p, 1, -1}, {p, 1, -1, true}}}};
  const Exact within = exact_of(table, "max-steps=1000000000");
  CHECK(within.won == closely(1 - (2 / std::exp(1.0)), 1e-7));
  CHECK(within.mean_return == closely(-1e9 * (2 - (3 / std::exp(1.0))), 1e-7));
  CHECK(exact_of(table, "max-steps=none").mean_steps == closely(2 / p));
}

TEST_CASE("a long limit in a large world that repeats itself is leapt over") {
  // A ring too large to square, which pays 1 a lap and is left with chance 1e-6 each time round.
  constexpr int size = 1500;
  Table ring(size);
  for (State state = 0; state + 1 < size; ++state) {
    ring[state] = {{{1, state + 1, 0}}};
  }
  ring.back() = {{{1 - 1e-6, 0, 1}, {1e-6, 0, 1, true}}};
  const Exact exact = exact_of(ring, "max-steps=1000000000");
  const double left = -std::expm1(666'666 * std::log1p(-1e-6));
  CHECK(exact.won == closely(left, 1e-8));
  CHECK(exact.mean_return == closely(left / 1e-6, 1e-8));
}

TEST_CASE("a world that never ends pays at its average rate for as long as the limit") {
  // Sutton and Barto's best loop is five steps long and pays 10. From row 0, column 1 the first step is paid.
  const Simulation played = simulate("gridworld-5x5", "start=0,1 max-steps=1000000000");
  CHECK(played.exact->mean_return == closely(2e9));
  CHECK(played.exact->timed_out == closely(1));
  CHECK(played.sample.total.episodes == 0);
}

TEST_CASE("an astronomically long episode has its figures, and is not played") {
  // A walk that drifts back from its goal. It takes t(k) = 10 + 9 t(k - 1) steps to get from k to k + 1.
  constexpr int size = 40;
  Table corridor(size);
  double to_next = 0;
  double steps = 0;
  for (State state = 0; state < size; ++state) {
    const bool last = state + 1 == size;
    corridor[state] = {{{0.9, std::max(state - 1, 0), 0}, {0.1, last ? state : state + 1, last ? 1.0 : 0.0, last}}};
    steps += to_next = 10 + (9 * to_next);
  }
  const Simulation played = simulate(source_of(model_of(corridor)), "policy=uniform start=0");
  CHECK(played.exact->won == closely(1));
  CHECK(played.exact->mean_steps == closely(steps, 1e-6));
  CHECK(played.sample.total.episodes == 0);
}

TEST_CASE("a tiny chance keeps its digits") {
  // The gambler's ruin, a unit at a time from a capital of 1.
  const Exact exact = *simulate("gambler", "policy=1 start=1 episodes=1").exact;
  CHECK(exact.won == closely(0.5 / (std::pow(1.5, 100) - 1), 1e-6));
  CHECK(exact.mean_steps > 99);
}

TEST_CASE("the chance by limit is the exact chance at each limit, and rises to the eventual one") {
  Simulation played = simulate("frozenlake-4x4", "episodes=1");
  find_chance_by_limit(played).finish();
  const auto at = [&](double limit) {
    return std::ranges::find(played.chance_by_limit, limit, &CurvePoint::limit)->won;
  };
  CHECK(at(5) == 0);
  CHECK(at(100) == closely(0.7401648978));
  CHECK(at(200) == closely(0.8163841743));
  CHECK(*played.eventual_chance == closely(14.0 / 17));
  CHECK(played.chance_by_limit.back().won == closely(14.0 / 17, 1.1e-3));
}

TEST_CASE("a horizon is played with the best action for the steps left") {
  const Simulation played = simulate("frozenlake-4x4", "gamma=1 horizon=100 episodes=20000");
  CHECK(played.exact->won == closely(0.7441902878));
  CHECK(played.sample.total.figures().won == closely(0.7441902878, 0.02));
  // With 40 steps, the policy for 40 steps left, held throughout, does worse than the plan.
  const Setup setup = setup_of("frozenlake-4x4", "gamma=1 horizon=40 episodes=20000");
  const Plan plan = plan_of(setup);
  const Simulation planned = simulated(setup, plan);
  CHECK(planned.exact->won == closely(result_of(solved(setup)).values[0]));
  CHECK(planned.sample.total.figures().won == closely(planned.exact->won, 0.03));
  CHECK(simulated(setup, {plan.policy, plan.horizon}).exact->won < 0.99 * planned.exact->won);

  CHECK(simulate("frozenlake-4x4", "gamma=1 success-rate=1 horizon=100 episodes=1").exact->mean_steps == 6);
  CHECK(simulate("frozenlake-4x4", "gamma=1 horizon=1000000000 max-steps=none episodes=10").exact->won ==
        closely(14.0 / 17));
}

TEST_CASE("a plan's policy for any number of steps left is best for that horizon") {
  const Plan plan = plan_of(setup_of("frozenlake-8x8", "gamma=1 horizon=60"));
  for (const int left : {1, 2, 15, 59, 60}) {
    const Setup setup = setup_of("frozenlake-8x8", "gamma=1 horizon=" + std::to_string(left));
    const Result result = result_of(solved(setup));
    Policy policy = plan.policy;
    for (const Plan::Switch& change : plan.switches) {
      if (change.steps_left >= left) {
        policy.choose(change.state, change.choice);
      }
    }
    for (State state = 0; state < 64; ++state) {
      const auto best = result.optimal_actions(state);
      CHECK((best.empty() || std::ranges::contains(best, *policy.sure_choice(state))));
    }
  }
}

}  // namespace bellman::test
