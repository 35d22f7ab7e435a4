// Lists that drop down from a button.
#pragma once

#include "web/widgets/buttons.hpp"

namespace bellman::ui {

struct PickerOptions {
  std::string_view help{};
  float width = 0;           // In pixels, or 0 to fit what is chosen.
  std::string_view shown{};  // What to show when none of the choices is the chosen one.
  bool enabled = true;
};

// Shows the chosen one, and opens the list with each choice's help under its name. Returns the one picked.
std::optional<std::size_t> picker(std::string_view name, std::span<const Choice> choices, std::size_t chosen,
                                  const PickerOptions& options = {});

// A quiet button that opens a list of things to do. With an icon, its name is only read out.
std::optional<std::size_t> menu(std::string_view name, std::span<const Choice> choices, Icon icon = Icon::none);

}  // namespace bellman::ui
