#include "web/widgets/input.hpp"

#include <cfloat>

#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

// The innermost zone under the point for which `wanted` holds, or 0.
template <class Predicate>
Id zone_at(Point point, Predicate wanted) {
  Id found = 0;
  for (const Zone& zone : context().frame.zones) {
    if (zone.rect.contains(point) && wanted(zone)) {
      found = zone.id;
    }
  }
  return found;
}

bool scrolls(const Zone& zone) { return zone.scrolls_up || zone.scrolls_down; }

Delivery& gesture_for(Id target) {
  Delivery& pending = context().pending;
  if (pending.gesture_target != target) {
    pending = {};
    pending.gesture_target = target;
  }
  return pending;
}

}  // namespace

void feed_pointer(PointerAction action, Point position, bool touch) {
  constexpr Point nowhere{-FLT_MAX, -FLT_MAX};
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  if (action == PointerAction::cancel) {
    position = nowhere;
  }
  io.AddMousePosEvent(position.x, position.y);
  if (action != PointerAction::move) {
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, action == PointerAction::press);
  }
  if (action == PointerAction::press) {
    context().touched_panel = touch ? zone_at(position, scrolls) : 0;
  }
  if (action == PointerAction::release && touch) {
    io.AddMousePosEvent(nowhere.x, nowhere.y);
  }
}

bool feed_wheel(Point position, float pixels, bool pinch) {
  const bool scrolling_comes_first = display().embedded || zone_at(position, scrolls) != 0;
  if (pinch || !scrolling_comes_first) {
    // A trackpad's pinch comes in small steps and a wheel's notch in one of about 100 CSS pixels.
    const float steps = std::clamp(pixels / display().pixel_ratio, -25.0F, 25.0F);
    return feed_pinch({.factor = std::exp(-steps / 100), .about = position});
  }
  const Id target =
      zone_at(position, [pixels](const Zone& zone) { return pixels < 0 ? zone.scrolls_up : zone.scrolls_down; });
  if (target != 0) {
    gesture_for(target).scroll += pixels;
  }
  return target != 0;
}

bool feed_pinch(const Zoom& zoom) {
  const Id target = zone_at(zoom.about, [](const Zone& zone) { return zone.zooms; });
  if (target != 0) {
    Zoom& total = gesture_for(target).zoom;
    total = {.factor = total.factor * zoom.factor, .about = zoom.about, .pan = total.pan + zoom.pan};
  }
  return target != 0;
}

bool claims_touch(Point position, int fingers) {
  return zone_at(position,
                 [fingers](const Zone& zone) { return fingers > 1 ? zone.zooms : zone.drags || scrolls(zone); }) != 0;
}

bool feed_key(Id focused, std::string_view key) {
  context().tip_dismissed |= key == "Escape";
  for (const Id id : {focused, Id{0}}) {
    for (const Listener& listener : context().frame.listeners) {
      if (listener.id == id && listener.key == key) {
        feed_event({ControlEvent::Kind::key, id, std::string(key), context().frame.layer_count});
        return true;
      }
    }
  }
  return false;
}

void feed_event(ControlEvent event) {
  if (event.kind == ControlEvent::Kind::focus) {
    context().focused = event.text.empty() ? 0 : event.id;
  }
  context().events.push_back(std::move(event));
}

bool has_waiting_event() { return !context().events.empty(); }

const ControlEvent* event_for(Id id, ControlEvent::Kind kind) {
  const auto& event = context().frame.delivery.event;
  return event && event->id == id && event->kind == kind ? &*event : nullptr;
}

void add_zone(const Zone& zone) {
  Frame& frame = context().frame;
  if (frame.layer == frame.layer_count) {
    frame.zones.push_back(zone);
    frame.zones.back().rect = zone.rect.within(clip_rect());
  }
}

}  // namespace bellman::ui
