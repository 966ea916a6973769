#pragma once

#include <cstdint>
#include <string_view>

namespace kletka {

enum class Operator : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Power,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
  And,
  Or,
};

constexpr std::string_view spellingOf(Operator op) {
  constexpr std::string_view kSpellings[] = {"+", "-", "*", "/", "**", "=", "<>", "<", "<=", ">", ">=", "и", "или"};
  return kSpellings[static_cast<int>(op)];
}

}  // namespace kletka
