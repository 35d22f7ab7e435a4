// How the page is presented: embedded or not, with what hidden or locked, and how large.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

using Names = decltype(Presentation::hidden);

struct Region {
  std::string_view name;  // As `hide=` has it.
  std::string_view label;
};

// What can be hidden, besides any one option.
std::span<const Region> regions();

// As `hide=` and `lock=` list them. With no names there is no key.
void write_names(Entries& entries, const std::string& key, const Names& names);

Feature presentation_feature();

}  // namespace bellman::app
