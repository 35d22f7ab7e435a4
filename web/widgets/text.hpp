// Headings and paragraphs, wrapped to the area and mirrored.
#pragma once

#include <vector>

#include "web/widgets/fonts.hpp"
#include "web/widgets/mirror.hpp"

namespace bellman::ui {

struct TextStyle {
  Font font = Font::body;
  Colour colour = 0;    // 0 for the usual one.
  float alignment = 0;  // 0 left, 0.5 centred, 1 right.
  Role role = Role::text;
};

// A line break in the text starts a new line.
void text(std::string_view words, TextStyle style = {});
// Small, muted text.
void caption(std::string_view words);
void heading(std::string_view words, Font font = Font::strong);

// A run of one style within a paragraph.
struct Span {
  std::string text{};
  Colour colour = 0;
  Font font = Font::body;
  Colour background = 0;
};

// A paragraph of mixed styles, which breaks only at spaces. Returns the span under the mouse or a finger.
std::optional<std::size_t> rich_text(std::span<const Span> spans, TextStyle style = {});

// Wrapped text, for those who place it themselves. It refers to the spans that it was made from.
struct Paragraph {
  struct Piece {
    std::size_t span = 0;
    std::string_view text;
    Rect rect;
  };
  std::vector<Piece> pieces;
  Point size;
};

Paragraph wrap(std::span<const Span> spans, float width, float alignment = 0);
void draw_paragraph(Point corner, const Paragraph& paragraph, std::span<const Span> spans);

}  // namespace bellman::ui
