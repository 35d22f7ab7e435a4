#include "web/widgets/text.hpp"

#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {
namespace {

// Sets words one after another, starting a new line when the next does not fit.
class Typesetter {
 public:
  Typesetter(std::span<const Span> spans, float width, float alignment)
      : spans_(spans), width_(width), alignment_(alignment) {
    for (const Span& span : spans) {
      leading_ = std::max(leading_, line_height(span.font));
    }
  }

  Paragraph set() && {
    for (std::size_t index = 0; index < spans_.size(); ++index) {
      for (std::string_view rest = spans_[index].text; !rest.empty();) {
        rest.remove_prefix(set_next(index, rest));
      }
    }
    end_line();
    return std::move(paragraph_);
  }

 private:
  // Sets the word, space or line break that `rest` begins with, and returns its length.
  std::size_t set_next(std::size_t index, std::string_view rest) {
    const Font font = spans_[index].font;
    if (rest.front() == '\n') {
      end_line();
      after_space_ = true;
      return 1;
    }
    if (rest.front() == ' ') {
      add(index, rest.substr(0, 1));
      after_space_ = true;
      return 1;
    }
    if (after_space_ && inked_ > 0 && x_ + word_width(index, rest) > width_) {
      end_line();
    }
    after_space_ = false;
    const std::string_view word = rest.substr(0, rest.find_first_of(" \n"));
    std::size_t length = bytes_that_fit(word, width_ - x_ + 1, font);
    if (length == 0 && x_ > 0) {
      end_line();
      return 0;
    }
    // Where not one character fits a whole line, overflowing is the only way on.
    length = length == 0 ? word.size() : length;
    add(index, word.substr(0, length));
    inked_ = x_;
    return length;
  }

  // Up to the next space, which may be several spans on.
  [[nodiscard]] float word_width(std::size_t index, std::string_view rest) const {
    float width = 0;
    while (true) {
      const std::size_t end = rest.find_first_of(" \n");
      width += text_width(rest.substr(0, end), spans_[index].font);
      if (end != std::string_view::npos || ++index == spans_.size()) {
        return width;
      }
      rest = spans_[index].text;
    }
  }

  void add(std::size_t index, std::string_view text) {
    auto& pieces = paragraph_.pieces;
    const float end = x_ + text_width(text, spans_[index].font);
    if (pieces.size() > line_start_ && pieces.back().span == index) {
      pieces.back().text = {pieces.back().text.data(), pieces.back().text.size() + text.size()};
      pieces.back().rect.max.x = end;
    } else {
      pieces.push_back({index, text, {{x_, paragraph_.size.y}, {end, paragraph_.size.y + leading_}}});
    }
    x_ = end;
  }

  void end_line() {
    const Point shift{(width_ - inked_) * alignment_, 0};
    for (; line_start_ < paragraph_.pieces.size(); ++line_start_) {
      Rect& rect = paragraph_.pieces[line_start_].rect;
      rect = {rect.min + shift, rect.max + shift};
    }
    paragraph_.size = {std::max(paragraph_.size.x, inked_ + shift.x), paragraph_.size.y + leading_};
    x_ = inked_ = 0;
  }

  std::span<const Span> spans_;
  float width_;
  float alignment_;
  float leading_ = 0;
  float x_ = 0;
  float inked_ = 0;  // The line's width without trailing spaces.
  bool after_space_ = true;
  std::size_t line_start_ = 0;
  Paragraph paragraph_;
};

}  // namespace

Paragraph wrap(std::span<const Span> spans, float width, float alignment) {
  return Typesetter(spans, width, alignment).set();
}

void draw_paragraph(Point corner, const Paragraph& paragraph, std::span<const Span> spans) {
  for (const Paragraph::Piece& piece : paragraph.pieces) {
    const Span& span = spans[piece.span];
    const Rect rect = Rect::at(corner + piece.rect.min, piece.rect.size());
    fill(rect.inset(-hairline(), 0).snapped(), span.background, em(0.2F));
    draw_text(rect.point(0, 0.5F), piece.text, span.colour != 0 ? span.colour : palette().text, span.font,
              anchor::left);
  }
}

std::optional<std::size_t> rich_text(std::span<const Span> spans, TextStyle style) {
  const Paragraph paragraph = wrap(spans, full_width(), style.alignment);
  const Rect rect = place(paragraph.size);
  draw_paragraph(rect.min, paragraph, spans);
  Node node{.role = style.role, .rect = rect, .id = make_id("text")};
  for (const Span& span : spans) {
    node.name += span.text;
  }
  if (!node.name.empty()) {
    add_node(std::move(node));
  }
  for (const Paragraph::Piece& piece : paragraph.pieces) {
    if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(rect.min + piece.rect.min, rect.min + piece.rect.max)) {
      return piece.span;
    }
  }
  return std::nullopt;
}

void text(std::string_view words, TextStyle style) {
  rich_text(std::array{Span{.text = std::string(words), .colour = style.colour, .font = style.font}}, style);
}

void caption(std::string_view words) { text(words, {.font = Font::small, .colour = palette().muted}); }

void heading(std::string_view words, Font font) { text(words, {.font = font, .role = Role::heading}); }

}  // namespace bellman::ui
