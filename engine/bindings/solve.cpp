#include "engine/bindings/solve.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>

#include "engine/report/result_json.hpp"
#include "engine/report/result_text.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// Errors shrink geometrically, so the way to a threshold is measured on a log scale, from the largest error seen.
Activity activity_of(const Solver& solver, double& largest_seen) {
  const Progress& now = solver.progress();
  const Method& method = solver.method();
  Activity activity{.text = counted(now.sweeps, "sweep")};
  if (now.error_bound) {
    activity.text += ", within " + rounded_text(*now.error_bound, 2);
  }
  if (method.stop_rule == StopRule::sweeps || method.stop_rule == StopRule::horizon) {
    activity.fraction = static_cast<double>(now.sweeps) / static_cast<double>(std::max<std::int64_t>(method.sweeps, 1));
  } else if (method.stop_rule == StopRule::tolerance && now.error_bound > method.tolerance) {
    largest_seen = std::max(largest_seen, *now.error_bound);
    activity.fraction = std::log(largest_seen / *now.error_bound) / std::log(largest_seen / method.tolerance);
  }
  return activity;
}

Task<Expected<std::string>> solve_recipe(Job& job) {
  const auto solution = co_await solve(job);
  if (!solution) {
    co_return std::unexpected(solution.error());
  }
  if (job.flags.contains("json")) {
    co_return result_json(*job.setup.world->model, solution->result, solution->seconds) + "\n";
  }
  co_return heading_text(job.source, job.setup) + "\n\n" + result_text(job.setup, solution->result) +
      verdict(solution->solver) + "\n";
}

// Solves nothing, and gives the algorithm that would be used.
Task<Expected<std::string>> check_recipe(Job& job) {
  co_return check_all_apply(job).transform([&] { return std::string(job.setup.settings.text("algorithm")); });
}

}  // namespace

// `seed` and `ties` may go unused: a script can pass them to every algorithm.
Expected<> check_all_apply(const Job& job) {
  for (const Option& option : options()) {
    const bool harmless = option.name == "seed" || option.name == "ties";
    if (!harmless && job.given.has(option.name) && !applies(option, job.source, job.setup.settings)) {
      const bool by_horizon = option.name == "order" && job.given.has("horizon");
      return refuse(std::string(option.name) + " does not apply to " +
                    (by_horizon ? "a horizon" : "the algorithm " + std::string(job.setup.settings.text("algorithm"))));
    }
  }
  return {};
}

Task<Expected<Solution>> solve(Job& job) {
  if (const auto checked = check_all_apply(job); !checked) {
    co_return std::unexpected(checked.error());
  }
  const double start = job.stopwatch.seconds();
  Solver solver(job.setup.world->model, job.setup.method);
  job.activity = [&solver, largest_seen = 0.0]() mutable { return activity_of(solver, largest_seen); };
  while (!solver.progress().finished()) {
    Work budget = slice_of_work;
    solver.advance(the_end, budget);
    co_await Spend{slice_of_work - budget};
  }
  Result result = co_await gather_result(solver);
  job.activity = nullptr;
  co_return Solution{std::move(solver), std::move(result), job.stopwatch.seconds() - start};
}

EMSCRIPTEN_BINDINGS(solve) {
  add_recipe("solve", solve_recipe);
  add_recipe("check", check_recipe);
}

}  // namespace bellman
