// The rules of a game, sampling, and random search.
#include "engine/episodes/episode.hpp"
#include "engine/episodes/search.hpp"
#include "engine/report/episodes_text.hpp"
#include "engine/worlds/grid_world.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/playing.hpp"

namespace bellman::test {
namespace {

double chance_with_endings(double first, double second, double third) {
  const Table table{{{{0.5, 0, first, true}, {0.3, 0, second, true}, {0.2, 1, third}}}, {}};
  return simulate(source_of(model_of(table)), "episodes=1").exact->won;
}

std::string refusal_of(std::string_view world, std::string_view settings) {
  return game_of(setup_of(world, settings)).error().message();
}

}  // namespace

TEST_CASE("goals are the endings that pay, or else the best paid, and on a map only G") {
  CHECK(chance_with_endings(0, 1, 5) == closely(0.5));
  CHECK(chance_with_endings(-1, -2, -1) == closely(0.7));
  CHECK(chance_with_endings(-1, 0, -1) == closely(0.3));
  const WorldSource lake = grid_source(grid_of_rows({"HSG"}));
  CHECK(simulate(lake, "success-rate=1 rewards=1,5,0 episodes=1").exact->won == 0);
  CHECK(simulate(lake, "success-rate=1 rewards=-9,0,0 policy=right episodes=1").exact->won == 1);
  CHECK(simulate("gambler", "episodes=1").exact->won == closely(0.4));
}

TEST_CASE("episodes start where they are told to") {
  CHECK(simulate("frozenlake-4x4", "success-rate=1 start=14").sample.total.figures().mean_steps == 1);
  CHECK(simulate("frozenlake-4x4", "success-rate=1 start=2,1").sample.total.figures().mean_steps == 3);
  // The 14 states of the textbook's gridworld are 28 steps from the corners in all.
  const Simulation anywhere = simulate("gridworld-4x4", "");
  CHECK(anywhere.exact->mean_steps == closely(2));
  CHECK(anywhere.sample.total.figures().mean_steps == closely(2, 0.02));
  CHECK(refusal_of("frozenlake-4x4", "start=5").contains("row 1, column 1 has no actions"));
  CHECK(refusal_of("frozenlake-4x4", "start=16").contains("from 0 to 15"));
  CHECK(refusal_of("frozenlake-4x4", "start=4,0").contains("from 0,0 to 3,3"));
}

TEST_CASE("every built-in world's sample agrees with its exact figures") {
  for (const WorldSource& world : built_in_worlds()) {
    INFO(world.name);
    const Simulation played = simulate(world, "episodes=100 repeats=20 tolerance=1e-3");
    const Scatter returns = scatter_of_returns(played.sample.repeats);
    CHECK(std::abs(returns.mean - played.exact->mean_return) <= (1.5 * returns.deviation) + 1e-3);
    CHECK(std::abs(played.sample.total.figures().won - played.exact->won) < 0.05);
  }
}

TEST_CASE("a policy that never ends is known from the graph") {
  const Simulation endless = simulate("cliffwalking", "policy=left");
  CHECK(endless.play->never_ends());
  CHECK(endless.exact->endless == 1);
  CHECK(endless.exact->mean_return == -std::numeric_limits<double>::infinity());
  CHECK(endless.sample.total.of(Fate::endless) == 10'000);
  CHECK(caveats_text(endless).starts_with("This policy never ends"));

  const Simulation limited = simulate("cliffwalking", "policy=up max-steps=1000000000");
  CHECK(limited.exact->mean_return == -1e9);
  CHECK(limited.sample.total.figures().mean_return == -1e9);
  CHECK(limited.sample.total.of(Fate::timed_out) == 10'000);
  CHECK(simulate("frozenlake-4x4", "policy=up max-steps=none").exact->mean_return == 0);
}

TEST_CASE("long episodes are fewer, never shorter") {
  CHECK(affordable({10'000, 100}, 6500).episodes == 10'000);
  CHECK(affordable({10'000, 1}, 1e5).episodes == 10'000);
  CHECK(affordable({10'000, 1}, 1e7).episodes == 100);
  CHECK(affordable({10'000, 1}, 1e15).episodes == 0);
  CHECK(affordable({10'000, 1}, unknown).episodes == 0);
}

TEST_CASE("a seed gives the same episodes everywhere") {
  // The tests of the command and of the page hold the same numbers.
  const Counts counts = simulate("frozenlake-4x4", "seed=7").sample.total;
  CHECK(counts.of(Fate::won) == 7359);
  CHECK(counts.won_steps == 281878);
  CHECK(simulate("frozenlake-4x4", "seed=8").sample.total != counts);
}

TEST_CASE("a sample does not depend on where it pauses, or on how much follows") {
  const Simulation whole = simulate("frozenlake-8x8", "episodes=2500 repeats=2");
  Sample paused;
  Task<> task = sample_episodes(*whole.play, whole.wanted, paused);
  for (Work budget = 1; !task.advance(budget);) {
    budget = 1;
  }
  CHECK(paused.repeats == whole.sample.repeats);
  CHECK(paused.repeats[0] != paused.repeats[1]);
  CHECK(simulate("frozenlake-8x8", "episodes=100").sample.total.of(Fate::won) == paused.running[99].wins);
  CHECK(paused.running.back().episodes == 5000);
  CHECK(paused.running.back().wins == paused.total.of(Fate::won));
}

TEST_CASE("the histogram widens its bins and loses nothing") {
  Histogram histogram;
  for (int steps = 1; steps <= 200; ++steps) {
    histogram.add({steps <= 6 ? Fate::lost : Fate::won, steps});
  }
  histogram.add({Fate::timed_out, 1000});
  CHECK(histogram.width() == 4);
  REQUIRE(histogram.bins().size() == 50);
  CHECK(histogram.bins()[1].lost == 2);
  for (const Histogram::Bin& bin : histogram.bins()) {
    CHECK(bin.won + bin.lost == 4);
  }
}

TEST_CASE("Wilson's bounds are where the score test is on the edge of rejecting") {
  for (const auto& [wins, episodes] : {std::pair{81, 263}, {1, 29}, {7402, 10'000}}) {
    const RateInterval interval = wilson_interval(wins, episodes);
    const auto score = [&](double p) { return (wins - (episodes * p)) / std::sqrt(episodes * p * (1 - p)); };
    CHECK(std::erfc(score(interval.low) / std::sqrt(2)) == closely(0.05));
    CHECK(std::erfc(-score(interval.high) / std::sqrt(2)) == closely(0.05));
  }
  CHECK(wilson_interval(0, 20).low == 0);
  CHECK(wilson_interval(20, 20).high == 1);
}

TEST_CASE("a chance never passes for 0 or for a certainty") {
  CHECK(percent_text(0.7401648978) == "74.02%");
  CHECK(percent_text(0) == "0%");
  CHECK(percent_text(1) == "100%");
  CHECK(percent_text(0.999997) == "99.9997%");
  CHECK(percent_text(3e-9) == "3e-7%");
}

TEST_CASE("watched episodes win as often as the exact figure says") {
  const Setup setup = setup_of("frozenlake-4x4", "");
  const Game game = game_of(setup).value();
  const Policy policy = plan_of(setup).policy;
  int wins = 0;
  for (int number = 0; number < 3000; ++number) {
    Episode episode(game, 1, number);
    while (!episode.fate()) {
      episode.take(episode.choice_by(policy));
    }
    CHECK((episode.fate() != Fate::timed_out || episode.steps() == 100));
    wins += episode.fate() == Fate::won ? 1 : 0;
  }
  CHECK(wins / 3000.0 == closely(0.7401648978, 0.04));
}

TEST_CASE("random search finds a poor policy, which its seed plays again") {
  const Setup setup = setup_of("frozenlake-8x8", "episodes=500 repeats=3");
  const Game game = game_of(setup).value();
  Search search = search_of(setup.settings);
  Work some = 1'000'000;
  CHECK(!try_policies(game, search).advance(some));
  CHECK(!search.scores.empty());
  try_policies(game, search).finish();
  measure_best(game, plan_of(setup), search).finish();

  REQUIRE(search.scores.size() == 100);
  const Counts& best = search.scores[*search.best];
  for (const Counts& score : search.scores) {
    CHECK(score.of(Fate::won) <= best.of(Fate::won));
  }
  const std::string again = "policy=random episodes=500 seed=" + std::to_string(search.seeds[*search.best]);
  CHECK(simulate("frozenlake-8x8", again).sample.total == best);
  CHECK(search.best_measured.exact->won > 0.001);
  CHECK(search.best_measured.exact->won < 0.3);
  CHECK(search.solved_measured.exact->won == closely(0.86, 0.01));
  CHECK(search.solved_measured.sample.repeats.size() == 3);
}

TEST_CASE("random search with no limit is not held up by policies that never end") {
  const Setup setup = setup_of("cliffwalking", "episodes=100");
  Search search = search_of(setup.settings);
  try_policies(game_of(setup).value(), search).finish();
  CHECK(search.scores[0].of(Fate::endless) == 100);
}

}  // namespace bellman::test
