#pragma once

#include <cstdint>

// The geometry of drawn figures. It knows no executor.
namespace kletka::figures {

/// A point this near to a line is on it.
inline constexpr double kOnLine = 1e-6;
/// How far from either axis a line may reach. Beyond it, crossings could not be found to within `kOnLine`.
inline constexpr std::int64_t kMaxMeasuredCoordinate = 1'000'000;

struct Point {
  double x = 0;
  double y = 0;
};

struct Segment {
  Point from;
  Point to;
};

}  // namespace kletka::figures
