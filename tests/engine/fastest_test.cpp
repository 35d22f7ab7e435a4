// `fastest` on models large enough to reach each of its methods, against plain value iteration written out here.
#include <algorithm>
#include <cmath>

#include "engine/model/random.hpp"
#include "engine/run/explanation.hpp"
#include "engine/solvers/evaluation.hpp"
#include "engine/solvers/sweeps.hpp"
#include "engine/worlds/grid_world.hpp"
#include "engine/worlds/random_maps.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

// One backup of every state, straight from the outcomes.
std::vector<double> backed_up(const Model& model, double discount, const std::vector<double>& values) {
  std::vector<double> next(values.size());
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      double sum = 0;
      for (const Outcome outcome : model.outcomes(state, choice)) {
        sum += outcome.probability * (outcome.reward + (outcome.done ? 0 : discount * values[outcome.next]));
      }
      next[state] = choice == 0 ? sum : std::max(next[state], sum);
    }
  }
  return next;
}

// Below γ = 1 a small residual proves the values. At γ = 1 it does too, where every step costs something.
Result check_is_fixed_point(const Setup& setup) {
  const Result result = result_of(solved(setup));
  const double discount = setup.method.discount;
  REQUIRE(result.status == Status::converged);
  const double residual = distance(backed_up(*setup.world->model, discount, result.values), result.values);
  CHECK(residual <= (discount < 1 ? (1 - discount) * result.error_bound.value_or(0) : 1e-9));
  return result;
}

Table scattered_table(int states, int actions, double chance_done, std::uint64_t seed) {
  Random random(seed);
  Table table(states, Table::value_type(actions));
  for (auto& choices : table) {
    for (auto& outcomes : choices) {
      for (const double probability : {0.5, 0.3, 0.2}) {
        outcomes.push_back({probability, random.below(states), random.unit() - 0.7, random.unit() < chance_done});
      }
    }
  }
  return table;
}

}  // namespace

TEST_CASE("fastest solves lakes and mazes of awkward sizes, wherever the goal is") {
  for (const auto& [rows, columns] : {std::pair{37, 41}, {3, 500}, {1, 33}}) {
    for (const std::string_view settings : {"gamma=0.99", "gamma=0.999 success-rate=0.8 rewards=0,-1000,-1",
                                            "gamma=1 success-rate=0.8 rewards=0,-100,-1"}) {
      for (Grid grid : {random_lake(rows, columns, 0.9, 4), random_maze(rows, columns, 4)}) {
        INFO(rows, " × ", columns, " ", settings);
        const Result forwards = check_is_fixed_point(setup_of(grid_source(grid), settings));
        std::ranges::reverse(grid.cells);
        Result backwards = check_is_fixed_point(setup_of(grid_source(grid), settings));
        std::ranges::reverse(backwards.values);
        CHECK(distance(forwards.values, backwards.values) <=
              forwards.error_bound.value_or(0) + backwards.error_bound.value_or(0));
      }
    }
  }
}

TEST_CASE("fastest solves tables that mix quickly in few sweeps, however near γ is to 1") {
  for (const double chance_done : {0.0, 0.01}) {
    for (const int actions : {1, 3, 9}) {
      for (const std::string_view gamma : {"gamma=0.9", "gamma=0.9999"}) {
        INFO(actions, " actions, ", chance_done, " done, ", gamma);
        const auto model = model_of(scattered_table(1001, actions, chance_done, actions));
        // At the higher γ, plain sweeps would take thousands.
        CHECK(check_is_fixed_point(setup_of(source_of(model), gamma)).sweeps < 250);
      }
    }
  }
}

TEST_CASE("one state that mostly stays put does not slow a table that mixes quickly") {
  Table table = scattered_table(1001, 3, 0, 5);
  table[500] = {{{0.95, 500, -0.1, false}, {0.05, 3, 0, false}}};
  CHECK(check_is_fixed_point(setup_of(source_of(model_of(table)), "gamma=0.99")).sweeps < 100);
}

TEST_CASE("fastest's shortcut to the policy gives what a look ahead does, ties included") {
  Table table = scattered_table(500, 4, 0.01, 6);
  for (State state = 0; state < 500; state += 3) {
    table[state][3] = table[state][state % 2];
  }
  table[7].clear();
  const Solver solver = solved(setup_of(source_of(model_of(table)), "gamma=0.95"));
  REQUIRE_FALSE(solver.progress().leaders.empty());
  const Result result = result_of(solver);
  Greedy greedy(solver);
  int ties = 0;
  for (State state = 0; state < 500; ++state) {
    greedy.look(state);
    CHECK(std::ranges::equal(result.optimal_actions(state), greedy.best_choices()));
    CHECK(result.policy[state] == (state == 7 ? no_action : greedy.tied_choices()[0]));
    ties += greedy.best_choices().size() > 1 ? 1 : 0;
  }
  CHECK(ties > 10);
}

TEST_CASE("fastest leaves alone the part of a huge lake that the goal does not reach") {
  const Result result = check_is_fixed_point(setup_of("random-lake", "size=300 gamma=0.8"));
  CHECK(result.sweeps < 10);
}

TEST_CASE("exact evaluation ends where values are too small for doubles") {
  const Setup setup = setup_of(grid_source(random_lake(3, 400, 1, 1)), "gamma=0.1 policy=right");
  const Evaluation exact = evaluate(*setup.world->model, Policy::always(*setup.world->model, 2), 0.1).finish();
  CHECK(exact.values[0] == 0);
  CHECK(distance(exact.values, solved(setup).progress().values) <= 1e-6);
}

TEST_CASE("exact evaluation of a large, well-connected chain stays within its bound") {
  const auto model = model_of(scattered_table(3001, 1, 0.002, 8));
  const Result exact = check_is_fixed_point(setup_of(source_of(model), "gamma=1"));
  std::vector<double> values = exact.values;
  for (int sweep = 0; sweep < 50; ++sweep) {
    values = backed_up(*model, 1, values);
  }
  CHECK(distance(values, exact.values) <= 2 * exact.error_bound.value_or(0) + 1e-11);
}

}  // namespace bellman::test
