// What the lessons on Sutton and Barto's figures claim.
#include <doctest/doctest.h>

#include <algorithm>

#include "engine/run/result.hpp"
#include "tests/web/harness.hpp"
#include "web/app/pictures.hpp"
#include "web/app/playback.hpp"

using namespace bellman;

TEST_CASE("lesson: a random walk's greedy arrows follow shortest paths from the third sweep") {
  app::Lab lab;
  const auto at = [&](const std::string& moment) {
    REQUIRE(test::open_link(lab, "lesson=figure-4-1&at=" + moment));
    return result_of(lab.run.solver());
  };
  const auto all_shortest = [&](const Result& result) {
    const auto steps = [](State state) { return std::min((state / 4) + (state % 4), 6 - (state / 4) - (state % 4)); };
    bool shortest = true;
    for (State state = 0; state < 16; ++state) {
      for (const int action : result.optimal_actions(state)) {
        shortest = shortest && steps(lab.model().outcomes(state, action)[0].next) < steps(state);
      }
    }
    return shortest;
  };
  CHECK(!all_shortest(at("2")));
  CHECK(all_shortest(at("3")));
  CHECK(all_shortest(at("end")));
  CHECK(at("3").values[3] == -3);
  CHECK(at("end").values[3] == doctest::Approx(-22));
}

TEST_CASE("lesson: each of Jack's first four rounds changes his policy, and the fifth does not") {
  app::Lab lab;
  REQUIRE(test::open_link(lab, "lesson=figure-4-2"));
  for (int round = 1; round <= 5; ++round) {
    REQUIRE(app::perform(lab, app::Transport::step));
    test::settle(lab);
    CHECK(lab.run.now().rounds == round);
    CHECK((lab.run.now().pass.switched > 0) == (round < 5));
  }
  CHECK(lab.run.now().status == Status::converged);
}

TEST_CASE("lesson: with 51 the gambler's stakes of 1 and 49 tie") {
  app::Lab lab;
  REQUIRE(test::open_link(lab, "lesson=figure-4-3"));
  const Result result = result_of(lab.run.solver());
  CHECK(std::ranges::equal(result.optimal_actions(51), std::array{1, 49}));
  CHECK(std::abs(result.values[51] - 0.403) < 0.0005);
  CHECK(app::overlaid_sweeps(lab).size() == 3);
}
