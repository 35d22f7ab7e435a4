#include "engine/solvers/dissection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace bellman {
namespace {

// Connected states that no front has yet, and those around them that one has.
struct Part {
  std::vector<int> states;  // By distance from the first.
  std::vector<int> level_ends;
  std::vector<int> border;
};

class Dissector {
 public:
  explicit Dissector(const SparseMoves& moves) : moves_(moves), seen_by_(moves.from.rows()), taken_(seen_by_.size()) {}

  // Hubs, such as the start that every cliff leads to, would bring all states within a few steps of each other.
  void take_hubs() {
    std::vector<int> states(seen_by_.size());
    std::iota(states.begin(), states.end(), 0);
    std::vector<int> hubs;
    for (const int state : states) {
      const auto degree = moves_.from.row(state).nonZeros() + moves_.into.col(state).nonZeros();
      if (static_cast<double>(degree) > 10 * std::sqrt(states.size())) {
        hubs.push_back(state);
      }
    }
    take(hubs, states, {});
  }

  // Returns how many states it went through, which is 0 once none are left.
  std::size_t cut_next_part() {
    if (parts_.empty()) {
      return 0;
    }
    const Part part = std::move(parts_.back());
    parts_.pop_back();
    constexpr std::size_t not_worth_cutting = 12;
    // The state found last is at one end of the part, so the levels around it are narrow.
    take(part.states.size() <= not_worth_cutting ? part.states : narrow_level(explore(part.states.back())), part.states,
         part.border);
    return part.states.size();
  }

  std::vector<Front> finish() {
    std::ranges::reverse(fronts_);
    return std::move(fronts_);
  }

 private:
  template <class Visit>
  void for_each_neighbour(int state, Visit visit) const {
    for (SparseMoves::Rows::InnerIterator entry(moves_.from, state); entry; ++entry) {
      visit(entry.index());
    }
    for (SparseMoves::Columns::InnerIterator entry(moves_.into, state); entry; ++entry) {
      visit(entry.index());
    }
  }

  Part explore(int root) {
    Part part{.states = {root}};
    seen_by_[root] = ++searches_;
    for (int done = 0; done < std::ssize(part.states);) {
      part.level_ends.push_back(static_cast<int>(part.states.size()));
      for (; done < part.level_ends.back(); ++done) {
        for_each_neighbour(part.states[done], [&](int next) {
          if (std::exchange(seen_by_[next], searches_) != searches_) {
            (taken_[next] != 0 ? part.border : part.states).push_back(next);
          }
        });
      }
    }
    return part;
  }

  // The narrowest level that reaches into the middle third.
  static std::vector<int> narrow_level(const Part& part) {
    const auto size = static_cast<int>(part.states.size());
    std::span<const int> narrowest = part.states;
    for (int first = 0; const int end : part.level_ends) {
      if (3 * end > size && 3 * first < 2 * size && end - first < std::ssize(narrowest)) {
        narrowest = std::span(part.states).subspan(first, end - first);
      }
      first = end;
    }
    return {narrowest.begin(), narrowest.end()};
  }

  // Makes a front of `own`, and parts of what that leaves of `all`.
  void take(const std::vector<int>& own, const std::vector<int>& all, const std::vector<int>& border) {
    Front front{.states = own, .own = static_cast<int>(own.size())};
    front.states.insert(front.states.end(), border.begin(), border.end());
    for (const int state : own) {
      taken_[state] = 1;
    }
    const int earlier_searches = searches_;
    for (const int state : all) {
      if (taken_[state] == 0 && seen_by_[state] <= earlier_searches) {
        parts_.push_back(explore(state));
        ++front.children;
      }
    }
    fronts_.push_back(std::move(front));
  }

  const SparseMoves& moves_;
  std::vector<int> seen_by_;
  std::vector<std::uint8_t> taken_;
  int searches_ = 0;
  std::vector<Part> parts_;
  std::vector<Front> fronts_;
};

}  // namespace

Task<std::vector<Front>> dissect(const SparseMoves& moves) {
  const Work state_cost = 10 + (8 * moves.from.nonZeros() / moves.from.rows());
  Dissector dissector(moves);
  dissector.take_hubs();
  for (Work states = moves.from.rows(); states > 0; states = static_cast<Work>(dissector.cut_next_part())) {
    co_await Spend{300 + (states * state_cost)};
  }
  co_return dissector.finish();
}

}  // namespace bellman
