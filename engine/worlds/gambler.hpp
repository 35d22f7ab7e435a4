// The gambler's problem. A state's number is the capital, and an action's is the stake.
#pragma once

#include "engine/worlds/world.hpp"

namespace bellman {

WorldSource gambler_source();

}  // namespace bellman
