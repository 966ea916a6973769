#include <algorithm>
#include <string_view>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/options.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/json/results.h"
#include "verifier/task/library.h"

namespace kletka::cli {
namespace {

constexpr Option kTaskListOptions[] = {kJsonOption, {"names", {"только имена", "only the names"}}};

ExitStatus listTasks(const Arguments& arguments, Console& console) {
  arguments.refuseTogether("json", "names");
  Stream& out = console.out();
  int width = 0;
  for (const std::string_view name : task::libraryNames()) {
    width = std::max(width, displayWidth(name));
    if (arguments.has("names")) out.writeLine(name);
  }
  if (arguments.has("names")) return ExitStatus::Success;
  for (const Task& task : task::libraryInTeachingOrder()) {
    out.writeLine(arguments.has("json") ? json::taskLine(task)
                                        : out.style()(Ink::Bold, fitToWidth(task.name, width + 2)) + task.title);
  }
  if (!arguments.has("json") && out.isTerminal()) out.writeLine('\n' + console.word(msg::kTaskListFooter));
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kTaskListCommand{
    .name = "task list",
    .summary = {"Перечислить встроенные задачи, от простых к сложным.", "List the built-in tasks, easiest first."},
    .options = kTaskListOptions,
    .example = "kletka task list",
    .run = listTasks,
};

}  // namespace kletka::cli
