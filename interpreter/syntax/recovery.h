#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// What faulty statements may have declared. The type checker keeps quiet about these, since the cause is already
/// reported.
struct LostNames {
  std::unordered_set<std::string_view> names{};
  bool any = false;  ///< An import failed, so any name may be missing.

  bool covers(std::string_view name) const { return any || names.contains(name); }
};

/// Reports every syntax error of a rejected program, and returns a well-formed program made of its sound statements,
/// in which the type checker can look for further errors. Nothing if there are too many errors or too deep blocks to go
/// on.
std::optional<std::vector<Token>> recover(std::span<const Token> tokens, ErrorList& errors, LostNames& lost);

}  // namespace kletka::syntax
