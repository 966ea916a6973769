#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/library/builtins.h"

namespace kletka {

namespace checked {
struct Program;
}
namespace vm {
struct Bytecode;
}

/// The most UTF-8 bytes in a program, with all the files that it names. It bounds the compiler's time and memory.
inline constexpr std::size_t kMaxProgramBytes = std::size_t{4} << 20;
/// The deepest nesting of brackets, and of blocks. It bounds the recursion of everything that walks a program.
inline constexpr int kMaxNesting = 200;
/// The longest chain of files that name one another. It bounds the reader's recursion.
inline constexpr std::size_t kMaxFileDepth = 50;
/// The most errors reported for one program: nobody reads more.
inline constexpr std::size_t kMaxErrors = 100;

/// Gives the text (UTF-8 with LF) of a file named by `ВКЛЮЧИТЬ` or `использовать "…"`, or nothing if there is no such
/// file or it may not be read. `path` uses `/` and has no `.` parts, and `..` only in front. Unless the program wrote
/// an absolute path, it is relative to the folder of the main text. An `InputError` that it throws becomes a compile
/// error.
using FileLoader = std::function<std::optional<std::string>(const std::string& path)>;

struct CompileOptions {
  bool strict = false;     ///< Accept exactly what Kumir 2 accepts, and repair nothing.
  std::string fileName{};  ///< The main text's own name, without folders, so that naming it counts as a cycle.
  FileLoader loader{};     ///< Without one, every named file is missing.
  std::vector<Executor> forbiddenExecutors{};
  /// A program whose hidden lines and teacher's part replace those of the text, which are dropped.
  std::optional<std::string> teacherSource{};
  /// With `teacherSource`, the text cannot change what the names in the teacher's part mean. That part sees these
  /// executors in place of the text's, and takes a name of Строки or Файлы from the text just if it is in
  /// `answerNames`.
  std::vector<Executor> testExecutors{};
  std::vector<std::string> answerNames{};
};

struct Compilation {
  /// Sorted by place, at the places where the pupil wrote them. Empty exactly when `ok()`.
  std::vector<Diagnostic> errors;
  std::vector<Diagnostic> repairs;
  std::vector<Diagnostic> warnings;  ///< Lines that Kumir accepts, and probably reads otherwise than they were meant.
  /// The text that line numbers refer to: the caller's, with its hidden lines moved to the end.
  std::string text;
  /// `text` after the repairs, or `text` itself if there were none.
  std::string repairedText;
  /// Both are immutable and may be shared between threads. Null unless `ok()`.
  std::shared_ptr<const checked::Program> program;
  std::shared_ptr<const vm::Bytecode> bytecode;

  bool ok() const { return program != nullptr; }
};

/// Compiles a program given as valid UTF-8 with LF (see `decodeText`). May be called from many threads at once.
/// Throws `InputError` only if `text` is longer than `kMaxProgramBytes`.
Compilation compile(std::string_view text, const CompileOptions& options = {});

}  // namespace kletka
