#pragma once

#include "interpreter/semantics/checked_program.h"
#include "interpreter/semantics/scope.h"
#include "interpreter/syntax/ast.h"

namespace kletka::semantics {

/// Checks a statement of an introduction or of an algorithm, and appends what it becomes to `result`.
void checkStatement(Scope& scope, const syntax::Statement& statement, checked::Block& result);

/// Whether a table has one to three pairs of bounds, and a scalar none. Reports it if not.
bool checkShape(Checking& checking, const syntax::Declarator& declarator);

/// Adds a variable or a parameter to the program, without binding its name or looking at its bounds.
checked::VariableId addDeclared(Scope& scope, const syntax::Declarator& declarator, checked::Variable::Kind kind);

/// Checks the bounds of a parameter that was added before, and binds its name.
void declareParameter(Scope& scope, const syntax::Declarator& declarator, checked::Parameter& parameter);

}  // namespace kletka::semantics
