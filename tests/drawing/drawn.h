#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "interpreter/compile.h"
#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/executor.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"

namespace kletka::test {

/// A program, mended if need be and run to its end.
struct Drawn {
  explicit Drawn(const std::string& text, bool asTest = false)
      : compilation(compile(text)),
        machine(compiled(), ExecutorStates(), host, {.limits = {.steps = 50'000'000}, .test = asTest}) {
    while (!machine.isFinished()) machine.resume();
  }

  const vm::Bytecode& compiled() const {
    if (!compilation.ok()) throw std::invalid_argument(compilation.errors[0].message.text(Language::English));
    return *compilation.bytecode;
  }
  const drawing::Drawing& drawing() const { return *drawingIn(machine.states()); }
  RunStatus status() const { return machine.outcome().status; }
  std::string errorCode() const {
    const std::optional<Diagnostic>& error = machine.outcome().error;
    return error ? std::string(error->message.code()) : "";
  }

  Compilation compilation;
  Sandbox host;
  Machine machine;
};

inline std::string turtleProgram(const std::string& body) {
  return "использовать Черепаха\nалг\nнач\nопустить хвост\n" + body + "\nкон\n";
}

inline std::string draughtsmanProgram(const std::string& body) {
  return "использовать Чертежник\nалг\nнач\nопустить перо\n" + body + "\nкон\n";
}

}  // namespace kletka::test
