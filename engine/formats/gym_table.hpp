// Gymnasium's env.unwrapped.P, as Python prints it or as JSON: {state: {action: [(probability, next, reward, done)]}}.
#pragma once

#include "engine/formats/literal.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

// Lists may stand for either dictionary.
Expected<WorldSource> read_gym_table(LiteralReader reader);

}  // namespace bellman
