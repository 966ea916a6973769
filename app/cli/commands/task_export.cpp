#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "verifier/authoring/course_export.h"
#include "verifier/authoring/messages.h"

namespace kletka::cli {
namespace {

constexpr Option kTaskExportOptions[] = {
    {"course", {"новая папка для курса", "a new folder for the course"}, ValueKind::OutputFile, {"ПАПКА", "FOLDER"}},
    kTurnOption,
    kMirrorOption,
    kEncodingOption,
};

/// All of the files, or none. The course's own file comes last, so Kumir never sees half a course.
void writeCourse(const std::filesystem::path& folder, const std::vector<authoring::CourseFile>& files) {
  std::error_code ignored;
  const CatchInterrupt finishFirst;
  try {
    for (const authoring::CourseFile& file : files) {
      const std::filesystem::path path = folder / toPath(file.path);
      std::filesystem::create_directories(path.parent_path(), ignored);
      writeFile(fromPath(path), file.bytes);
    }
  } catch (const InputError&) {
    for (const authoring::CourseFile& file : files) {
      std::filesystem::remove_all(folder / *toPath(file.path).begin(), ignored);
    }
    throw;
  }
}

ExitStatus exportTasks(const Arguments& arguments, Console& console) {
  const std::string folderName = arguments.required("course");
  const std::filesystem::path folder = toPath(folderName);
  std::error_code ignored;
  if (std::filesystem::exists(folder, ignored) && !std::filesystem::is_empty(folder, ignored)) {
    throw InputError(Diagnostic{msg::kTaskExportOccupied, {}, folderName});
  }
  std::vector<Task> tasks;
  for (const std::string& name : arguments.operands()) tasks.push_back(loadTask(name, arguments));
  const std::filesystem::path lastPart =
      (std::filesystem::absolute(folder) / "").lexically_normal().parent_path().filename();
  const std::vector<authoring::CourseFile> files = authoring::exportCourse(tasks, fromPath(lastPart));
  writeCourse(folder, files);
  console.out().writeLine(console.word(Message(
      msg::kTaskExportDone, {{"file", fromPath(folder / toPath(files.back().path))}, {"count", tasks.size()}})));
  for (const Task& task : tasks) {
    if (!task.rules.empty())
      console.err().writeLine(console.word(Message(msg::kExportRulesUnchecked, {{"task", task.name}})));
  }
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kTaskExportCommand{
    .name = "task export",
    .summary = {"Собрать из задач курс для «Практикума» КуМира.", "Write tasks as a course for Kumir's «Практикум»."},
    .operands = {{"ИМЯ|ФАЙЛ...", "NAME|FILE..."}, 1, kAnyNumber, ValueKind::Task},
    .options = kTaskExportOptions,
    .example = "kletka task export wall-one-side wall-gap step@90 --course walls",
    .run = exportTasks,
};

}  // namespace kletka::cli
