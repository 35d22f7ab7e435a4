// The states in order of a key that keeps changing: the largest first, and the lowest-numbered among equals.
#pragma once

#include <span>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman {

class IndexedHeap {
 public:
  struct Entry {
    double key;
    State state;
  };

  IndexedHeap() = default;
  // Holds the states that have actions, each with key 0.
  explicit IndexedHeap(const Model& model);

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const Entry& top() const { return entries_.front(); }
  [[nodiscard]] std::vector<Entry> first(int count) const;
  void set(State state, double key);

 private:
  std::vector<Entry> entries_;
  std::vector<int> place_;
};

}  // namespace bellman
