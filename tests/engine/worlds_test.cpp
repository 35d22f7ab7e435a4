// The worlds' own settings, against closed forms and plainer ways of working them out.
#include <algorithm>
#include <cmath>

#include "engine/report/result_text.hpp"
#include "engine/worlds/taxi.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

double poisson(int count, double mean) { return std::exp(-mean) * std::pow(mean, count) / std::tgamma(count + 1); }

// One lot's day, request by request and return by return: the chance of each evening, and the mean number rented.
struct PlainDay {
  std::array<double, 5> evening{};
  double rented = 0;
};

PlainDay plain_day(int cars, double requests, double returns) {
  PlainDay day;
  for (int asked = 0; asked < 40; ++asked) {
    for (int returned = 0; returned < 40; ++returned) {
      const double chance = poisson(asked, requests) * poisson(returned, returns);
      day.evening.at(std::min(std::max(cars - asked, 0) + returned, 4)) += chance;
      day.rented += chance * std::min(asked, cars);
    }
  }
  return day;
}

std::vector<Outcome> outcomes_in(const Setup& setup, State state, int action) {
  std::vector<Outcome> outcomes;
  for (const Outcome outcome : setup.world->model->outcomes(state, action)) {
    outcomes.push_back(outcome);
  }
  return outcomes;
}

}  // namespace

TEST_CASE("with a coin in the gambler's favour, staking 1 wins as the gambler's ruin formula says") {
  const Result result = solve("gambler", "heads=0.6 goal=21");
  const double odds = 0.4 / 0.6;
  for (State capital = 1; capital < 21; ++capital) {
    CHECK(std::abs(result.values[capital] - ((1 - std::pow(odds, capital)) / (1 - std::pow(odds, 21)))) < 1e-6);
  }
  CHECK(result.policy[10] == 1);
}

TEST_CASE("with 1,000 coins, bold play's chances hold") {
  const Result result = solve("gambler", "heads=0.25 goal=1000");
  for (const auto& [capital, chance] : {std::pair{125, 1.0 / 64}, {500, 0.25}, {750, 0.25 + (0.75 * 0.25)}}) {
    CHECK(std::abs(result.values[capital] - chance) < 1e-6);
  }
}

TEST_CASE("car rental's table is the sum over every day's requests and returns") {
  const Setup setup = setup_of("car-rental",
                               "capacity=4 most-moved=2 requests=1.5,2 returns=1,0.5 rental-price=7 move-cost=3 "
                               "free-moves=1 parking-cost=4");
  const Model& model = *setup.world->model;
  REQUIRE(model.state_count() == 25);
  for (State state = 0; state < 25; ++state) {
    CHECK(model.choice_count(state) == 1 + std::min(state / 5, 2) + std::min(state % 5, 2));
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      const int moved = model.action(state, choice) - 2;
      const int first = std::min((state / 5) - moved, 4);
      const int second = std::min((state % 5) + moved, 4);
      const PlainDay one = plain_day(first, 1.5, 1);
      const PlainDay other = plain_day(second, 2, 0.5);
      const int costs = (3 * (std::abs(moved) - (moved > 0 ? 1 : 0))) + (first > 2 ? 4 : 0) + (second > 2 ? 4 : 0);
      CHECK(model.expected_reward(state, choice) == doctest::Approx((7 * (one.rented + other.rented)) - costs));
      for (const Outcome outcome : model.outcomes(state, choice)) {
        CHECK(outcome.probability / one.evening.at(outcome.next / 5) / other.evening.at(outcome.next % 5) ==
              doctest::Approx(1));
      }
    }
  }
}

TEST_CASE("car rental with more outcomes than the limit is refused") {
  const auto setup = set_up(find_world("car-rental").value(), settings_of("capacity=40"));
  REQUIRE(!setup);
  CHECK(setup.error().message().contains("limit of 20,000,000"));
}

TEST_CASE("in still air the windy grid's start is seven steps from the goal, and in any wind it gets there") {
  CHECK(solve("windy", "wind=0").values[30] == doctest::Approx(-7));
  CHECK(solve("windy", "wind=3").status == Status::converged);
}

