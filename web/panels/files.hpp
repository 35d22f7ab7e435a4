// The dialogs through which text comes in and goes out.
#pragma once

#include "web/panels/registry.hpp"

namespace bellman::ui {

Dialog open_dialog();
Dialog export_dialog();
Dialog check_dialog();

}  // namespace bellman::ui
