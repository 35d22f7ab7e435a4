// Figures 4.1 to 4.3 of Sutton and Barto's Reinforcement Learning: An Introduction, second edition.
#include <cmath>

#include "engine/worlds/car_rental.hpp"
#include "engine/worlds/grid_world.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

// A dot where all four tie, and a dash for an ending.
std::string greedy_picture(const Result& result) {
  std::string picture;
  for (State state = 0; state < 16; ++state) {
    std::string arrows;
    for (const int action : result.optimal_actions(state)) {
      arrows += arrow_of(static_cast<Direction>(action));
    }
    picture += state == 0 ? "" : (state % 4 == 0 ? " / " : " ");
    picture += arrows.empty() ? "-" : (arrows == "←↓→↑" ? "·" : arrows);
  }
  return picture;
}

// Cars moved, for 0 to 20 at the second lot; a letter for a move the other way, from a for −1.
std::string moves_with(const CarLots& lots, const Result& result, int first) {
  std::string moves;
  for (int second = 0; second <= lots.capacity; ++second) {
    const int moved = lots.moved(result.policy[lots.at(first, second)]);
    moves += static_cast<char>(moved >= 0 ? '0' + moved : 'a' - moved - 1);
  }
  return moves;
}

}  // namespace

TEST_CASE("figure 4.1: the arrows that are greedy about a random walk's values are optimal from the third sweep") {
  struct Panel {
    std::string stop;
    std::array<double, 6> values;  // Of states 1 to 6, as the book rounds them.
    std::string arrows;
  };
  const std::string optimal = "- ← ← ←↓ / ↑ ←↑ ←↓ ↓ / ↑ →↑ ↓→ ↓ / →↑ → → -";
  for (const Panel& panel : {
           Panel{"sweeps=0", {0, 0, 0, 0, 0, 0}, "- · · · / · · · · / · · · · / · · · -"},
           Panel{"sweeps=1", {-1, -1, -1, -1, -1, -1}, "- ← · · / ↑ · · · / · · · ↓ / · · → -"},
           Panel{"sweeps=2", {-1.7, -2, -2, -1.7, -2, -2}, "- ← ← · / ↑ ←↑ · ↓ / ↑ · ↓→ ↓ / · → → -"},
           Panel{"sweeps=3", {-2.4, -2.9, -3, -2.4, -2.9, -3}, optimal},
           Panel{"sweeps=10", {-6.1, -8.4, -9, -6.1, -7.7, -8.4}, optimal},
           Panel{"", {-14, -20, -22, -14, -18, -20}, optimal},
       }) {
    CAPTURE(panel.stop);
    const Result result = solve("gridworld-4x4", "policy=uniform " + panel.stop);
    CHECK(greedy_picture(result) == panel.arrows);
    for (State state = 1; const double printed : panel.values) {
      CHECK(std::abs(result.values[state++] - printed) < 0.0501);
    }
  }
}

TEST_CASE("figure 4.2: from moving no cars, four improvements reach the optimal policy and a fifth confirms it") {
  const Setup setup = setup_of("car-rental", "initial-policy=5 evaluation-sweeps=exact");
  CHECK(setup.world->model->action_names()[5] == "move 0");
  const Result result = result_of(solved(setup));
  CHECK(result.rounds == 5);
  const CarLots lots = CarLots::of(*setup.world->model);
  CHECK(moves_with(lots, result, 20) == "555544333322222111000");
  CHECK(moves_with(lots, result, 10) == "443321000000000000000");
  CHECK(moves_with(lots, result, 0) == "00000000aabbbcccccddd");
}

TEST_CASE("figure 4.3: the gambler's first sweep is a staircase, and the least best stake peaks at 25, 50 and 75") {
  const Result first = solve("gambler", "order=in-place sweeps=1");
  for (const auto& [capital, value] : {std::pair{49, 0.0}, {50, 0.4}, {74, 0.4}, {75, 0.64}, {87, 0.64}, {88, 0.784}}) {
    CHECK(first.values[capital] == doctest::Approx(value));
  }
  const Result last = solve("gambler", "order=in-place");
  for (const auto& [capital, stake] : {std::pair{12, 12}, {24, 1}, {25, 25}, {26, 1}, {50, 50}, {51, 1}, {75, 25}}) {
    CHECK(last.optimal_actions(capital).front() == stake);
  }
}

}  // namespace bellman::test
