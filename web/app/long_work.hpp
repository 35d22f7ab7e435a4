// Work that takes long enough to be noticed: warning of what will block, and how far along the rest is.
#pragma once

#include "web/app/subject.hpp"

namespace bellman::app {

// Set, for controls. If that means building a world so large that the page will freeze, it first says so.
struct SetWithWarning {
  Entries entries;
};
Expected<> carry_out(Lab& lab, const SetWithWarning& command);

struct LongWork {
  std::string name;
  std::optional<double> fraction;  // From 0 to 1, if it can be told.
};

// What the user is waiting for, if anything.
std::optional<LongWork> long_work(const Lab& lab);

}  // namespace bellman::app
