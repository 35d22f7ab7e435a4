#include "web/widgets/layout.hpp"

#include "web/widgets/context.hpp"

namespace bellman::ui {
namespace {

constexpr int right_hand_part = -1;

Flow& flow() { return context().frame.layouts.back(); }

void end_line(Flow& row) {
  measure(derived_id(row.row, row.line), row.x - row.gap);
  row.y = row.bottom + row.line_gap;
  row.x = 0;
  ++row.line;
}

Point place_in_row(Flow& row, Point size) {
  if (row.x > 0 && row.x + size.x > row.bounds.width() + 0.5F) {
    end_line(row);
  }
  const float spare = std::max(row.bounds.width() - measured(derived_id(row.row, row.line)), 0.0F);
  const float line = std::max(control_height(), size.y);
  const Point corner{row.bounds.min.x + spare * row.alignment + row.x, row.y + (line - size.y) / 2};
  row.x += size.x + row.gap;
  row.total += size.x + row.gap;
  row.bottom = std::max(row.bottom, row.y + line);
  return corner;
}

}  // namespace

Rect place(Point size) {
  Flow& self = flow();
  size = {std::ceil(std::max(std::min(size.x, self.bounds.width()), 0.0F)), std::ceil(size.y)};
  if (self.row != 0) {
    return Rect::at(snapped(place_in_row(self, size)), size);
  }
  const Rect rect = Rect::at(snapped({self.bounds.min.x, self.y}), size);
  self.bottom = rect.max.y;
  self.y = self.bottom + self.gap;
  return rect;
}

Rect place(float height) { return place({full_width(), height}); }

float full_width() { return flow().bounds.width(); }

float remaining_width() { return full_width() - flow().x; }

Rect remaining_area() {
  const Flow& self = flow();
  return {{self.bounds.min.x, self.y}, {self.bounds.max.x, std::max(self.y, self.bounds.max.y)}};
}

bool in_row() { return flow().row != 0; }

void space(float ems) {
  Flow& self = flow();
  if (in_row()) {
    self.x += em(ems);
    self.total += em(ems);
  } else {
    self.y += em(ems);
  }
}

void divider() {
  const Rect rect = place(em(0.5F));
  fill(Rect::at(snapped(rect.point(0, 0.5F)), {rect.width(), hairline()}), palette().rule);
}

Area::Area(const Rect& bounds, std::optional<float> gap) : index_(context().frame.layouts.size()) {
  context().frame.layouts.push_back(
      {.bounds = bounds, .y = bounds.min.y, .bottom = bounds.min.y, .gap = gap.value_or(em(0.7F))});
}

Area::~Area() { context().frame.layouts.pop_back(); }

float Area::used_height() const {
  const Flow& self = context().frame.layouts[index_];
  return self.bottom - self.bounds.min.y;
}

Stack::Stack(float gap, float least_height)
    : area_(std::in_place, remaining_area(), gap), least_height_(least_height) {}

Stack::~Stack() {
  const float height = std::max(area_->used_height(), least_height_);
  area_.reset();
  if (height > 0) {
    place(height);
  }
}

Row::Row(RowOptions options) {
  const Rect bounds = remaining_area();
  context().frame.layouts.push_back({.bounds = bounds,
                                     .y = bounds.min.y,
                                     .bottom = bounds.min.y,
                                     .gap = em(options.gap),
                                     .row = make_id("row"),
                                     .alignment = options.alignment,
                                     .line_gap = em(options.line_gap)});
}

Row::~Row() {
  Flow row = flow();
  context().frame.layouts.pop_back();
  if (row.split) {
    measure(derived_id(row.row, right_hand_part), row.total - *row.split - row.gap);
  }
  if (row.bottom > row.bounds.min.y) {
    end_line(row);
    place(row.bottom - row.bounds.min.y);
  }
}

void push_right() {
  Flow& row = flow();
  row.split = row.total;
  const float start = row.bounds.width() - measured(derived_id(row.row, right_hand_part));
  if (start >= row.x) {
    row.x = start;
  } else if (row.x > 0) {
    end_line(row);
  }
}

Fitted::Fitted(std::string_view name) : id_(make_id(name)) {}

float Fitted::height() const { return measured(id_); }

void Fitted::set(float height) const { measure(id_, height); }

}  // namespace bellman::ui
