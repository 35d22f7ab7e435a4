#include "engine/solvers/components.hpp"

#include <algorithm>

namespace bellman {
namespace {

// Tarjan's algorithm, with its own stack in place of recursion.
class ComponentSearch {
 public:
  explicit ComponentSearch(const StateLists& successors) : successors_(successors), visited_at_(successors.size(), -1) {
    found_.of_state.assign(successors.size(), -1);
    found_.members.states.reserve(successors.size());
  }

  // Returns whether there is more to do.
  bool advance(Work steps) {
    for (; steps > 0; --steps) {
      if (!path_.empty()) {
        step();
      } else if (root_ == successors_.size()) {
        return false;
      } else if (visited_at_[root_++] < 0) {
        enter(root_ - 1);
      }
    }
    return true;
  }

  Components take() { return std::move(found_); }

 private:
  struct Visit {
    State state;
    int next_edge;
    int earliest_reached;
  };

  void enter(State state) {
    visited_at_[state] = clock_;
    path_.push_back({state, successors_.first[state], clock_++});
    open_.push_back(state);
  }

  void step() {
    Visit& visit = path_.back();
    if (visit.next_edge < successors_.first[visit.state + 1]) {
      const State next = successors_.states[visit.next_edge++];
      if (visited_at_[next] < 0) {
        enter(next);
      } else if (found_.of_state[next] < 0) {
        visit.earliest_reached = std::min(visit.earliest_reached, visited_at_[next]);
      }
      return;
    }
    const Visit left = visit;
    path_.pop_back();
    if (left.earliest_reached < visited_at_[left.state]) {
      path_.back().earliest_reached = std::min(path_.back().earliest_reached, left.earliest_reached);
      return;
    }
    while (found_.of_state[left.state] < 0) {
      found_.of_state[open_.back()] = found_.members.size();
      found_.members.states.push_back(open_.back());
      open_.pop_back();
    }
    found_.members.end_list();
  }

  const StateLists& successors_;
  std::vector<int> visited_at_;
  std::vector<Visit> path_;
  std::vector<State> open_;
  Components found_;
  State root_ = 0;
  int clock_ = 0;
};

}  // namespace

Task<Components> strong_components(const StateLists& successors) {
  constexpr Work step_cost = 8;
  ComponentSearch search(successors);
  while (search.advance(slice_of_work / step_cost)) {
    co_await Spend{slice_of_work};
  }
  co_return search.take();
}

}  // namespace bellman
