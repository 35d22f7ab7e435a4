// Sums whose rounding does not grow with their length.
#pragma once

#include <utility>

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
  // The same, leaving `high` as the nearest double to the whole, so that two of these can be subtracted part by part.
  void correct(double term) {
    add(term);
    add(std::exchange(low, 0));
  }
  [[nodiscard]] double total() const { return high + low; }
};

}  // namespace bellman
