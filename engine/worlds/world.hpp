// A Model together with how to draw it, and the recipe that makes one from settings.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/model/layout.hpp"
#include "engine/model/model.hpp"
#include "engine/run/settings.hpp"
#include "engine/text/error.hpp"

namespace bellman {

struct World {
  std::shared_ptr<const Model> model;
  Picture picture = Picture::table;
  std::optional<Grid> grid;  // Present when the picture is a grid.
  // The model is a table that `width` lays out, and was not made from the grid.
  bool grid_is_only_a_picture = false;
  std::vector<Position> positions;  // By state, for a diagram that someone has arranged. Otherwise empty.
};

// For a model with no picture of its own: a diagram while that stays legible, otherwise a table.
Picture plain_picture(const Model& model);
// Passes a refusal on. The picture is the plain one unless given.
Expected<World> world_of(Expected<Model> model, std::optional<Picture> picture = {});

// What a state's number stands for: "row 3, column 2", "capital 50". Empty in a diagram or a table.
std::string place_of(const World& world, State state);

// A built-in world or a file that has been read, before settings are applied.
struct WorldSource {
  std::string name;   // Empty unless built in.
  std::string title;  // "FrozenLake 4×4", "Lake map"
  std::string about;  // What it teaches and where it comes from.
  // Its own γ and step limit, and a value for every option of the world group that applies to it.
  Settings defaults;
  // Those that came in a file. They count as given, unless others are.
  Settings saved;
  // Is given settings that already include the defaults.
  std::function<Expected<World>(const Settings&)> build;
};

inline WorldSource named(std::string name, std::string title, std::string about, WorldSource source) {
  source.name = std::move(name);
  source.title = std::move(title);
  source.about = std::move(about);
  return source;
}

}  // namespace bellman
