// The run whose numbers are on the screen, which are the ones that Export writes and that an answer is checked against.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

struct OnShow {
  Setup setup;
  Settings given;
  const Run* run;  // Until the next command.
  bool finished;
  std::string name;  // "run B". Empty where there is only one.
};

OnShow on_show(const Lab& lab);

}  // namespace bellman::app
