#include "web/widgets/icons.hpp"

#include <initializer_list>
#include <numbers>

#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

// Draws in a square that runs from −1 to 1.
struct Pen {
  Point centre;
  float radius;
  Colour colour;
  float flip = 1;

  [[nodiscard]] Point at(Point point) const { return centre + Point{point.x * flip, point.y} * radius; }
  [[nodiscard]] Pen mirrored() const { return {centre, radius, colour, -flip}; }

  void line(std::initializer_list<Point> points) const {
    for (const Point point : points) {
      canvas().PathLineTo(at(point));
    }
    canvas().PathStroke(colour, 0, radius * 0.24F);
  }

  // Points to the right. ImGui smooths only shapes that run clockwise.
  void triangle(float base, float tip, float half) const {
    canvas().AddTriangleFilled(at({base, -half * flip}), at({tip, 0}), at({base, half * flip}), colour);
  }

  void bar(float left, float right, float half) const {
    const Rect rect = Rect::around(at({(left + right) / 2, 0}), Point{right - left, 2 * half} * radius);
    fill(Rect::at(snapped(rect.min), snapped(rect.size())), colour, radius * 0.1F);
  }

  void step() const {
    triangle(-0.7F, 0.4F, 0.72F);
    bar(0.42F, 0.72F, 0.72F);
  }

  void turn_back() const {
    line({{-0.3F, -0.8F}, {-0.75F, -0.35F}, {-0.3F, 0.1F}});
    line({{-0.7F, -0.35F},
          {0.25F, -0.35F},
          {0.6F, -0.2F},
          {0.75F, 0.15F},
          {0.6F, 0.5F},
          {0.25F, 0.65F},
          {-0.3F, 0.65F}});
  }

  void circle_back() const {
    constexpr float pi = std::numbers::pi_v<float>;
    canvas().PathArcTo(centre, radius * 0.72F, -0.8F * pi, 0.85F * pi);
    canvas().PathStroke(colour, 0, radius * 0.24F);
    canvas().AddTriangleFilled(at({-0.92F, -0.9F}), at({-0.15F, -0.13F}), at({-0.92F, -0.13F}), colour);
  }

  void corners() const {
    for (const float y : {-1.0F, 1.0F}) {
      line({{0.25F, 0.75F * y}, {0.75F, 0.75F * y}, {0.75F, 0.25F * y}});
    }
  }
};

}  // namespace

void draw_icon(Icon icon, Point centre, float size, Colour colour) {
  const Pen pen{centre, size / 2, colour};
  switch (icon) {
    case Icon::none:
      return;
    case Icon::play:
      return pen.triangle(-0.6F, 0.85F, 0.85F);
    case Icon::pause:
      pen.bar(-0.65F, -0.17F, 0.78F);
      return pen.bar(0.17F, 0.65F, 0.78F);
    case Icon::stop:
      return pen.bar(-0.68F, 0.68F, 0.68F);
    case Icon::step:
      return pen.step();
    case Icon::back:
      return pen.mirrored().step();
    case Icon::reset:
      return pen.circle_back();
    case Icon::finish:
      pen.triangle(-0.95F, -0.1F, 0.68F);
      pen.triangle(-0.15F, 0.7F, 0.68F);
      return pen.bar(0.68F, 0.96F, 0.68F);
    case Icon::chevron_down:
      return pen.line({{-0.55F, -0.25F}, {0, 0.3F}, {0.55F, -0.25F}});
    case Icon::chevron_right:
      return pen.line({{-0.25F, -0.55F}, {0.3F, 0}, {-0.25F, 0.55F}});
    case Icon::check:
      return pen.line({{-0.65F, 0.02F}, {-0.2F, 0.47F}, {0.68F, -0.48F}});
    case Icon::close:
      pen.line({{-0.6F, -0.6F}, {0.6F, 0.6F}});
      return pen.line({{-0.6F, 0.6F}, {0.6F, -0.6F}});
    case Icon::plus:
      pen.bar(-0.12F, 0.12F, 0.72F);
      [[fallthrough]];
    case Icon::minus:
      return pen.bar(-0.72F, 0.72F, 0.12F);
    case Icon::fit:
      pen.corners();
      return pen.mirrored().corners();
    case Icon::help:
      canvas().AddCircle(centre, size * 0.68F, colour, 0, size * 0.1F);
      return draw_text(centre, "?", colour, Font::digits_3, anchor::centre);
    case Icon::info:
      canvas().AddCircle(centre, size / 2, colour, 0, size * 0.08F);
      canvas().AddCircleFilled(pen.at({0, -0.42F}), size * 0.075F, colour);
      return pen.line({{0, -0.12F}, {0, 0.52F}});
    case Icon::menu:
      for (const float y : {-0.6F, 0.0F, 0.6F}) {
        Pen{pen.at({0, y}), pen.radius, colour}.bar(-0.85F, 0.85F, 0.12F);
      }
      return;
    case Icon::undo:
      return pen.turn_back();
    case Icon::redo:
      return pen.mirrored().turn_back();
    case Icon::arrow_right:
      pen.line({{-0.75F, 0}, {0.65F, 0}});
      return pen.line({{0.1F, -0.58F}, {0.68F, 0}, {0.1F, 0.58F}});
  }
}

void draw_arrow(Point from, Point to, float thickness, Colour colour) {
  const float span = length(to - from);
  if (span < 1) {
    return;
  }
  const Point along = (to - from) / span;
  const float head = std::min(thickness * 3.4F, span);
  const Point neck = to - along * head;
  const Point across = Point{-along.y, along.x} * head * 0.58F;
  canvas().PathLineTo(from);
  canvas().PathLineTo(neck + along * 0.5F);
  canvas().PathStroke(colour, 0, thickness);
  canvas().AddTriangleFilled(neck - across, to, neck + across, colour);
}

}  // namespace bellman::ui
