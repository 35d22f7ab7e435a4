#include "engine/worlds/grid_world.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/model/builder.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// In the order of Cell.
constexpr std::string_view letters = "FSHG#CF";

struct Step {
  int rows;
  int columns;
};
// In the order of Direction, where neighbours are at right angles.
constexpr std::array<Step, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool has_actions(Cell cell) { return cell == Cell::ice || cell == Cell::start || cell == Cell::exit; }

State landing_after(const Grid& grid, State from, Step step) {
  const int column = grid.column_of(from);
  const int wind = grid.wind.empty() ? 0 : grid.wind[column];
  const State to = grid.at(std::clamp(grid.row_of(from) + step.rows - wind, 0, grid.rows - 1),
                           std::clamp(column + step.columns, 0, grid.columns - 1));
  return grid.cells[to] == Cell::wall ? from : to;
}

class GridRules {
 public:
  GridRules(const Grid& grid, const Settings& settings)
      : grid_(grid),
        success_rate_(settings.number("success-rate")),
        rewards_(settings.numbers("rewards")),
        first_start_(static_cast<State>(std::ranges::find(grid.cells, Cell::start) - grid.cells.begin())) {}

  void add_actions(ModelBuilder& builder, State state) const {
    if (grid_.cells[state] == Cell::exit) {
      builder.add_action(0);
      builder.add_outcome({1, state, own_reward(state, 0), true});
      return;
    }
    for (int action = 0; has_actions(grid_.cells[state]) && action < 4; ++action) {
      builder.add_action(action);
      if (const auto found = grid_.teleports.find(state); found != grid_.teleports.end()) {
        builder.add_jump({1, found->second.to, found->second.reward, false});
        continue;
      }
      const int meant = std::to_underlying(grid_.moves[action]);
      add_move(builder, state, steps[meant], success_rate_);
      add_move(builder, state, steps[(meant + 3) % 4], (1 - success_rate_) / 2);
      add_move(builder, state, steps[(meant + 1) % 4], (1 - success_rate_) / 2);
    }
  }

 private:
  [[nodiscard]] double own_reward(State state, double otherwise) const {
    const auto found = grid_.own_rewards.find(state);
    return found != grid_.own_rewards.end() ? found->second : otherwise;
  }

  void add_move(ModelBuilder& builder, State from, Step step, double probability) const {
    const State to = landing_after(grid_, from, step);
    const Cell cell = grid_.cells[to];
    const bool falls = cell == Cell::hole || cell == Cell::cliff;
    const double usual = cell == Cell::goal ? rewards_[0] : rewards_[falls ? 1 : 2];
    const double reward = (cell == Cell::exit ? usual : own_reward(to, usual)) + (to == from ? grid_.bump_reward : 0);
    if (cell == Cell::cliff && !grid_.cliffs_end) {
      builder.add_jump({probability, first_start_, reward, false});
    } else {
      builder.add_outcome({probability, to, reward, !has_actions(cell)});
    }
  }

  const Grid& grid_;
  double success_rate_;
  std::vector<double> rewards_;  // Goal, hole, step.
  State first_start_;
};

// Cells whose rows do not follow from their own kind and their four neighbours'.
std::vector<bool> special_cells(const Grid& grid) {
  std::vector<bool> special(grid.cells.size(), !grid.wind.empty());
  for (const auto& [state, reward] : grid.own_rewards) {
    for (const State near : {state, state - 1, state + 1, state - grid.columns, state + grid.columns}) {
      if (near >= 0 && std::cmp_less(near, special.size())) {
        special[near] = true;
      }
    }
  }
  for (const auto& [state, teleport] : grid.teleports) {
    special[state] = true;
  }
  return special;
}

constexpr unsigned bits_a_cell = 3;

