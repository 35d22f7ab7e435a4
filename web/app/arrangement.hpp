// How the user has arranged the picture of a world that is not a map.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "engine/model/model.hpp"

namespace bellman::app {

// As fractions of a diagram's width and height.
struct Spot {
  float x = 0;
  float y = 0;

  bool operator==(const Spot&) const = default;
};

// Each order is followed by its reverse.
enum class RowOrder : std::uint8_t { state, state_descending, value_descending, value };

struct Arrangement {
  // Where a diagram's states were dragged to. By name, so that they stay there while the table is edited.
  std::map<std::string, Spot> spots;
  RowOrder order = RowOrder::state;

  // Which of Taxi's maps is shown. The state in focus decides instead, unless it was in focus when these were chosen.
  int passenger = 2;
  int destination = 1;
  std::optional<State> chosen_despite;

  bool operator==(const Arrangement&) const = default;
};

// A file that gives positions asks for a diagram whatever its size, but past this it gets a table.
inline bool fits_a_diagram(const Model& model) { return model.state_count() <= 64 && model.totals().outcomes <= 256; }

}  // namespace bellman::app
