#include "interpreter/library/colour.h"

#include <algorithm>
#include <string>

#include "base/utf.h"

namespace kletka {

std::optional<Colour> colourNamed(std::u32string_view name) {
  const auto plain = [](char32_t letter) { return toLower(letter) == U'ё' ? U'е' : toLower(letter); };
  const auto alike = [&](char32_t first, char32_t second) { return plain(first) == plain(second); };
  for (std::size_t row = 0; row < kColourFacts.size(); ++row) {
    const std::u32string known = toUtf32(kColourFacts[row].name);
    if (std::equal(name.begin(), name.end(), known.begin(), known.end(), alike)) return static_cast<Colour>(row);
  }
  return std::nullopt;
}

}  // namespace kletka
