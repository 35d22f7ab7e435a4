#include "web/widgets/panel.hpp"

#include <imgui_internal.h>

#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

enum Remembered : std::uint8_t { offset_slot, range_slot, velocity_slot, thumb_slot };

float& remembered(Id panel, Remembered slot) { return context().memory[derived_id(panel, slot)]; }

// How far a finger, or the momentum that it left, scrolls the panel in this frame.
float finger_scroll(Id id) {
  const ImGuiIO& io = ImGui::GetIO();
  float& velocity = remembered(id, velocity_slot);
  const float seconds = std::min(io.DeltaTime, 0.05F);
  if (io.MouseDown[ImGuiMouseButton_Left]) {
    const float slack = em(0.5F);
    // A control under the finger keeps it until it has clearly moved up or down.
    const float travelled = std::abs(io.MousePos.y - io.MouseClickedPos[ImGuiMouseButton_Left].y);
    if (context().touched_panel != id || (ImGui::GetActiveID() != 0 && travelled < slack)) {
      velocity = 0;
      return 0;
    }
    ImGui::ClearActiveID();
    velocity = std::lerp(velocity, -io.MouseDelta.y / std::max(seconds, 0.008F), 0.5F);
    return -io.MouseDelta.y;
  }
  if (std::abs(velocity) < em(2) || display().reduced_motion) {
    velocity = 0;
    return 0;
  }
  constexpr float friction = 4;
  velocity *= std::exp(-friction * seconds);
  request_frame();
  return velocity * seconds;
}

float gestures_scroll(Id id) {
  const Delivery& delivery = context().frame.delivery;
  return finger_scroll(id) + (delivery.gesture_target == id ? delivery.scroll : 0);
}

// Registers the panel for gestures, applies those that it was sent, and returns where its contents go.
Rect scrolled_contents(Id id, const Rect& rect, float padding) {
  const float range = remembered(id, range_slot);
  float& offset = remembered(id, offset_slot);
  offset += gestures_scroll(id);
  offset = std::clamp(offset, 0.0F, range);
  add_zone({.id = id, .rect = rect, .scrolls_up = offset > 0, .scrolls_down = offset < range});
  const Rect inner = rect.inset(padding);
  return Rect::at(inner.min - Point{0, std::round(offset)}, inner.size());
}

// Returns how far the thumb was dragged, in the contents' pixels.
float scroll_bar(Id id, const Rect& rect, float offset, float range) {
  const Rect track = Rect{{rect.max.x - scroll_bar_width(), rect.min.y}, rect.max}.inset(0, em(0.25F));
  const float height =
      std::min(std::max(track.height() * rect.height() / (rect.height() + range), em(2)), track.height() - 1);
  const float travel = track.height() - height;
  const Rect thumb = Rect::at(track.min + Point{0, travel * offset / range}, {track.width(), height});
  const Id thumb_id = derived_id(id, thumb_slot);
  bool hovered = false;
  bool held = false;
  if (ImGui::ItemAdd({thumb.min, thumb.max}, thumb_id)) {
    ImGui::ButtonBehavior({thumb.min, thumb.max}, thumb_id, &hovered, &held);
  }
  fill(thumb.inset(em(0.25F), 0), faded(palette().outline, hovered || held ? 1 : 0.6F), em(0.2F));
  const bool dragged = held && context().touched_panel == 0 && !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  return dragged ? ImGui::GetIO().MouseDelta.y * range / travel : 0;
}

// The least scrolling that shows the target, or its top if it is too tall.
float distance_to_show(const Rect& target, const Rect& window) {
  return std::min(std::max(target.max.y - window.max.y, 0.0F), target.min.y - window.min.y);
}

}  // namespace

Panel::Panel(std::string_view name, const Rect& rect, PanelOptions options)
    : rect_(rect),
      padding_(em(options.padding)),
      group_({.role = options.role, .name = std::string(name), .rect = rect}),
      clip_(rect),
      area_(scrolled_contents(group_.id(), rect, padding_), em(options.gap)),
      reveals_other_(context().frame.reveal.has_value()) {}

Panel::~Panel() {
  const Id id = group_.id();
  const float range = std::max(content_height() - rect_.height(), 0.0F);
  measure(derived_id(id, range_slot), range < 1 ? 0 : range);
  float offset = remembered(id, offset_slot);
  if (range >= 1) {
    offset += scroll_bar(id, rect_, offset, range);
  }
  if (std::optional<Rect>& reveal = context().frame.reveal; reveal && !reveals_other_) {
    offset += distance_to_show(*reveal, rect_.inset(0, em(0.5F)));
    reveal = rect_;
  }
  measure(derived_id(id, offset_slot), std::clamp(offset, 0.0F, range));
}

float Panel::content_height() const { return area_.used_height() + 2 * padding_; }

Beneath::Beneath(const Rect& cover)
    : cover_height_(cover.height()),
      clip_({cover.point(0, 1), display().size}),
      reveals_other_(context().frame.reveal.has_value()) {}

Beneath::~Beneath() {
  if (std::optional<Rect>& target = context().frame.reveal; target && !reveals_other_) {
    target->min.y -= cover_height_;
  }
}

void reveal(const Rect& rect) { context().frame.reveal = rect; }

float scroll_bar_width() { return em(0.8F); }

double scroll_rows(Id id, const Rect& rect, float row_height, int count, double top) {
  const double range = std::max(count - static_cast<double>(rect.height() / row_height), 0.0);
  top = std::clamp(top + (gestures_scroll(id) / row_height), 0.0, range);
  add_zone({.id = id, .rect = rect, .scrolls_up = top > 0, .scrolls_down = top < range});
  if (range == 0) {
    return top;
  }
  const float dragged =
      scroll_bar(id, rect, static_cast<float>(top) * row_height, static_cast<float>(range) * row_height);
  if (dragged != 0) {
    request_frame();
  }
  return std::clamp(top + (dragged / row_height), 0.0, range);
}

}  // namespace bellman::ui
