#include "engine/worlds/textbook_grids.hpp"

#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

const Settings& shortest_path_defaults() {
  static const Settings defaults{{"gamma", "1"}, {"success-rate", "1"}, {"rewards", "-1,-1,-1"}};
  return defaults;
}

WorldSource teleport_grid() {
  Grid grid = grid_of_rows({"FFFFF", "FFFFF", "FFFFF", "FFFFF", "FFFFF"});
  grid.teleports = {{grid.at(0, 1), {grid.at(4, 1), 10}}, {grid.at(0, 3), {grid.at(2, 3), 5}}};
  grid.bump_reward = -1;
  return grid_source(std::move(grid),
                     {{"gamma", "0.9"}, {"success-rate", "1"}, {"rewards", "0,0,0"}, {"max-steps", "100"}});
}

Expected<World> build_windy_grid(const Settings& settings) {
  Grid grid =
      grid_of_rows({"FFFFFFFFFF", "FFFFFFFFFF", "FFFFFFFFFF", "SFFFFFFGFF", "FFFFFFFFFF", "FFFFFFFFFF", "FFFFFFFFFF"});
  for (const int push : {0, 0, 0, 1, 1, 1, 2, 2, 1, 0}) {
    grid.wind.push_back(push * static_cast<int>(settings.integer("wind")));
  }
  return grid_world(std::move(grid), settings);
}

WorldSource exit_grid() {
  Grid grid = grid_of_rows({"FFFF", "F#FF", "SFFF"});
  grid.own_rewards = {{grid.at(0, 3), 1}, {grid.at(1, 3), -1}};
  for (const auto& [state, reward] : grid.own_rewards) {
    grid.cells[state] = Cell::exit;
  }
  return grid_source(std::move(grid), {{"gamma", "0.9"}, {"success-rate", "0.8"}, {"rewards", "0,0,0"}});
}

}  // namespace

std::vector<WorldSource> textbook_grids() {
  return {
      named("gridworld-4x4", "Gridworld 4×4",
            "Every move costs 1 until you reach a corner. Being greedy about a random walk's values is already "
            "optimal. Sutton and Barto's example 4.1.",
            grid_source(grid_of_rows({"GFFF", "FFFF", "FFFF", "FFFG"}), shortest_path_defaults())),
      named("gridworld-5x5", "Gridworld 5×5",
            "Two teleports pay 10 and 5 and nothing ever ends, so only the discount keeps the values finite. Sutton "
            "and Barto's example 3.5.",
            teleport_grid()),
      {.name = "windy",
       .title = "Windy gridworld",
       .about = "A crosswind pushes you up, so the quickest way to the goal goes past it and comes back. Sutton and "
                "Barto's example 6.5.",
       .defaults = shortest_path_defaults().over({{"wind", "1"}}),
       .build = build_windy_grid},
      // The last move costs 0.04 like any other, on top of the +1 or the −1.
      named("russell-norvig-4x3", "Russell and Norvig 4×3",
            "The cost of a step decides how much risk is worth taking beside the pit. The 4×3 world of Russell and "
            "Norvig's Artificial Intelligence: A Modern Approach.",
            grid_source(grid_of_rows({"FFFG", "F#FH", "SFFF"}),
                        {{"gamma", "1"}, {"success-rate", "0.8"}, {"rewards", "0.96,-1.04,-0.04"}})),
      named("book-grid", "Book grid",
            "The 4×3 world with exits, which pay only when you leave by them, so the discount does the hurrying. As "
            "Berkeley's CS 188 teaches it.",
            exit_grid()),
  };
}

}  // namespace bellman
