#include "engine/run/run.hpp"

#include <algorithm>

#include "engine/solvers/problem.hpp"

namespace bellman {
namespace {

// How much work the truth gets before the run may start. It covers every small world, whose plots then have their
// true error from the first sweep; a huge one shares the time instead of keeping the viewer waiting.
constexpr Work head_start_of_truth = 100'000'000;

}  // namespace

struct Run::Parts {
  Parts(Solver fresh, std::size_t memory_cap)
      : solver(std::move(fresh)),
        checkpoints(solver, memory_cap),
        finding_truth(solver.problem().find_truth()),
        arrows(arrows_of(solver)) {}

  Solver solver;
  Checkpoints checkpoints;
  History history;
  Task<> finding_truth;
  Work head_start = head_start_of_truth;
  std::optional<Watch> watch;

  Moment target = 0;
  std::int64_t rounds_to_go = 0;  // When above 0, the target is wherever that many more rounds end.
  bool in_transit = false;        // The solver was cut off between two moments.
  std::optional<Moment> end;

  // At the last two ends of passes that the solver came through; `arrows_at` is the later.
  Arrows arrows;
  Arrows arrows_before;
  Moment arrows_at = 0;

  [[nodiscard]] Moment now() const { return solver.progress().backups; }
  [[nodiscard]] Moment length() const { return solver.pass_length(); }
  [[nodiscard]] bool has_rounds() const { return solver.method().algorithm == Algorithm::policy_iteration; }
  [[nodiscard]] bool arrived() const { return !in_transit && now() == target; }

  void aim(Moment moment) {
    rounds_to_go = 0;
    target = std::clamp<Moment>(moment, 0, end.value_or(the_end));
    // Cut off in the middle of starting a pass, the solver no longer shows the moment on its clock.
    const bool spoiled = in_transit && target == now();
    // A jump lands two passes early, so that the replay can tell which arrows turned in the last one.
    const Moment landing = std::max<Moment>(0, ((target - 1) / length() - 1) * length());
    const Moment before = now();
    if (spoiled && target == 0) {
      solver = solver.restarted();
    } else if (target < now() || spoiled || landing > now()) {
      checkpoints.approach(solver, arrows.empty() && !spoiled ? target : landing);
    }
    if (now() != before || spoiled) {
      in_transit = false;
      arrows = arrows_of(solver);
      arrows_before.clear();
      arrows_at = now();
    }
  }

  void note_end_of_pass(Work& budget) {
    const bool needs_arrows = history.wants(solver) || target - now() < 3 * length() || rounds_to_go > 0;
    if (needs_arrows && !arrows.empty()) {
      Arrows latest = arrows_of(solver);
      arrows_before = now() - arrows_at <= length() ? std::move(arrows) : Arrows();
      arrows = std::move(latest);
      arrows_at = now();
      budget -= 4 * solver.model().totals().outcomes;
    }
    history.note(solver, arrows_before, arrows);
    checkpoints.offer(solver);
    if (watch) {
      watch->offer(solver, history);
    }
    budget -= 2 * solver.model().state_count();
  }

  void travel(Work& budget) {
    while (!arrived() && budget > 0) {
      // When cut off while ending a pass, the clock already reads that pass's end.
      const Moment stop =
          in_transit ? std::min(target, next_stop) : std::min(target, ((now() / length()) + 1) * length());
      next_stop = stop;
      if (!in_transit) {
        rounds_at_departure = solver.progress().rounds;
      }
      in_transit = !solver.advance(stop, budget);
      if (in_transit) {
        return;
      }
      if (solver.progress().finished()) {
        end = target = now();
        rounds_to_go = 0;
      }
      if (now() % length() == 0 || solver.progress().finished()) {
        note_end_of_pass(budget);
      }
      if (rounds_to_go > 0 && solver.progress().rounds > rounds_at_departure) {
        --rounds_to_go;
        target = rounds_to_go == 0 ? now() : target;
      }
    }
  }

