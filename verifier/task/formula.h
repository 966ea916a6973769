#pragma once

#include <span>
#include <string>
#include <string_view>

#include "verifier/task/layout.h"

// The small language inside a task file's strings. Everything here throws InputError without a place.
namespace kletka::task {

/// The deepest nesting of brackets in an expression.
inline constexpr int kMaxFormulaNesting = 32;

/// The names that a formula may use.
struct Scope {
  std::span<const std::string> unknowns;
  std::string_view counter{};
};

/// `2*(n-1)`
Affine parseExpression(std::string_view text, Scope scope);

/// `a..b`, or one expression.
Range parseRange(std::string_view text, Scope scope);

/// `name = a..b`, `name = a..` or `name = a`, where the name is a new one.
Unknown parseDefinition(std::string_view text, Scope scope);

/// The text that `parseExpression` takes back: `2*n+i-1`.
std::string toText(const Affine& expression, std::span<const std::string> unknownNames, std::string_view counterName);

}  // namespace kletka::task