unsigned surroundings(const Grid& grid, int row, int column) {
  unsigned key = std::to_underlying(grid.cells[grid.at(row, column)]);
  for (const Step step : steps) {
    const int near_row = row + step.rows;
    const int near_column = column + step.columns;
    const bool inside = near_row >= 0 && near_row < grid.rows && near_column >= 0 && near_column < grid.columns;
    key = (key << bits_a_cell) | std::to_underlying(inside ? grid.cells[grid.at(near_row, near_column)] : Cell::wall);
  }
  return key;
}

std::vector<Start> starts_of(const Grid& grid) {
  const auto count = static_cast<double>(std::ranges::count(grid.cells, Cell::start));
  std::vector<Start> starts;
  for (State state = 0; std::cmp_less(state, grid.cells.size()); ++state) {
    if (grid.cells[state] == Cell::start) {
      starts.push_back({state, 1 / count});
    }
  }
  return starts;
}

}  // namespace

Expected<World> grid_world(Grid grid, const Settings& settings) {
  if (grid.cells.size() > max_states) {
    return refuse("the map has " + grouped_text(std::ssize(grid.cells)) + " cells, past the limit of " +
                  std::to_string(max_side) + " × " + std::to_string(max_side));
  }
  std::vector<Start> starts = starts_of(grid);
  if (starts.empty() && !grid.cliffs_end && std::ranges::contains(grid.cells, Cell::cliff)) {
    return refuse("a cliff returns to the start, but the map has no S");
  }
  std::vector<std::string> action_names;
  for (const Direction move : grid.moves) {
    action_names.emplace_back(name_of(move));
  }
  ModelBuilder builder(std::move(action_names));
  const GridRules rules(grid, settings);
  const std::vector<bool> special = special_cells(grid);
  std::vector<int> block_for(1U << (5 * bits_a_cell), -1);
  for (int row = 0; row < grid.rows && !builder.failed(); ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const State state = grid.at(row, column);
      int& block = block_for[surroundings(grid, row, column)];
      if (block >= 0 && !special[state]) {
        builder.repeat_block(block);
        continue;
      }
      rules.add_actions(builder, state);
      const int made = builder.end_state();
      block = special[state] ? block : made;
    }
  }
  return std::move(builder).finish(std::move(starts)).transform([&](Model model) {
    return World{std::make_shared<const Model>(std::move(model)), Picture::grid, std::move(grid)};
  });
}

State landing(const Grid& grid, State from, Direction direction) {
  return landing_after(grid, from, steps[std::to_underlying(direction)]);
}

const Settings& lake_defaults() {
  static const Settings defaults{{"gamma", "0.99"}, {"success-rate", "1/3"}, {"rewards", "1,0,0"}};
  return defaults;
}

WorldSource grid_source(Grid grid, const Settings& defaults) {
  WorldSource source;
  source.title = "Lake map";
  source.defaults = defaults.over(lake_defaults());
  source.build = [map = std::make_shared<const Grid>(std::move(grid))](const Settings& settings) {
    return grid_world(*map, settings);
  };
  return source;
}

std::optional<Cell> cell_of_letter(char letter) {
  const auto found = letters.find(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
  return found == std::string_view::npos ? std::nullopt : std::optional(static_cast<Cell>(found));
}

char letter_of(Cell cell) { return letters[std::to_underlying(cell)]; }

Grid grid_of_rows(std::initializer_list<std::string_view> rows) {
  Grid grid;
  grid.rows = static_cast<int>(rows.size());
  grid.columns = static_cast<int>(rows.begin()->size());
  for (const std::string_view row : rows) {
    for (const char letter : row) {
      grid.cells.push_back(cell_of_letter(letter).value_or(Cell::ice));
    }
  }
  return grid;
}

std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"left", "down", "right", "up"};
  return names[std::to_underlying(direction)];
}

std::string_view arrow_of(Direction direction) {
  constexpr std::array<std::string_view, 4> arrows{"←", "↓", "→", "↑"};
  return arrows[std::to_underlying(direction)];
}

}  // namespace bellman
