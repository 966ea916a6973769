#pragma once

#include <string_view>

#include "interpreter/semantics/scope.h"

namespace kletka::semantics {

/// Why `name` means nothing in `scope`, with the likeliest remedy.
Message explainUnknownName(const Scope& scope, std::string_view name, bool asCommand);

}  // namespace kletka::semantics
