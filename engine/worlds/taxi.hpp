// Gymnasium's Taxi: its town, and how it numbers states and actions.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman::taxi {

inline constexpr int side = 5;

struct Stand {
  std::string_view name;  // Its first letter marks it on the map.
  int row;
  int column;
};
inline constexpr std::array<Stand, 4> stands{{{"Red", 0, 0}, {"Green", 0, 4}, {"Yellow", 4, 0}, {"Blue", 4, 3}}};
inline constexpr int stand_count = stands.size();
// The passenger is at a stand, or here.
inline constexpr int aboard = stand_count;

enum Action : std::uint8_t { south, north, east, west, pickup, dropoff };
// By action, for the first four.
inline constexpr std::array<Direction, 4> moves{Direction::down, Direction::up, Direction::right, Direction::left};

struct Situation {
  int row = 0;
  int column = 0;
  int passenger = 0;
  int destination = 0;

  static Situation of(State state);
  [[nodiscard]] State state() const;
  // "passenger at Red, going to Blue"
  [[nodiscard]] std::string errand() const;
};

constexpr bool wall_on_right(int row, int column) {
  return (row <= 1 && column == 1) || (row >= 3 && (column == 0 || column == 2));
}

WorldSource source();

}  // namespace bellman::taxi
