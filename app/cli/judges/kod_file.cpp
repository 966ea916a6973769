#include "app/cli/judges/kod_file.h"

#include <fmt/format.h>

#include <charconv>
#include <cstddef>
#include <system_error>

#include "app/cli/judges/messages.h"
#include "base/diagnostic.h"
#include "base/lines.h"

namespace kletka::cli {
namespace {

constexpr std::string_view kFormatLine = "\nkletka-kod 1";
/// May end that line.
constexpr std::string_view kNoJitMark = " no-jit";

/// Older kernels cut a longer #! line short.
constexpr std::size_t kMaxShebangBytes = 127;

/// A judge's sandbox may forbid starting a second program, so the shell is used only for a path that #! cannot hold.
std::string startingLines(const std::string& runner) {
  std::string direct = fmt::format("#!{} {}", runner, kRunKodWord);
  if (direct.size() <= kMaxShebangBytes && runner.find_first_of(" \t\n") == std::string::npos) return direct;
  std::string quoted;
  for (const char byte : runner) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return fmt::format("#!/bin/sh\nexec '{}' {} \"$0\"", quoted, kRunKodWord);
}

std::string packText(std::string_view text) { return fmt::format("{}\n{}\n", text.size(), text); }

std::string takeText(std::string_view& bytes) {
  const std::string_view digits = takeLine(bytes);
  std::size_t size = 0;
  const std::from_chars_result parsed = std::from_chars(digits.data(), digits.data() + digits.size(), size);
  if (parsed.ec != std::errc() || size >= bytes.size()) throw InputError(msg::kJudgeBadKod);
  std::string text(bytes.substr(0, size));
  bytes.remove_prefix(size + 1);
  return text;
}

}  // namespace

std::string packKod(const KodProgram& program, const std::string& runner) {
  std::string bytes = startingLines(runner).append(kFormatLine).append(program.forbidsNativeCode ? kNoJitMark : "");
  bytes.append("\n").append(packText(program.text));
  for (const auto& [name, text] : program.namedFiles) bytes.append(packText(name)).append(packText(text));
  return bytes;
}

KodProgram unpackKod(std::string_view bytes) {
  const std::size_t start = bytes.find(kFormatLine);
  if (start == std::string_view::npos) throw InputError(msg::kJudgeBadKod);
  bytes.remove_prefix(start + kFormatLine.size());
  const std::string_view mark = takeLine(bytes);
  if (!mark.empty() && mark != kNoJitMark) throw InputError(msg::kJudgeBadKod);
  KodProgram program{.text = takeText(bytes), .forbidsNativeCode = mark == kNoJitMark};
  while (!bytes.empty()) {
    const std::string name = takeText(bytes);
    program.namedFiles[name] = takeText(bytes);
  }
  return program;
}

}  // namespace kletka::cli
