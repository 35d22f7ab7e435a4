#include "engine/formats/read_world.hpp"

#include "engine/formats/lake_map.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {

Expected<WorldSource> read_world(std::string_view text) {
  if (trimmed(text).empty()) {
    return refuse("the text is empty");
  }
  return read_lake_map(text).transform([](Grid grid) { return grid_source(std::move(grid)); });
}

}  // namespace bellman
