// Something for each state, as a learner's program prints it: flat, shaped like the grid, as a dictionary by state, or
// as one column of a table or one key of a JSON object such as our own.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/worlds/world.hpp"

namespace bellman {

struct Entry {
  std::string text;
  int line = 0;  // 0 for a state that the text leaves out.
  int row = 0;
};

struct Listing {
  std::vector<Entry> entries;  // In the order of the states.
  bool from_column = false;
};

// `headings` are the names, in plain lower case, of the column or key that is wanted.
Expected<Listing> read_listing(std::string_view text, const World& world, std::span<const std::string_view> headings);

// Makes the entries `width` for each state, if they are that or are so for the states that have actions.
bool fit_to_states(std::vector<Entry>& entries, const Model& model, int width = 1);

}  // namespace bellman
