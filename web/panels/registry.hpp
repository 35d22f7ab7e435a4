// The modes and dialogs that the page has, and what each draws.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

// Each function lays controls out downwards, and all but `stage` may be left out. One that places nothing takes no
// room.
struct ModePanels {
  app::Mode mode = app::Mode::solve;
  std::string_view name;
  std::string_view help;
  void (*settings)(Page&) = nullptr;   // On the left. It scrolls.
  void (*stage)(Page&) = nullptr;      // In the middle. It does not scroll: fill remaining_area().
  void (*side)(Page&) = nullptr;       // On the right. It scrolls.
  void (*transport)(Page&) = nullptr;  // Along the bottom.
  // On a narrow screen, the most height that the stage can use at this width.
  float (*stage_height)(const Page&, float width) = nullptr;
  bool details_first = false;  // On a narrow screen, whether `side` always comes before the settings.
};

std::span<const ModePanels> modes();
const ModePanels& panels_for(app::Mode mode);

// A modal card, opened by app::ShowDialog{name}.
struct Dialog {
  std::string_view name;
  std::string_view title;
  std::string_view button;  // In the header. With none, only a command opens it.
  std::string_view help;
  std::string_view key;
  float width = 34;  // In font heights.
  void (*contents)(Page&) = nullptr;
};

std::span<const Dialog> dialogs();
const Dialog* find_dialog(std::string_view name);

}  // namespace bellman::ui
