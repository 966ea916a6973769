#include "verifier/verdict/rect_sets.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "verifier/task/affine.h"

namespace kletka::verify {
namespace {

/// Goes down the plane and keeps the rectangles that cross the current row, ordered from left to right.
class RowSweep {
 public:
  explicit RowSweep(std::vector<Rect> rects) : rects_(std::move(rects)), waiting_(rects_.size()) {
    std::sort(rects_.begin(), rects_.end(), [](Rect first, Rect second) { return first.top > second.top; });
  }

  std::span<const Rect> crossing() const { return std::span(rects_).subspan(waiting_); }

  /// The first row below the current one where `crossing` changes, or kFar.
  Coord nextChange() const {
    Coord row = waiting_ == 0 ? kFar : rects_[waiting_ - 1].top;
    for (const Rect& rect : crossing()) row = std::min(row, rect.bottom + 1);
    return row;
  }

  void moveTo(Coord row) {
    while (waiting_ > 0 && rects_[waiting_ - 1].top <= row) --waiting_;
    rects_.erase(std::remove_if(firstCrossing(), rects_.end(), [&](Rect rect) { return rect.bottom < row; }),
                 rects_.end());
    std::sort(firstCrossing(), rects_.end(), [](Rect first, Rect second) { return first.left < second.left; });
  }

 private:
  std::vector<Rect>::iterator firstCrossing() { return rects_.begin() + static_cast<std::ptrdiff_t>(waiting_); }

  /// Those below the current row, the lowest first, and then those that cross it.
  std::vector<Rect> rects_;
  std::size_t waiting_;
};

/// Subtracts within the rows `top` to `bottom`, all of which every rectangle crosses.
void subtractInBand(std::span<const Rect> kept, std::span<const Rect> removed, Coord top, Coord bottom,
                    std::vector<Rect>& result) {
  auto hole = removed.begin();
  Coord x = -kFar;
  for (const Rect& rect : kept) {
    for (x = std::max(x, rect.left); x <= rect.right;) {
      if (hole != removed.end() && hole->left <= x) {
        x = std::max(x, hole->right + 1);
        ++hole;
        continue;
      }
      const Coord right = hole == removed.end() ? rect.right : std::min(rect.right, hole->left - 1);
      result.push_back({x, top, right, bottom});
      x = right + 1;
    }
  }
}

}  // namespace

std::vector<Rect> difference(std::vector<Rect> kept, std::vector<Rect> removed) {
  std::vector<Rect> result;
  RowSweep keptRows(std::move(kept));
  RowSweep removedRows(std::move(removed));
  for (Coord top = keptRows.nextChange(); keptRows.nextChange() != kFar;) {
    keptRows.moveTo(top);
    removedRows.moveTo(top);
    const Coord next = std::min(keptRows.nextChange(), removedRows.nextChange());
    subtractInBand(keptRows.crossing(), removedRows.crossing(), top, next - 1, result);
    top = next;
  }
  return result;
}

std::int64_t countCells(const std::vector<Rect>& rects) {
  std::int64_t count = 0;
  for (const Rect& rect : rects) count = task::cappedSum(count, task::cappedProduct(rect.width(), rect.height()));
  return count;
}

std::vector<Cell> firstCells(const std::vector<Rect>& rects, std::size_t limit) {
  std::vector<Cell> cells;
  for (auto band = rects.begin(); band != rects.end() && cells.size() < limit;) {
    const auto bandEnd = std::find_if(band, rects.end(), [&](Rect rect) { return rect.top != band->top; });
    for (Coord y = band->top; y <= band->bottom && cells.size() < limit; ++y) {
      for (auto rect = band; rect != bandEnd; ++rect) {
        for (Coord x = rect->left; x <= rect->right && cells.size() < limit; ++x) cells.push_back({x, y});
      }
    }
    band = bandEnd;
  }
  return cells;
}

}  // namespace kletka::verify
