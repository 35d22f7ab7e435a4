// The card that gives a link, an embedded figure, or the page as one file.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

Dialog share_dialog();

}  // namespace bellman::ui
