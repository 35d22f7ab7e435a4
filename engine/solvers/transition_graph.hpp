// What can follow what, whatever the probabilities: which states can end, and which can go on for ever.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/solvers/components.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

// An outcome that goes on, seen from the state that it arrives in.
struct Arrival {
  State from;
  int choice;
  double probability;
};

// A flag for each choice of each state, at TransitionGraph::index().
using ChoiceSet = std::vector<std::uint8_t>;
// A flag for each state.
using StateSet = std::vector<std::uint8_t>;

inline constexpr int no_choice = -1;

// Refers to the model, which must outlive it.
class TransitionGraph {
 public:
  static Task<TransitionGraph> of(const Model& model);

  [[nodiscard]] const Model& model() const { return *model_; }
  [[nodiscard]] int index(State state, int choice) const { return first_choice_[state] + choice; }
  // In order of the state that they come from.
  [[nodiscard]] std::span<const Arrival> arrivals(State state) const {
    return std::span(arrivals_).subspan(first_arrival_[state], first_arrival_[state + 1] - first_arrival_[state]);
  }
  [[nodiscard]] const ChoiceSet& may_end() const { return may_end_; }

  template <class Keep>
  [[nodiscard]] ChoiceSet choices_where(Keep keep) const {
    ChoiceSet set(may_end_.size());
    for (State state = 0; state < model_->state_count(); ++state) {
      for (int choice = 0; index(state, choice) < first_choice_[state + 1]; ++choice) {
        set[index(state, choice)] = keep(state, choice);
      }
    }
    return set;
  }
  // The state's lowest choice in the set, or `no_choice`.
  [[nodiscard]] int first_in(const ChoiceSet& set, State state) const;

 private:
  explicit TransitionGraph(const Model& model) : model_(&model) {}

  const Model* model_;
  std::vector<int> first_choice_;
  std::vector<int> first_arrival_;
  std::vector<Arrival> arrivals_;
  ChoiceSet may_end_;
};

// Whether an outcome that ends the episode counts as reaching the targets.
enum class Endings : std::uint8_t { count, do_not_count };

// Adds to `targets` each state that may reach them by allowed choices, and returns the choice likeliest to bring it
// nearer. Other states get `no_choice`.
Task<std::vector<int>> attract(const TransitionGraph& graph, const ChoiceSet& allowed, StateSet& targets,
                               Endings endings = Endings::count);

// The same for states that can be sure to end or reach `targets`. Removes from `allowed` every choice that would risk
// it.
Task<std::vector<int>> attract_surely(const TransitionGraph& graph, ChoiceSet& allowed, const StateSet& targets);

// Keeps in `allowed` only the choices that can be taken again and again for ever. A component whose states still
// have choices is then a maximal end component: a set that a policy can stay in, and get anywhere in.
Task<Components> keep_endless_choices(const TransitionGraph& graph, ChoiceSet& allowed);

}  // namespace bellman
