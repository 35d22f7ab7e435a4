// A title, which may wrap, with a cross in the corner beside it.
#pragma once

#include <functional>
#include <string_view>

namespace bellman::ui {

// `closing` names the cross; with no name there is none. Returns whether it was pressed.
bool closable_title(std::string_view closing, const std::function<void()>& title);

}  // namespace bellman::ui
