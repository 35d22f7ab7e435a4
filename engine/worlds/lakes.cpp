#include "engine/worlds/lakes.hpp"

#include "engine/worlds/grid_world.hpp"
#include "engine/worlds/random_maps.hpp"

namespace bellman {
namespace {

WorldSource cliff_walk(bool cliffs_end, std::array<Direction, 4> moves) {
  Grid grid = grid_of_rows({"FFFFFFFFFFFF", "FFFFFFFFFFFF", "FFFFFFFFFFFF", "SCCCCCCCCCCG"});
  grid.cliffs_end = cliffs_end;
  grid.moves = moves;
  return grid_source(std::move(grid), {{"gamma", "0.9"}, {"success-rate", "1"}, {"rewards", "-1,-100,-1"}});
}

WorldSource random_source(const Settings& defaults, Grid (*draw)(int size, const Settings&)) {
  WorldSource source;
  source.defaults = defaults.over({{"world-seed", "1"}}).over(lake_defaults());
  source.build = [draw](const Settings& settings) {
    return grid_world(draw(static_cast<int>(settings.integer("size")), settings), settings);
  };
  return source;
}

Grid draw_lake(int size, const Settings& settings) {
  return random_lake(size, size, settings.number("frozen"), settings.integer("world-seed"));
}

Grid draw_maze(int size, const Settings& settings) { return random_maze(size, size, settings.integer("world-seed")); }

}  // namespace

std::vector<WorldSource> lake_worlds() {
  using enum Direction;
  return {
      named("frozenlake-4x4", "FrozenLake 4×4",
            "Cross the ice to the goal without sliding into a hole. Gymnasium's FrozenLake.",
            grid_source(grid_of_rows({"SFFF", "FHFH", "FFFH", "HFFG"}), {{"max-steps", "100"}})),
      named("frozenlake-8x8", "FrozenLake 8×8",
            "A wider lake, where the safe way round is much longer than the short one. Gymnasium's FrozenLake8x8.",
            grid_source(grid_of_rows({"SFFFFFFF", "FFFFFFFF", "FFFHFFFF", "FFFFFHFF", "FFFHFFFF", "FHHFFFHF",
                                      "FHFFHFHF", "FFFHFFFG"}),
                        {{"max-steps", "200"}})),
      named("cliffwalking", "Cliff walk",
            "Every step costs 1, and a fall costs 100 and returns you to the start. Gymnasium's CliffWalking, after "
            "Sutton and Barto's example 6.6.",
            cliff_walk(false, {up, right, down, left})),
      named("cliffwalking-traps", "Cliff walk with traps",
            "The cliff walk as many tutorials have it: a fall ends the episode.",
            cliff_walk(true, {up, down, left, right})),
  };
}

std::vector<WorldSource> random_worlds() {
  return {
      named("random-lake", "Random lake", "A lake of any size, to see how the work grows with the number of states.",
            random_source({{"size", "16"}, {"frozen", "0.9"}}, draw_lake)),
      named("random-maze", "Random maze", "Value travels one cell a sweep, so a long winding path takes many sweeps.",
            random_source({{"size", "15"}, {"success-rate", "1"}}, draw_maze)),
  };
}

}  // namespace bellman
