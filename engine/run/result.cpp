#include "engine/run/result.hpp"

#include <algorithm>

#include "engine/run/explanation.hpp"
#include "engine/solvers/problem.hpp"
#include "engine/solvers/quickest_ending.hpp"

namespace bellman {
namespace {

Task<> prefer_quick_endings(const Solver& solver, Result& result) {
  const Model& model = solver.model();
  Problem& problem = solver.problem();
  // Values within the tolerance are not near enough to show ties, so a run that got there uses the exact ones.
  const bool exact = solver.progress().finished() && solver.method().stop_rule == StopRule::tolerance &&
                     solver.method().algorithm != Algorithm::fastest && problem.truth() != nullptr;
  const Progress& progress = exact ? *problem.truth() : solver.progress();
  Lookahead ahead = exact ? Lookahead(model, 1, progress.values, progress.infinite) : Lookahead(Greedy(solver));

  ChoiceSet tied(model.totals().choices);
  std::size_t first = 0;
  bool any_tie = false;
  co_await for_each_state(model, [&](State state) {
    ahead.look(state);
    for (const int choice : ahead.tied_choices()) {
      tied[first + choice] = 1;
    }
    first += model.choice_count(state);
    any_tie = any_tie || ahead.tied_choices().size() > 1;
    result.policy[state] = ahead.tied_choices().empty() ? no_action : model.action(state, ahead.tied_choices()[0]);
  });
  if (!any_tie) {
    co_return;
  }
  co_await problem.find_graph();
  const std::vector<int> quickest = co_await quickest_choices(problem.graph(), tied, progress.values);
  for (State state = 0; state < model.state_count(); ++state) {
    if (quickest[state] != no_choice) {
      result.policy[state] = model.action(state, quickest[state]);
    }
  }
}

}  // namespace

Task<Result> gather_result(const Solver& solver) {
  const Model& model = solver.model();
  const Progress& progress = solver.progress();
  Result result{.status = progress.status,
                .sweeps = progress.sweeps,
                .rounds = progress.rounds,
                .backups = progress.backups,
                .error_bound = progress.error_bound,
                .values = progress.values,
                .policy = std::vector(model.state_count(), no_action),
                .optimal = {},
                .first_optimal = std::vector(model.state_count() + 1, 0)};
  result.optimal.reserve(model.totals().deciding_states);
  Greedy greedy(solver);
  greedy.prepare_for_all_states();
  co_await for_each_state(model, [&](State state) {
    if (!progress.leaders.empty() && model.choice_count(state) > 0 && greedy.is_clear(progress.leaders[state].lead)) {
      result.policy[state] = model.action(state, progress.leaders[state].choice);
      result.optimal.push_back(result.policy[state]);
      result.first_optimal[state + 1] = static_cast<int>(result.optimal.size());
      return;
    }
    greedy.look(state);
    for (const int choice : greedy.best_choices()) {
      result.optimal.push_back(model.action(state, choice));
    }
    result.first_optimal[state + 1] = static_cast<int>(result.optimal.size());
    if (!greedy.tied_choices().empty()) {
      result.policy[state] = model.action(state, greedy.tied_choices()[0]);
    } else {
      result.values[state] = progress.value(state);
    }
  });
  if (solver.method().discount == 1) {
    co_await prefer_quick_endings(solver, result);
  }
  co_return result;
}

Policy policy_of(const Model& model, const Result& result) {
  Policy policy = Policy::uniform(model);
  for (State state = 0; state < model.state_count(); ++state) {
    policy.choose(state, model.choice_of(state, result.policy[state]).value_or(0));
  }
  return policy;
}

}  // namespace bellman
