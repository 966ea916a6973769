#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kletka {

/// How many letters must be inserted, removed, replaced or swapped with a neighbour to turn one text into the other.
/// Gives `limit + 1` for anything further; the cost is about length times limit.
int editDistance(std::u32string_view first, std::u32string_view second, int limit);

/// At most `count` of `candidates` that `written` may be a slip for, nearest first. Ignores case and ё.
std::vector<std::string> similarNames(std::string_view written, const std::vector<std::string>& candidates,
                                      std::size_t count = 3);

}  // namespace kletka
