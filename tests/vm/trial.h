#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "interpreter/compile.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"

namespace kletka::test {

/// A program of one algorithm with the Robot. Its body starts on line 4.
inline std::string mainOf(const std::string& body) { return "использовать Робот\nалг\nнач\n" + body + "\nкон\n"; }

/// A compiled program with a field and a host to run it on.
struct Trial {
  explicit Trial(const std::string& text, Field start = {})
      : compilation(compile(text, {.strict = true})), field(std::move(start)) {
    if (compilation.ok()) return;
    const Diagnostic& error = compilation.errors[0];
    throw std::invalid_argument(std::to_string(error.span.line) + ": " + error.message.text(Language::English) + "\n" +
                                text);
  }

  Outcome run(const RunOptions& options = {}) { return kletka::run(*compilation.bytecode, field, host, options); }
  Machine start(const RunOptions& options = {}) { return {*compilation.bytecode, field, host, options}; }

  /// All that a user can see of how the run went.
  std::string report(const Outcome& outcome) const {
    std::string text = host.output() + "\nmoves " + std::to_string(field.moves()) + ", painted " +
                       std::to_string(field.painted().size()) + "\n";
    if (!outcome.error) return text;
    return text + std::to_string(outcome.error->span.line) + ": " + outcome.error->message.text(Language::English);
  }

  Compilation compilation;
  Field field;
  Sandbox host;
};

}  // namespace kletka::test
