#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kletka::picture {

/// Splits the counts 1..most into at most `levels` ranges, each a like number of times as high as the one before:
/// in a hard maze the counts span many orders of magnitude.
class HeatScale {
 public:
  HeatScale(std::int64_t most, int levels);

  /// How many ranges there are.
  int size() const { return static_cast<int>(tops_.size()); }
  /// The level that a range is drawn with. The last of several has the hottest.
  int levelOfRange(int range) const { return size() > 1 ? range * (levels_ - 1) / (size() - 1) : 0; }
  int levelOfCount(std::int64_t visits) const;
  /// "5" or "6–20".
  std::string label(int range) const;

 private:
  int levels_;
  std::vector<std::int64_t> tops_;
};

}  // namespace kletka::picture
