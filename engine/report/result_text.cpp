#include "engine/report/result_text.hpp"

#include <algorithm>
#include <cmath>

#include "engine/formats/summary.hpp"
#include "engine/report/columns.hpp"
#include "engine/report/world_maps.hpp"
#include "engine/text/numbers.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

constexpr int most_map_rows = 64;
constexpr int most_arrow_columns = 64;
constexpr int most_value_columns = 16;
constexpr int most_table_rows = 1000;
constexpr int most_listed_actions = 8;

// Writes every value to the same number of decimals, chosen by the largest, so that the points line up.
class ValueFormat {
 public:
  explicit ValueFormat(const std::vector<double>& values) {
    for (const double value : values) {
      largest_ = std::max(largest_, std::isfinite(value) ? std::abs(value) : 0);
    }
  }

  std::string operator()(double value) const {
    if (!std::isfinite(value) || largest_ < 1e-2 || largest_ >= 1e9) {
      return rounded_text(value, 4);
    }
    return fixed_text(value, largest_ < 10 ? 4 : largest_ < 1000 ? 3 : 1);
  }

 private:
  double largest_ = 0;
};

std::string actions_title(const Setup& setup, const Result& result) {
  const bool cut_short = result.status == Status::stopped && setup.method.stop_rule != StopRule::horizon;
  return cut_short || setup.method.algorithm == Algorithm::policy_evaluation ? "Greedy actions" : "Best actions";
}

// At γ = 1 an action can tie with the best and yet never get anywhere, so only the policy's own is shown. Every
// stake gets the gambler somewhere, and their ties are the lesson.
std::span<const int> shown_actions(const Setup& setup, const Result& result, State state) {
  if (setup.method.discount < 1 || setup.world->picture == Picture::gambler || result.policy[state] == no_action) {
    return result.optimal_actions(state);
  }
  return std::span(result.policy).subspan(state, 1);
}

std::string arrows_in(const Setup& setup, const Result& result, State state) {
  const Grid& grid = *setup.world->grid;
  if (grid.cells[state] == Cell::exit) {
    return "E";
  }
  if (setup.world->model->choice_count(state) == 0) {
    return {letter_of(grid.cells[state])};
  }
  const auto actions = shown_actions(setup, result, state);
  if (actions.size() == grid.moves.size()) {
    return "·";
  }
  std::string arrows;
  for (const int action : actions) {
    arrows += arrow_of(grid.moves[action]);
  }
  return arrows.empty() ? "?" : arrows;
}

std::string map_text(const Grid& grid, std::string title, int most_columns, std::string_view alignment,
                     const auto& text_of) {
  const int rows = std::min(grid.rows, most_map_rows);
  const int columns = std::min(grid.columns, most_columns);
  if (rows < grid.rows || columns < grid.columns) {
    title += " in the first " + counted(rows, "row") + " and " + counted(columns, "column") + " (--json has all)";
  }
  TextRows cells(rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      cells[row].push_back(text_of(grid.at(row, column)));
    }
  }
  return title + "\n" + in_columns(cells, alignment, columns > most_value_columns ? 1 : 2);
}

std::string maps_text(const Setup& setup, const Result& result, const ValueFormat& format) {
  const Grid& grid = *setup.world->grid;
  bool dotted = false;
  const std::string arrows = map_text(grid, actions_title(setup, result), most_arrow_columns, "l", [&](State state) {
    std::string text = arrows_in(setup, result, state);
    dotted = dotted || text == "·";
    return text;
  });
  const std::string values = map_text(grid, "Values", most_value_columns, "r", [&](State state) {
    const bool decides = setup.world->model->choice_count(state) > 0;
    return decides ? format(result.values[state]) : std::string{letter_of(grid.cells[state])};
  });
  return arrows + (dotted ? "(· is every action)\n" : "") + "\n" + values;
}

std::string action_list(const Model& model, std::span<const int> actions) {
  std::string list;
  const int count = static_cast<int>(actions.size());
  for (const int action : actions.first(std::min(count, most_listed_actions))) {
    list += (list.empty() ? "" : ", ") + model.action_names()[action];
  }
  return count > most_listed_actions ? list + " and " + grouped_text(count - most_listed_actions) + " more" : list;
}

std::string table_text(const Setup& setup, const Result& result, const ValueFormat& format) {
  const Model& model = *setup.world->model;
  const int shown = std::min(model.state_count(), most_table_rows);
  TextRows rows{
      {setup.world->picture == Picture::gambler ? "Capital" : "State", "Value", actions_title(setup, result)}};
  for (State state = 0; state < shown; ++state) {
    const bool decides = model.choice_count(state) > 0;
    rows.push_back({model.state_name(state), format(result.values[state]),
                    decides ? action_list(model, shown_actions(setup, result, state)) : "(ending)"});
  }
  const int left_out = model.state_count() - shown;
  return in_columns(rows, "lrl") +
         (left_out > 0 ? "and " + counted(left_out, "more state") + " (--json has all)\n" : "");
}

std::string body_text(const Setup& setup, const Result& result) {
  const ValueFormat format(result.values);
  const StateTexts texts{actions_title(setup, result), [&](State state) { return shown_actions(setup, result, state); },
                         [&](State state) { return format(result.values[state]); }};
  switch (setup.world->picture) {
    case Picture::grid:
      return maps_text(setup, result, format);
    case Picture::car_rental:
      return car_rental_maps(*setup.world->model, texts);
    case Picture::taxi:
      return taxi_maps(texts);
    default:
      return table_text(setup, result, format);
  }
}

std::string start_text(const World& world, const Result& result) {
  const auto& starts = world.model->starts();
  if (starts.empty()) {
    return "";
  }
  double value = 0;
  for (const Start& start : starts) {
    value += start.probability * result.values[start.state];
  }
  const State first = starts.front().state;
  std::string where = "state " + world.model->state_name(first);
  if (starts.size() > 1) {
    where = "the mean over " + counted(static_cast<std::int64_t>(starts.size()), "state");
  } else if (std::string place = place_of(world, first); !place.empty()) {
    where = std::move(place);
  }
  const std::string worth = std::isnan(value) ? "has no finite value" : "is worth " + rounded_text(value, 6);
  return in_columns({{"The start (" + where + ") " + worth + "."}}, "l");
}

}  // namespace

std::string heading_text(const WorldSource& source, const Setup& setup) {
  // A file's owner needs to see that it was read as meant.
  const bool from_file = source.name.empty();
  const std::string understood =
      from_file ? summary_text(*setup.world) + (source.about.empty() ? "" : " ") + source.about + "\n"
                : size_text(*setup.world->model) + ". ";
  return source.title + ": " + understood + std::string(algorithm_title(setup.settings.text("algorithm"))) +
         ", γ = " + std::string(setup.settings.text("gamma")) + ".";
}

std::string result_text(const Setup& setup, const Result& result) {
  return body_text(setup, result) + "\n" + start_text(*setup.world, result);
}

}  // namespace bellman
