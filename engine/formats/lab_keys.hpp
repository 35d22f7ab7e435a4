// What the readers of Lab JSON's objects share.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "engine/formats/literal.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// Calls `read` for each of the known keys, in the file's order. Refuses a repeated or misspelt key, skips any other,
// and takes null for absent.
void read_object(LiteralReader& reader, std::string_view what, std::initializer_list<std::string_view> known,
                 const std::function<void(std::string_view key)>& read);
void read_list(LiteralReader& reader, std::string_view what, const std::function<void()>& read);
// Faults outside the range.
int read_whole(LiteralReader& reader, std::string_view what, int least, int most);

// The two kinds of world that are written out. Faults are left in the reader.
WorldSource read_lab_map(LiteralReader& reader);
WorldSource read_lab_table(LiteralReader& reader);

}  // namespace bellman
