#include "world/figures/lattice.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "base/diagnostic.h"
#include "world/figures/messages.h"

namespace kletka::figures {
namespace {

std::int32_t wholeFrom(double value) { return static_cast<std::int32_t>(std::ceil(value)); }
std::int32_t wholeUpTo(double value) { return static_cast<std::int32_t>(std::floor(value)); }

Segment upwards(Segment segment) {
  return segment.from.y <= segment.to.y ? segment : Segment{segment.to, segment.from};
}

/// Where a segment that is not level reaches the height `y`, or its nearer end.
double abscissaAt(const Segment& segment, double y) {
  const double part = std::clamp((y - segment.from.y) / (segment.to.y - segment.from.y), 0.0, 1.0);
  return segment.from.x + (segment.to.x - segment.from.x) * part;
}

/// The points of one row that are on a segment which goes upwards. There may be none.
LatticePoints::Run runOn(const Segment& segment, std::int32_t y) {
  const double across = segment.to.x - segment.from.x;
  const double up = segment.to.y - segment.from.y;
  double left = std::min(segment.from.x, segment.to.x) - kOnLine;
  double right = std::max(segment.from.x, segment.to.x) + kOnLine;
  if (up > 0) {
    const double middle = segment.from.x + across * (y - segment.from.y) / up;
    const double reach = kOnLine * std::hypot(across, up) / up;
    left = std::clamp(middle - reach, left, right + 1);
    right = std::clamp(middle + reach, left - 1, right);
  }
  return {y, wholeFrom(left), wholeUpTo(right)};
}

}  // namespace

LatticePoints::LatticePoints(std::vector<Run> runs) {
  std::sort(runs.begin(), runs.end(),
            [](const Run& a, const Run& b) { return a.y != b.y ? a.y < b.y : a.first < b.first; });
  for (const Run& run : runs) {
    if (run.first > run.last) continue;
    if (!runs_.empty() && runs_.back().y == run.y && runs_.back().last + 1 >= run.first) {
      runs_.back().last = std::max(runs_.back().last, run.last);
    } else {
      runs_.push_back(run);
    }
  }
}

std::int64_t LatticePoints::count() const {
  std::int64_t count = 0;
  for (const Run& run : runs_) count += run.last - run.first + 1;
  return count;
}

LatticePoints LatticePoints::with(const LatticePoints& other) const {
  std::vector<Run> both = runs_;
  both.insert(both.end(), other.runs_.begin(), other.runs_.end());
  return LatticePoints(std::move(both));
}

LatticePoints LatticePoints::without(const LatticePoints& other) const {
  LatticePoints rest;
  auto gap = other.runs_.begin();
  for (Run run : runs_) {
    gap = std::partition_point(gap, other.runs_.end(), [&](const Run& each) {
      return each.y != run.y ? each.y < run.y : each.last < run.first;
    });
    for (auto each = gap; each != other.runs_.end() && each->y == run.y && each->first <= run.last; ++each) {
      if (each->first > run.first) rest.runs_.push_back({run.y, run.first, each->first - 1});
      run.first = each->last + 1;
    }
    if (run.first <= run.last) rest.runs_.push_back(run);
  }
  return rest;
}

LatticePoints LatticePoints::positive() const {
  LatticePoints part;
  for (const Run& run : runs_) {
    if (run.y > 0 && run.last > 0) part.runs_.push_back({run.y, std::max(run.first, 1), run.last});
  }
  return part;
}

LatticePoints LatticeScanner::on(std::span<const Segment> segments) {
  payFor(segments);
  std::vector<LatticePoints::Run> runs;
  for (const Segment& each : segments) {
    const Segment segment = upwards(each);
    for (std::int32_t y = wholeFrom(segment.from.y - kOnLine); y <= wholeUpTo(segment.to.y + kOnLine); ++y) {
      if (const LatticePoints::Run run = runOn(segment, y); run.first <= run.last) runs.push_back(run);
    }
  }
  return LatticePoints(std::move(runs));
}

// A segment owns the row of its lower end and not that of its upper one, so each row is crossed an even number of
// times.
LatticePoints LatticeScanner::within(std::span<const Segment> outline) {
  payFor(outline);
  std::vector<std::pair<std::int32_t, double>> crossings;
  for (const Segment& each : outline) {
    const Segment segment = upwards(each);
    for (std::int32_t y = wholeFrom(segment.from.y); y < segment.to.y; ++y)
      crossings.emplace_back(y, abscissaAt(segment, y));
  }
  std::sort(crossings.begin(), crossings.end());
  std::vector<LatticePoints::Run> runs;
  for (std::size_t index = 1; index < crossings.size(); index += 2) {
    runs.push_back(
        {crossings[index].first, wholeFrom(crossings[index - 1].second), wholeUpTo(crossings[index].second)});
  }
  return LatticePoints(std::move(runs));
}

void LatticeScanner::payFor(std::span<const Segment> segments) {
  for (const Segment& segment : segments) rows_ += std::abs(segment.to.y - segment.from.y) + 1;
  if (rows_ > kMaxMeasuredRows) throw InputError(Message(msg::kMeasureTooManyRows, {{"limit", kMaxMeasuredRows}}));
}

}  // namespace kletka::figures
