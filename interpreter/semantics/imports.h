#pragma once

#include <string_view>
#include <unordered_set>

#include "interpreter/semantics/scope.h"
#include "interpreter/syntax/token.h"

namespace kletka::semantics {

/// Gives `unit` the built-in executor that `name` names, or reports why not. `modules` are those of the same file.
void importExecutor(Checking& checking, UnitNames& unit, const syntax::Token& name,
                    const std::unordered_set<std::string_view>& modules);

}  // namespace kletka::semantics
