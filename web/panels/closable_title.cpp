#include "web/panels/closable_title.hpp"

#include "web/widgets/control.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {

bool closable_title(std::string_view closing, const std::function<void()>& title) {
  const Fitted fitted("title");
  const float side = em(1.6F);
  Rect rest = place(fitted.height());
  bool closed = false;
  if (!closing.empty()) {
    const Rect cross = rest.cut_right(side).cut_top(side);
    const Interaction use = interact({.role = Role::button, .name = std::string(closing), .rect = cross});
    fill(cross, faded(palette().text, use.hovered ? 0.08F : 0), corner_radius());
    draw_icon(Icon::close, cross.centre(), em(0.9F), palette().muted);
    closed = use.activated;
  }
  const Area area(rest);
  title();
  fitted.set(std::max(area.used_height(), side));
  return closed;
}

}  // namespace bellman::ui
