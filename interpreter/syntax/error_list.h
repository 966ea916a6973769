#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "interpreter/compile_options.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {

struct Error {
  Message message;
  Span span;
  int file = 0;
};

inline Error errorAt(const Token& token, Message message) { return {std::move(message), token.span, token.file}; }

/// The errors of one reading of a program. It keeps the first `kMaxErrors`; a stage may stop once it is full.
class ErrorList {
 public:
  void add(Error error) {
    if (!full()) errors_.push_back(std::move(error));
  }
  void add(const Token& token, Message message) { add(errorAt(token, std::move(message))); }

  bool full() const { return errors_.size() >= kMaxErrors; }
  const std::vector<Error>& all() const { return errors_; }

 private:
  std::vector<Error> errors_;
};

}  // namespace kletka::syntax
