// Where controls go: down an Area or a Panel, or along a Row that wraps when the screen is narrow.
#pragma once

#include <optional>

#include "web/widgets/mirror.hpp"

namespace bellman::ui {

// Takes room for something of this size. In a Row it is centred on the line.
Rect place(Point size);
// Takes the full width.
Rect place(float height);
// The width of the enclosing area.
float full_width();
// What is left of the line in a Row, and otherwise the full width.
float remaining_width();
// What is left below, which in a Panel is what would show without scrolling.
Rect remaining_area();
bool in_row();

// Leaves extra room, in font heights.
void space(float ems = 0.5F);
void divider();

// Lays controls out down a rectangle for as long as it lives.
class Area {
 public:
  explicit Area(const Rect& bounds, std::optional<float> gap = {});
  ~Area();
  Area(const Area&) = delete;
  Area& operator=(const Area&) = delete;

  [[nodiscard]] float used_height() const;

 private:
  std::size_t index_;
};

// Keeps controls together, with a gap of their own, for as long as it lives. It takes no room if they take none.
class Stack {
 public:
  explicit Stack(float gap, float least_height = 0);
  ~Stack();
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;

 private:
  std::optional<Area> area_;
  float least_height_;
};

struct RowOptions {
  float alignment = 0;  // 0 left, 0.5 centred, 1 right.
  float gap = 0.5F;     // In font heights, as is the room between lines.
  float line_gap = 0.45F;
};

// Lays controls out side by side for as long as it lives. Rows do not nest: put an Area on a place() instead.
class Row {
 public:
  explicit Row(RowOptions options = {});
  ~Row();
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;
};

// In a Row, moves all that follows to the right-hand end, or to a new line if it does not fit there.
void push_right();

// The height of something that is known only once it has been drawn. Setting a new height has the frame drawn again
// before it is shown, so the layout never lags.
class Fitted {
 public:
  explicit Fitted(std::string_view name);
  [[nodiscard]] float height() const;
  void set(float height) const;

 private:
  Id id_;
};

}  // namespace bellman::ui
