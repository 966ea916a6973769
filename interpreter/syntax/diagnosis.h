#pragma once

#include <optional>

#include "interpreter/syntax/error_list.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// The first fault of a statement that the grammar cannot see: a malformed name, number or text, a missing `;`, or
/// brackets nested too deep to parse.
std::optional<Error> findTokenFault(Sentence sentence);

/// The first fault of any kind in a statement taken by itself, in words for a pupil.
std::optional<Error> findFault(Sentence sentence);

}  // namespace kletka::syntax
