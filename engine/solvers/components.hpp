// A directed graph on the states, and its strongly connected components.
#pragma once

#include <span>
#include <vector>

#include "engine/model/model.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

// Lists of states, end to end.
struct StateLists {
  std::vector<int> first{0};
  std::vector<State> states;

  [[nodiscard]] int size() const { return static_cast<int>(first.size()) - 1; }
  std::span<const State> operator[](int list) const {
    return std::span(states).subspan(first[list], first[list + 1] - first[list]);
  }
  void end_list() { first.push_back(static_cast<int>(states.size())); }
};

struct Components {
  StateLists members;  // Every component comes after all those that it can reach.
  std::vector<int> of_state;
};

// `successors` has one list for each state.
Task<Components> strong_components(const StateLists& successors);

}  // namespace bellman
