// How the pointer, gestures and the mirror's events reach the widgets. The functions that return whether the page
// claims something answer at once, from the last frame, so that the browser can have whatever is not claimed.
#pragma once

#include "web/widgets/mirror.hpp"

namespace bellman::ui {

struct ControlEvent {
  enum class Kind : std::uint8_t { activate, focus, text, key };
  Kind kind = Kind::activate;
  Id id = 0;
  std::string text{};  // For `focus`, empty unless the keyboard brought it.
  int layer = 0;       // For `key`: the one that was on top, so that one Escape closes one thing.
};

// A wheel's or two fingers' movement.
struct Zoom {
  float factor = 1;
  Point about{};
  Point pan{};
};

enum class PointerAction : std::uint8_t { move, press, release, cancel };

void feed_pointer(PointerAction action, Point position, bool touch);
// `pinch` is the wheel with Ctrl, which is also how trackpads report pinching.
bool feed_wheel(Point position, float pixels, bool pinch);
bool feed_pinch(const Zoom& zoom);
bool claims_touch(Point position, int fingers);

// A key as KeyboardEvent.key names it, but "Space", and after any "Ctrl+" and then "Shift+".
bool feed_key(Id focused, std::string_view key);
void feed_event(ControlEvent event);
// A pass over the widgets takes one event.
bool has_waiting_event();

}  // namespace bellman::ui
