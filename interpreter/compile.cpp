#include "interpreter/compile.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "interpreter/mending/mend.h"
#include "interpreter/phases.h"
#include "interpreter/semantics/messages.h"
#include "interpreter/semantics/type_checker.h"
#include "interpreter/syntax/messages.h"
#include "interpreter/syntax/teacher_part.h"
#include "interpreter/vm/codegen/generate.h"

namespace kletka {
namespace {

/// The caller's text as it is read: hidden lines last, or the teacher's part of `teacherSource` in their place.
struct ArrangedText {
  std::string text;
  int firstTeacherLine = 1;
};

ArrangedText arrange(std::string_view text, const CompileOptions& options) {
  if (text.size() > kMaxProgramBytes) {
    throw InputError(Message(msg::kSyntaxProgramTooLarge, {{"limit", kMaxProgramBytes >> 20U}}));
  }
  if (!options.teacherSource) return {syntax::withHiddenLinesLast(text)};
  const std::string pupils = syntax::pupilPart(text);
  const auto lines = static_cast<int>(std::count(pupils.begin(), pupils.end(), '\n'));
  return {pupils + syntax::teacherPart(*options.teacherSource), lines + 1};
}

/// A doubt explains its line better than the errors there, so it replaces them. The line's repairs go too, since they
/// may rest on a wrong guess.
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

bool isMissingExecutor(const Diagnostic& error) {
  return error.message.is(msg::kCheckUnknownExecutor) || error.message.is(msg::kCheckUnsupportedExecutor);
}

/// Reads the text strictly; if that fails, mends it and reads the result as strictly. `keptTree` may be null.
Compilation compileText(std::string_view text, const CompileOptions& options, syntax::ParsedProgram* keptTree) {
  ArrangedText arranged = arrange(text, options);
  Compilation result;
  result.text = result.repairedText = std::move(arranged.text);
  syntax::MainText main{result.text, arranged.firstTeacherLine};
  std::vector<std::string> namedFiles;
  const auto parseAndCheck = [&] {
    syntax::ParsedProgram tree = syntax::readProgram(main, options);
    namedFiles.assign(tree.fileTexts.begin() + 1, tree.fileTexts.end());
    if (keptTree) *keptTree = tree;
    return phases::check(std::move(tree), options);
  };

  phases::CheckResult checked = parseAndCheck();
  mending::MendedProgram mended;
  if (!checked.errors.empty() && !options.strict) {
    mended = mending::mendProgram(result.text, namedFiles, options);
    if (!mended.mends.empty()) {
      result.repairs = std::move(mended.mends);
      main.text = result.repairedText = std::move(mended.text);
      main.originalPlace = [&](Span place) { return mended.places.original(place); };
      checked = {};  // Frees the first program before the second is made.
      checked = parseAndCheck();
    }
    // Without the executor's words, the mender's findings are guesses too.
    if (std::any_of(checked.errors.begin(), checked.errors.end(), isMissingExecutor)) {
      mended.doubts.clear();
      result.repairs.clear();
      result.repairedText = result.text;
    }
    addDoubts(checked.errors, result.repairs, mended.doubts);
    putInOrder(checked.errors);
  }
  // Where there are doubts, they report as errors what the warnings would.
  if (options.advises && mended.doubts.empty())
    result.warnings = mending::findWarnings(result.repairedText, namedFiles);
  if (!result.repairs.empty()) {
    for (Diagnostic& warning : result.warnings) warning.span = mended.places.original(warning.span);
  }
  putInOrder(result.warnings);

  result.errors = std::move(checked.errors);
  if (result.errors.empty()) static_cast<Executable&>(result) = phases::generate(std::move(checked.program));
  return result;
}

}  // namespace

syntax::ParsedProgram phases::parse(std::string_view text, const CompileOptions& options) {
  const ArrangedText arranged = arrange(text, options);
  return syntax::readProgram({arranged.text, arranged.firstTeacherLine}, options);
}

phases::CheckResult phases::check(syntax::ParsedProgram tree, const CompileOptions& options) {
  CheckResult result{semantics::checkProgram(tree, options)};
  for (const syntax::Error& error : tree.errors.all()) {
    result.errors.push_back({error.message, error.span, tree.fileNames[error.file]});
  }
  // A missing executor of a used file may have given types to the other files.
  if (std::any_of(result.errors.begin(), result.errors.end(), isMissingExecutor)) {
    std::erase_if(result.errors, [](const Diagnostic& error) { return !isMissingExecutor(error); });
  }
  putInOrder(result.errors);
  return result;
}

Executable phases::generate(checked::Program program) {
  const auto shared = std::make_shared<const checked::Program>(std::move(program));
  return {shared, vm::generateBytecode(*shared)};
}

Compilation phases::compileKeepingTree(std::string_view text, const CompileOptions& options,
                                       syntax::ParsedProgram& tree) {
  return compileText(text, options, &tree);
}

Compilation compile(std::string_view text, const CompileOptions& options) {
  return compileText(text, options, nullptr);
}

}  // namespace kletka
