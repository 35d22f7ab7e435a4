// Controls for settings, generated from the table of options.
#pragma once

#include "web/panels/page.hpp"

namespace bellman::ui {

// Some settings to show, and how to change them.
struct SettingsTarget {
  const WorldSource* source = nullptr;
  const Setup* setup = nullptr;
  std::function<app::Command(app::Entries)> change;  // By the rules of app::Set.
};

// The Lab's own.
SettingsTarget settings_of(const app::Lab& lab);

// The control that suits one option, unless it is hidden. A locked one is shown disabled.
void option_control(Page& page, const SettingsTarget& target, std::string_view name);

void algorithm_picker(Page& page, const SettingsTarget& target, float width);

// γ and the world's own settings, and then the solver's under More. `more` adds to those.
void draw_settings(Page& page, const SettingsTarget& target, const std::function<void()>& more = {});

}  // namespace bellman::ui
