// What can be read off a model's rows before any sweep, to start low and rise quickly.
#pragma once

#include <optional>

#include "engine/model/model.hpp"

namespace bellman {

// The chance of going on, in one lane of a pair.
double onward_chance(const Lanes& lanes, const Lanes::Pair& pair, int lane);

// The highest constant that no backup lowers, for γ < 1. The optimal values are at least this.
double constant_lower_bound(const Model& model, double discount);

// The model's rows with staying put solved out: Q = (r + γ Σ others) / (1 − γ P(stay)). They have the same optimal
// values, and one backup does what repeating it would. Nothing when too few choices stay put for a copy to pay.
std::optional<Lanes> without_stays(const Model& model, double discount);

}  // namespace bellman
