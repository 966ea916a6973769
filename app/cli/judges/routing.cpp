#include "app/cli/judges/routing.h"

#include <cstddef>
#include <string_view>

#include "app/cli/framework/dispatch.h"
#include "app/cli/judges/kod_file.h"
#include "app/cli/judges/kumir_compiler.h"
#include "app/cli/system/files.h"

namespace kletka::cli {
namespace {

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

std::optional<ExitStatus> runForJudge(CommandList commands, const std::vector<std::string>& commandLine) {
  if (commandLine.empty()) return std::nullopt;
  std::vector<std::string> words(commandLine.begin() + 1, commandLine.end());
  if (words.size() >= 2 && words[0] == kRunKodWord) return runKodFile(words[1]);
  if (toPath(commandLine[0]).stem() == "kumir2-bc") return runKumirCompiler(words);

  const CheckerStatuses* checker = namedChecker(words);
  if (!checker) return std::nullopt;
  return translate(dispatch(commands, inOurSpelling(words)), *checker);
}

}  // namespace kletka::cli
