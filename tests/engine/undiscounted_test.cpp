// The cases at γ = 1 that waiting for sweeps to settle gets wrong, or never finishes.
#include <cmath>

#include "tests/engine/brute_force.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

constexpr double without_end = std::numeric_limits<double>::infinity();

template <class Check>
void under_every_algorithm(const Table& table, Check check) {
  for (const std::string_view algorithm : every_algorithm) {
    CAPTURE(algorithm);
    check(solve(source_of(model_of(table)), "gamma=1 " + std::string(algorithm)));
  }
}

// State 0 ends. Each step costs 1, and goes down with the given chance and otherwise up.
Table corridor(int length, double chance_down) {
  Table table(length + 1);
  for (State state = 1; state <= length; ++state) {
    table[state] = {{{chance_down, state - 1, -1, false}, {1 - chance_down, std::min(state + 1, length), -1, false}},
                    {{1, state, -1, false}}};
  }
  return table;
}

}  // namespace

TEST_CASE("sweeps that settle on a value no policy attains go on by policy iteration, and say so") {
  const Table late_loss{{{{1, 0, 0, false}}, {{0.5, 0, 1, true}, {0.5, 1, 0, false}}}, {{{1, 1, -3, true}}}};
  const WorldSource source = source_of(model_of(late_loss));
  CHECK(solve(source, "gamma=1 sweeps=50").values[0] == 0.5);
  const Solver solver = solved(setup_of(source, "gamma=1 algorithm=value-iteration"));
  CHECK(solver.progress().values[0] == 0);
  CHECK(verdict(solver).contains("policy iteration"));
}

TEST_CASE("gains too small to break a tie are not lost along a chain") {
  constexpr int length = 200;
  Table chain(length + 1);
  for (State state = 0; state < length; ++state) {
    chain[state] = {{{1, state + 1, -5e-7, false}}, {{1, state + 1, 0, false}}};
  }
  chain[length] = {{{1, 0, 1e6, true}}};
  under_every_algorithm(chain, [](const Result& result) {
    CHECK(result.status == Status::converged);
    CHECK(std::abs(result.values[0] - 1e6) <= result.error_bound.value_or(0));
  });
}

TEST_CASE("a loop of +1 and −1 counts only as a way to an ending") {
  const Table seesaw{{{{1, 1, 1, false}}, {{1, 0, -5, true}}}, {{{1, 0, -1, false}}}};
  under_every_algorithm(seesaw, [](const Result& result) {
    CHECK(result.status == Status::converged);
    CHECK(result.values[1] == doctest::Approx(-6));
    CHECK(result.policy[0] == 1);
  });
}

TEST_CASE("a long loop that gains a little on average is worth +∞") {
  for (const double prize : {199.0, 199.001}) {
    Table loop(200);
    for (State state = 0; state < 200; ++state) {
      loop[state] = {{{1, (state + 1) % 200, state == 0 ? prize : -1, false}}, {{1, state, 0, true}}};
    }
    CHECK(solve(source_of(model_of(loop)), "gamma=1").values[0] == (prize > 199 ? without_end : 199));
  }
}

TEST_CASE("evaluating a policy that never ends says so at once, and improving it first makes it end") {
  const Result evaluated = solve("cliffwalking", "gamma=1 policy=up");
  CHECK(evaluated.status == Status::diverges);
  CHECK(evaluated.sweeps == 1);
  CHECK(evaluated.values[36] == -without_end);

  const Setup setup = setup_of("cliffwalking", "gamma=1 initial-policy=up");
  Solver solver(setup.world->model, setup.method);
  Work budget = unlimited_work;
  solver.advance(2 * solver.pass_length(), budget);
  CHECK(solver.progress().pass.kind == PassKind::rescuing);
  solver.finish();
  CHECK(solver.progress().values[36] == doctest::Approx(-13));
}

TEST_CASE("an ending that is very unlikely is not waited for") {
  const Table patient{{{{1e-9, 0, 1, true}, {1 - 1e-9, 0, 0, false}}}};
  under_every_algorithm(patient, [](const Result& result) {
    CHECK(result.status == Status::converged);
    CHECK(result.values[0] == doctest::Approx(1).epsilon(1e-9));
  });
}

TEST_CASE("long corridors are solved to the tolerance") {
  // A fair walk with a wall at n takes k (2n − k + 1) steps from k.
  const Result fair = solve(source_of(model_of(corridor(500, 0.5))), "gamma=1");
  CHECK(fair.status == Status::converged);
  CHECK(std::abs(fair.values[500] + (500.0 * 501)) <= fair.error_bound);
  const Result sure = solve(source_of(model_of(corridor(100'000, 1))), "gamma=1");
  CHECK(sure.status == Status::converged);
  CHECK(sure.values[100'000] == -100'000);
}

TEST_CASE("a walk of billions of steps to a prize is worth the prize, to the tolerance") {
  Table walk(60'001);
  for (State state = 1; state <= 60'000; ++state) {
    walk[state] = {{{0.5, state - 1, state == 1 ? 7.0 : 0, false}, {0.5, std::min(state + 1, 60'000), 0, false}}};
  }
  const Result result = solve(source_of(model_of(walk)), "gamma=1");
  CHECK(result.status == Status::converged);
  CHECK(std::abs(result.values.back() - 7) <= result.error_bound);
}

TEST_CASE("a tolerance finer than doubles can reach ends as stopped, with the bound reached") {
  for (const std::string gamma : {" gamma=0.9", " gamma=1"}) {
    for (const std::string_view algorithm : every_algorithm) {
      INFO(algorithm, gamma);
      const Result result = solve("frozenlake-4x4", std::string(algorithm) + gamma + " tolerance=1e-30");
      CHECK(result.status == Status::stopped);
      CHECK(result.error_bound.value_or(1) < 1e-12);
    }
  }
}

}  // namespace bellman::test
