#include "web/views/terrain.hpp"

#include <numbers>

#include "web/views/colour_scale.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

void segment(const Rect& rect, Point from, Point to, Colour colour, float thickness) {
  canvas().PathLineTo(rect.point(from.x, from.y));
  canvas().PathLineTo(rect.point(to.x, to.y));
  canvas().PathStroke(colour, 0, std::max(rect.width() * thickness, 1.0F));
}

// The points run clockwise.
void polygon(const Rect& rect, std::initializer_list<Point> points, Colour colour) {
  for (const Point point : points) {
    canvas().PathLineTo(rect.point(point.x, point.y));
  }
  canvas().PathFillConvex(colour);
}

void draw_glint(const Rect& rect, Colour ground) {
  // About as faint on every colour, so that it reads as ice and not as a mark.
  const Colour white = faded(rgb(0xFFFFFF), std::clamp(1.1F / contrast(ground, rgb(0xFFFFFF)), 0.12F, 1.0F));
  segment(rect, {0.76F, 0.07F}, {0.93F, 0.24F}, white, 0.022F);
  segment(rect, {0.86F, 0.07F}, {0.93F, 0.14F}, white, 0.022F);
}

void draw_start(const Rect& rect, Colour ground) {
  const Colour ink = ink_on(ground);
  const float side = rect.width();
  if (side < em(1.2F)) {
    fill(rect, ink, side * 0.1F);
    draw_text(rect.centre(), side >= em(0.75F) ? "S" : "", ink_on(ink), Font::digits_1, anchor::centre);
    return;
  }
  if (side < em(3.2F)) {
    const float reach = std::min(em(1.15F) / side, 1.0F);
    polygon(rect, {{0, 0}, {reach, 0}, {0, reach}}, ink);
    draw_text(rect.min + Point{em(0.06F), -em(0.07F)}, "S", ink_on(ink), Font::digits_1);
    return;
  }
  const std::string_view word = side >= em(7) ? "START" : "S";
  const Font font = side >= em(7) ? Font::digits_2 : Font::digits_1;
  const Point size{text_width(word, font) + em(0.55F), font_height(font) + em(0.15F)};
  const Rect tag = Rect::at(rect.point(0.05F, 0.05F), size).snapped();
  fill(tag, ink, em(0.25F));
  draw_text(tag.centre(), word, ink_on(ink), font, anchor::centre);
}

// Dark water inside a broken rim.
void draw_hole(const Rect& rect) {
  constexpr std::array reach{0.40F, 0.365F, 0.41F, 0.37F, 0.405F, 0.38F, 0.41F, 0.365F, 0.40F, 0.385F, 0.37F};
  const auto ring = [&](float scale, Colour colour) {
    for (std::size_t index = 0; index < reach.size(); ++index) {
      const float angle = 0.3F + (2 * std::numbers::pi_v<float> * static_cast<float>(index) / reach.size());
      canvas().PathLineTo(rect.centre() +
                          Point{std::cos(angle), std::sin(angle)} * rect.width() * reach.at(index) * scale);
    }
    canvas().PathFillConvex(colour);
  };
  ring(1.06F, dark_theme() ? rgb(0x5A7288) : rgb(0xBCD3E2));
  ring(0.93F, flat_colour(Cell::hole));
  if (rect.width() < em(2)) {
    return;
  }
  for (const Point start : {Point{0.3F, 0.44F}, Point{0.38F, 0.59F}}) {
    for (int step = 0; step <= 12; ++step) {
      const float along = static_cast<float>(step) / 12;
      canvas().PathLineTo(rect.point(start.x + (0.32F * along), start.y + (0.018F * std::sin(along * 12.5F))));
    }
    canvas().PathStroke(rgb(0x52799B), 0, std::max(rect.width() * 0.022F, 1.0F));
  }
}

// A broken edge of rock over a drop.
void draw_cliff(const Rect& rect) {
  const Colour drop = rgb(0x1C1512);
  const Colour face = flat_colour(Cell::cliff);
  canvas().AddRectFilledMultiColor(rect.min, rect.max, face, face, drop, drop);
  polygon(rect, {{0, 0}, {0.4F, 0}, {0.33F, 0.3F}, {0.19F, 0.68F}, {0, 0.24F}}, rgb(0x7D6756));
  polygon(rect, {{0.58F, 0}, {1, 0}, {1, 0.24F}, {0.82F, 0.78F}, {0.64F, 0.34F}}, rgb(0x735D4D));
  polygon(rect, {{0.26F, 0}, {0.7F, 0}, {0.63F, 0.24F}, {0.49F, 0.5F}, {0.35F, 0.24F}}, rgb(0x93806D));
  fill({rect.min, rect.point(1, 0.07F)}, rgb(0xB3A28F));
}

void draw_bricks(const Rect& rect) {
  const Colour mortar = mix(flat_colour(Cell::wall), palette().page, 0.3F);
  for (int course = 0; course < 3; ++course) {
    const float top = static_cast<float>(course) / 3;
    if (course > 0) {
      segment(rect, {0, top}, {1, top}, mortar, 0.025F);
    }
    for (const float x : course == 1 ? std::array{0.25F, 0.75F} : std::array{0.5F, 0.5F}) {
      segment(rect, {x, top}, {x, top + (1.0F / 3)}, mortar, 0.025F);
    }
  }
}

void draw_flag(const Rect& rect) {
  const Colour pole = rgb(0x3B2F12);
  polygon(rect, {{0.38F, 0.2F}, {0.76F, 0.35F}, {0.38F, 0.5F}}, rgb(0xC62F2A));
  segment(rect, {0.37F, 0.18F}, {0.37F, 0.74F}, pole, 0.04F);
  fill({rect.point(0.27F, 0.72F), rect.point(0.47F, 0.77F)}, pole, rect.width() * 0.025F);
}

}  // namespace

std::string_view name_of(Cell cell) {
  constexpr std::array<std::string_view, 7> names{"ice", "start", "hole", "goal", "wall", "cliff", "exit"};
  return names.at(static_cast<std::size_t>(cell));
}

Colour flat_colour(Cell cell) {
  switch (cell) {
    case Cell::hole:
      return dark_theme() ? rgb(0x060B12) : rgb(0x14283C);
    case Cell::goal:
      return rgb(0xFFD45E);
    case Cell::wall:
      return dark_theme() ? rgb(0x5B6068) : rgb(0x767C86);
    case Cell::cliff:
      return rgb(0x4D3B31);
    default:
      return ramp(0);
  }
}

void draw_terrain(const Rect& rect, Cell cell, Colour ground) {
  const bool detailed = rect.width() >= em(1.6F);
  if (cell == Cell::cliff) {
    draw_cliff(rect);
    return;
  }
  const Colour base = shows_value(cell) ? ground : flat_colour(cell == Cell::hole ? Cell::ice : cell);
  fill(rect, base, detailed ? rect.width() * 0.05F : 0);
  if (cell == Cell::hole) {
    draw_hole(rect);
  } else if (cell == Cell::goal) {
    draw_flag(rect);
  } else if (cell == Cell::start) {
    draw_start(rect, ground);
  } else if (cell == Cell::exit) {
    stroke(rect.inset(rect.width() * 0.09F).snapped(), ink_on(ground), rect.width() * 0.04F, rect.width() * 0.025F);
  } else if (cell == Cell::wall && detailed) {
    draw_bricks(rect);
  }
  if ((cell == Cell::ice || cell == Cell::start) && rect.width() >= em(2.6F)) {
    draw_glint(rect, ground);
  }
}

}  // namespace bellman::ui
