#include "interpreter/syntax/token.h"

#include <charconv>
#include <limits>
#include <string_view>
#include <system_error>

#include "interpreter/library/value_text.h"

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
  const auto real = library::parseReal(toUtf32(token.text));
  if (real.error != library::ParseError::None) return std::nullopt;
  return negated ? 0.0 - real.value : real.value;
}

}  // namespace kletka::syntax
