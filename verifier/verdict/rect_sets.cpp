#include "verifier/verdict/rect_sets.h"

#include <algorithm>
#include <utility>

#include "verifier/task/affine.h"

namespace kletka::verify {
namespace {

/// Goes down the plane and keeps the rectangles that cross the current row, ordered from left to right.
class RowSweep {
 public:
  explicit RowSweep(std::vector<Rect> rects) : waiting_(std::move(rects)) {
    std::sort(waiting_.begin(), waiting_.end(), [](Rect first, Rect second) { return first.top > second.top; });
  }

  const std::vector<Rect>& crossing() const { return crossing_; }

  /// The first row below the current one where `crossing` changes, or kFar.
  Coord nextChange() const {
    Coord row = waiting_.empty() ? kFar : waiting_.back().top;
    for (const Rect& rect : crossing_) row = std::min(row, rect.bottom + 1);
    return row;
  }

  void moveTo(Coord row) {
    for (; !waiting_.empty() && waiting_.back().top <= row; waiting_.pop_back()) crossing_.push_back(waiting_.back());
    crossing_.erase(std::remove_if(crossing_.begin(), crossing_.end(), [&](Rect rect) { return rect.bottom < row; }),
                    crossing_.end());
    std::sort(crossing_.begin(), crossing_.end(), [](Rect first, Rect second) { return first.left < second.left; });
  }

 private:
  std::vector<Rect> waiting_;
  std::vector<Rect> crossing_;
};

/// Subtracts within the rows `top` to `bottom`, all of which every rectangle crosses.
void subtractInBand(const std::vector<Rect>& kept, const std::vector<Rect>& removed, Coord top, Coord bottom,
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
