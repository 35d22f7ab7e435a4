#include "web/panels/registry.hpp"

#include <algorithm>

#include "web/panels/compare.hpp"
#include "web/panels/edit.hpp"
#include "web/panels/episodes.hpp"
#include "web/panels/files.hpp"
#include "web/panels/help.hpp"
#include "web/panels/lessons.hpp"
#include "web/panels/share.hpp"
#include "web/panels/solve.hpp"

namespace bellman::ui {

std::span<const ModePanels> modes() {
  // One a line, in the header's order.
  static const std::vector<ModePanels> all{
      solve_panels(),
      episodes_panels(),
      compare_panels(),
      edit_panels(),
  };
  return all;
}

std::span<const Dialog> dialogs() {
  // One a line, in the header's order.
  static const std::vector<Dialog> all{
      lessons_dialog(), open_dialog(), check_dialog(), export_dialog(), share_dialog(), help_dialog(),
  };
  return all;
}

const ModePanels& panels_for(app::Mode mode) {
  const auto found = std::ranges::find(modes(), mode, &ModePanels::mode);
  return found != modes().end() ? *found : modes().front();
}

const Dialog* find_dialog(std::string_view name) {
  const auto found = std::ranges::find(dialogs(), name, &Dialog::name);
  return found != dialogs().end() ? &*found : nullptr;
}

}  // namespace bellman::ui
