// What the transition graph settles at γ = 1 before any sweep: which states have no finite value, where circling for
// no reward is a choice, and how to be sure of ending.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/model/policy.hpp"
#include "engine/solvers/transition_graph.hpp"

namespace bellman {

struct Outlook {
  // The model to sweep: states with no finite value have lost their actions, and choices that risk one are barred.
  std::shared_ptr<const Model> model;
  std::vector<std::int8_t> infinite;  // As in Progress.
  TransitionGraph graph;              // Of the whole model.
  ChoiceSet allowed;                  // The choices that are not barred.
  std::vector<int> circling;          // By state: a choice that keeps to a rewardless circle, or `no_choice`.
  Policy safe;                        // Surely ends or reaches a rewardless circle, from every finite state.
};

// The given model must outlive the outlook.
Task<Outlook> survey(std::shared_ptr<const Model> model);

}  // namespace bellman
