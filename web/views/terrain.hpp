// What each kind of cell looks like.
#pragma once

#include "engine/model/layout.hpp"
#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

std::string_view name_of(Cell cell);

// Whether the cell takes its colour from its value.
inline bool shows_value(Cell cell) { return cell == Cell::ice || cell == Cell::start || cell == Cell::exit; }

// A cell as one colour, for when it is too small for more. Ice has the colour of zero.
Colour flat_colour(Cell cell);

// A cell with its picture. `ground` is the colour of those that show a value.
void draw_terrain(const Rect& rect, Cell cell, Colour ground);

}  // namespace bellman::ui
