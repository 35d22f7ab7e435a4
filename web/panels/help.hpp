// The card that explains the page and lists its keys.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

Dialog help_dialog();

}  // namespace bellman::ui
