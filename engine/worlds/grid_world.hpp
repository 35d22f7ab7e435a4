// The rules of movement on a map: turns a Grid into a Model.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "engine/worlds/world.hpp"

namespace bellman {

// Reads `success-rate` and `rewards`.
Expected<World> grid_world(Grid grid, const Settings& settings);

// The cell that a move reaches, wind and walls included, before any cliff sends it back.
State landing(const Grid& grid, State from, Direction direction);

// The recipe for one fixed map. `defaults` go over FrozenLake's: success rate 1/3, rewards 1,0,0, γ 0.99.
WorldSource grid_source(Grid grid, const Settings& defaults = {});
const Settings& lake_defaults();

// S F H G # C, in either case.
std::optional<Cell> cell_of_letter(char letter);
// An exit has no letter, and gives F.
char letter_of(Cell cell);
// For maps written in the program, which are trusted.
Grid grid_of_rows(std::initializer_list<std::string_view> rows);

std::string_view name_of(Direction direction);
std::string_view arrow_of(Direction direction);

}  // namespace bellman
