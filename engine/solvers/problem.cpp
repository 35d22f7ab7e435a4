#include "engine/solvers/problem.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solvers/evaluation.hpp"
#include "engine/solvers/optimum.hpp"

namespace bellman {

Problem::Problem(std::shared_ptr<const Model> model, Method method)
    : model_(std::move(model)), method_(std::move(method)) {
  if (method_.algorithm != Algorithm::fastest) {
    deciding_.reserve(model_->totals().deciding_states);
    for (State state = 0; state < model_->state_count(); ++state) {
      if (model_->choice_count(state) > 0) {
        deciding_.push_back(state);
      }
    }
  }
}

StateRange Problem::states_ranked(int first, int end) const { return {deciding_[first], deciding_[end - 1] + 1}; }

int Problem::rank_of(State state) const {
  return static_cast<int>(std::ranges::lower_bound(deciding_, state) - deciding_.begin());
}

bool Problem::needs_outlook() const {
  const bool raw = method_.stop_rule == StopRule::sweeps || method_.stop_rule == StopRule::horizon;
  return method_.discount == 1 && method_.algorithm != Algorithm::policy_evaluation &&
         (!raw || method_.exact_evaluation);
}

Task<> Problem::find_outlook() {
  if (outlook_.empty()) {
    outlook_ = survey(model_);
  }
  return join(outlook_);
}

const Outlook* Problem::outlook() const {
  return needs_outlook() && !outlook_.empty() && outlook_.done() ? &outlook_.result() : nullptr;
}

Task<> Problem::find_graph() {
  if (needs_outlook()) {
    return find_outlook();
  }
  if (graph_.empty()) {
    graph_ = TransitionGraph::of(*model_);
  }
  return join(graph_);
}

const TransitionGraph& Problem::graph() const { return needs_outlook() ? outlook_.result().graph : graph_.result(); }

Task<> Problem::find_truth() {
  if (truth_task_.empty()) {
    truth_task_ = compute_truth();
  }
  return join(truth_task_);
}

Task<> Problem::compute_truth() {
  if (method_.stop_rule == StopRule::horizon) {
    // Backward induction is its own proof, so the truth is simply where the run ends.
    truth_.values.resize(model_->state_count());
    truth_.policy = first_policy();
    const auto back_up = method_.algorithm == Algorithm::policy_evaluation ? average : maximise;
    for (bool changing = true; changing && truth_.sweeps < method_.sweeps; ++truth_.sweeps) {
      truth_.previous = truth_.values;
      truth_.pass = {};
      co_await in_slices(*model_,
                         [&](StateRange range) { back_up(*model_, method_.discount, range, truth_.previous, truth_); });
      changing = truth_.pass.largest_change > 0;
    }
    truth_.status = Status::converged;
    co_return;
  }
  // Finer than the run itself, or the plot of its true error would flatten before its end.
  constexpr double finer = 1e-3;
  co_await solve(std::min(method_.tolerance, Method().tolerance) * finer, truth_, truth_.backups);
  truth_.status = final_status(truth_, method_.tolerance);
}

Task<> Problem::solve(double tolerance, Progress& progress, Moment& backups) {
  if (method_.algorithm == Algorithm::policy_evaluation) {
    const Policy policy = first_policy();
    Evaluation exact = co_await evaluate(*model_, policy, method_.discount);
    progress.values = std::move(exact.values);
    progress.infinite = std::move(exact.infinite);
    progress.error_bound = std::isfinite(exact.error_bound) ? std::optional(exact.error_bound) : std::nullopt;
  } else if (method_.discount < 1) {
    co_await find_discounted_optimum(*model_, method_.discount, tolerance, progress, backups);
  } else {
    co_await find_outlook();
    co_await find_undiscounted_optimum(outlook_.result(), progress, backups);
  }
}

Status final_status(const Progress& progress, double tolerance) {
  if (!progress.infinite.empty()) {
    return Status::diverges;
  }
  return progress.error_bound && *progress.error_bound <= tolerance ? Status::converged : Status::stopped;
}

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 4> names{"running", "converged", "stopped", "diverges"};
  return names[std::to_underlying(status)];
}

}  // namespace bellman
