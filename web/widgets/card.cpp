#include "web/widgets/card.hpp"

#include "web/widgets/buttons.hpp"
#include "web/widgets/context.hpp"
#include "web/widgets/control.hpp"

namespace bellman::ui {
namespace {

void draw_shadow(const Rect& rect, float radius) {
  constexpr int steps = 10;
  for (int step = 1; step <= steps; ++step) {
    const float spread = em() * static_cast<float>(step) / steps;
    const Rect ring = Rect::at(rect.min + Point{0, em(0.3F)}, rect.size()).inset(-spread);
    fill(ring, faded(rgb(0x000000), dark_theme() ? 0.04F : 0.012F), radius + spread);
  }
}

}  // namespace

Overlay::Overlay(const char* layer, const Rect& rect, float dimming) : rect_(rect) {
  begin_layer(layer);
  const float radius = em(0.7F);
  fill({{}, display().size}, faded(rgb(0x0B1119), dimming));
  draw_shadow(rect, radius);
  fill(rect, palette().surface, radius);
  stroke(rect, palette().rule, radius);
  const bool pressed_outside =
      ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !rect.contains(ImGui::GetMousePos());
  dismissed_ = shortcut("Escape") || pressed_outside;
}

Overlay::~Overlay() { end_layer(); }

bool card(std::string_view title, float width, const std::function<void()>& contents) {
  const Rect page = Rect{{}, display().size}.inset(em(0.6F));
  const Fitted body(title);
  const float title_height = em(3.4F);
  const Point size{std::min(em(width), page.width()), std::min(title_height + body.height(), page.height())};
  const Overlay overlay("card", Rect::at(snapped(page.centre() - size / 2), size), 0.45F);
  const Group dialog({.role = Role::dialog, .name = std::string(title), .rect = overlay.rect()});

  Rect rest = overlay.rect();
  Rect top = rest.cut_top(title_height);
  top.cut_top(em(0.9F));
  top.cut_left(em(1.3F));
  top.cut_right(em(0.8F));
  bool closed = overlay.dismissed();
  {
    const Area corner(top.cut_right(control_height()));
    closed |= button("Close", {.look = Look::quiet, .icon = Icon::close, .icon_only = true});
  }
  draw_text(top.min + Point{0, control_height() / 2}, elided(title, top.width(), Font::title), palette().text,
            Font::title, anchor::left);
  const Panel panel({}, rest, {.role = Role::group, .padding = 1.3F});
  space(-0.8F);
  contents();
  body.set(panel.content_height());
  return closed;
}

}  // namespace bellman::ui
