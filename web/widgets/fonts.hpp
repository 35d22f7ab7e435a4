// Inter at the few sizes that the page uses, rasterised for the device, and single lines drawn in it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

// The `digits` fonts, smallest first, hold only what numbers need: they are for cells, which come in every size.
enum class Font : std::uint8_t {
  body,
  strong,
  small,
  title,
  digits_1,
  digits_2,
  digits_3,
  digits_4,
  digits_5,
  digits_6,
};

inline constexpr std::size_t font_count = 10;

struct Fonts {
  float em = 0;
  std::array<ImFont*, font_count> faces{};
};

Fonts build_fonts(float em);

float text_width(std::string_view text, Font font = Font::body);
float font_height(Font font = Font::body);
// The distance between the lines of a paragraph.
float line_height(Font font = Font::body);

// The text, cut short with an ellipsis if it is wider than `width`.
std::string elided(std::string_view text, float width, Font font = Font::body);
// How many bytes of the text fit in the width, in whole characters.
std::size_t bytes_that_fit(std::string_view text, float width, Font font);

namespace anchor {
inline constexpr Point top_left{0, 0};
inline constexpr Point top{0.5F, 0};
inline constexpr Point left{0, 0.5F};
inline constexpr Point centre{0.5F, 0.5F};
inline constexpr Point right{1, 0.5F};
inline constexpr Point bottom{0.5F, 1};
}  // namespace anchor

// Draws one line with its `anchor` at the point. It is only ink: the mirror does not hear of it.
void draw_text(Point point, std::string_view text, Colour colour, Font font = Font::body,
               Point anchor = anchor::top_left);

}  // namespace bellman::ui
