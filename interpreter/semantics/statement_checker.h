#pragma once

#include "interpreter/semantics/checked_program.h"
#include "interpreter/semantics/scope.h"
#include "interpreter/syntax/ast.h"

namespace kletka::semantics {

/// Checks a statement of an introduction or of an algorithm, and appends what it becomes to `result`.
void checkStatement(Scope& scope, const syntax::Statement& statement, checked::Block& result);

}  // namespace kletka::semantics
