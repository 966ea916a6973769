#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "interpreter/library/slot.h"
#include "interpreter/type.h"

/// Values as `вывод` writes them and as `ввод` reads them.
namespace kletka::library {

/// No double has more digits after the point than this; any further ones are zeros.
inline constexpr int kMaxFractionDigits = 1074;
/// Formatting a вещ takes about as long as this many statements.
inline constexpr std::int64_t kRealFormatSteps = 20;

/// The default form: 14 significant digits, with an exponent only for very large and very small numbers.
std::string formatReal(double value);
/// With exactly `digits` digits after the point, from 0 to kMaxFractionDigits.
std::string formatFixed(double value, int digits);
constexpr std::string_view formatBool(bool value) { return value ? "да" : "нет"; }

/// A scalar that has a value, as a program would write it. A лит is cut to `longest` characters.
std::string literalOf(Slot value, Type type, std::size_t longest = std::u32string_view::npos);
/// `{ { 1, 2 }, { , 4 } }`. Once the text is `longest` bytes long, the rest becomes `…`.
std::string literalOf(const Table& table, std::size_t longest);
/// `1:3, 0:9`.
std::string boundsText(const Table& table);

enum class ParseError : std::uint8_t { None, Empty, Malformed, BadExponent, TooLarge };

template <typename Number>
struct Parsed {
  Number value = 0;  ///< 0 on an error.
  ParseError error = ParseError::None;
};

/// Each reads a whole word, with no blanks around it.
Parsed<std::int32_t> parseInt(std::u32string_view word);
Parsed<double> parseReal(std::u32string_view word);
std::optional<bool> parseBool(std::u32string_view word);

}  // namespace kletka::library
