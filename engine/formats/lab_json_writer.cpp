// Writes Lab JSON with a row of a map or a transition on each line, so that it can be read and edited by hand.
#include <algorithm>

#include "engine/formats/lab_json.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/report/json_writer.hpp"
#include "engine/run/setup.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

// Puts each entry of an object or a list on its own line.
class Lines {
 public:
  Lines(std::string& text, int depth, std::string_view brackets) : text_(text), depth_(depth), closer_(brackets[1]) {
    text_ += brackets[0];
  }

  std::string& add() {
    text_ += std::exchange(empty_, false) ? "\n" : ",\n";
    return text_.append(2 * (depth_ + 1), ' ');
  }
  std::string& add(std::string_view key) { return add() += JsonWriter().value(key).take() + ": "; }
  Lines nested(std::string_view key, std::string_view brackets) { return {add(key), depth_ + 1, brackets}; }
  void close() { (text_ += empty_ ? "" : "\n" + std::string(2 * depth_, ' ')) += closer_; }

 private:
  std::string& text_;
  int depth_;
  char closer_;
  bool empty_ = true;
};

JsonWriter begin_cell(const Grid& grid, State state) {
  JsonWriter json;
  json.begin_object().key("row").value(grid.row_of(state)).key("column").value(grid.column_of(state));
  return json;
}

void write_cell_rules(Lines& world, const Grid& grid) {
  if (!grid.own_rewards.empty()) {
    Lines rewards = world.nested("cellRewards", "[]");
    for (const auto& [state, reward] : grid.own_rewards) {
      rewards.add() += begin_cell(grid, state).key("reward").value(reward).end_object().take();
    }
    rewards.close();
  }
  if (!grid.teleports.empty()) {
    Lines teleports = world.nested("teleports", "[]");
    for (const auto& [state, teleport] : grid.teleports) {
      JsonWriter json = begin_cell(grid, state);
      json.key("toRow").value(grid.row_of(teleport.to)).key("toColumn").value(grid.column_of(teleport.to));
      teleports.add() += json.key("reward").value(teleport.reward).end_object().take();
    }
    teleports.close();
  }
}

void write_lab_map(Lines world, const Grid& grid) {
  Lines map = world.nested("map", "[]");
  for (int row = 0; row < grid.rows; ++row) {
    map.add() += '"' + row_letters(grid, row) + '"';
  }
  map.close();
  write_cell_rules(world, grid);
  if (!grid.wind.empty()) {
    world.add("wind") += JsonWriter().array(grid.wind).take();
  }
  if (grid.bump_reward != 0) {
    world.add("bumpReward") += JsonWriter().value(grid.bump_reward).take();
  }
  if (grid.cliffs_end) {
    world.add("cliffsEnd") += "true";
  }
  if (grid.moves != Grid{}.moves) {
    std::array<std::string_view, 4> names;
    std::ranges::transform(grid.moves, names.begin(), [](Direction move) { return name_of(move); });
    world.add("moves") += JsonWriter().array(names).take();
  }
  world.close();
}

void write_lab_table(Lines world, const Model& model, std::span<const Position> positions) {
  const auto& names = model.state_names();
  world.add("states") += names.empty() ? std::to_string(model.state_count()) : JsonWriter().array(names).take();
  world.add("actions") += JsonWriter().array(model.action_names()).take();
  JsonWriter starts;
  starts.begin_array();
  for (const Start& start : model.starts()) {
    starts.begin_array().value(start.state).value(start.probability).end_array();
  }
  world.add("starts") += starts.end_array().take();
  if (!positions.empty()) {
    JsonWriter json;
    json.begin_array();
    for (const Position& position : positions) {
      json.array(std::array{position.x, position.y});
    }
    world.add("positions") += json.end_array().take();
  }
  Lines transitions = world.nested("transitions", "[]");
  for_each_outcome(model, [&](State state, int action, const Outcome& outcome) {
    JsonWriter json;
    json.begin_array().value(state).value(action).value(outcome.next).value(outcome.probability);
    transitions.add() += json.value(outcome.reward).boolean(outcome.done).end_array().take();
  });
  transitions.close();
  world.close();
}

std::string lab_document(const Settings& settings, const std::function<void(Lines&)>& write_world) {
  std::string text;
  Lines top(text, 0, "{}");
  top.add("format") += std::to_string(lab_format);
  write_world(top);
  Lines saved = top.nested("settings", "{}");
  for (const auto& [name, value] : settings.entries()) {
    saved.add(name) += JsonWriter().value(value).take();
  }
  saved.close();
  top.close();
  return std::move(text += '\n');
}

}  // namespace

std::string write_lab_json(const Grid& grid, const Settings& settings) {
  return lab_document(settings, [&](Lines& top) { write_lab_map(top.nested("world", "{}"), grid); });
}

std::string write_lab_json(const World& world, const Settings& settings) {
  if (world.grid && !world.grid_is_only_a_picture) {
    return write_lab_json(*world.grid, settings);
  }
  return lab_document(settings,
                      [&](Lines& top) { write_lab_table(top.nested("world", "{}"), *world.model, world.positions); });
}

std::string write_lab_json(const WorldSource& source, const World& world, const Settings& given) {
  const Settings settings = over_saved(given, source).over(source.defaults);
  if (source.name.empty()) {
    return write_lab_json(world, settings);
  }
  return lab_document(settings, [&](Lines& top) { top.add("world") += JsonWriter().value(source.name).take(); });
}

}  // namespace bellman
