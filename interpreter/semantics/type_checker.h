#pragma once

#include "interpreter/compile_options.h"
#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/program_reader.h"

namespace kletka::semantics {

/// Resolves names and types, adding to `parsed.errors`. The result is of use only if there are none.
/// It empties the trees as it goes, so that a long program is not in memory twice.
checked::Program checkProgram(syntax::ParsedProgram& parsed, const CompileOptions& options);

}  // namespace kletka::semantics
