#include "engine/episodes/game.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

std::optional<double> best_ending_of(const Model& model) {
  std::optional<double> best;
  if (model.totals().can_end) {
    for_each_outcome(model, [&](State, int, const Outcome& outcome) {
      if (model.ends(outcome) && best < outcome.reward) {
        best = outcome.reward;
      }
    });
  }
  return best;
}

std::optional<int> index_below(std::string_view text, int count) {
  const auto number = parse_number(text);
  const bool fits = number && *number >= 0 && *number < count && *number == std::floor(*number);
  return fits ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

Expected<State> find_named_state(const std::vector<std::string>& names, std::string_view text) {
  auto found = std::ranges::find(names, text);
  if (found == names.end()) {
    found = std::ranges::find(names, lower_case(text), lower_case);
  }
  if (found != names.end()) {
    return static_cast<State>(found - names.begin());
  }
  // Where the names are themselves numbers, as in a table that counts from 1, a position would be another state.
  const auto position = index_below(text, static_cast<int>(names.size()));
  if (position && !parse_number(names[*position])) {
    return *position;
  }
  return refuse("there is no state " + in_quotes(text) + ", though there is " + in_quotes(names.front()));
}

Expected<State> find_state(const World& world, std::string_view text) {
  const Model& model = *world.model;
  if (const auto parts = split(text, ','); world.grid && parts.size() == 2) {
    const auto row = index_below(parts[0], world.grid->rows);
    const auto column = index_below(parts[1], world.grid->columns);
    if (row && column) {
      return world.grid->at(*row, *column);
    }
    return refuse("there is no cell " + in_quotes(text) + ": row,column goes from 0,0 to " +
                  std::to_string(world.grid->rows - 1) + "," + std::to_string(world.grid->columns - 1));
  }
  if (!model.state_names().empty()) {
    return find_named_state(model.state_names(), text);
  }
  if (const auto state = index_below(text, model.state_count())) {
    return *state;
  }
  return refuse("there is no state " + in_quotes(text) + ": the states go from 0 to " +
                std::to_string(model.state_count() - 1));
}

std::string goals_text(const Game& game) {
  switch (game.goals) {
    case Goals::goal_cells:
      return "Reaching a goal wins.";
    case Goals::paying:
      return "An ending that pays more than 0 wins.";
    case Goals::best_paying:
      return "An ending that pays " + rounded_text(game.best_ending, 6) + ", the most that any does, wins.";
    default:
      return "This world has no ending to win, so the return is what counts.";
  }
}

}  // namespace

Fate Game::fate_of(State next, double reward) const {
  if (goals == Goals::goal_cells) {
    return world->grid->cells[next] == Cell::goal ? Fate::won : Fate::lost;
  }
  return reward > 0 || reward == best_ending ? Fate::won : Fate::lost;
}

Expected<Game> game_of(const Setup& setup) {
  Game game{.world = setup.world, .limit = setup.settings.integer("max-steps", no_limit)};
  const World& world = *setup.world;
  if (const auto text = trimmed(setup.settings.text("start")); !text.empty()) {
    const auto state = find_state(world, text);
    if (!state) {
      return refuse("start: " + state.error().message());
    }
    game.own_start = {*state, 1};
  }
  if (game.starts().empty()) {
    return refuse("no state has an action, so there is nothing to play");
  }
  for (const Start& start : game.starts()) {
    if (game.model().choice_count(start.state) == 0) {
      return refuse("start: " + place_text(world, start.state) + " has no actions, so no episode can start there");
    }
  }
  if (world.grid && !world.grid_is_only_a_picture && std::ranges::contains(world.grid->cells, Cell::goal)) {
    game.goals = Goals::goal_cells;
  } else if (const auto best = best_ending_of(game.model())) {
    game.goals = *best > 0 ? Goals::paying : Goals::best_paying;
    game.best_ending = *best;
  }
  return game;
}

std::string place_text(const World& world, State state) {
  const std::string place = place_of(world, state);
  return place.empty() ? "state " + world.model->state_name(state) : place;
}

std::string rules_text(const Game& game) {
  const auto starts = game.starts();
  const std::string where =
      starts.size() == 1 ? place_text(*game.world, starts[0].state) : "one of " + counted(std::ssize(starts), "state");
  const std::string limit =
      game.limit == no_limit ? "have no step limit" : "last at most " + counted(game.limit, "step");
  return "Episodes start from " + where + " and " + limit + ". " + goals_text(game);
}

}  // namespace bellman
