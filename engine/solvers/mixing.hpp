// Modified policy iteration for models that mix quickly, such as random tables. There the error soon becomes nearly
// the same in every state, and sweeps remove that part only by a factor γ each; this removes it outright.
#pragma once

#include <optional>
#include <vector>

#include "engine/solvers/progress.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

// For γ < 1. Sets the values and leaders, and returns the largest Bellman error, which is within `goal`; or gives up,
// as soon as the model turns out to mix slowly.
Task<std::optional<double>> solve_by_mixing(const Model& model, double discount, double goal, Progress& progress,
                                            Moment& backups);

}  // namespace bellman
