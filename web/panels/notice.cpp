#include "web/panels/notice.hpp"

#include "web/app/view.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

float buttons_width(const app::Notice& notice) {
  return control_height() + em(0.5F) + (notice.action ? text_width(notice.action_name) + em(2.4F) : 0);
}

float words_height(const app::Notice& notice, float width) {
  return wrap(std::array{Span{.text = notice.text}}, width - em(1.5F) - buttons_width(notice)).size.y;
}

}  // namespace

float notice_height(const Page& page, float width) {
  return std::max(words_height(*page.lab.notice, width) + em(0.9F), control_height() + em(0.6F));
}

void draw_notice(Page& page, const Rect& rect, float radius) {
  const app::Notice& notice = *page.lab.notice;
  fill(rect, notice.is_error ? palette().danger_wash : palette().accent_wash, radius);
  const Group group({.role = Role::region, .name = "Message", .rect = rect});
  Rect words = rect;
  words.cut_left(em(1));
  words.cut_right(em(0.5F));
  const Rect buttons = words.cut_right(buttons_width(notice));
  {
    const Area area(words.inset(0, (rect.height() - words_height(notice, rect.width())) / 2));
    text(notice.text, {.colour = notice.is_error ? palette().danger : palette().text, .role = Role::alert});
  }
  const Area area(buttons.inset(0, (rect.height() - control_height()) / 2));
  const Row row({.alignment = 1});
  const bool acted = notice.action && button(notice.action_name);
  if (button("Dismiss", {.look = Look::quiet, .icon = Icon::close, .icon_only = true}) || acted) {
    page.send(app::ShowNotice{});
  }
  if (acted) {
    page.send(*notice.action);
  }
}

}  // namespace bellman::ui
