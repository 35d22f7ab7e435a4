// The quickest way that we know to the optimal values: the `fastest` algorithm, and the source of the true values.
//
// Sweeps are cheap but slow to settle where a policy takes long to end; a linear solve is dear but does not mind. So
// the two take turns, and each gets about as much work as the other last took.
#pragma once

#include "engine/solvers/outlook.hpp"
#include "engine/solvers/progress.hpp"

namespace bellman {

// Both keep the progress's values up to date as they go, set its error bound, and count their work in `backups`.

// Ends within the tolerance, or as near as doubles allow.
Task<> find_discounted_optimum(const Model& model, double discount, double tolerance, Progress& progress,
                               Moment& backups);

// Ends with the exact values of a policy that improvement cannot better. If it meets a loop that gains on average,
// which survey() leaves none of, it marks that infinite and stops.
Task<> find_undiscounted_optimum(const Outlook& outlook, Progress& progress, Moment& backups);

}  // namespace bellman
