// Solving a job's world: all of `solve`, and the first step of any job that needs the answer.
#pragma once

#include "engine/bindings/job.hpp"
#include "engine/run/result.hpp"

namespace bellman {

struct Solution {
  Solver solver;
  Result result;
  double seconds = 0;
};

// Refuses an option that asks for something which the algorithm would not do.
Expected<> check_all_apply(const Job& job);

// Refuses only as check_all_apply() does.
Task<Expected<Solution>> solve(Job& job);

}  // namespace bellman
