// Points and rectangles, in device pixels from the page's top left.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace bellman::ui {

using Point = ImVec2;

inline Point snapped(Point point) { return {std::round(point.x), std::round(point.y)}; }

inline float length(Point vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

struct Rect {
  Point min;
  Point max;

  static Rect at(Point corner, Point size) { return {corner, corner + size}; }
  static Rect around(Point centre, Point size) { return {centre - size / 2, centre + size / 2}; }

  [[nodiscard]] float width() const { return max.x - min.x; }
  [[nodiscard]] float height() const { return max.y - min.y; }
  [[nodiscard]] Point size() const { return max - min; }
  [[nodiscard]] Point centre() const { return (min + max) / 2; }
  [[nodiscard]] bool empty() const { return width() <= 0 || height() <= 0; }

  // The point at fractions of the width and height.
  [[nodiscard]] Point point(float x, float y) const { return min + size() * Point{x, y}; }

  [[nodiscard]] bool contains(Point p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
  [[nodiscard]] Rect inset(float x, float y) const { return {min + Point{x, y}, max - Point{x, y}}; }
  [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] Rect snapped() const { return {ui::snapped(min), ui::snapped(max)}; }

  [[nodiscard]] Rect within(const Rect& other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
  }

  // Each of these takes a strip off one side, and returns the strip.
  Rect cut_left(float amount) {
    const Rect strip{min, {std::round(min.x + amount), max.y}};
    min.x = strip.max.x;
    return strip;
  }
  Rect cut_right(float amount) {
    const Rect strip{{std::round(max.x - amount), min.y}, max};
    max.x = strip.min.x;
    return strip;
  }
  Rect cut_top(float amount) {
    const Rect strip{min, {max.x, std::round(min.y + amount)}};
    min.y = strip.max.y;
    return strip;
  }
  Rect cut_bottom(float amount) {
    const Rect strip{{min.x, std::round(max.y - amount)}, max};
    max.y = strip.min.y;
    return strip;
  }
};

}  // namespace bellman::ui
