// Lake maps: rows of S, F, H, G, # and C, bare or as Python and NumPy print them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/literal.hpp"
#include "engine/model/layout.hpp"
#include "engine/text/error.hpp"

namespace bellman {

Expected<Grid> read_lake_map(std::string_view text);
// From the reader's next value. Lab JSON's maps may have E for an exit.
Grid read_lake_map(LiteralReader& reader, bool with_exits);

// Nothing when the grid has more than letters can say.
std::optional<std::string> write_lake_map(const Grid& grid);
// One row's letters, with E for an exit.
std::string row_letters(const Grid& grid, int row);

// Whether it has no wind, teleports or other rules of its own. Its own rewards are not looked at.
bool has_usual_rules(const Grid& grid);

}  // namespace bellman
