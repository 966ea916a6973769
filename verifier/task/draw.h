#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/random.h"
#include "verifier/task/affine.h"

namespace kletka::task {

/// The name of the unknown that picks a field's readings.
inline constexpr const char* kDrawName = "draw";
/// Draws take turns at this many styles.
inline constexpr Integer kDrawStyles = 8;
/// The first draws whose numbers are sorted. In a long row, the least and the greatest are at its ends only.
inline constexpr Integer kRisingDraw = 5;
inline constexpr Integer kFallingDraw = 6;

/// `count` numbers from `low` to `high`, in the style of draw number `draw`, which counts from 1. Each style is a trap
/// for a common mistake. `edges` are the numbers that the goal compares with.
std::vector<Integer> drawNumbers(std::size_t count, Integer low, Integer high, Integer draw,
                                 std::span<const Integer> edges, Random& random);

}  // namespace kletka::task
