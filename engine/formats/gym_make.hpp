// A lake as the line of Python that makes it in Gymnasium.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

// Refuses a world that FrozenLake cannot be, saying why. `settings` include the world's defaults.
Expected<std::string> write_gym_make(const World& world, const Settings& settings);

// Nothing unless the text has such a call, or FrozenLakeEnv's. Its arguments become the source's `saved` settings.
std::optional<Expected<WorldSource>> read_gym_make(std::string_view text);

}  // namespace bellman
