// The page's layout: three columns between a header and the transport or, on a narrow screen, one that scrolls.
#include "web/panels/page.hpp"

#include <tuple>

#include "web/app/lessons.hpp"
#include "web/app/view.hpp"
#include "web/panels/header.hpp"
#include "web/panels/lessons.hpp"
#include "web/panels/notice.hpp"
#include "web/panels/progress.hpp"
#include "web/panels/registry.hpp"
#include "web/widgets/card.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/input.hpp"

namespace bellman::ui {
namespace {

using Contents = void (*)(Page&);

enum class Edge : std::uint8_t { top, bottom };

// A strip as tall as its contents, cut from the top or the bottom of what is left.
void draw_bar(Page& page, Rect& rest, Edge edge, std::string_view name, Contents contents) {
  const Fitted fitted(name);
  const float height = std::min(fitted.height(), rest.height() * 0.45F);
  const Rect rect = edge == Edge::top ? rest.cut_top(height) : rest.cut_bottom(height);
  fill(rect, palette().surface);
  Rect rule = rect;
  fill(edge == Edge::top ? rule.cut_bottom(hairline()) : rule.cut_top(hairline()), height > 0 ? palette().rule : 0);
  const Panel panel(name, rect.inset(em(0.4F), 0), {.padding = 0.6F, .gap = 0.5F});
  contents(page);
  fitted.set(panel.empty() ? 0 : panel.content_height());
}

// A column that takes no room when it has nothing to show.
void draw_column(Page& page, Rect& rest, bool left, std::string_view name, float width, Contents contents) {
  const Fitted shown(name);
  Rect without = rest;
  const Rect rect = left ? without.cut_left(width) : without.cut_right(width);
  if (shown.height() > 0) {
    rest = without;
    fill(rect, palette().surface);
    Rect rule = rect;
    fill(left ? rule.cut_right(hairline()) : rule.cut_left(hairline()), palette().rule);
  }
  const Panel panel(name, rect, {.gap = 0.85F});
  contents(page);
  shown.set(panel.empty() ? 0 : 1);
}

void draw_stage(Page& page, const Rect& rect, const ModePanels& mode) {
  const Group group({.role = Role::region, .name = "Picture", .rect = rect});
  const Clip clip(rect);
  const float margin = std::clamp(std::min(rect.width(), rect.height()) / 32, em(0.5F), em(1.4F));
  const Area area(rect.inset(std::round(margin)), em(0.5F));
  mode.stage(page);
  draw_progress(page, rect);
}

void lesson_and_settings(Page& page) {
  draw_lesson(page);
  if (const Contents settings = panels_for(page.lab.mode).settings;
      settings != nullptr && !page.lab.hides("settings")) {
    settings(page);
  }
}

void draw_wide(Page& page, Rect rest, const ModePanels& mode) {
  const float width = rest.width();
  // The transport comes before the columns for the keyboard, as it does in importance.
  if (mode.transport != nullptr) {
    draw_bar(page, rest, Edge::bottom, "Controls", mode.transport);
  }
  const float left = app::open_lesson(page.lab) != nullptr ? 23 : 18;
  draw_column(page, rest, true, "Settings", std::clamp(width * left / 100, em(15), em(left)), lesson_and_settings);
  if (mode.side != nullptr) {
    draw_column(page, rest, false, "Details", std::clamp(width * 0.28F, em(17), em(30)), mode.side);
  }
  draw_stage(page, rest, mode);
}

// One of the stacked sections. Returns its height.
float draw_section(Page& page, std::string_view name, float least_room, Contents contents) {
  const Fitted fitted(name);
  const Rect rect = place(fitted.height());
  fill(rect, palette().surface);
  fill(Rect::at(rect.point(0, 1) - Point{0, hairline()}, {rect.width(), hairline()}),
       rect.empty() ? 0 : palette().rule);
  const Group group({.role = Role::region, .name = std::string(name), .rect = rect});
  const float padding = em(0.7F);
  const Area area(Rect::at(rect.min, {rect.width(), least_room}).inset(padding), em(least_room > 0 ? 0.8F : 0.45F));
  contents(page);
  fitted.set(area.used_height() > 0 ? area.used_height() + (2 * padding) : 0);
  return rect.height();
}

void draw_narrow(Page& page, const Rect& rect, const ModePanels& mode) {
  const Panel panel({}, rect, {.role = Role::group, .padding = 0, .gap = 0});
  const Fitted controls("controls");
  float header = draw_section(page, "Header", 0, draw_header);
  header += app::open_lesson(page.lab) != nullptr ? draw_section(page, "Lesson", 0, draw_lesson) : 0;
  // The world and its controls share the first screen, with a hint of what follows if anything does.
  const Fitted below("below");
  const float room = rect.height() - header - controls.height() - std::min(below.height(), em(1.5F));
  const float wanted =
      below.height() > 0 && mode.stage_height != nullptr ? mode.stage_height(page, rect.width()) : room;
  Rect stage = place(std::max(std::min(wanted, room), std::min(wanted, em(below.height() > 0 ? 17 : 10))));
  // Arithmetic and lessons point at the world, so it stays in sight while they scroll.
  const bool can_stay = page.lab.mode == app::Mode::solve && stage.height() < 0.6F * rect.height();
  if (can_stay && (page.lab.selected || app::open_lesson(page.lab) != nullptr)) {
    stage = Rect::at({stage.min.x, std::max(stage.min.y, rect.min.y)}, stage.size());
  }
  draw_stage(page, stage, mode);
  fill(Rect(stage).cut_bottom(hairline()), stage.min.y == rect.min.y ? palette().rule : 0);
  std::optional<Beneath> beneath;
  if (can_stay) {
    beneath.emplace(stage);
  }
  controls.set(mode.transport != nullptr ? draw_section(page, "Controls", 0, mode.transport) : 0);
  if (std::exchange(page.chose_a_state, false) && can_stay && !page.lab.hides("inspector")) {
    reveal(Rect::at(remaining_area().min, rect.size()));
  }
  float rest = 0;
  const bool details_first = mode.details_first || page.lab.selected.has_value();
  for (const bool details : {details_first, !details_first}) {
    const Contents contents = details ? mode.side : (page.lab.hides("settings") ? nullptr : mode.settings);
    rest += contents != nullptr ? draw_section(page, details ? "Details" : "Settings", em(20), contents) : 0;
  }
  below.set(rest);
}

void draw_dialog(Page& page, const Dialog& dialog) {
  const bool closed = card(dialog.title, dialog.width, [&] {
    if (page.lab.notice) {
      draw_notice(page, place(notice_height(page, full_width())), corner_radius());
    }
    dialog.contents(page);
  });
  if (closed) {
    page.send(app::ShowDialog{});
  }
}

void draw_page(Page& page) {
  Rect rest{{}, display().size};
  page.narrow = rest.width() < em(52) || rest.height() < em(24);
  const Dialog* dialog = find_dialog(page.lab.dialog);
  if (!page.narrow) {
    draw_bar(page, rest, Edge::top, "Header", draw_header);
  }
  if (page.lab.notice && dialog == nullptr) {
    draw_notice(page, rest.cut_top(notice_height(page, rest.width())), 0);
  }
  const ModePanels& mode = panels_for(page.lab.mode);
  page.narrow ? draw_narrow(page, rest, mode) : draw_wide(page, rest, mode);
  for (const Dialog& each : dialogs()) {
    if (!each.key.empty() && shortcut(each.key)) {
      page.send(app::ShowDialog{std::string(each.name)});
    }
  }
  if (dialog != nullptr) {
    draw_dialog(page, *dialog);
  }
}

}  // namespace

void run_frame(app::Lab& lab, double seconds) {
  // Each key must see what the one before it did, but none waits for the screen, or a held key would run on when let
  // go.
  do {
    Page page(lab);
    draw_frame(seconds, [&page] { draw_page(page); });
    for (const app::Command& command : page.take_commands()) {
      std::ignore = app::perform(lab, command);
      request_frame();
    }
  } while (has_waiting_event());
}

}  // namespace bellman::ui
