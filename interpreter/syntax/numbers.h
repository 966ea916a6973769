#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "interpreter/syntax/token.h"

namespace kletka::syntax {

using Number = std::variant<std::int32_t, double>;

/// The value of an `Integer` or `Real` token, after a minus if `negated`. A decimal integer that does not fit цел is a
/// вещ. Nothing if the number is too large.
std::optional<Number> numberOf(const Token& token, bool negated = false);

}  // namespace kletka::syntax
