// Keeps the two runs of a Duel at the same moment, and finds where their policies then differ.
#pragma once

#include "web/app/duel.hpp"

namespace bellman::app {

// Call it whenever either run has been replaced. It needs a rival.
void aim_both(Lab& lab, Moment clock);

// The clock that run A's own place implies.
Moment clock_of(const Run& run);

Demand duel_work(Lab& lab, const Tick& tick);

}  // namespace bellman::app
