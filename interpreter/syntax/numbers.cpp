#include "interpreter/syntax/numbers.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <system_error>

namespace kletka::syntax {
namespace {

std::optional<std::int32_t> integerOf(std::string_view digits, int base, std::int64_t largest, bool negated) {
  std::int64_t value = 0;
  const std::errc error = std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ec;
  if (error != std::errc() || value > largest) return std::nullopt;
  return static_cast<std::int32_t>(negated ? -value : value);
}

}  // namespace

std::optional<Number> numberOf(const Token& token, bool negated) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int32_t>::max();
  if (token.text.front() == '$') return integerOf(token.text.substr(1), 16, kLargest, negated);
  if (token.kind == TokenKind::Integer) {
    if (const auto value = integerOf(token.text, 10, negated ? kLargest + 1 : kLargest, negated)) return *value;
  }
  std::string ascii;
  for (const char32_t character : toUtf32(token.text)) {
    ascii += isCyrillicLetter(character) ? 'e' : static_cast<char>(character);
  }
  const double value = std::strtod(ascii.c_str(), nullptr);
  if (!std::isfinite(value)) return std::nullopt;
  return negated ? 0.0 - value : value;
}

}  // namespace kletka::syntax
