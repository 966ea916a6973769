#include "verifier/authoring/fixed_lengths.h"

#include <algorithm>
#include <cstddef>

#include "verifier/authoring/messages.h"

namespace kletka::authoring {

void FixedLengths::add(const Plan& plan, const std::vector<Span>& spans, bool inColumns, const Measure& measure) {
  remarkedColumns_.clear();
  for (Coord row = plan.frame.top; row <= plan.frame.bottom + 1; ++row) addRow(plan, row, inColumns, measure);
  for (const Span& span : spans) {
    const bool isRemarked = std::any_of(remarkedColumns_.begin(), remarkedColumns_.end(),
                                        [&](Band columns) { return columns.overlaps(span.columns); });
    if (isRemarked || span.touchesFixed || span.leastWidth() == 1) continue;
    addRemark(Message(inColumns ? msg::kDrawingSpanInColumns : msg::kDrawingSpanInRows,
                      {{"first", span.columns.first + 1}, {"last", span.columns.last + 1}}),
              span.leastWidth(), span.runs.empty());
  }
}

std::vector<Message> FixedLengths::remarks() const {
  constexpr std::size_t kMostListed = 8;
  std::vector<Message> remarks = remarks_;
  if (remarks.size() > kMostListed + 1) {
    remarks.erase(remarks.begin() + kMostListed, remarks.end());
    remarks.push_back(Message(msg::kDrawingMoreFixed, {{"count", remarks_.size() - kMostListed}}));
  }
  if (std::any_of(wallsOfUnknown_.begin(), wallsOfUnknown_.end(), [](int walls) { return walls > 1; })) {
    remarks.emplace_back(msg::kDrawingWallsTied);
  }
  return remarks;
}

void FixedLengths::addRow(const Plan& plan, Coord row, bool inColumns, const Measure& measure) {
  std::optional<Coord> gapStart;
  for (Coord x = plan.frame.left; x <= plan.frame.right; ++x) {
    if (!plan.topWalls.contains({x, row})) continue;
    if (gapStart) {
      const Band gap{*gapStart, x - 1};
      addLength(inColumns ? msg::kDrawingGapInColumns : msg::kDrawingGapInRows, row, gap, measure(row, gap));
    }
    const Coord first = x;
    while (plan.topWalls.contains({x + 1, row})) ++x;
    addWall(plan, row, {first, x}, inColumns, measure);
    gapStart = x + 1;
  }
}

/// Each part between two walls that branch off is a length of its own, like the arms of a letter Т.
void FixedLengths::addWall(const Plan& plan, Coord row, Band wall, bool inColumns, const Measure& measure) {
  const std::optional<task::Affine> whole = measure(row, wall);
  const bool stretches = whole && !whole->isConstant();
  const auto branchesAt = [&](Coord x) {
    return plan.leftWalls.contains({x, row}) || plan.leftWalls.contains({x, row - 1});
  };
  for (Band part{.last = wall.first - 1}; part.last < wall.last;) {
    part.first = ++part.last;
    while (part.last < wall.last && !(stretches && branchesAt(part.last + 1))) ++part.last;
    const std::optional<task::Affine> length = measure(row, part);
    addLength(inColumns ? msg::kDrawingWallInColumns : msg::kDrawingWallInRows, row, part, length);
    for (std::size_t i = 0; i < least_.size(); ++i) {
      if (length && length->factorOf(static_cast<task::Symbol>(i)) != 0) ++wallsOfUnknown_[i];
    }
  }
}

void FixedLengths::addLength(const Wording& what, Coord row, Band columns, const std::optional<task::Affine>& length) {
  if (!length || length->at(least_) <= 1) return;
  remarkedColumns_.push_back(columns);
  addRemark(Message(what, {{"line", row + 1}, {"first", columns.first + 1}, {"last", columns.last + 1}}),
            length->at(least_), length->isConstant());
}

void FixedLengths::addRemark(const Message& what, Coord least, bool isConstant) {
  remarks_.push_back(
      Message(isConstant ? msg::kDrawingLengthFixed : msg::kDrawingLengthAtLeast, {{"what", what}, {"count", least}}));
}

}  // namespace kletka::authoring
