#pragma once

#include <cstdint>

namespace kletka {

/// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// Uniform in 0..count-1; `count` is positive.
  std::uint64_t below(std::uint64_t count) {
    const std::uint64_t biased = (0 - count) % count;
    std::uint64_t bits = next();
    while (bits < biased) bits = next();
    return bits % count;
  }

  /// Uniform in low..high, inclusive.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + (count == 0 ? next() : below(count)));
  }

  /// Uniform in [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

}  // namespace kletka