  Moment next_stop = 0;
  std::int64_t rounds_at_departure = 0;
};

Run::Run(std::shared_ptr<const Model> model, Method method, std::size_t memory_cap)
    : parts_(std::make_unique<Parts>(Solver(std::move(model), std::move(method)), memory_cap)) {
  if (now().finished()) {
    parts_->end = 0;
  }
}

Run::Run(Run&&) noexcept = default;
Run& Run::operator=(Run&&) noexcept = default;
Run::~Run() = default;

void Run::seek(Moment moment) { parts_->aim(moment); }

void Run::step(Stride stride) {
  Parts& parts = *parts_;
  if (stride == Stride::round && parts.rounds_to_go > 0) {
    ++parts.rounds_to_go;
    return;
  }
  const Moment from = parts.target == the_end ? parts.now() : parts.target;
  if (stride == Stride::state) {
    parts.aim(from + 1);
  } else if (stride == Stride::sweep || !parts.has_rounds()) {
    parts.aim(((from / parts.length()) + 1) * parts.length());
  } else if (const auto next = std::ranges::upper_bound(parts.history.round_ends(), from);
             next != parts.history.round_ends().end()) {
    parts.aim(*next);
  } else if (parts.end) {
    parts.aim(*parts.end);
  } else {
    // Rounds that are already known to end on the way do not count.
    const auto& known = parts.history.round_ends();
    parts.aim(the_end);
    parts.rounds_to_go = 1 + (known.end() - std::ranges::upper_bound(known, parts.now()));
  }
}

void Run::step_back(Stride stride) {
  Parts& parts = *parts_;
  const Moment from = parts.target == the_end ? parts.now() : parts.target;
  if (stride == Stride::state) {
    parts.aim(from - 1);
  } else if (stride == Stride::sweep || !parts.has_rounds()) {
    parts.aim((from - 1) / parts.length() * parts.length());
  } else {
    const auto next = std::ranges::lower_bound(parts.history.round_ends(), from);
    parts.aim(next == parts.history.round_ends().begin() ? 0 : next[-1]);
  }
}

bool Run::work(Work budget) {
  Parts& parts = *parts_;
  const bool is_its_own_truth =
      solver().method().algorithm == Algorithm::fastest && solver().model().totals().outcomes > slice_of_work;
  if (!parts.finding_truth.done() && (parts.arrived() || !is_its_own_truth)) {
    const Work share = parts.head_start > 0 || parts.arrived() ? budget : (budget / 2) + 1;
    Work left = share;
    parts.finding_truth.advance(left);
    parts.head_start -= share - left;
    budget -= parts.head_start > 0 ? share - left : std::min(share - left, budget / 2);
  }
  parts.travel(budget);
  if (parts.watch && parts.arrived()) {
    budget = std::max<Work>(budget, 1);
    parts.watch->explain(solver(), parts.checkpoints, budget);
    parts.watch->extend_trace(solver(), parts.history, parts.checkpoints, budget);
  }
  return busy();
}

bool Run::busy() const {
  const Parts& parts = *parts_;
  const bool watching = parts.watch && (explanation() == nullptr || !parts.watch->has_traced(parts.history));
  return !parts.arrived() || !parts.finding_truth.done() || watching;
}

bool Run::arrived() const { return parts_->arrived(); }
Moment Run::target() const { return parts_->target; }
const Solver& Run::solver() const { return parts_->solver; }
const std::vector<Record>& Run::history() const { return parts_->history.records(); }
const Record* Run::latest_record() const { return parts_->history.at(parts_->now()); }
std::optional<Moment> Run::end() const { return parts_->end; }
const Progress* Run::truth() const { return solver().problem().truth(); }

const Record* Run::optimal_since() const {
  const Record* since = latest_record();
  if (since == nullptr || since->arrows_wrong != 0 || !now().infinite.empty()) {
    return nullptr;
  }
  while (since != history().data() && since[-1].arrows_wrong == 0) {
    --since;
  }
  return since;
}

const Arrows& Run::former_arrows() const {
  return parts_->arrows_at == parts_->now() ? parts_->arrows_before : parts_->arrows;
}

void Run::watch(std::optional<State> state) {
  if (!state) {
    parts_->watch.reset();
  } else if (!parts_->watch || parts_->watch->state() != *state) {
    parts_->watch.emplace(*state);
  }
}

const Explanation* Run::explanation() const {
  return parts_->watch && !parts_->in_transit ? parts_->watch->explanation(solver()) : nullptr;
}

const std::vector<TracePoint>& Run::trace() const {
  static const std::vector<TracePoint> nothing;
  return parts_->watch ? parts_->watch->trace() : nothing;
}

}  // namespace bellman
