// The built-in worlds.
#pragma once

#include <span>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

std::span<const WorldSource> built_in_worlds();

// Refuses an unknown name, with the nearest known one.
Expected<WorldSource> find_world(std::string_view name);

}  // namespace bellman