TEST_CASE("the 4×3 world stops taking the short cut past the pit where Russell and Norvig say") {
  constexpr State below_the_gap = 10;
  constexpr State corner = 11;
  const auto action = [](State state, const std::string& rewards) {
    return solve("russell-norvig-4x3", "rewards=" + rewards).policy[state];
  };
  CHECK(action(below_the_gap, "0.914,-1.086,-0.086") == 3);
  CHECK(action(below_the_gap, "0.96,-1.04,-0.04") == 0);
  CHECK(action(corner, "0.9778,-1.0222,-0.0222") == 0);
  CHECK(action(corner, "0.978,-1.022,-0.022") == 1);
}

TEST_CASE("the book grid's exits pay on leaving") {
  const Result result = solve("book-grid", "");
  CHECK(result.values[3] == doctest::Approx(1));
  CHECK(result.values[7] == doctest::Approx(-1));
  CHECK(result.values[8] == doctest::Approx(0.4906839636));
}

TEST_CASE("a forest of any age burns to age 0, and pays its own rewards only when oldest") {
  const Setup setup = setup_of("forest", "ages=1000 fire=0.25 oldest-rewards=9,5");
  CHECK(setup.world->picture == Picture::table);
  CHECK(outcomes_in(setup, 0, 1) == std::vector<Outcome>{{1, 0, 0}});
  CHECK(outcomes_in(setup, 998, 0) == std::vector<Outcome>{{0.75, 999, 0}, {0.25, 0, 0}});
  CHECK(outcomes_in(setup, 998, 1) == std::vector<Outcome>{{1, 0, 1}});
  CHECK(outcomes_in(setup, 999, 0) == std::vector<Outcome>{{0.75, 999, 9}, {0.25, 0, 9}});
  CHECK(outcomes_in(setup, 999, 1) == std::vector<Outcome>{{1, 0, 5}});
}

TEST_CASE("the current sweeps the swimmer back everywhere but at the river's ends") {
  const Setup setup = setup_of("riverswim", "current=3");
  CHECK(setup.world->picture == Picture::diagram);
  CHECK(outcomes_in(setup, 0, 1) == std::vector<Outcome>{{0.6, 0, 0}, {0.4, 1, 0}});
  CHECK(outcomes_in(setup, 4, 1) == std::vector<Outcome>{{0.27, 3, 0}, {0.6, 4, 0}, {0.13, 5, 0}});
  CHECK(outcomes_in(setup, 5, 1) == std::vector<Outcome>{{0.4, 4, 1}, {0.6, 5, 1}});
}

TEST_CASE("Taxi has Gymnasium's numbering, fines and starts") {
  const Setup setup = setup_of("taxi", "");
  CHECK(place_of(*setup.world, 328) == "row 3, column 1, passenger at Yellow, going to Red");
  CHECK(outcomes_in(setup, 328, taxi::west) == std::vector<Outcome>{{1, 328, -1}});
  CHECK(outcomes_in(setup, 328, taxi::pickup) == std::vector<Outcome>{{1, 328, -10}});
  CHECK(outcomes_in(setup, 16, taxi::dropoff) == std::vector<Outcome>{{1, 0, 20, true}});
  CHECK(outcomes_in(setup, 17, taxi::dropoff) == std::vector<Outcome>{{1, 1, -1}});
  CHECK(setup.world->model->starts().size() == 300);
}

TEST_CASE("the text for people shows each world as its readers know it") {
  const auto text = [](std::string_view world, std::string_view settings) {
    const Setup setup = setup_of(world, settings);
    return result_text(setup, result_of(solved(setup)));
  };
  CHECK(text("gambler", "").contains("stake 1, stake 49\n"));
  CHECK(text("car-rental", "capacity=2 returns=9,0 requests=0,9").contains("2 | +2 +1 0\n"));
  CHECK(text("taxi", "").contains("passenger at Yellow, going to Red\n| ↓   ↓← |"));
}

}  // namespace bellman::test
