// Always back up the state whose Bellman error is largest, then see what that did to its predecessors' errors.
#include <algorithm>
#include <cmath>

#include "engine/solvers/algorithms.hpp"
#include "engine/solvers/backup.hpp"

namespace bellman {
namespace {

// Negative where only the end of a pass may end the run.
double early_goal(const Problem& problem, const Progress& progress) {
  const Method& method = problem.method();
  const double rounding = rounding_of(problem, progress);
  if (method.stop_rule == StopRule::tolerance) {
    return method.discount < 1 ? (method.tolerance * (1 - method.discount)) - (2 * rounding) : rounding / 2;
  }
  return method.stop_rule == StopRule::theta ? method.theta : -1;
}

}  // namespace

Task<> PrioritizedSweeping::begin_pass(Problem& problem, Progress& progress) {
  const Model& model = problem.model();
  if (last_backups_.empty()) {
    co_await problem.find_graph();
    action_values_.resize(model.totals().choices);
    errors_ = IndexedHeap(problem.swept_model());
    last_backups_.resize(model.state_count());
    co_await in_slices(model, [&](StateRange range) { measure(problem, progress, range); });
  }
  progress.previous = progress.values;
  progress.pass = {.kind = PassKind::maximising};
  goal_ = early_goal(problem, progress);
}

int PrioritizedSweeping::back_up(const Problem& problem, Progress& progress, int first, int end) {
  for (int place = first; place < end && !errors_.empty(); ++place) {
    progress.last_state = errors_.top().state;
    back_up_state(problem, progress, progress.last_state);
    last_backups_[progress.last_state] = progress.backups + (place - first) + 1;
    if (has_settled()) {
      return place + 1;
    }
  }
  return end;
}

void PrioritizedSweeping::back_up_state(const Problem& problem, Progress& progress, State state) {
  const TransitionGraph& graph = problem.graph();
  const double discount = problem.method().discount;
  const double before = progress.values[state];
  maximise(problem.swept_model(), discount, {state, state + 1}, progress.values, progress);
  const double change = discount * (progress.values[state] - before);
  const auto arrivals = graph.arrivals(state);
  for (std::size_t i = 0; i < arrivals.size(); ++i) {
    const auto [from, choice, probability] = arrivals[i];
    action_values_[graph.index(from, choice)] += change * probability;
    if (from != state && (i + 1 == arrivals.size() || arrivals[i + 1].from != from)) {
      requeue(problem, progress, from);
    }
  }
  measure(problem, progress, {state, state + 1});
}

void PrioritizedSweeping::measure(const Problem& problem, const Progress& progress, StateRange range) {
  const Model& model = problem.swept_model();
  const Backup<> backup(model, problem.method().discount);
  lanes_.resize(Backup<>::lane_count(model));
  for (State state = range.first; state < range.end; ++state) {
    backup.all(state, progress.values.data(), lanes_.data());
    std::copy_n(lanes_.begin(), model.choice_count(state), action_values_.begin() + problem.graph().index(state, 0));
    requeue(problem, progress, state);
  }
}

void PrioritizedSweeping::requeue(const Problem& problem, const Progress& progress, State state) {
  if (const int choices = problem.swept_model().choice_count(state); choices > 0) {
    const double best = std::ranges::max(std::span(action_values_).subspan(problem.graph().index(state, 0), choices));
    errors_.set(state, std::abs(best - progress.values[state]));
  }
}

Task<> PrioritizedSweeping::end_pass(Problem& problem, Progress& progress, Referee& referee) {
  ++progress.sweeps;
  co_await in_slices(problem.model(), [&](StateRange range) { measure(problem, progress, range); });
  const double error = errors_.empty() ? 0 : errors_.top().key;
  co_await referee.review(problem, progress, {.change = error, .residual = error});
}

}  // namespace bellman
