#include "web/widgets/control.hpp"

#include <imgui_internal.h>

#include "web/widgets/context.hpp"
#include "web/widgets/tooltip.hpp"

namespace bellman::ui {
namespace {

bool listen(Id id, std::string_view key) {
  Frame& frame = context().frame;
  if (frame.layer == frame.layer_count) {
    frame.listeners.push_back({id, std::string(key)});
  }
  const ControlEvent* event = event_for(id, ControlEvent::Kind::key);
  return event != nullptr && event->text == key && event->layer == frame.layer;
}

void read_pointer(Interaction& result, const Rect& rect) {
  const ImGuiIO& io = ImGui::GetIO();
  const ImRect box(rect.min, rect.max);
  const bool was_held = ImGui::GetActiveID() == result.id;
  if (ImGui::ItemAdd(box, result.id)) {
    result.activated = ImGui::ButtonBehavior(box, result.id, &result.hovered, &result.held);
  }
  const float slack = em(0.5F);
  const bool strayed = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > slack * slack;
  result.touch = io.MouseSource == ImGuiMouseSource_TouchScreen;
  result.pointer = io.MousePos;
  result.pressed = result.held && !was_held;
  result.released = was_held && !result.held;
  result.clicked = result.activated && !strayed;
  // A cancelled touch is still down for a frame, but nowhere.
  result.held = result.held && ImGui::IsMousePosValid();
  if (result.held && !result.pressed) {
    result.moved = io.MouseDelta;
    result.dragged = strayed ? io.MousePos - io.MouseClickedPos[ImGuiMouseButton_Left] : Point{};
  }
}

}  // namespace

bool Interaction::key(std::string_view name) const { return listen(id, name); }

bool shortcut(std::string_view key) { return listen(0, key); }

Interaction interact(Node node, Gestures gestures) {
  Context& self = context();
  Interaction result{.id = node.id != 0 ? node.id : make_id(node.name)};
  node.id = result.id;
  result.focused = self.focused == result.id;
  read_pointer(result, node.rect);
  const bool is_picture = node.role == Role::application || node.role == Role::img;
  if (!is_picture && offer_tooltip(result, node)) {
    result.activated = result.clicked = false;
  }
  result.activated |= event_for(result.id, ControlEvent::Kind::activate) != nullptr;
  if (!node.enabled) {
    result = {.id = result.id, .focused = result.focused};
  }
  if (result.hovered && !is_picture) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (gestures.drags && result.held) {
    self.touched_panel = 0;
  }
  if (gestures.drags || gestures.zooms) {
    add_zone({.id = result.id, .rect = node.rect, .zooms = gestures.zooms, .drags = gestures.drags});
  }
  if (self.frame.delivery.gesture_target == result.id) {
    result.zoom = self.frame.delivery.zoom;
  }
  // What the control changes may have been drawn already.
  if (result.activated || result.released) {
    request_frame();
  }
  add_node(std::move(node));
  return result;
}

}  // namespace bellman::ui
