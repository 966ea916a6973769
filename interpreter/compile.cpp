#include "interpreter/compile.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "interpreter/mending/mend.h"
#include "interpreter/semantics/type_checker.h"
#include "interpreter/syntax/messages.h"
#include "interpreter/syntax/program_reader.h"
#include "interpreter/syntax/teacher_part.h"
#include "interpreter/vm/codegen/generate.h"

namespace kletka {
namespace {

/// What the strict reading makes of one text.
struct Reading {
  checked::Program program;
  std::vector<Diagnostic> errors;
  std::vector<std::string> namedFiles;  ///< Their texts.
};

Reading readStrictly(const syntax::MainText& main, const CompileOptions& options) {
  syntax::ErrorList errors;
  syntax::ParsedProgram parsed = syntax::readProgram(main, options, errors);
  Reading reading{semantics::checkProgram(parsed, options, errors)};
  for (const syntax::Error& error : errors.all()) {
    reading.errors.push_back({error.message, error.span, parsed.fileNames[error.file]});
  }
  reading.namedFiles.assign(parsed.fileTexts.begin() + 1, parsed.fileTexts.end());
  return reading;
}

/// A doubt tells more about its line than the errors there, so it replaces them, and the repairs that built on a guess.
void addDoubts(std::vector<Diagnostic>& errors, std::vector<Diagnostic>& repairs,
               const std::vector<Diagnostic>& doubts) {
  std::unordered_set<int> lines;
  for (const Diagnostic& doubt : doubts) lines.insert(doubt.span.line);
  const auto isExplained = [&](const Diagnostic& error) {
    return error.file.empty() && lines.contains(error.span.line);
  };
  errors.erase(std::remove_if(errors.begin(), errors.end(), isExplained), errors.end());
  repairs.erase(std::remove_if(repairs.begin(), repairs.end(), isExplained), repairs.end());
  errors.insert(errors.end(), doubts.begin(), doubts.end());
}

/// Sorts by place, and keeps one error for a place: a file may be included twice.
void putInOrder(std::vector<Diagnostic>& errors) {
  const auto placeOf = [](const Diagnostic& error) { return std::tie(error.file, error.span.line, error.span.column); };
  std::stable_sort(errors.begin(), errors.end(), [&](const auto& a, const auto& b) { return placeOf(a) < placeOf(b); });
  const auto end =
      std::unique(errors.begin(), errors.end(), [&](const auto& a, const auto& b) { return placeOf(a) == placeOf(b); });
  errors.erase(errors.begin() + std::min<std::ptrdiff_t>(end - errors.begin(), kMaxErrors), errors.end());
}

}  // namespace

Compilation compile(std::string_view text, const CompileOptions& options) {
  if (text.size() > kMaxProgramBytes) {
    throw InputError(Message(msg::kSyntaxProgramTooLarge, {{"limit", kMaxProgramBytes >> 20U}}));
  }
  Compilation result;
  syntax::MainText main;
  if (options.teacherSource) {
    result.text = syntax::pupilPart(text);
    main.firstTeacherLine += static_cast<int>(std::count(result.text.begin(), result.text.end(), '\n'));
    result.text += syntax::teacherPart(*options.teacherSource);
  } else {
    result.text = syntax::withHiddenLinesLast(text);
  }
  main.text = result.repairedText = result.text;

  Reading reading = readStrictly(main, options);
  mending::MendedProgram mended;
  if (!reading.errors.empty() && !options.strict) {
    mended = mending::mendProgram(result.text, reading.namedFiles);
    if (!mended.mends.empty()) {
      result.repairs = std::move(mended.mends);
      main.text = result.repairedText = std::move(mended.text);
      main.originalPlace = [&](Span place) { return mended.places.original(place); };
      reading = {};  // Frees the first reading before the second is made.
      reading = readStrictly(main, options);
    }
    addDoubts(reading.errors, result.repairs, mended.doubts);
  }
  // A doubt has said the same, and as an error.
  if (mended.doubts.empty()) result.warnings = mending::findWarnings(result.repairedText, reading.namedFiles);
  if (!result.repairs.empty()) {
    for (Diagnostic& warning : result.warnings) warning.span = mended.places.original(warning.span);
  }
  putInOrder(result.warnings);

  result.errors = std::move(reading.errors);
  putInOrder(result.errors);
  if (result.errors.empty()) {
    result.program = std::make_shared<const checked::Program>(std::move(reading.program));
    result.bytecode = vm::generateBytecode(*result.program);
  }
  return result;
}

}  // namespace kletka
