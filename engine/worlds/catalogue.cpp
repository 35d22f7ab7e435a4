#include "engine/worlds/catalogue.hpp"

#include "engine/text/words.hpp"
#include "engine/worlds/lakes.hpp"

namespace bellman {

std::span<const WorldSource> built_in_worlds() {
  static const std::vector<WorldSource> worlds = lake_worlds();
  return worlds;
}

Expected<WorldSource> find_world(std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  std::vector<std::string_view> names;
  for (const WorldSource& world : built_in_worlds()) {
    if (world.name == wanted) {
      return world;
    }
    names.push_back(world.name);
  }
  return refuse("there is no world " + in_quotes(name) + suggestion(name, names));
}

}  // namespace bellman
