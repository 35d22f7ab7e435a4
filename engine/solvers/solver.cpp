#include "engine/solvers/solver.hpp"

#include <algorithm>
#include <variant>

#include "engine/solvers/algorithms.hpp"

namespace bellman {
namespace {

using Textbook = std::variant<ValueIteration, PolicyIteration, PrioritizedSweeping>;

Textbook textbook_for(const Problem& problem) {
  switch (problem.method().algorithm) {
    case Algorithm::policy_iteration:
      return PolicyIteration(problem);
    case Algorithm::prioritized_sweeping:
      return PrioritizedSweeping();
    default:
      return ValueIteration();
  }
}

bool backs_up_states(PassKind kind) { return kind == PassKind::maximising || kind == PassKind::evaluating; }

// All that a copy of a solver holds.
struct Snapshot {
  explicit Snapshot(std::shared_ptr<Problem> shared)
      : problem(std::move(shared)), algorithm(textbook_for(*problem)), referee(*problem) {}

  std::shared_ptr<Problem> problem;
  Progress progress;
  Textbook algorithm;
  Referee referee;
  bool in_pass = false;
  Moment pass_start = 0;
  // The last whole pass that set the values, and when it began.
  Provenance last_sweep;
};

}  // namespace

struct Solver::Parts : Snapshot {
  explicit Parts(Snapshot snapshot) : Snapshot(std::move(snapshot)) {}

  Task<> pending;
  Moment fastest_backups = 0;

  [[nodiscard]] const Method& method() const { return problem->method(); }
  [[nodiscard]] const PrioritizedSweeping* prioritized() const { return std::get_if<PrioritizedSweeping>(&algorithm); }
  [[nodiscard]] Moment pass_length() const {
    const Model& model = problem->model();
    return prioritized() != nullptr ? model.state_count() : std::max(1, model.totals().deciding_states);
  }

  Task<> begin_pass() {
    if (problem->needs_outlook() && progress.backups == 0) {
      co_await problem->find_outlook();
      progress.infinite = problem->outlook()->infinite;
    }
    if (referee.wants_takeover()) {
      progress.pass = {.kind = PassKind::taking_over};
    } else {
      co_await std::visit([&](auto& steps) { return steps.begin_pass(*problem, progress); }, algorithm);
    }
    co_await Spend{200 + (problem->model().state_count() / 2)};
    in_pass = true;
    pass_start = progress.backups;
  }

  Task<> end_pass() {
    if (progress.pass.kind == PassKind::taking_over) {
      co_await take_over();
    } else {
      co_await std::visit([&](auto& steps) { return steps.end_pass(*problem, progress, referee); }, algorithm);
    }
    if (progress.pass.kind != PassKind::improving && progress.pass.kind != PassKind::rescuing) {
      last_sweep = {progress.pass.kind, pass_start};
    }
    in_pass = false;
  }

  Task<> take_over() {
    co_await problem->find_truth();
    const Progress& truth = *problem->truth();
    progress.previous = std::exchange(progress.values, truth.values);
    progress.pass.largest_change = distance(progress.values, progress.previous);
    progress.infinite = truth.infinite;
    progress.error_bound = truth.error_bound;
    progress.rounds += truth.rounds;
    progress.status = truth.status;
    if (method().algorithm == Algorithm::policy_iteration) {
      progress.policy = {};
    }
  }

  // Passes end at multiples of their length on the clock.
  void back_up(Moment target, Work& budget) {
    const Moment length = pass_length();
    const Work cost = backup_cost(problem->model()) * (prioritized() != nullptr ? 20 : 1);
    const auto first = static_cast<int>(progress.backups % length);
    const Moment affordable = 1 + (std::min(budget, slice_of_work) / cost);
    int end = first + static_cast<int>(std::min({length - first, target - progress.backups, affordable}));
    const PassKind kind = progress.pass.kind;
    progress.last_state = -1;
    if (kind != PassKind::taking_over && kind != PassKind::linear_solve &&
        problem->model().totals().deciding_states > 0) {
      end = std::visit([&](auto& steps) { return steps.back_up(*problem, progress, first, end); }, algorithm);
      if (prioritized() == nullptr) {
        progress.last_state = problem->states_ranked(first, end).end - 1;
      }
    }
    progress.backups += end - first;
    budget -= cost * (end - first);
    if (end == length || (kind == PassKind::maximising && prioritized() != nullptr && prioritized()->has_settled())) {
      pending = end_pass();
    }
  }

  bool finish_pending(Work& budget) {
    if (!pending.advance(budget)) {
      return false;
    }
    pending = {};
    return true;
  }

  bool prepare(Work& budget) {
    if (!finish_pending(budget)) {
      return false;
    }
    if (!in_pass && !progress.finished()) {
      pending = begin_pass();
    }
    return finish_pending(budget);
  }

