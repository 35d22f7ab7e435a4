// How long the run is, for the scrubber, and how its moments are counted in sweeps, for the plots.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

// The run's end or, where finding that would take a while, the furthest moment yet reached.
Moment known_length(const Lab& lab);

// Whether the pass changes the policy and no value.
inline bool improves(PassKind kind) { return kind == PassKind::improving || kind == PassKind::rescuing; }

// Whether a pass has begun and not ended.
bool in_mid_pass(const Solver& solver);

// The sweeps done so far, with the fraction of one that is under way. Improvements take no room on this scale.
double sweeps_so_far(const Solver& solver);

// When this many sweeps are done.
Moment moment_of_sweep(const Run& run, std::int64_t sweeps);

Feature timeline_feature();

}  // namespace bellman::app
