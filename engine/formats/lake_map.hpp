// Lake maps: rows of S, F, H, G, # and C, bare or as Python and NumPy print them.
#pragma once

#include <string_view>

#include "engine/model/layout.hpp"
#include "engine/text/error.hpp"

namespace bellman {

Expected<Grid> read_lake_map(std::string_view text);

}  // namespace bellman
