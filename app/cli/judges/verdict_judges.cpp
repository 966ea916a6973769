#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/commands/verify_report.h"
#include "app/cli/framework/command_line.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/messages.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/judges/judges.h"
#include "app/cli/judges/kod_file.h"
#include "app/cli/judges/messages.h"
#include "app/cli/system/files.h"
#include "base/escape.h"
#include "base/lines.h"
#include "verifier/json/results.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/view.h"

namespace kletka::cli {
namespace {

// Answers in the words of each judge

/// What any judge is told, before it is put in that judge's words.
struct Ruling {
  ExitStatus status;
  std::optional<int> points;  ///< Empty if a person must decide.
  std::string summary;        ///< One line.
  std::string details;
};

/// The judge's paths mean nothing to the pupil, so the diagnostic is shown under a plain name.
std::string describeFault(Diagnostic diagnostic, Severity severity, std::string_view source, Language language) {
  const bool isOwnText = diagnostic.file.empty();
  if (isOwnText) diagnostic.file = Message(msg::kJudgeAnswerName).text(language);
  return formatDiagnostic(diagnostic, severity, isOwnText ? source : "", language, {});
}

Ruling rule(Task task, const std::string& answerPath, const Arguments& arguments, Console& console, bool pictures) {
  const Language language = console.language();
  chosenEncoding(arguments);  // A wrong --encoding is the teacher's fault, so it must not be caught below.
  std::optional<ProgramFile> file;
  try {
    file = loadProgram(answerPath, arguments, Reach::OwnFolder);
  } catch (const InputError& error) {
    const Message& cause = error.diagnostic().message;
    return {ExitStatus::CompileError, 0, console.word(cause), describeFault({cause}, Severity::Error, "", language)};
  }
  // A judge keeps the answer beside its own files, and error messages would quote them.
  file->options.loader = nullptr;
  const CheckedAnswer answer = checkAnswer(std::move(task), std::move(*file), arguments);

  const Compilation& compilation = answer.compilation;
  Ruling ruling{exitStatusOf(answer.verdict), compilation.ok() ? answer.verdict.points : 0,
                escapeTerminalLine(answer.view.summary.text(language))};
  for (const Diagnostic& repair : compilation.repairs) {
    ruling.details += describeFault(repair, Severity::Repair, "", language);
  }
  for (const Diagnostic& warning : compilation.warnings) {
    ruling.details += describeFault(warning, Severity::Warning, "", language);
  }
  for (const Diagnostic& error : compilation.errors) {
    ruling.details += describeFault(error, Severity::Error, pictures ? compilation.text : "", language);
  }
  ruling.details += reportText(answer, {.language = language}, pictures);
  return ruling;
}

/// A test's input holds a library task's name, or a whole task file.
Task taskOfTest(const std::string& path, const Arguments& arguments) {
  const std::string bytes = readFile(path, task::kMaxTaskBytes);
  return readingFile(path, [&] {
    const std::string text = decodeText(bytes, chosenEncoding(arguments));
    const bool isName = text.find('=') == std::string::npos;
    return isName ? task::libraryTask(trimmed(text)) : task::readTask(text, "task", Encoding::Utf8);
  });
}

std::string testlibXml(const Ruling& ruling) {
  std::string_view outcome = "fail";
  if (ruling.status == ExitStatus::Success) outcome = "accepted";
  if (ruling.status == ExitStatus::WrongProgram) outcome = "wrong-answer";
  if (ruling.status == ExitStatus::CompileError) outcome = "presentation-error";
  return fmt::format("<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome=\"{}\">{}</result>\n", outcome,
                     escapeXml(ruling.summary));
}

/// testlib and ejudge: INPUT OUTPUT ANSWER, and perhaps more. ejudge passes ANSWER only if the problem has one.
ExitStatus answerAsChecker(std::string_view judge, const Arguments& arguments, Console& console) {
  const std::vector<std::string>& files = arguments.operands();
  if (judge == "testlib" && files.size() == 2) throw InputError(msg::kJudgeNeedsThreeFiles);
  const bool isBare = files.size() == 1;
  Task task = isBare || arguments.has("task") ? loadTask(arguments.required("task"), arguments)
                                              : taskOfTest(files[0], arguments);
  const Ruling ruling = rule(std::move(task), files[isBare ? 0 : 1], arguments, console, true);
  // testlib's comment is one line; ejudge shows all that a checker says.
  console.err().write(judge == "testlib" ? ruling.summary + '\n' : ruling.details);
  if (judge == "testlib" && files.size() > 3) {
    writeFile(files[3], arguments.has("appes") ? testlibXml(ruling) : ruling.summary + '\n');
  }
  return ruling.status;
}

double gradeBound(const char* variable, double otherwise) {
  const char* text = std::getenv(variable);
  if (text == nullptr) return otherwise;
  char* end = nullptr;
  const double value = std::strtod(text, &end);
  return end != text && std::isfinite(value) ? value : otherwise;
}

/// Without points there is no grade line, so the teacher sees the work as ungraded.
std::string vplText(const Ruling& ruling) {
  constexpr std::string_view kTagEnd = ":=>>";
  std::string text;
  for (const std::string_view line : splitLines(ruling.details)) {
    std::string comment(line);
    // The pupil's own words must not look like a tag.
    for (std::size_t tag = comment.find(kTagEnd); tag != std::string::npos; tag = comment.find(kTagEnd, tag)) {
      comment.insert(tag + 2, " ");
    }
    if (!comment.empty()) text += fmt::format("Comment :=>> {}\n", comment);
  }
  if (!ruling.points) return text;
  const double least = gradeBound("VPL_GRADEMIN", 0);
  const double most = gradeBound("VPL_GRADEMAX", kFullPoints);
  return text + fmt::format("Grade :=>> {:g}\n", least + (most - least) * *ruling.points / kFullPoints);
}

std::string codeRunnerText(const Ruling& ruling) {
  const double fraction = static_cast<double>(ruling.points.value_or(0)) / kFullPoints;
  return fmt::format("{{\"fraction\":{:g},\"got\":{}}}\n", fraction, json::quoted(ruling.details));
}

// A checker's command line and exit statuses

/// A judge that reads the verdict from the exit status, where 0 means right.
struct CheckerStatuses {
  std::string_view judge;
  int wrong;
  int unreadable;
  int checkerFailure;
};

constexpr CheckerStatuses kCheckers[] = {{"testlib", 1, 2, 3}, {"ejudge", 5, 4, 6}};

/// Found before parsing, so that wrong usage is the checker's failure too, and never the pupil's.
const CheckerStatuses* namedChecker(const std::vector<std::string>& words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    const bool isSplit = words[index] == "--judge" && index + 1 < words.size();
    const std::string given = isSplit ? "--judge=" + words[index + 1] : words[index];
    for (const CheckerStatuses& checker : kCheckers) {
      if (given == "--judge=" + std::string(checker.judge)) return &checker;
    }
  }
  return nullptr;
}

/// testlib's callers add options of their own. The test's set and group change no verdict, and may be empty words.
std::vector<std::string> inOurSpelling(const std::vector<std::string>& words) {
  std::vector<std::string> ours;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    if ((word == "--testset" || word == "--group") && index + 1 < words.size()) {
      ++index;
    } else {
      ours.push_back(word == "-appes" || word == "-APPES" ? "--appes" : word);
    }
  }
  return ours;
}

