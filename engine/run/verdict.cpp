// How a run ended, in words.
#include <algorithm>
#include <cmath>

#include "engine/run/result.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// Rounded up, so that the words never promise more than the number.
std::string error_text(double bound) { return rounded_text(bound * 1.05, 2); }

std::string work_done(const Progress& progress, const Method& method) {
  const bool has_rounds = method.algorithm == Algorithm::policy_iteration;
  return (has_rounds ? counted(progress.rounds, "round") + " and " : "") + counted(progress.sweeps, "sweep");
}

std::string accuracy(const Progress& progress, std::string_view subject) {
  if (!progress.error_bound) {
    return "how far the values are from the truth is not known";
  }
  return std::string(subject) + " is within " + error_text(*progress.error_bound) + " of the truth";
}

std::string divergence(const Progress& progress, const Solver& solver) {
  const auto gaining = std::ranges::count(progress.infinite, 1);
  const auto losing = std::ranges::count(progress.infinite, -1);
  const bool of_policy = solver.method().algorithm == Algorithm::policy_evaluation;
  std::string text = "Diverges: ";
  if (gaining > 0) {
    text += "from " + counted(gaining, "state") + " rewards can be collected for ever" + (losing > 0 ? ", and " : "");
  }
  if (losing > 0) {
    text +=
        "from " + counted(losing, "state") + (of_policy ? " this policy may never end" : " no policy is sure to end");
  }
  text += ", so no finite value exists there. Use γ below 1, or a horizon.";
  if (gaining + losing < solver.model().totals().deciding_states) {
    text += " Elsewhere " + accuracy(progress, "every value") + ".";
  }
  return text;
}

// The tolerance is absolute, so it says little about values below it.
std::string tiny_values(const Solver& solver) {
  const Progress& progress = solver.progress();
  const Model& model = solver.model();
  const double tolerance = solver.method().tolerance;
  std::int64_t tiny = 0;
  std::int64_t zero = 0;
  for (State state = 0; state < model.state_count(); ++state) {
    if (model.choice_count(state) > 0 && std::abs(progress.values[state]) < tolerance) {
      ++(progress.values[state] == 0 ? zero : tiny);
    }
  }
  if (tiny == 0 || solver.method().discount == 1 || progress.error_bound < tolerance * 1e-6) {
    return "";
  }
  return " In " + counted(tiny + zero, "state") +
         " the value is smaller than the tolerance, so the best action there is uncertain: try a higher γ.";
}

}  // namespace

std::string verdict(const Solver& solver) {
  const Progress& progress = solver.progress();
  const Method& method = solver.method();
  const std::string after = " after " + work_done(progress, method);
  if (progress.status == Status::diverges) {
    return divergence(progress, solver);
  }
  if (method.stop_rule == StopRule::horizon && progress.finished()) {
    const bool of_policy = method.algorithm == Algorithm::policy_evaluation;
    return std::string(of_policy ? "These are the policy's" : "These are the best") + " expected returns in " +
           counted(method.sweeps, "step") + ".";
  }
  if (progress.status == Status::running) {
    return "Still running" + after + ".";
  }
  if (method.stop_rule != StopRule::tolerance) {
    return "Stopped" + after + ": " + accuracy(progress, "every value") + ".";
  }
  std::string text =
      progress.status == Status::converged ? "Converged" + after : "Stopped" + after + ", as near as doubles allow";
  if (progress.pass.kind == PassKind::taking_over) {
    text = "The sweeps were not reaching the true values" + after + ", so the run went on by " +
           (method.algorithm == Algorithm::policy_evaluation ? "a linear solve" : "policy iteration");
  }
  return text + ": " + accuracy(progress, "every value") + "." + tiny_values(solver);
}

}  // namespace bellman
