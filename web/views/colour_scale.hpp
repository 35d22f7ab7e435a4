// Values as colours: blue above zero and orange below, which every kind of colour vision tells apart.
#pragma once

#include <span>

#include "engine/model/model.hpp"
#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

class ColourScale {
 public:
  ColourScale() = default;
  // Spans the finite values. It is linear unless most of them would then look like zero, and logarithmic if so. Given
  // a model, it passes over the states that have no choice.
  explicit ColourScale(std::span<const double> values, const Model* model = nullptr);

  // From −1 to 1.
  [[nodiscard]] float position(double value) const;
  [[nodiscard]] double value_at(float position) const;
  [[nodiscard]] Colour colour(double value) const;

  [[nodiscard]] double low() const { return low_; }
  [[nodiscard]] double high() const { return high_; }
  [[nodiscard]] double largest() const { return std::max(-low_, high_); }
  [[nodiscard]] bool logarithmic() const { return knee_ > 0; }

 private:
  [[nodiscard]] double stretched(double magnitude) const;

  double low_ = 0;
  double high_ = 0;
  double floor_ = 0;  // The magnitude that gets zero's colour.
  double knee_ = 0;   // Where a logarithmic scale turns linear, towards zero.
  double span_ = 1;
};

// The colour at a position.
Colour ramp(float position);

float legend_height();
void draw_legend(const Rect& rect, const ColourScale& scale, std::string_view name);

}  // namespace bellman::ui
