#pragma once

#include <string_view>
#include <vector>

#include "interpreter/compile.h"
#include "interpreter/semantics/checked_program.h"
#include "interpreter/syntax/program_reader.h"

/// The phases of `compile`, one by one: text → `parse` → syntax tree → `check` → checked program → `generate` →
/// `Executable`. Both trees can be copied and changed, so a variant of a program runs without being written out.
namespace kletka::phases {

/// Reads a text strictly, whatever `options.strict` says; `check` reports the syntax errors. Throws as `compile` does.
syntax::ParsedProgram parse(std::string_view text, const CompileOptions& options = {});

struct CheckResult {
  checked::Program program;        ///< Of use only if there are no errors.
  std::vector<Diagnostic> errors;  ///< Of syntax, names and types, sorted by place.
};

/// Resolves names and types. `options` are those that the tree was parsed with. A changed tree must keep the shapes
/// that ast.h describes, and nest no deeper than `kMaxNesting`.
CheckResult check(syntax::ParsedProgram tree, const CompileOptions& options = {});

Executable generate(checked::Program program);

/// `compile`, which also stores in `tree` the syntax tree that it checked last. If there were slips, that is the tree
/// of the mended text, with the places of `Compilation::text`: a word that mending added has the place of the word that
/// called for it.
Compilation compileKeepingTree(std::string_view text, const CompileOptions& options, syntax::ParsedProgram& tree);

}  // namespace kletka::phases
