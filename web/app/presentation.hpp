// How the page is presented: embedded or not, with what hidden or locked, and how large.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

struct Region {
  std::string_view name;  // As `hide=` has it.
  std::string_view label;
};

// What can be hidden, besides any one option.
std::span<const Region> regions();

Feature presentation_feature();

}  // namespace bellman::app
