#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"

namespace kletka::test {

/// All that can be seen of a machine between two slices.
inline std::string glimpseOf(const Machine& machine, const Field& field) {
  std::string text = std::to_string(machine.steps()) + " steps, line " + std::to_string(machine.place().span.line) +
                     ":" + std::to_string(machine.place().span.column) + ", depth " + std::to_string(machine.depth());
  for (const std::int64_t number :
       {field.robot().x, field.robot().y, field.moves(), static_cast<std::int64_t>(field.heading()),
        static_cast<std::int64_t>(field.painted().size())}) {
    text += " " + std::to_string(number);
  }
  const auto add = [&text](const std::vector<VariableView>& variables) {
    for (const VariableView& variable : variables) text += " " + variable.name + "=" + variable.value.value_or("?");
  };
  add(machine.globals());
  for (const CallView& call : machine.calls(3)) {
    text += " | " + std::to_string(call.place.span.line);
    add(call.variables);
  }
  return text + "\n";
}

/// Runs to the end in slices of those lengths, and tells how things stood after each and how the run ended.
inline std::string accountOfSlices(Machine& machine, const Field& field, const Sandbox& host,
                                   const std::function<std::int64_t()>& nextSlice) {
  std::string text;
  while (!machine.isFinished()) {
    text += std::to_string(static_cast<int>(machine.resume(nextSlice()))) + ": ";
    text += glimpseOf(machine, field);
  }
  const Outcome& outcome = machine.outcome();
  text += "status " + std::to_string(static_cast<int>(outcome.status)) + ", mark " +
          std::to_string(outcome.mark.value_or(-1)) + (outcome.drift ? ", drifts" : "") + "\n";
  if (outcome.error) {
    text += std::to_string(outcome.error->span.line) + ": " + outcome.error->message.text(Language::English) +
            outcome.error->message.hint(Language::English) + "\n";
  }
  return text + host.output();
}

}  // namespace kletka::test
