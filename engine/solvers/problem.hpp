// What every snapshot of one run shares: the model, the method, and what has been worked out about them. That is
// worked out when first needed, from nothing but the model and the method, so sharing it never changes a result.
#pragma once

#include <memory>
#include <vector>

#include "engine/solvers/method.hpp"
#include "engine/solvers/outlook.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {

class Problem {
 public:
  Problem(std::shared_ptr<const Model> model, Method method);
  // Its tasks point into it.
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  Problem(Problem&&) = delete;
  Problem& operator=(Problem&&) = delete;
  ~Problem() = default;

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] const Method& method() const { return method_; }
  [[nodiscard]] Policy first_policy() const { return method_.policy ? *method_.policy : Policy::uniform(*model_); }

  // A sweep backs up the states that have actions, in order. A state's rank is its place among them.
  [[nodiscard]] StateRange states_ranked(int first, int end) const;
  [[nodiscard]] int rank_of(State state) const;

  // Whether γ = 1 is taken with care. Under the `sweeps` rule and a horizon, the raw iterates are what is asked for.
  [[nodiscard]] bool needs_outlook() const;
  Task<> find_outlook();
  // Null unless needed and found.
  [[nodiscard]] const Outlook* outlook() const;
  [[nodiscard]] const Model& swept_model() const { return outlook() != nullptr ? *outlook()->model : *model_; }

  Task<> find_graph();
  [[nodiscard]] const TransitionGraph& graph() const;

  // The optimal values, or the evaluated policy's, a good deal closer than the tolerance where doubles allow.
  Task<> find_truth();
  // Null until found.
  [[nodiscard]] const Progress* truth() const { return !truth_task_.empty() && truth_task_.done() ? &truth_ : nullptr; }

  // The same, into the caller's progress as it goes.
  Task<> solve(double tolerance, Progress& progress, Moment& backups);

 private:
  Task<> compute_truth();

  std::shared_ptr<const Model> model_;
  Method method_;
  std::vector<State> deciding_;
  Task<Outlook> outlook_;
  Task<TransitionGraph> graph_;
  Progress truth_;
  Task<> truth_task_;
};

// How a run that aimed at `tolerance` has ended.
Status final_status(const Progress& progress, double tolerance);

}  // namespace bellman
