#pragma once

#include <string>
#include <string_view>

#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "base/diagnostic.h"

namespace kletka::cli {

enum class Severity { Error, Repair, Warning };

/// The line that `span` names, numbered, with carets under the span. A long line is cut around them.
/// Empty if `source` has no such line.
std::string quoteSource(std::string_view source, Span span, const TerminalStyle& style, Ink caretInk = Ink::Red);

/// Place, message, quoted line and hint. `source` is the text of `diagnostic.file`, or empty.
std::string formatDiagnostic(const Diagnostic& diagnostic, Severity severity, std::string_view source,
                             Language language, const TerminalStyle& style);

/// For what has no source to quote. To standard error, like the rest.
void showError(Console& console, const Diagnostic& diagnostic);

/// An error of the program, at compile time or run time, whichever of its files it is in.
void showProgramError(Console& console, const Diagnostic& error, const ProgramFile& file,
                      const Compilation& compilation);
void showCompileErrors(Console& console, const ProgramFile& file, const Compilation& compilation);
/// A line for each repair; past a screenful, only their number. Then the warnings, in full.
void showRepairs(Console& console, const ProgramFile& file, const Compilation& compilation);

}  // namespace kletka::cli
