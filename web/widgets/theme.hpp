// The page's colours, light and dark, and the unit in which everything is sized.
#pragma once

#include <imgui.h>

#include <array>

namespace bellman::ui {

using Colour = ImU32;

// From 0xRRGGBB.
constexpr Colour rgb(unsigned hex) { return IM_COL32((hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU); }

struct Palette {
  Colour page;     // Behind the world.
  Colour surface;  // Panels, cards and controls.
  Colour sunken;   // Tracks and hovered things.
  Colour rule;     // Lines that only decorate.
  Colour outline;  // Edges that identify a control: 3:1 on the surface.
  Colour text;
  Colour muted;  // Secondary text: 4.5:1 on the page, the surface and sunken.
  Colour accent;
  Colour on_accent;
  Colour accent_wash;  // A background that marks something as chosen.
  Colour danger;
  Colour danger_wash;
  Colour success;
  Colour highlight;  // What is being updated at this moment.
  // Told apart by colour-blind readers, and dark enough for text.
  std::array<Colour, 6> series;
};

const Palette& palette();
bool dark_theme();

// A number of font heights, in whole device pixels.
float em(float count = 1);
// One CSS pixel, in whole device pixels.
float hairline();
float control_height();
float corner_radius();

Colour mix(Colour from, Colour to, float fraction);
Colour faded(Colour colour, float opacity);
// WCAG's contrast ratio, from 1 to 21.
float contrast(Colour first, Colour second);
// A colour for text with at least 4.5:1 contrast on the background.
Colour ink_on(Colour background);

}  // namespace bellman::ui