ExitStatus translate(ExitStatus status, const CheckerStatuses& checker) {
  if (status == ExitStatus::Success) return status;
  if (status == ExitStatus::WrongProgram) return static_cast<ExitStatus>(checker.wrong);
  return static_cast<ExitStatus>(status == ExitStatus::CompileError ? checker.unreadable : checker.checkerFailure);
}

}  // namespace

ExitStatus answerJudge(const Arguments& arguments, Console& console) {
  const std::string judge = arguments.required("judge");
  if (judge == "testlib" || judge == "ejudge") return answerAsChecker(judge, arguments, console);

  const std::vector<std::string>& files = arguments.operands();
  if (files.size() > 1) throw InputError(Message(msg::kUsageExtraOperand, {{"operand", files[1]}}));
  // VPL shows comments in a proportional font, which would scatter a picture.
  const bool isVpl = judge == "vpl";
  const Ruling ruling = rule(loadTask(arguments.required("task"), arguments), files[0], arguments, console, !isVpl);
  console.out().write(isVpl ? vplText(ruling) : codeRunnerText(ruling));
  return ExitStatus::Success;
}

std::optional<ExitStatus> runForJudge(CommandList commands, const std::vector<std::string>& commandLine) {
  if (commandLine.empty()) return std::nullopt;
  std::vector<std::string> words(commandLine.begin() + 1, commandLine.end());
  if (words.size() >= 2 && words[0] == kRunKodWord) return runKodFile(words[1]);
  if (toPath(commandLine[0]).stem() == "kumir2-bc") return runKumirCompiler(words);

  const CheckerStatuses* checker = namedChecker(words);
  if (!checker) return std::nullopt;
  return translate(runCommandLine(commands, inOurSpelling(words)), *checker);
}

}  // namespace kletka::cli
