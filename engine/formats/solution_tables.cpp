#include "engine/formats/solution_tables.hpp"

#include "engine/formats/table_writer.hpp"
#include "engine/model/limits.hpp"
#include "engine/report/json_writer.hpp"
#include "engine/run/explanation.hpp"
#include "engine/run/result.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// Writes a state's rows, or its entry in a JSON array.
using StateWriter = std::function<void(State)>;

Task<> write_states(const Model& model, StateWriter write) {
  for (State state = 0; state < model.state_count(); ++state) {
    write(state);
    co_await Spend{work_of_a_number * (2 + model.choice_count(state))};
  }
}

// A map's states have their row and column beside them, which is what a spreadsheet's pivot needs.
TableWriter state_table(const World& world, std::initializer_list<std::string_view> own_columns) {
  TableWriter csv(TableStyle::csv);
  csv.text("state");
  if (world.grid) {
    csv.text("row").text("column");
  }
  csv.heading(own_columns);
  return csv;
}

TableWriter& begin_state(TableWriter& csv, const World& world, State state) {
  csv.text(world.model->state_name(state));
  return world.grid ? csv.number(world.grid->row_of(state)).number(world.grid->column_of(state)) : csv;
}

Task<> write_array(JsonWriter& json, std::string_view key, const Model& model, StateWriter write) {
  json.key(key).begin_array();
  co_await write_states(model, std::move(write));
  json.end_array();
}

std::string end_json(JsonWriter& json, const Model& model, bool with_actions) {
  if (!model.state_names().empty()) {
    json.key("stateNames").array(model.state_names());
  }
  if (with_actions) {
    json.key("actionNames").array(model.action_names());
  }
  return json.end_object().take() + '\n';
}

}  // namespace

Task<std::string> write_values(const World& world, const Solver& solver, bool json) {
  const Model& model = *world.model;
  const Progress& now = solver.progress();
  if (json) {
    JsonWriter writer;
    co_await write_array(writer.begin_object(), "values", model, [&](State state) { writer.value(now.value(state)); });
    co_return end_json(writer, model, false);
  }
  TableWriter csv = state_table(world, {"value"});
  co_await write_states(model, [&](State state) { begin_state(csv, world, state).number(now.value(state)).end_row(); });
  co_return std::move(csv).finish();
}

Task<Expected<std::string>> write_action_values(const World& world, const Solver& solver, bool json) {
  const Model& model = *world.model;
  const int width = static_cast<int>(model.action_names().size());
  if (json && std::int64_t{model.state_count()} * width > std::int64_t{max_distinct_outcomes}) {
    co_return refuse("in JSON this would be more numbers than the limit of " + grouped_text(max_distinct_outcomes) +
                     ". CSV has only the actions that each state offers");
  }
  Greedy greedy(solver);
  greedy.prepare_for_all_states();
  if (json) {
    JsonWriter writer;
    co_await write_array(writer.begin_object(), "actionValues", model, [&](State state) {
      greedy.look(state);
      writer.begin_array();
      for (int action = 0; action < width; ++action) {
        writer.value(
            model.choice_of(state, action).transform([&](int choice) { return greedy.action_values()[choice]; }));
      }
      writer.end_array();
    });
    co_return end_json(writer, model, true);
  }
  TableWriter csv = state_table(world, {"action", "action_value"});
  co_await write_states(model, [&](State state) {
    greedy.look(state);
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      begin_state(csv, world, state).text(model.action_names()[model.action(state, choice)]);
      csv.number(greedy.action_values()[choice]).end_row();
    }
  });
  co_return std::move(csv).finish();
}

Task<std::string> write_greedy_policy(const World& world, const Solver& solver, bool json) {
  const Model& model = *world.model;
  const Result result = co_await gather_result(solver);
  if (json) {
    JsonWriter writer;
    co_await write_array(writer.begin_object(), "policy", model, [&](State state) {
      writer.value(result.policy[state] == no_action ? std::nullopt : std::optional(result.policy[state]));
    });
    co_await write_array(writer, "optimalActions", model,
                         [&](State state) { writer.array(result.optimal_actions(state)); });
    co_return end_json(writer, model, true);
  }
  TableWriter csv = state_table(world, {"action", "tied_actions"});
  co_await write_states(model, [&](State state) {
    std::string tied;
    for (const int action : result.optimal_actions(state)) {
      tied += (tied.empty() ? "" : " | ") + model.action_names()[action];
    }
    const int action = result.policy[state];
    begin_state(csv, world, state).text(action == no_action ? "" : model.action_names()[action]).text(tied).end_row();
  });
  co_return std::move(csv).finish();
}

}  // namespace bellman
