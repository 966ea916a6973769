#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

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
  const std::vector<Task> tasks = task::libraryInTeachingOrder();
  int titleWidth = 0;
  for (const Task& task : tasks) titleWidth = std::max(titleWidth, displayWidth(task.title));
  std::string_view topic;
  for (const Task& task : tasks) {
    const std::string name = fitToWidth(task.name, width + 2);
    if (arguments.has("json")) {
      out.writeLine(json::taskLine(task));
    } else if (!out.isTerminal()) {
      // A script gets one line for each task, and no headings.
      out.writeLine(name + fitToWidth(task.title, titleWidth + 2) + task.topic);
    } else {
      if (task.topic != topic) out.writeLine((topic.empty() ? "" : "\n") + out.style()(Ink::Bold, task.topic));
      out.writeLine("  " + name + task.title);
    }
    topic = task.topic;
  }
  if (!arguments.has("json") && out.isTerminal()) out.writeLine('\n' + console.word(msg::kTaskListFooter));
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kTaskListCommand{
    .name = "task list",
    .summary = {"Перечислить встроенные задачи по темам.", "List the built-in tasks by topic."},
    .options = kTaskListOptions,
    .example = "kletka task list",
    .run = listTasks,
};

}  // namespace kletka::cli
