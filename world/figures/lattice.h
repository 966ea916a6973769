#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/figures/plane.h"

namespace kletka::figures {

/// How often all the segments handed to one `LatticeScanner` may cross a row of points.
inline constexpr std::int64_t kMaxMeasuredRows = 4'000'000;

/// A set of points with whole coordinates. Its cost follows its rows, not its points.
class LatticePoints {
 public:
  /// The points of row `y` from `first` to `last`.
  struct Run {
    std::int32_t y = 0;
    std::int32_t first = 0;
    std::int32_t last = 0;
  };

  LatticePoints() = default;
  /// The runs may overlap, and come in any order.
  explicit LatticePoints(std::vector<Run> runs);

  /// Apart from one another, by rows and then from left to right.
  std::span<const Run> runs() const { return runs_; }
  std::int64_t count() const;

  LatticePoints with(const LatticePoints& other) const;
  LatticePoints without(const LatticePoints& other) const;
  LatticePoints alsoIn(const LatticePoints& other) const { return without(without(other)); }
  /// Those with both coordinates above zero.
  LatticePoints positive() const;

 private:
  std::vector<Run> runs_;
};

/// Finds points row by row, and throws InputError once it has passed `kMaxMeasuredRows`.
class LatticeScanner {
 public:
  /// Those within `kOnLine` of a segment.
  LatticePoints on(std::span<const Segment> segments);
  /// Those that an outline encloses. Of the points on it, some are included and some are not.
  LatticePoints within(std::span<const Segment> outline);

 private:
  void payFor(std::span<const Segment> segments);

  double rows_ = 0;
};

}  // namespace kletka::figures
