// A map's cells, in as much detail as their size allows: numbers go first, then arrows, and then it is one image.
#pragma once

#include "web/views/grid_geometry.hpp"
#include "web/views/scene.hpp"
#include "web/widgets/fonts.hpp"

namespace bellman::ui {

// Below this size, cells are only pixels.
float least_drawn_cell();

// The terrain, coloured by value.
void draw_ground(const Scene& scene, const GridGeometry& geometry);

// One cell's arrows and number, in `ink`, or with 0 in whatever reads best on it.
void draw_contents(const Scene& scene, const GridGeometry& geometry, State state, Colour ink = 0);

// An arrow for each move that has weight, or a dot where all four tie.
void draw_moves(std::span<const Direction> moves, std::span<const double> weights, bool ties, Point centre, float reach,
                Colour ink);

// A cell's rectangle without the gap around it, and its colour.
Rect tile_of(const GridGeometry& geometry, State state);
Colour ground_of(const Scene& scene, State state);

// A value with as many decimals as suit the scale. A value that they would show as 0 keeps one digit.
std::string value_text(double value, const ColourScale& scale, bool roomy);

// Draws a number in the largest font up to `height` that fits `width`, or not at all.
void draw_number(Point centre, std::string_view text, float width, float height, Colour ink);

// A ring that shows on any cell, and is never too small to see.
void outline_cell(const GridGeometry& geometry, State state, Colour colour);

}  // namespace bellman::ui
