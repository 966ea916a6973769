#include "world/picture/heat_scale.h"

#include <algorithm>
#include <cmath>

namespace kletka::picture {
namespace {

/// To one significant digit.
std::int64_t roundFigure(double value) {
  std::int64_t unit = 1;
  while (value >= 10 * static_cast<double>(unit)) unit *= 10;
  return std::llround(value / static_cast<double>(unit)) * unit;
}

}  // namespace

HeatScale::HeatScale(std::int64_t most, int levels) : levels_(levels) {
  for (int level = 1; level < levels; ++level) {
    const std::int64_t ideal = roundFigure(std::pow(static_cast<double>(most), static_cast<double>(level) / levels));
    const std::int64_t top = std::max(ideal, tops_.empty() ? 1 : tops_.back() + 1);
    if (top < most) tops_.push_back(top);
  }
  tops_.push_back(most);
}

int HeatScale::levelOfCount(std::int64_t visits) const {
  return levelOfRange(static_cast<int>(std::lower_bound(tops_.begin(), tops_.end(), visits) - tops_.begin()));
}

std::string HeatScale::label(int range) const {
  const std::int64_t low = range == 0 ? 1 : tops_[range - 1] + 1;
  return std::to_string(low) + (low == tops_[range] ? "" : "–" + std::to_string(tops_[range]));
}

}  // namespace kletka::picture
