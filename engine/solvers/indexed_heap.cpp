#include "engine/solvers/indexed_heap.hpp"

#include <algorithm>

namespace bellman {
namespace {

bool comes_before(const IndexedHeap::Entry& a, const IndexedHeap::Entry& b) {
  return a.key > b.key || (a.key == b.key && a.state < b.state);
}

}  // namespace

IndexedHeap::IndexedHeap(const Model& model) : place_(model.state_count()) {
  for (State state = 0; state < model.state_count(); ++state) {
    if (model.choice_count(state) > 0) {
      place_[state] = static_cast<int>(entries_.size());
      entries_.push_back({0, state});
    }
  }
}

std::vector<IndexedHeap::Entry> IndexedHeap::first(int count) const {
  std::vector<Entry> found;
  // The next in order is always a child of one already found.
  std::vector<std::size_t> candidates(empty() ? 0 : 1);
  while (std::ssize(found) < count && !candidates.empty()) {
    const auto best = std::ranges::min_element(candidates, comes_before, [&](std::size_t i) { return entries_[i]; });
    const std::size_t place = *best;
    candidates.erase(best);
    found.push_back(entries_[place]);
    for (std::size_t child = (2 * place) + 1; child < std::min((2 * place) + 3, entries_.size()); ++child) {
      candidates.push_back(child);
    }
  }
  return found;
}

void IndexedHeap::set(State state, double key) {
  const Entry entry{key, state};
  const auto size = static_cast<int>(entries_.size());
  int place = place_[state];
  const auto swap_with = [&](int other) {
    entries_[place] = entries_[other];
    place_[entries_[place].state] = place;
    place = other;
  };
  while (place > 0 && comes_before(entry, entries_[(place - 1) / 2])) {
    swap_with((place - 1) / 2);
  }
  for (int child = (2 * place) + 1; child < size; child = (2 * place) + 1) {
    child += child + 1 < size && comes_before(entries_[child + 1], entries_[child]) ? 1 : 0;
    if (!comes_before(entries_[child], entry)) {
      break;
    }
    swap_with(child);
  }
  entries_[place] = entry;
  place_[state] = place;
}

}  // namespace bellman
