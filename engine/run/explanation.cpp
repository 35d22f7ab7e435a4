#include "engine/run/explanation.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

// With k steps left, the choice is made from the values for k − 1.
const std::vector<double>& values_ahead(const Solver& solver) {
  const Progress& progress = solver.progress();
  return solver.method().stop_rule == StopRule::horizon && !progress.previous.empty() ? progress.previous
                                                                                      : progress.values;
}

Explanation write_out(const Solver& solver, State state, const std::vector<double>& read) {
  const Model& model = solver.model();
  const Progress& progress = solver.progress();
  Lookahead ahead(model, solver.method().discount, read, progress.infinite);
  ahead.look(state);
  Explanation explanation{.state = state, .value = progress.value(state), .provenance = {}, .lines = {}};
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    Explanation::Line& line = explanation.lines.emplace_back();
    line.action = model.action(state, choice);
    line.value = ahead.action_values()[choice];
    line.weight = progress.policy.state_count() > 0 ? progress.policy.weight(model, state, choice) : 0;
    line.best = std::ranges::contains(ahead.tied_choices(), choice);
    for (const Outcome outcome : model.outcomes(state, choice)) {
      const double present = progress.value(outcome.next);
      const double next = std::isinf(present) ? present : read[outcome.next];
      line.terms.push_back({outcome, outcome.done ? 0 : next});
    }
  }
  return explanation;
}

}  // namespace

Explanation look_ahead(const Solver& solver, State state) {
  Explanation explanation = write_out(solver, state, solver.progress().values);
  explanation.provenance.kind = solver.provenance(state).kind;
  return explanation;
}

Explanation next_backup(const Solver& solver, State state) {
  Explanation explanation = write_out(solver, state, solver.values_to_read());
  const PassKind kind = solver.progress().pass.kind;
  explanation.provenance = {kind, solver.progress().backups + 1};
  explanation.value = kind == PassKind::evaluating ? 0 : -std::numeric_limits<double>::infinity();
  for (const Explanation::Line& line : explanation.lines) {
    if (kind != PassKind::evaluating) {
      explanation.value = std::max(explanation.value, line.value);
    } else if (line.weight > 0) {
      explanation.value += line.weight * line.value;
    }
  }
  return explanation;
}

Greedy::Greedy(const Solver& solver)
    : Lookahead(solver.model(), solver.method().discount, values_ahead(solver), solver.progress().infinite) {
  const Progress& progress = solver.progress();
  const bool to_tolerance = solver.method().stop_rule == StopRule::tolerance && progress.status == Status::diverges;
  if (progress.status == Status::converged || to_tolerance) {
    widen(2 * solver.method().discount * progress.error_bound.value_or(0));
  }
}

}  // namespace bellman
