// One axis of a plot: its range, its ticks, and where a number falls on it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bellman::ui {

struct Axis {
  std::string name;
  bool logarithmic = false;  // Zero and below then sit at the low end.
  bool whole = false;        // Ticks and picked numbers are whole.
  // Without these the range fits the data. Given, they are exact.
  std::optional<double> low;
  std::optional<double> high;
  std::function<std::string(double)> format;

  [[nodiscard]] std::string text(double number) const;
};

class AxisScale {
 public:
  // For data from `low` to `high`, with at most about `most_ticks`. If `rounded`, free ends move out to ticks.
  AxisScale(const Axis& axis, double low, double high, int most_ticks, bool rounded);

  // From 0 to 1 for numbers in range.
  [[nodiscard]] float fraction(double number) const;
  [[nodiscard]] double number(float fraction) const;
  [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }

 private:
  bool logarithmic_;
  double low_ = 0;  // In decades, when logarithmic.
  double high_ = 1;
  std::vector<double> ticks_;
};

}  // namespace bellman::ui
