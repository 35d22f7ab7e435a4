// Results that tutorials and textbooks print.
#include <algorithm>

#include "engine/solvers/sweeps.hpp"
#include "engine/worlds/grid_world.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

void check_optimal_on_lake(const Result& result, std::string picture) {
  std::erase(picture, ' ');
  for (State state = 0; state < 16; ++state) {
    CAPTURE(state);
    const auto action = static_cast<int>(std::string_view("LDRU").find(picture[state]));
    const bool is_ending = std::string_view("SFFFFHFHFFFHHFFG")[state] == 'H' || state == 15;
    CHECK((is_ending ? result.optimal_actions(state).empty()
                     : std::ranges::contains(result.optimal_actions(state), action)));
  }
}

// The directions that the solver's own policy may take in a state.
std::string arrows_in(const Setup& setup, const Solver& solver, State state) {
  std::string arrows;
  for (int choice = 0; choice < solver.model().choice_count(state); ++choice) {
    if (solver.progress().policy.weight(solver.model(), state, choice) > 0) {
      arrows += arrow_of(setup.world->grid.value_or(Grid()).moves[choice]);
    }
  }
  return arrows;
}

void check_walks_the_edge(const Setup& setup, const Solver& solver) {
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 12; ++column) {
      const std::string_view inner = row < 2 ? "↓→" : "→";
      CHECK(arrows_in(setup, solver, (12 * row) + column) == (column == 11 ? "↓" : inner));
    }
  }
  CHECK(arrows_in(setup, solver, 36) == "↑");
}

}  // namespace

TEST_CASE("policy iteration from a random policy solves FrozenLake 4×4") {
  for (const auto& [ice, picture] :
       {std::pair{"success-rate=1 ", "DRDL DLDL RDDL LRRL"}, {"", "LUUU LLLL UDLL LRDL"}}) {
    const Result by_values = solve("frozenlake-4x4", std::string(ice) + "algorithm=value-iteration");
    for (const char* seed : {"1", "2", "3"}) {
      const Result by_policies = solve("frozenlake-4x4", std::string(ice) + "initial-policy=random seed=" + seed);
      CHECK(by_policies.rounds > 1);
      CHECK(distance(by_policies.values, by_values.values) <= 2e-6);
      check_optimal_on_lake(by_policies, picture);
    }
  }
}

TEST_CASE("with ties shared, the cliff walk keeps both ways down and runs along the edge") {
  const Setup setup = setup_of("cliffwalking-traps", "algorithm=policy-iteration ties=share");
  check_walks_the_edge(setup, solved(setup));
}

TEST_CASE("ten rounds of a hundred sweeps reach the cliff walk's optimal policy") {
  for (const std::string start : {"last", "zero"}) {
    const Setup setup = setup_of("cliffwalking-traps", "ties=share evaluation-sweeps=100 evaluation-start=" + start);
    Solver solver(setup.world->model, setup.method);
    Work budget = unlimited_work;
    solver.advance(Moment{10} * (100 + 1) * solver.pass_length(), budget);
    CHECK(solver.progress().rounds <= 10);
    check_walks_the_edge(setup, solver);
  }
}

TEST_CASE("the cliff walk is worth −7.458 at the start") {
  CHECK(solve("cliffwalking", "gamma=0.9").values[36] == doctest::Approx(-7.458).epsilon(1e-4));
}

TEST_CASE("FrozenLake 8×8 at γ 1 and θ 1e-4 stops after 467 sweeps") {
  const Result result = solve("frozenlake-8x8", "gamma=1 theta=1e-4");
  CHECK(result.sweeps == 467);
  CHECK(result.status == Status::stopped);
}

TEST_CASE("value reaches the start of the firm lake in six sweeps, and a seventh confirms it") {
  CHECK(solve("frozenlake-4x4", "success-rate=1 gamma=0.9 sweeps=5").values[0] == 0);
  const Result result = solve("frozenlake-4x4", "success-rate=1 gamma=0.9 algorithm=value-iteration");
  CHECK(result.sweeps == 7);
  CHECK(result.values[0] == doctest::Approx(0.9 * 0.9 * 0.9 * 0.9 * 0.9));
}

}  // namespace bellman::test
