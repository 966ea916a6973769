#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kletka {

/// `text` with every Latin letter that looks like a Russian one replaced by that letter.
inline std::u32string withoutLookAlikes(std::u32string text) {
  constexpr std::u32string_view kLatin = U"aceëkopxyABCEËHKMOPTX";
  constexpr std::u32string_view kRussian = U"асеёкорхуАВСЕЁНКМОРТХ";
  for (char32_t& letter : text) {
    if (const std::size_t at = kLatin.find(letter); at != std::u32string_view::npos) letter = kRussian[at];
  }
  return text;
}

}  // namespace kletka
