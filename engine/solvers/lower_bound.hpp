// What can be read off a model's rows before any sweep, to start low and rise quickly.
#pragma once

#include <optional>
#include <span>

#include "engine/model/model.hpp"

namespace bellman {

template <class Terms>
auto terms_of(Terms& terms, const Lanes::Pair& pair) {
  return std::span(terms).subspan(pair.first_term, pair.term_count);
}

// The chance of going on, in one lane of a pair.
double onward_chance(const Lanes& lanes, const Lanes::Pair& pair, int lane);

// The highest constant that no backup lowers, for γ < 1. The optimal values are at least this.
double constant_lower_bound(const Model& model, double discount);

// Rewrites one lane as Q = (r + γ Σ others) / (1 − γ P(stay)), where staying is the link `own`. The true values are the
// same, and one backup does what repeating it would.
void solve_out_stay(Lanes& lanes, Lanes::Pair& pair, int lane, Link own, double discount);

// The model's rows, all rewritten so. Nothing when too few choices stay put for a copy to pay.
std::optional<Lanes> without_stays(const Model& model, double discount);

}  // namespace bellman
