#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/task_findings.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "verifier/authoring/audit.h"
#include "verifier/json/results.h"

namespace kletka::cli {
namespace {

constexpr Option kTaskCheckOptions[] = {kTurnOption, kMirrorOption, kJsonOption, kEncodingOption};

void showAudit(const std::string& name, const std::vector<authoring::Finding>& findings, Console& console) {
  Stream& out = console.out();
  showFindings(name, findings, console, out);
  out.writeLine(console.word(
      Message(authoring::hasFault(findings) ? msg::kTaskCheckFaulty : msg::kTaskCheckSound, {{"task", name}})));
}

ExitStatus checkTasks(const Arguments& arguments, Console& console) {
  ExitStatus status = ExitStatus::Success;
  for (const std::string& name : arguments.operands()) {
    const Task task = loadTask(name, arguments);
    const std::vector<authoring::Finding> findings = authoring::auditTask(task);
    if (authoring::hasFault(findings)) status = ExitStatus::WrongProgram;
    if (arguments.has("json")) {
      console.out().writeLine(json::auditLine(task, findings, console.language()));
    } else {
      showAudit(name, findings, console);
    }
  }
  return status;
}

}  // namespace

constexpr Command kTaskCheckCommand{
    .name = "task check",
    .summary = {"Проверить, что задача составлена верно.", "Check that a task is sound."},
    .operands = {{"ИМЯ|ФАЙЛ...", "NAME|FILE..."}, 1, kAnyNumber, ValueKind::Task},
    .options = kTaskCheckOptions,
    .example = "kletka task check corner.toml",
    .run = checkTasks,
};

}  // namespace kletka::cli
