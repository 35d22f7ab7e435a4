// Seeded random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace bellman {

// SplitMix64's finaliser (Steele, Lea and Flood, 2014): every bit of the input affects every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

  // In [0, 1).
  double unit() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53; }

  // In [0, count).
  int below(int count) { return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }

 private:
  std::uint64_t state_;
};

}  // namespace bellman
