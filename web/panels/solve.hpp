// The Solve mode: one run, watched as it goes.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

ModePanels solve_panels();

}  // namespace bellman::ui
