// Solves (I − γP) x = b over some of a chain's states, roughly: the caller refines.
//
// Elimination is immune to slow mixing, but it fills in on well-connected chains. So a system is iterated until that
// has cost a share of what elimination would, and eliminated only then.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/solvers/chain.hpp"

namespace bellman {

class LinearSystem {
 public:
  // Refers to all of these. `position` gives each member's index in `members`, and −1 for every other state.
  LinearSystem(const Chain& chain, double discount, std::span<const State> members, std::span<const int> position);
  LinearSystem(const LinearSystem&) = delete;
  LinearSystem& operator=(const LinearSystem&) = delete;
  LinearSystem(LinearSystem&&) = delete;
  LinearSystem& operator=(LinearSystem&&) = delete;
  ~LinearSystem();

  // Replaces b by x, aiming to leave no entry of the residual above `goal`.
  Task<> solve(std::vector<double>& vector, double goal);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// The chance of not staying put, as discounting sees it. Summed from its parts, since 1 − γP(s | s) would cancel.
double leaving_chance(const Chain& chain, double discount, State state);

}  // namespace bellman
