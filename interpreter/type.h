#pragma once

#include <cstdint>
#include <string_view>

namespace kletka {

/// The type of a value, or of the elements of a table. `Void` is the result of a procedure.
enum class Type : std::uint8_t { Void, Int, Real, Bool, Char, String, File, Colour };

/// How an argument is passed: арг, рез, аргрез.
enum class Mode : std::uint8_t { In, Out, InOut };

/// Tables have from one to this many dimensions.
inline constexpr int kMaxDimensions = 3;

/// The keyword that declares the type; empty for `Void`.
constexpr std::string_view keywordOf(Type type) {
  constexpr std::string_view kKeywords[] = {"", "цел", "вещ", "лог", "сим", "лит", "файл", "цвет"};
  return kKeywords[static_cast<int>(type)];
}

constexpr std::string_view keywordOf(Mode mode) {
  constexpr std::string_view kKeywords[] = {"арг", "рез", "аргрез"};
  return kKeywords[static_cast<int>(mode)];
}

}  // namespace kletka
