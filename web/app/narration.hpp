// What just happened, in a sentence or two.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

struct Narration {
  std::string lead;  // "Sweep 12:"
  std::string rest;
};

Narration narrate(const Lab& lab);

struct Offer {
  std::string name;
  Command command;
};

// What to try next, if the page has a suggestion.
std::optional<Offer> next_offer(const Lab& lab);

}  // namespace bellman::app
