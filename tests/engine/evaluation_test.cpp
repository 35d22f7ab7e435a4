// Exact evaluation of chains that mix too slowly to iterate, against closed forms.
#include "engine/solvers/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solvers/sweeps.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

// A random walk inside a square, which on stepping out pays x × y. That product is its own mean over four neighbours.
Table walk_in_square(int side) {
  Table table;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      auto& outcomes = table.emplace_back(1).front();
      for (const auto& [to_x, to_y] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
        const bool out = std::min(to_x, to_y) < 0 || std::max(to_x, to_y) == side;
        outcomes.push_back({0.25, out ? 0 : (to_y * side) + to_x, out ? 1.0 * to_x * to_y : 0, out});
      }
    }
  }
  return table;
}

}  // namespace

TEST_CASE("a large walk is evaluated to its harmonic values, in pieces of bounded work") {
  constexpr int side = 150;
  const auto model = model_of(walk_in_square(side));
  const Policy policy = Policy::uniform(*model);
  Task<Evaluation> task = evaluate(*model, policy, 1);
  Work largest_piece = 0;
  while (!task.done()) {
    Work budget = 1;
    task.advance(budget);
    largest_piece = std::max(largest_piece, 1 - budget);
  }
  CHECK(largest_piece < 10 * slice_of_work);
  double error = 0;
  for (State state = 0; state < side * side; ++state) {
    const int product = (state % side) * (state / side);
    error = std::max(error, std::abs(task.result().values[state] - product));
  }
  CHECK(error <= task.result().error_bound);
  CHECK(task.result().error_bound < 1e-7);
}

TEST_CASE("a walk that is pushed away from its only exit still gets there") {
  // It takes about 4^length steps, far more than a double can count exactly.
  for (const int length : {30, 100}) {
    Table table;
    for (State state = 0; state < length; ++state) {
      const Outcome down = state > 0 ? Outcome{0.2, state - 1, 0, false} : Outcome{0.2, 0, 1, true};
      table.push_back({{down, {0.8, std::min(state + 1, length - 1), 0, false}}});
    }
    const auto model = model_of(table);
    const Evaluation exact = evaluate(*model, Policy::uniform(*model), 1).finish();
    INFO(length, " states");
    CHECK(distance(exact.values, std::vector(length, 1.0)) < 1e-12);
  }
}

}  // namespace bellman::test
