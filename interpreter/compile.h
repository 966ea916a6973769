#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile_options.h"

namespace kletka {

namespace syntax {
struct ParsedProgram;
}
namespace checked {
struct Program;
}
namespace vm {
struct Bytecode;
}

/// All that is needed to run a program and to judge it; it knows no text. Both parts are immutable, so copies are cheap
/// and may be shared between threads. Both are null for a program that has errors.
struct Executable {
  std::shared_ptr<const checked::Program> program;
  std::shared_ptr<const vm::Bytecode> bytecode;

  bool ok() const { return program != nullptr; }
};

/// The executable made from a text, and what was found in that text on the way.
struct Compilation : Executable {
  /// Sorted by place, at the places where the pupil wrote them. Empty exactly when `ok()`.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> repairs;   ///< One for each slip that was mended.
  std::vector<Diagnostic> warnings;  ///< Lines that Kumir accepts, and probably reads otherwise than they were meant.
  /// The text that line numbers refer to: the caller's, with its hidden lines moved to the end.
  std::string text;
  /// `text` with its slips mended, or `text` itself if there were none.
  std::string repairedText;
};

/// Compiles a program given as valid UTF-8 with LF (see `decodeText`). May be called from many threads at once.
/// Throws `InputError` only if `text` is longer than `kMaxProgramBytes`.
Compilation compile(std::string_view text, const CompileOptions& options = {});

}  // namespace kletka
