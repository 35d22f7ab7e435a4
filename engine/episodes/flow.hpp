// Follows the chance of being in each state, step by step, from the start of an episode.
#pragma once

#include <functional>

#include "engine/episodes/leap.hpp"
#include "engine/episodes/play.hpp"

namespace bellman {

struct Flow {
  double steps = 0;
  double playing = 0;  // The chance that the episode has neither ended nor fallen into a trap.
  Tally tally;
};

// Goes on for `limit` steps, which may be ∞, or until nothing more can change or `go_on` says no. Where that would take
// long it leaps, if the chain is small or the chances have come to repeat themselves.
Task<Flow> follow_flow(const Play& play, double limit, std::function<bool(const Flow&)> go_on = {});

}  // namespace bellman
