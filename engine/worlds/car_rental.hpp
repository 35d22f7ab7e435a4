// Jack's car rental: two lots, and cars moved between them overnight.
#pragma once

#include "engine/worlds/world.hpp"

namespace bellman {

// How car rental numbers its states and actions.
struct CarLots {
  int capacity = 0;
  int most_moved = 0;

  // Of a model that car_rental_source() made.
  static CarLots of(const Model& model);

  [[nodiscard]] int side() const { return capacity + 1; }
  [[nodiscard]] State at(int first, int second) const { return (first * side()) + second; }
  [[nodiscard]] int first(State state) const { return state / side(); }
  [[nodiscard]] int second(State state) const { return state % side(); }
  // From the first lot to the second; negative for the other way.
  [[nodiscard]] int moved(int action) const { return action - most_moved; }
};

// "-2", "0", "+3"
std::string moved_text(int moved);

WorldSource car_rental_source();

}  // namespace bellman
