#pragma once

namespace kletka::cli {

/// Judges have conventions of their own and cast their numbers to this type.
enum class ExitStatus : int {
  Success = 0,
  WrongProgram = 1,  ///< A crash, a run-time error, an endless loop or a failed verification.
  BadInput = 2,      ///< Wrong usage, or a file that cannot be read or written.
  CompileError = 3,
  LimitReached = 4,
  Interrupted = 130,  ///< What shells report for Ctrl+C.
};

}  // namespace kletka::cli
