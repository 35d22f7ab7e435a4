// Icons, drawn as shapes so that they are sharp at every size.
#pragma once

#include <cstdint>

#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

enum class Icon : std::uint8_t {
  none,
  play,
  pause,
  stop,
  step,
  back,
  reset,
  finish,
  chevron_down,
  chevron_right,
  check,
  close,
  plus,
  minus,
  fit,
  help,
  info,
  menu,
  undo,
  redo,
  arrow_right,
};

void draw_icon(Icon icon, Point centre, float size, Colour colour);

// An arrow with a solid head.
void draw_arrow(Point from, Point to, float thickness, Colour colour);

}  // namespace bellman::ui
