#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "base/lines.h"
#include "base/utf.h"
#include "interpreter/compile.h"
#include "interpreter/fingerprint.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/syntax/format.h"
#include "interpreter/vm/machine.h"
#include "tests/support/run_account.h"
#include "world/files/field_file.h"

/// What must hold for any bytes taken as a program. Each check returns the promise that was broken, or nothing.
/// The fuzzers and the test that replays their findings share them.
namespace kletka::test {

inline std::string faultInDiagnostics(const Compilation& compilation) {
  const auto lines = static_cast<int>(splitLines(compilation.text).size());
  for (const auto* diagnostics : {&compilation.errors, &compilation.repairs}) {
    for (const Diagnostic& diagnostic : *diagnostics) {
      if (diagnostic.span.line < 1 || diagnostic.span.line > lines + 1) return "a message has no line in the text";
      for (const Language language : {Language::Russian, Language::English}) {
        if (!isValidUtf8(diagnostic.message.text(language) + diagnostic.message.hint(language)))
          return "a message is not UTF-8";
      }
    }
  }
  return compilation.ok() == compilation.errors.empty() ? "" : "errors and the result disagree";
}

inline std::string faultInReading(std::string_view bytes) {
  try {
    const std::string text = decodeText(bytes);
    syntax::indentLevels(text);
    const Compilation compilation = compile(text);
    if (std::string fault = faultInDiagnostics(compilation); !fault.empty() || !compilation.ok()) return fault;

    const std::string fixed = syntax::formatProgram(compilation.repairedText);
    if (!compile(fixed, {.strict = true}).ok()) return "the fixed text does not pass --strict";
    if (syntax::formatProgram(fixed) != fixed) return "formatting the fixed text changes it";
    fingerprintOf(fixed);
  } catch (const InputError&) {
    // Not a text at all.
  }
  return "";
}

struct RunAccount {
  std::string ending;
  std::string slices;
};

/// Runs in slices of `slice` steps and tells all that the run did.
inline RunAccount accountOfRun(const Compilation& compilation, std::int64_t slice, NativeCode nativeCode) {
  Field field = readField("6 4\n1 1\n3 1 2 0 0 0\n2 2 4 1 1.5 20\n");
  Sandbox host("3 -7 2.5 да\nстрока\n");
  Machine machine(*compilation.bytecode, field, host,
                  {.limits = {.steps = 5000, .bytes = 4U << 20U}, .nativeCode = nativeCode});
  const std::string slices = accountOfSlices(machine, field, host, [slice] { return slice; });
  const Outcome& outcome = machine.outcome();
  return {std::string(outcome.error ? outcome.error->message.code() : "ok") + "\n" + writeFil(field) + host.output(),
          slices};
}

inline std::string faultInRunning(std::string_view bytes) {
  try {
    const Compilation compilation = compile(decodeText(bytes));
    if (!compilation.ok()) return "";
    const RunAccount whole = accountOfRun(compilation, kUnlimitedSteps, NativeCode::Never);
    if (!isValidUtf8(whole.ending)) return "the output is not UTF-8";
    if (accountOfRun(compilation, kUnlimitedSteps, NativeCode::AtOnce).slices != whole.slices)
      return "native code gives another outcome";
    const RunAccount sliced = accountOfRun(compilation, 137, NativeCode::Never);
    if (sliced.ending != whole.ending) return "running in slices gives another outcome";
    if (accountOfRun(compilation, 137, NativeCode::AtOnce).slices != sliced.slices)
      return "native code stops in another state";
  } catch (const InputError&) {
    // Not a text at all.
  }
  return "";
}

}  // namespace kletka::test
