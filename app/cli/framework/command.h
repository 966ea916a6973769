#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/wording.h"

// A command is data. The parser, --help, the man page and shell completion all read these rows.
namespace kletka::cli {

class Arguments;
class Console;

/// An online judge expects other numbers, so the code in judges/ casts those to this type.
enum class ExitStatus : int {
  Success = 0,
  WrongProgram = 1,  ///< A crash, a run-time error, an endless loop or a failed verification.
  BadInput = 2,      ///< Wrong usage, or a file that cannot be read or written.
  CompileError = 3,
  LimitReached = 4,
  Interrupted = 130,  ///< What shells report for Ctrl+C.
};

/// What an option's value or an operand is.
enum class ValueKind {
  None,  ///< A flag.
  Text,
  Number,
  Choice,      ///< One of `choices`.
  InputFile,   ///< Or a folder.
  OutputFile,  ///< Refused when it is also one of the command's input files, or is named as a picture or document
               ///< of another format than the placeholder's.
  Task,        ///< A library task's name, or a file.
};

struct Option {
  std::string_view name;  ///< Without the dashes.
  Phrase help;            ///< Lower case, no full stop.
  ValueKind value = ValueKind::None;
  Phrase placeholder{};  ///< Stands for the value in help: {"ФАЙЛ", "FILE"}. A choice shows its choices instead.
  std::string_view choices{};  ///< "ru|en"
  bool repeatable = false;
};

constexpr std::size_t kAnyNumber = SIZE_MAX;

struct Operands {
  Phrase placeholder{};  ///< {"ПРОГРАММА...", "PROGRAM..."}
  std::size_t least = 0;
  std::size_t most = 0;
  ValueKind value = ValueKind::InputFile;
  std::string_view firstChoices{};  ///< When the first operand is a word: "bug|right|left". The parser checks it.
};

struct Command {
  std::string_view name;  ///< "run", "task show"
  Phrase summary;         ///< One sentence.
  Operands operands;
  std::span<const Option> options;  ///< Besides kCommonOptions.
  std::string_view example;
  /// May throw InputError, which is shown and becomes ExitStatus::BadInput.
  ExitStatus (*run)(const Arguments&, Console&);
};

}  // namespace kletka::cli
