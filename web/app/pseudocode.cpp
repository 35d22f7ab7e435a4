#include "web/app/pseudocode.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/timeline.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

std::string stop_test(const Method& method) {
  const bool prioritized = method.algorithm == Algorithm::prioritized_sweeping;
  switch (method.stop_rule) {
    case StopRule::tolerance:
      return "until the error is at most " + shown(method.tolerance);
    case StopRule::theta:
      if (method.algorithm == Algorithm::policy_iteration) {
        return "until π is one seen before";
      }
      return std::string(prioritized ? "until every error is below " : "until every change is below ") +
             shown(method.theta);
    default:
      return "until " + counted(method.sweeps, "sweep") + (method.sweeps == 1 ? " is done" : " are done");
  }
}

std::string evaluation_loop(const Method& method) {
  const std::string from = method.evaluate_from_zero ? "from V = 0, " : "";
  if (method.evaluation_sweeps) {
    return from + "repeat " + counted(*method.evaluation_sweeps, "time");
  }
  return from + "repeat until V settles";
}

class Listing {
 public:
  Listing(const Solver& solver, Stride stride)
      : method_(solver.method()),
        finished_(solver.progress().finished()),
        kind_(finished_ ? PassKind::none : solver.progress().pass.kind),
        whole_pass_(stride != Stride::state && !in_mid_pass(solver)),
        begun_(solver.progress().backups > 0 || finished_) {}

  std::vector<CodeLine> write() && {
    add(0, "V(s) ← 0 for every state s", !begun_);
    if (method_.algorithm == Algorithm::fastest) {
      add(0, "solve for V in the quickest way known", begun_ && !finished_);
    } else {
      add(0, "repeat");
      add_loop_body();
      add(0, stop_test(method_), kind_ == PassKind::taking_over);
    }
    add(0, method_.algorithm == Algorithm::policy_evaluation ? "return V" : "return V and the best actions", finished_);
    return std::move(lines_);
  }

 private:
  void add(int depth, std::string text, bool lit = false) { lines_.push_back({depth, std::move(text), lit}); }

  void add_loop_body() {
    if (method_.algorithm == Algorithm::policy_iteration) {
      add_round();
    } else if (method_.algorithm == Algorithm::prioritized_sweeping) {
      const bool active = kind_ == PassKind::maximising;
      add(1, "s ← the state with the largest error", active && whole_pass_);
      add(1, "V(s) ← maxₐ Q(s, a)", active);
      add(1, "requeue the states that lead to s", active && whole_pass_);
    } else {
      add_sweep(1, method_.algorithm == Algorithm::policy_evaluation ? PassKind::evaluating : PassKind::maximising);
    }
  }

  void add_sweep(int depth, PassKind kind) {
    const bool active = kind_ == kind;
    if (!method_.in_place) {
      add(depth, "old ← a copy of V", active && whole_pass_);
    }
    add(depth, "for each state s", active && whole_pass_);
    const std::string backup = kind == PassKind::evaluating ? "V(s) ← Σₐ π(a|s) Q(s, a)" : "V(s) ← maxₐ Q(s, a)";
    add(depth + 1, backup + (method_.in_place ? ", using V" : ", using old"), active);
  }

  void add_round() {
    if (method_.exact_evaluation) {
      add(1, "solve V = r + γ P V under π", kind_ == PassKind::linear_solve);
    } else {
      add(1, evaluation_loop(method_));
      add_sweep(2, PassKind::evaluating);
    }
    add(1, "for each state s", improves(kind_) && whole_pass_);
    add(2, "π(s) ← argmaxₐ Q(s, a)", improves(kind_));
  }

  const Method& method_;
  bool finished_;
  PassKind kind_;
  bool whole_pass_;
  bool begun_;
  std::vector<CodeLine> lines_;
};

}  // namespace

std::vector<CodeLine> pseudocode(const Solver& solver, Stride stride) { return Listing(solver, stride).write(); }

}  // namespace bellman::app
