// Controls that are pressed. Each shows the value that it is given and returns what the user asked for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/widgets/icons.hpp"

namespace bellman::ui {

enum class Look : std::uint8_t { plain, primary, quiet };

struct ButtonOptions {
  std::string_view help{};
  Look look = Look::plain;
  Icon icon = Icon::none;
  bool icon_only = false;  // The name is then only read out.
  bool enabled = true;
  std::optional<bool> pressed{};  // For a button that stays down.
  float width = 0;                // The least, in pixels.
  std::string_view key{};         // A shortcut that presses it.
  std::string_view id{};          // Keeps the focus on a button whose name changes.
};

bool button(std::string_view name, const ButtonOptions& options = {});

// One of the things offered by a segmented control, a picker or a menu.
struct Choice {
  std::string name{};
  std::string help{};
  bool enabled = true;
};

struct SegmentedOptions {
  bool fill = false;  // Stretch to the full width.
  bool tabs = false;  // Without the track, as for the page's modes.
};

// A few choices side by side, or a picker where they do not fit. Returns the one newly chosen.
std::optional<std::size_t> segmented(std::string_view name, std::span<const Choice> choices, std::size_t chosen,
                                     SegmentedOptions options = {});

// Returns true when toggled.
bool checkbox(std::string_view name, bool checked, std::string_view help = {});

// A heading that opens and closes, and remembers which. Returns whether what follows should be drawn.
bool disclosure(std::string_view name, std::string_view help = {}, bool open_at_first = false);

// A control's name above it. Help adds a button that shows and hides it beneath.
void label(std::string_view name, std::string_view help = {});
// The same in a given rectangle. Returns whether the help should be shown.
bool draw_label(const Rect& rect, std::string_view name, std::string_view help);

}  // namespace bellman::ui
