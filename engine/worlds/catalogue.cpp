#include "engine/worlds/catalogue.hpp"

#include "engine/text/words.hpp"
#include "engine/worlds/car_rental.hpp"
#include "engine/worlds/chains.hpp"
#include "engine/worlds/gambler.hpp"
#include "engine/worlds/lakes.hpp"
#include "engine/worlds/taxi.hpp"
#include "engine/worlds/textbook_grids.hpp"

namespace bellman {

std::span<const WorldSource> built_in_worlds() {
  static const std::vector<WorldSource> worlds = [] {
    std::vector<WorldSource> all = lake_worlds();
    for (const std::vector<WorldSource>& group :
         {textbook_grids(),
          {gambler_source(), car_rental_source(), forest_source(), riverswim_source(), taxi::source()},
          random_worlds()}) {
      all.insert(all.end(), group.begin(), group.end());
    }
    return all;
  }();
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
