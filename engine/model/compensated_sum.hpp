// Sums whose rounding does not grow with their length.
#pragma once

namespace bellman {

// A number held as a double and the part that rounding left out of it.
struct CompensatedSum {
  double high = 0;
  double low = 0;

  // Knuth's two-sum.
  void add(double term) {
    const double sum = high + term;
    const double taken = sum - high;
    low += (high - (sum - taken)) + (term - taken);
    high = sum;
  }
  [[nodiscard]] double total() const { return high + low; }
};

}  // namespace bellman
