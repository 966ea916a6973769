#pragma once

#include <exception>
#include <string>
#include <utility>

#include "base/message.h"

namespace kletka {

/// A stretch of one line. Lines and columns count from 1, columns in characters; 0 means "not known".
struct Span {
  int line = 0;
  int column = 0;
  int length = 0;

  bool operator==(const Span&) const = default;
};

/// An error or a repair, and where it is.
struct Diagnostic {
  Message message;
  Span span{};
  std::string file{};  ///< Empty for the file that the caller handed in; otherwise one that it includes or names.
};

/// Thrown by the readers of fields, mazes, tasks and courses, and for wrong usage: exit status 2.
class InputError : public std::exception {
 public:
  explicit InputError(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}
  explicit InputError(Message message, int line = 0) : diagnostic_{std::move(message), {line}} {}

  const Diagnostic& diagnostic() const { return diagnostic_; }
  const char* what() const noexcept override { return diagnostic_.message.code().data(); }

 private:
  Diagnostic diagnostic_;
};

/// Returns `read()`, naming `file` in any InputError that does not name one yet.
template <typename Read>
auto readingFile(const std::string& file, Read&& read) {
  try {
    return read();
  } catch (const InputError& error) {
    Diagnostic named = error.diagnostic();
    if (named.file.empty()) named.file = file;
    throw InputError(std::move(named));
  }
}

}  // namespace kletka
