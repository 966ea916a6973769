#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "verifier/hint/mistake.h"

namespace kletka::hint {

struct Respelling {
  Mistake mistake = Mistake::WrongFormula;
  std::string text;
};

/// A statement or a condition with one word changed: a number by one, a sign, a sensor, or one of the `variables` for
/// another. A result need not compile.
std::vector<Respelling> respellingsOf(std::string_view text, const std::set<std::string>& variables);

}  // namespace kletka::hint
