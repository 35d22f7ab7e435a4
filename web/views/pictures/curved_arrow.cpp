#include "web/views/pictures/curved_arrow.hpp"

#include "web/widgets/frame.hpp"

namespace bellman::ui {

Point Bezier::at(float t) const {
  const float u = 1 - t;
  return start * (u * u * u) + first * (3 * u * u * t) + second * (3 * u * t * t) + end * (t * t * t);
}

std::vector<Point> Bezier::points(float radius) const {
  float inside = 0;
  float cut = 0.48F;
  for (int halving = 0; halving < 12; ++halving) {
    const float middle = (inside + cut) / 2;
    (length(at(middle) - start) < radius ? inside : cut) = middle;
  }
  std::vector<Point> path;
  for (int piece = 0; piece <= pieces; ++piece) {
    path.push_back(at(std::lerp(cut, 1 - cut, static_cast<float>(piece) / pieces)));
  }
  return path;
}

// The line stops short of the tip, which it would blunt.
void draw_curved_arrow(std::span<const Point> path, float thickness, Colour colour) {
  const Point tip = path.back();
  const float head = std::min(em(0.4F) + (1.6F * thickness), length(tip - path[path.size() / 2]) + em(0.2F));
  std::size_t count = path.size();
  while (count > 1 && length(path[count - 1] - tip) < head) {
    --count;
  }
  const Point way = (tip - path[count - 1]) / std::max(length(tip - path[count - 1]), 1e-3F);
  const Point base = tip - way * head;
  const Point wing = Point{way.y, -way.x} * head * 0.42F;
  std::ranges::for_each(path.first(count), [](Point point) { canvas().PathLineTo(point); });
  canvas().PathLineTo(base + way);
  canvas().PathStroke(colour, 0, thickness);
  canvas().AddTriangleFilled(base + wing, tip, base - wing, colour);
}

}  // namespace bellman::ui
