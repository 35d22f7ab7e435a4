// What a whole episode is worth.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "engine/model/model.hpp"

namespace bellman {

// The average over the model's starts. `infinite` is as in Progress.
inline double start_value(const Model& model, std::span<const double> values, std::span<const std::int8_t> infinite) {
  double sum = 0;
  for (const auto& [state, probability] : model.starts()) {
    const bool finite = infinite.empty() || infinite[state] == 0;
    sum += finite ? probability * values[state] : infinite[state] * std::numeric_limits<double>::infinity();
  }
  return sum;
}

}  // namespace bellman
