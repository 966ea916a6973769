#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/library/builtins.h"

// What every phase of compilation is told, and the limits that it keeps to.
namespace kletka {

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

/// A built-in that an environment calls by another name, as Кузнечик's jumps are called after their lengths.
struct Renaming {
  BuiltinId builtin{};
  std::string name;

  bool operator==(const Renaming&) const = default;
};

struct CompileOptions {
  bool strict = false;     ///< Accept exactly what Kumir 2 accepts, and repair nothing.
  std::string fileName{};  ///< The main text's own name, without folders, so that naming it counts as a cycle.
  FileLoader loader{};     ///< Without one, every named file is missing.
  /// If given, the text may use only these executors, and those that need no permission: Робот, Строки and Файлы.
  std::optional<std::vector<Executor>> allowedExecutors{};
  /// A program whose hidden lines and teacher's part replace those of the text, which are dropped.
  std::optional<std::string> teacherSource{};
  /// With `teacherSource`, the text cannot change what the names in the teacher's part mean. That part sees these
  /// executors in place of the text's, and takes a name of Строки or Файлы from the text just if it is in
  /// `answerNames`.
  std::vector<Executor> testExecutors{};
  std::vector<std::string> answerNames{};
  std::vector<Renaming> renamings{};  ///< See `ExecutorStates::renamings`.
  /// Off where nobody will read the messages: then there are no warnings, and no guesses at unknown names.
  bool advises = true;
};

}  // namespace kletka
