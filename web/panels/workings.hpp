// The algorithm's own workings: its pseudocode, and prioritized sweeping's queue.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

// The head of the queue, without the states that are no longer wrong.
std::vector<QueuedState> urgent_states(const Solver& solver);

void draw_pseudocode(const app::Lab& lab);
void draw_queue(const app::Lab& lab);

}  // namespace bellman::ui
