#include "app/cli/framework/show_diagnostic.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/framework/messages.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"

namespace kletka::cli {
namespace {

constexpr Phrase kErrorLabel{"ошибка", "error"};
constexpr Phrase kRepairLabel{"исправлено", "repaired"};
constexpr Phrase kWarningLabel{"предупреждение", "warning"};
constexpr Phrase kLineLabel{"строка", "line"};
constexpr Phrase kStandardInputName{"стандартный ввод", "standard input"};

constexpr std::size_t kQuotedCharacters = 100;
constexpr std::size_t kCharactersBeforeCaret = 40;

std::string_view lineOf(std::string_view source, int number) {
  std::string_view line;
  for (int skipped = 0; skipped < number; ++skipped) line = source.empty() ? "" : takeLine(source);
  return line;
}

const Phrase& labelOf(Severity severity) {
  if (severity == Severity::Error) return kErrorLabel;
  return severity == Severity::Repair ? kRepairLabel : kWarningLabel;
}

std::string placeOf(const Diagnostic& diagnostic, Language language) {
  std::string place(diagnostic.file == "-" ? kStandardInputName.in(language) : escapeTerminalLine(diagnostic.file));
  if (diagnostic.span.line > 0) {
    place += fmt::format("{}{} {}", place.empty() ? "" : ", ", kLineLabel.in(language), diagnostic.span.line);
  }
  return place.empty() ? "kletka" : place;
}

/// The diagnostic with a path that the user can open.
Diagnostic placedIn(const ProgramFile& file, Diagnostic diagnostic) {
  diagnostic.file =
      diagnostic.file.empty() ? file.path : fromPath(toPath(file.path).parent_path() / toPath(diagnostic.file));
  return diagnostic;
}

}  // namespace

std::string quoteSource(std::string_view source, Span span, const TerminalStyle& style, Ink caretInk) {
  std::u32string line = toUtf32(escapeTerminalLine(lineOf(source, span.line)));
  const std::size_t indent = line.find_first_not_of(U' ');
  if (indent == std::u32string::npos) return "";
  std::size_t first = span.column > 0 ? std::min<std::size_t>(span.column - 1, line.size()) : indent;
  if (line.size() > kQuotedCharacters && first > kCharactersBeforeCaret) {
    line.replace(0, first - kCharactersBeforeCaret, U"…");
    first = kCharactersBeforeCaret + 1;
  }
  if (line.size() > kQuotedCharacters) line = line.substr(0, kQuotedCharacters) + U"…";

  const std::size_t length = span.column > 0 ? static_cast<std::size_t>(span.length) : line.size();
  const std::string padding(displayWidth(toUtf8(line.substr(0, first))), ' ');
  const std::string carets(std::max(1, displayWidth(toUtf8(line.substr(first, length)))), '^');
  const std::string number = fmt::format("{:>4}", span.line);
  return fmt::format("{} {}\n{} {}{}\n", style(Ink::Faint, number + " │"), toUtf8(line),
                     style(Ink::Faint, std::string(number.size(), ' ') + " │"), padding, style(caretInk, carets));
}

std::string formatDiagnostic(const Diagnostic& diagnostic, Severity severity, std::string_view source,
                             Language language, const TerminalStyle& style) {
  const bool isError = severity == Severity::Error;
  const Ink ink = isError ? Ink::Red : Ink::Yellow;
  const std::string message = escapeTerminal(diagnostic.message.text(language));
  std::string text =
      fmt::format("{}: {}: {}\n", placeOf(diagnostic, language), style(ink, labelOf(severity).in(language)),
                  isError ? style(Ink::Bold, message) : message);
  text += quoteSource(source, diagnostic.span, style, ink);
  const std::string hint = escapeTerminal(diagnostic.message.hint(language));
  if (severity != Severity::Repair && !hint.empty()) text += style(Ink::Cyan, hint) + '\n';
  return text;
}

void showError(Console& console, const Diagnostic& diagnostic) {
  Stream& stream = console.err();
  stream.write(formatDiagnostic(diagnostic, Severity::Error, "", console.language(), stream.style()));
}

void showProgramError(Console& console, const Diagnostic& error, const ProgramFile& file,
                      const Compilation& compilation) {
  std::string included;
  if (!error.file.empty() && file.options.loader) included = file.options.loader(error.file).value_or("");
  Stream& stream = console.err();
  stream.write(formatDiagnostic(placedIn(file, error), Severity::Error,
                                error.file.empty() ? compilation.text : included, console.language(), stream.style()));
}

void showCompileErrors(Console& console, const ProgramFile& file, const Compilation& compilation) {
  for (const Diagnostic& error : compilation.errors) {
    if (&error != &compilation.errors.front()) console.err().writeLine();
    showProgramError(console, error, file, compilation);
  }
}

void showRepairs(Console& console, const ProgramFile& file, const Compilation& compilation) {
  constexpr std::size_t kMostShown = 50;
  Stream& stream = console.err();
  const std::size_t shown = std::min(compilation.repairs.size(), kMostShown);
  for (std::size_t i = 0; i < shown; ++i) {
    stream.write(formatDiagnostic(placedIn(file, compilation.repairs[i]), Severity::Repair, "", console.language(),
                                  stream.style()));
  }
  const std::size_t rest = compilation.repairs.size() - shown;
  if (rest > 0) stream.writeLine(console.word(Message(msg::kMoreRepairs, {{"count", rest}})));
  for (const Diagnostic& warning : compilation.warnings) {
    stream.write(formatDiagnostic(placedIn(file, warning), Severity::Warning, compilation.text, console.language(),
                                  stream.style()));
  }
}

}  // namespace kletka::cli
