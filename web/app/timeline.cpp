#include "web/app/timeline.hpp"

#include <algorithm>

namespace bellman::app {
namespace {

// A few hundredths of a second, which reaches the end of every run on a small world.
constexpr Work allowance_of_scout = 20'000'000;

// A second solver that runs ahead to find the end, so that the scrubber spans the whole run from the start.
struct Scout {
  std::optional<Solver> solver;
  Work allowance = allowance_of_scout;
  Moment reached = 0;
};

Demand scout_ahead(Lab& lab, const Tick& tick) {
  auto& scout = lab.part<Scout>();
  const bool hopeless = lab.model().totals().outcomes > allowance_of_scout / 100;
  if (hopeless || scout.allowance <= 0 || lab.run.end()) {
    scout.solver.reset();
    return Demand::nothing;
  }
  if (lab.mode != Mode::solve || lab.run.target() == the_end) {
    return Demand::nothing;
  }
  if (!scout.solver) {
    scout.solver.emplace(lab.setup.world->model, lab.setup.method);
  }
  do {
    Work budget = slice_of_work;
    const bool ended = scout.solver->advance(the_end, budget);
    scout.allowance = ended ? 0 : scout.allowance - slice_of_work;
  } while (scout.allowance > 0 && tick.time_left());
  scout.reached = scout.solver->progress().backups;
  return scout.allowance > 0 ? Demand::processor : Demand::nothing;
}

}  // namespace

Moment known_length(const Lab& lab) {
  const Run& run = lab.run;
  const Moment recorded = run.history().empty() ? 0 : run.history().back().backups;
  return run.end().value_or(std::max({lab.part<Scout>().reached, recorded, run.now().backups}));
}

bool in_mid_pass(const Solver& solver) {
  return !solver.progress().finished() && solver.progress().backups % solver.pass_length() != 0;
}

double sweeps_so_far(const Solver& solver) {
  const Progress& now = solver.progress();
  const Moment begun = in_mid_pass(solver) && !improves(now.pass.kind) ? now.backups % solver.pass_length() : 0;
  return static_cast<double>(now.sweeps) + (static_cast<double>(begun) / static_cast<double>(solver.pass_length()));
}

Moment moment_of_sweep(const Run& run, std::int64_t sweeps) {
  const auto reached = std::ranges::lower_bound(run.history(), sweeps, {}, &Record::sweeps);
  const Record before = reached == run.history().begin() ? Record{} : reached[-1];
  return before.backups + ((sweeps - before.sweeps) * run.solver().pass_length());
}

Feature timeline_feature() {
  return {.changed = [](Lab& lab, const Change&) { lab.part<Scout>() = {}; }, .work = scout_ahead};
}

}  // namespace bellman::app
