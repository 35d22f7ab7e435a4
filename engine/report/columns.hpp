// Text lined up in columns, for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bellman {

using TextRows = std::vector<std::vector<std::string>>;

// `alignment` has an l or an r for each column; its last letter serves for the columns past it. Control characters,
// with which a name in someone's file could drive the terminal, come out as spaces.
std::string in_columns(const TextRows& rows, std::string_view alignment, int gap = 2);

}  // namespace bellman
