#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kletka {

/// A value of the type `цвет`.
enum class Colour : std::uint8_t {
  Transparent,
  White,
  Black,
  Grey,
  Violet,
  Blue,
  LightBlue,
  Green,
  Yellow,
  Orange,
  Red
};

struct ColourFacts {
  std::string_view name;  ///< As `вывод` writes it.
  std::string_view rgb;   ///< "#rrggbb"; empty for the transparent one.
};

/// In the order of `Colour`.
inline constexpr std::array<ColourFacts, 11> kColourFacts{{
    {"прозрачный", ""},
    {"белый", "#ffffff"},
    {"чёрный", "#000000"},
    {"серый", "#808080"},
    {"фиолетовый", "#ff00ff"},
    {"синий", "#0000ff"},
    {"голубой", "#add8e6"},
    {"зелёный", "#00ff00"},
    {"жёлтый", "#ffff00"},
    {"оранжевый", "#ffa500"},
    {"красный", "#ff0000"},
}};

constexpr const ColourFacts& factsOf(Colour colour) { return kColourFacts[static_cast<std::size_t>(colour)]; }

/// In any case, and with е for ё.
std::optional<Colour> colourNamed(std::u32string_view name);

}  // namespace kletka
