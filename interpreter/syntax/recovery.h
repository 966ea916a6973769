#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// The first fault of a statement that the grammar cannot see: a malformed name, number or text, a missing `;`, or
/// brackets nested too deep to parse.
std::optional<Error> findTokenFault(Sentence sentence);

/// The first fault of any kind in a statement taken by itself, in words for a pupil.
std::optional<Error> findFault(Sentence sentence);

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
