// Lab JSON, our own format: a world, its settings and a painted policy. Every later release must open format 1.
#pragma once

#include <string>
#include <string_view>

#include "engine/formats/literal.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

inline constexpr int lab_format = 1;

// Whether the dictionary that the reader is about to enter is Lab JSON and not a table by state.
bool is_lab_json(LiteralReader reader);
// The settings, a painted policy among them, come back as the source's `saved`.
Expected<WorldSource> read_lab_json(LiteralReader reader);

// A built-in world goes by its name, a map by its Grid, and anything else as a table. The world's defaults are written
// out along with the settings given, so that the file means the same if a default changes.
std::string write_lab_json(const WorldSource& source, const World& world, const Settings& given);
// For a map or a table that has no source yet.
std::string write_lab_json(const Grid& grid, const Settings& settings = {});
std::string write_lab_json(const World& world, const Settings& settings = {});

}  // namespace bellman
