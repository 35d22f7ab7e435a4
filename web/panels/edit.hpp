// The Edit mode: paint the map or a policy, and see the solution follow.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

ModePanels edit_panels();

}  // namespace bellman::ui
