#include "web/widgets/tooltip.hpp"

#include <imgui_internal.h>

#include "web/widgets/context.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

constexpr double delay = 0.6;

void draw_bubble(const Tip& tip) {
  const Rect page = Rect{{}, display().size}.inset(em(0.4F));
  const Point padding{em(0.7F), em(0.45F)};
  const std::array spans{Span{.text = tip.text, .colour = palette().surface, .font = Font::small}};
  const Paragraph paragraph = wrap(spans, std::min(em(19), page.width() - 2 * padding.x));
  const Point size = paragraph.size + padding * 2;
  Point corner{tip.anchor.centre().x - size.x / 2, tip.anchor.max.y + em(0.5F)};
  corner.x = std::max(page.min.x, std::min(corner.x, page.max.x - size.x));
  if (corner.y + size.y > page.max.y) {
    corner.y = tip.anchor.min.y - em(0.5F) - size.y;
  }
  ImGui::Begin("tooltip", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  ImGui::PushClipRect({}, display().size, false);
  fill(Rect::at(corner, size).snapped(), palette().text, corner_radius());
  draw_paragraph(corner + padding, paragraph, spans);
  ImGui::PopClipRect();
  ImGui::End();
}

}  // namespace

bool offer_tooltip(const Interaction& interaction, const Node& node) {
  Context& self = context();
  if (node.help.empty()) {
    return false;
  }
  const bool pointed = interaction.hovered && length(interaction.dragged) == 0;
  if (pointed || (interaction.focused && self.frame.tip.id == 0)) {
    self.frame.tip = {.id = interaction.id, .anchor = node.rect, .text = node.help};
  }
  if (self.tip_owner != interaction.id) {
    return false;
  }
  const bool held_open = interaction.touch && interaction.released && now() >= self.tip_since + delay;
  const bool used = ((interaction.held || interaction.released) && !interaction.touch) ||
                    event_for(interaction.id, ControlEvent::Kind::activate) != nullptr ||
                    event_for(interaction.id, ControlEvent::Kind::key) != nullptr;
  self.tip_dismissed |= used;
  return held_open;
}

void draw_tooltip() {
  Context& self = context();
  const Tip& tip = self.frame.tip;
  if (tip.id != self.tip_owner) {
    self.tip_owner = tip.id;
    self.tip_since = now();
    self.tip_dismissed = false;
  }
  if (tip.id == 0 || self.tip_dismissed) {
    return;
  }
  const double wait = self.tip_since + delay - now();
  if (wait > 0) {
    request_frame(wait);
  } else {
    draw_bubble(tip);
  }
}

}  // namespace bellman::ui
