#include <optional>
#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "interpreter/executors/executor.h"
#include "interpreter/syntax/format.h"
#include "verifier/json/results.h"
#include "world/files/field_file.h"

namespace kletka::cli {
namespace {

constexpr Option kCheckOptions[] = {
    {"fix", {"напечатать исправленную программу с отступами", "print the repaired, indented program"}},
    {"field",
     {"обстановка .kz: от неё зависят имена команд Кузнечика", "a .kz environment, which names Кузнечик's commands"},
     ValueKind::InputFile,
     kFilePlaceholder},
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

/// Reads any file that `run --field` would, so that its faults show here too.
std::vector<Renaming> renamingsOfField(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.value("field");
  if (!path) return {};
  const std::string text = readText(*path, kMaxFieldFileBytes, arguments);
  ExecutorStates states;
  if (!states.addEnvironment(*path, text)) readingFile(*path, [&] { return readFieldFile(text); });
  return states.renamings();
}

ExitStatus checkProgram(const std::string& path, const std::vector<Renaming>& renamings, const Arguments& arguments,
                        Console& console) {
  try {
    ProgramFile file = loadProgram(path, arguments, Reach::Anywhere);
    file.options.renamings = renamings;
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
  const std::vector<Renaming> renamings = renamingsOfField(arguments);
  ExitStatus worst = ExitStatus::Success;
  for (const std::string& path : arguments.operands()) {
    const ExitStatus status = checkProgram(path, renamings, arguments, console);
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
