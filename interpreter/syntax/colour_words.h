#pragma once

#include <vector>

#include "interpreter/syntax/token.h"

namespace kletka::syntax {

/// `цвет` is no keyword: it is a type only in a text that imports an executor which offers it, and there only where a
/// declaration may have a type. This parts it from the names that it was joined to, and marks initial values.
/// `tokens` are whole statements.
void markColourWords(std::vector<Token>& tokens);

}  // namespace kletka::syntax
