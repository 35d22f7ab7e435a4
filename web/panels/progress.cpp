#include "web/panels/progress.hpp"

#include "web/app/long_work.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {

void draw_progress(const Page& page, const Rect& stage) {
  const auto work = app::long_work(page.lab);
  if (!work) {
    return;
  }
  const Rect badge =
      Rect::around(stage.point(0.5F, 0) + Point{0, em(6)}, {em(15), em(work->fraction ? 3.6F : 2.6F)}).snapped();
  fill(badge, palette().surface, corner_radius());
  stroke(badge, palette().outline, corner_radius());
  Rect inner = badge.inset(em(0.9F), em(0.55F));
  draw_text(inner.cut_top(em(1.5F)).centre(), work->name, palette().text, Font::body, anchor::centre);
  if (work->fraction) {
    const Area area(inner.cut_bottom(em(0.8F)));
    progress_bar("Progress", *work->fraction);
  } else {
    add_node({.role = Role::progressbar, .name = "Progress", .value = work->name, .rect = badge});
  }
}

}  // namespace bellman::ui
