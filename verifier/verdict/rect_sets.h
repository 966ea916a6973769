#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "world/geometry.h"

// Sets of cells given as rectangles. The cost follows their number, not their area, so a goal may be of any size.
namespace kletka::verify {

/// The cells of `kept` that are not in `removed`, as disjoint rectangles ordered by their top left cells. The
/// rectangles handed in may overlap, but not be empty.
std::vector<Rect> difference(std::vector<Rect> kept, std::vector<Rect> removed);

/// For disjoint rectangles. Stops at task::kHuge.
std::int64_t countCells(const std::vector<Rect>& rects);

/// At most `limit` cells of a result of `difference`, in reading order.
std::vector<Cell> firstCells(const std::vector<Rect>& rects, std::size_t limit);

}  // namespace kletka::verify