  bool advance_textbook(Moment target, Work& budget) {
    while (finish_pending(budget)) {
      if (progress.finished() || progress.backups >= target) {
        return true;
      }
      if (budget <= 0 || !prepare(budget)) {
        break;
      }
      back_up(target, budget);
    }
    return false;
  }

  // It pauses where it likes, so a moment shows the first pause at or after it.
  bool advance_fastest(Moment target, Work& budget) {
    if (progress.finished() || progress.backups >= target) {
      return true;
    }
    if (pending.empty()) {
      pending = problem->solve(method().tolerance, progress, fastest_backups);
    }
    while (fastest_backups < target && !pending.done() && budget > 0) {
      Work one_piece = 1;
      pending.advance(one_piece);
      budget -= 1 - one_piece;
    }
    // Finishing takes a moment of its own, or the last pause and the end would share one.
    const Moment all = fastest_backups + (pending.done() ? 1 : 0);
    progress.backups = std::min(target, all);
    progress.pass.kind = PassKind::maximising;
    progress.sweeps = progress.backups / pass_length();
    if (pending.done() && progress.backups == all) {
      progress.sweeps = (fastest_backups + pass_length() - 1) / pass_length();
      progress.status = final_status(progress, method().tolerance);
    }
    return progress.finished() || progress.backups >= target;
  }
};

Solver::Solver(std::shared_ptr<const Model> model, Method method)
    : Solver(std::make_shared<Problem>(std::move(model), std::move(method))) {}

Solver::Solver(std::shared_ptr<Problem> problem) : parts_(std::make_unique<Parts>(Snapshot(std::move(problem)))) {
  Progress& progress = parts_->progress;
  progress.values.resize(model().state_count());
  if (method().algorithm == Algorithm::policy_iteration || method().algorithm == Algorithm::policy_evaluation) {
    progress.policy = parts_->problem->first_policy();
  }
  if (method().stop_rule == StopRule::sweeps && method().sweeps == 0) {
    progress.status = Status::stopped;
  }
}

Solver::Solver(const Solver& other) : parts_(std::make_unique<Parts>(static_cast<const Snapshot&>(*other.parts_))) {}
Solver& Solver::operator=(const Solver& other) { return *this = Solver(other); }
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::advance(Moment target, Work& budget) {
  return method().algorithm == Algorithm::fastest ? parts_->advance_fastest(target, budget)
                                                  : parts_->advance_textbook(target, budget);
}

void Solver::finish() {
  Work budget = unlimited_work;
  advance(the_end, budget);
}

const Progress& Solver::progress() const { return parts_->progress; }
const Model& Solver::model() const { return parts_->problem->model(); }
const Method& Solver::method() const { return parts_->method(); }
Problem& Solver::problem() const { return *parts_->problem; }
Moment Solver::pass_length() const { return parts_->pass_length(); }
bool Solver::can_be_copied() const { return parts_->pending.empty(); }
Solver Solver::restarted() const { return Solver(parts_->problem); }
bool Solver::prepare(Work& budget) { return method().algorithm == Algorithm::fastest || parts_->prepare(budget); }

const std::vector<double>& Solver::values_to_read() const {
  const bool synchronous = !method().in_place && parts_->prioritized() == nullptr && !progress().previous.empty();
  return synchronous && parts_->in_pass && backs_up_states(progress().pass.kind) ? progress().previous
                                                                                 : progress().values;
}

Provenance Solver::provenance(State state) const {
  const Parts& parts = *parts_;
  if (model().choice_count(state) == 0 || progress().backups == 0) {
    return {};
  }
  if (method().algorithm == Algorithm::fastest) {
    return {PassKind::maximising, 0};
  }
  if (parts.prioritized() != nullptr && parts.last_sweep.kind != PassKind::taking_over) {
    const Moment moment = parts.prioritized()->last_backup(state);
    return {moment > 0 ? PassKind::maximising : PassKind::none, moment};
  }
  const int rank = problem().rank_of(state);
  const bool in_this_pass =
      parts.in_pass && backs_up_states(progress().pass.kind) && parts.pass_start + rank < progress().backups;
  const Provenance sweep = in_this_pass ? Provenance{progress().pass.kind, parts.pass_start} : parts.last_sweep;
  return {sweep.kind, backs_up_states(sweep.kind) ? sweep.moment + rank + 1 : 0};
}

std::vector<QueuedState> Solver::queue(int count) const {
  std::vector<QueuedState> queue;
  if (parts_->prioritized() != nullptr) {
    for (const auto [error, state] : parts_->prioritized()->errors().first(count)) {
      queue.push_back({state, error});
    }
  }
  return queue;
}

}  // namespace bellman
