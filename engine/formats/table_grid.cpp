#include "engine/formats/table_grid.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "engine/formats/summary.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

constexpr double never_paid = -std::numeric_limits<double>::infinity();

// By Direction; −1 past the edge.
std::array<State, 4> neighbours(const Grid& grid, State state) {
  return {grid.column_of(state) > 0 ? state - 1 : -1, grid.row_of(state) + 1 < grid.rows ? state + grid.columns : -1,
          grid.column_of(state) + 1 < grid.columns ? state + 1 : -1, state >= grid.columns ? state - grid.columns : -1};
}

// The assignment under which the actions most often go their own way and least often the opposite one.
std::array<Direction, 4> likeliest_moves(const Model& model, const Grid& grid) {
  std::array<std::array<double, 4>, 4> goes{};
  for_each_outcome(model, [&](State state, int action, const Outcome& outcome) {
    const auto near = neighbours(grid, state);
    if (const auto found = std::ranges::find(near, outcome.next); found != near.end()) {
      goes[action][found - near.begin()] += outcome.probability;
    }
  });
  const auto score = [&](const std::array<Direction, 4>& moves) {
    double sum = 0;
    for (int action = 0; action < 4; ++action) {
      const int way = std::to_underlying(moves[action]);
      sum += goes[action][way] - goes[action][(way + 2) % 4];
    }
    return sum;
  };
  auto best = grid.moves;
  for (auto moves = best; std::ranges::next_permutation(moves).found;) {
    best = score(moves) > score(best) ? moves : best;
  }
  return best;
}

void mark_cells(const Model& model, Grid& grid) {
  const std::vector<bool> endings = endings_of(model);
  std::vector<double> pay(model.state_count(), never_paid);  // The most that arriving from elsewhere pays.
  std::vector<bool> throws_back(model.state_count());        // Moving towards it lands somewhere else.
  double best_pay = never_paid;
  for_each_outcome(model, [&](State state, int action, const Outcome& outcome) {
    if (outcome.next == state || endings[state]) {
      return;
    }
    pay[outcome.next] = std::max(pay[outcome.next], outcome.reward);
    best_pay = endings[outcome.next] ? std::max(best_pay, outcome.reward) : best_pay;
    const auto near = neighbours(grid, state);
    if (const State aim = near[std::to_underlying(grid.moves[action])]; aim >= 0) {
      throws_back[aim] = throws_back[aim] || (!std::ranges::contains(near, outcome.next) && outcome.reward < 0);
    }
  });
  for (State state = 0; state < model.state_count(); ++state) {
    if (pay[state] == never_paid) {
      const Cell shut = model.choice_count(state) == 0 ? Cell::wall : Cell::hole;
      grid.cells[state] = endings[state] ? shut : throws_back[state] ? Cell::cliff : Cell::ice;
    } else if (endings[state]) {
      grid.cells[state] = pay[state] > 0 || pay[state] == best_pay ? Cell::goal : Cell::hole;
    }
  }
  for (const Start& start : model.starts()) {
    grid.cells[start.state] = Cell::start;
  }
}

}  // namespace

int likeliest_width(const Model& model) {
  const int states = model.state_count();
  std::vector<double> moves(states + 1);
  for_each_outcome(model, [&](State state, int /*action*/, const Outcome& outcome) {
    moves[std::abs(outcome.next - state)] += outcome.probability;
  });
  int best = states;
  for (int width = 2; width < states; ++width) {
    best = states % width == 0 && moves[width] > moves[best] ? width : best;
  }
  return best;
}

Expected<World> shown_as_grid(World world, int width) {
  const Model& model = *world.model;
  if (model.state_count() % width != 0) {
    return refuse("width: " + counted(model.state_count(), "state") + " do not make whole rows of " +
                  grouped_text(width));
  }
  Grid grid{
      .rows = model.state_count() / width, .columns = width, .cells = std::vector(model.state_count(), Cell::ice)};
  if (model.action_names().size() > grid.moves.size()) {
    return refuse("width: a grid's actions are 0 to 3, but this table's go up to " +
                  std::to_string(model.action_names().size() - 1));
  }
  grid.moves = likeliest_moves(model, grid);
  mark_cells(model, grid);
  world.picture = Picture::grid;
  world.grid = std::move(grid);
  world.grid_is_only_a_picture = true;
  return world;
}

}  // namespace bellman
