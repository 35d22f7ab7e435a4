// The maps that readers know car rental and Taxi by, as text.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "engine/model/model.hpp"

namespace bellman {

// What to write for each state.
struct StateTexts {
  std::string actions_title;
  std::function<std::span<const int>(State)> actions;
  std::function<std::string(State)> value;
};

std::string car_rental_maps(const Model& model, const StateTexts& texts);
std::string taxi_maps(const StateTexts& texts);

}  // namespace bellman
