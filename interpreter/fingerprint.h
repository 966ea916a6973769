#pragma once

#include <cstdint>
#include <string_view>

namespace kletka {

/// A hash that programs share when they differ only in layout, comments, the teacher's part and the names that the
/// pupil chose. Pass the mended text, and slips of spelling will not count either. The same on every platform.
std::uint64_t fingerprintOf(std::string_view text);

}  // namespace kletka
