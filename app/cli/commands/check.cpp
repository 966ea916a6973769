#include <string>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "interpreter/syntax/format.h"
#include "verifier/json/results.h"

namespace kletka::cli {
namespace {

constexpr Option kCheckOptions[] = {
    {"fix", {"напечатать исправленную программу с отступами", "print the repaired, indented program"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

void showFindings(const ProgramFile& file, const Compilation& compilation, bool fix, Console& console) {
  showRepairs(console, file, compilation);
  showCompileErrors(console, file, compilation);
  if (!compilation.ok()) return;
  Stream& out = console.out();
  if (fix) {
    out.writeProgram(syntax::formatProgram(compilation.repairedText));
  } else {
    out.writeLine(console.word(
        Message(compilation.repairs.empty() ? msg::kCheckClean : msg::kCheckRepaired, {{"file", file.path}})));
  }
}

ExitStatus checkProgram(const std::string& path, const Arguments& arguments, Console& console) {
  try {
    const ProgramFile file = loadProgram(path, arguments, Reach::Anywhere);
    const Compilation compilation = compile(file.text, file.options);
    if (arguments.has("json")) {
      console.out().writeLine(json::checkLine(path, compilation, console.language()));
    } else {
      showFindings(file, compilation, arguments.has("fix"), console);
    }
    return compilation.ok() ? ExitStatus::Success : ExitStatus::CompileError;
  } catch (const InputError& error) {
    showError(console, error.diagnostic());
    return ExitStatus::BadInput;
  }
}

/// Checks every file; an unreadable one outranks a faulty one in the status.
ExitStatus checkPrograms(const Arguments& arguments, Console& console) {
  arguments.refuseTogether("fix", "json");
  if (arguments.has("fix") && arguments.operands().size() > 1) throw InputError(msg::kCheckFixOne);
  ExitStatus worst = ExitStatus::Success;
  for (const std::string& path : arguments.operands()) {
    const ExitStatus status = checkProgram(path, arguments, console);
    if (status != ExitStatus::Success && worst != ExitStatus::BadInput) worst = status;
  }
  return worst;
}

}  // namespace

constexpr Command kCheckCommand{
    .name = "check",
    .summary = {"Найти ошибки и описки, не выполняя программу.", "Find errors and slips without running."},
    .operands = {{"ПРОГРАММА...", "PROGRAM..."}, 1, kAnyNumber},
    .options = kCheckOptions,
    .example = "kletka check answer.txt --fix > answer.kum",
    .run = checkPrograms,
};

}  // namespace kletka::cli
