// The answer at a solver's present moment: what the command prints and the API returns.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/solvers/solver.hpp"

namespace bellman {

inline constexpr int no_action = -1;

struct Result {
  Status status = Status::running;
  std::int64_t sweeps = 0;
  std::int64_t rounds = 0;
  std::int64_t backups = 0;
  std::optional<double> error_bound;
  std::vector<double> values;  // ±∞ where there is no finite value.
  std::vector<int> policy;     // Action numbers, or `no_action`.

  // Every state's optimal actions, end to end; a state's begin at its `first_optimal`, which has one entry more.
  std::vector<int> optimal;
  std::vector<int> first_optimal;

  [[nodiscard]] std::span<const int> optimal_actions(State state) const {
    return std::span(optimal).subspan(first_optimal[state], first_optimal[state + 1] - first_optimal[state]);
  }
};

// At γ = 1, choosing among tied actions is itself a problem to solve. The solver must stand still meanwhile.
Task<Result> gather_result(const Solver& solver);
inline Result result_of(const Solver& solver) { return gather_result(solver).finish(); }

// The result's `policy`, to play or evaluate.
Policy policy_of(const Model& model, const Result& result);

// A sentence or two on how a finished run ended, and on what to do when that was not well.
std::string verdict(const Solver& solver);

}  // namespace bellman
