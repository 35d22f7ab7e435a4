// What every control is made of: a rectangle that is mirrored, and that answers the pointer and the keyboard.
#pragma once

#include "web/widgets/input.hpp"

namespace bellman::ui {

struct Gestures {
  bool drags = false;  // A finger that lands here belongs to the control, and scrolls nothing.
  bool zooms = false;  // It takes the wheel and pinches.
};

struct Interaction {
  Id id = 0;
  bool activated = false;  // By a click, a tap, the keyboard or a screen reader.
  bool clicked = false;    // By the pointer alone, which has not strayed.
  bool hovered = false;
  bool pressed = false;  // In this frame.
  bool held = false;
  bool released = false;  // In this frame, wherever the pointer is.
  bool focused = false;   // By the keyboard.
  bool touch = false;
  Point pointer{};
  Point moved{};    // Since the last frame, while held.
  Point dragged{};  // Since the press, once that is further than a shaky click.
  Zoom zoom{};

  // Whether the key was pressed while this control had the focus. Asking claims it from the shortcuts and the
  // browser, so ask in every frame. Keys are named as for feed_key.
  [[nodiscard]] bool key(std::string_view name) const;
};

// Records the node, whose help becomes its tooltip, and reports what the user did to it. Where controls overlap,
// the pointer goes to the one made first.
Interaction interact(Node node, Gestures gestures = {});

// As Interaction::key, for a key that the focused control does not claim. A card silences the page's shortcuts.
bool shortcut(std::string_view key);

}  // namespace bellman::ui
