#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <variant>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/course_export.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/json/results.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/library.h"
#include "world/files/field_file.h"

namespace kletka::cli {
namespace {

// task list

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

// task show

constexpr Option kTaskShowOptions[] = {
    {"set",
     {"другие длины: a=5 или a=5,b=2", "other lengths: a=5 or a=5,b=2"},
     ValueKind::Text,
     {"ИМЯ=N", "NAME=N"},
     "",
     true},
    kTurnOption,
    kMirrorOption,
    kPictureOption,
    {"out", {"сохранить поле для КуМира", "save the field for Kumir"}, ValueKind::OutputFile, {"ФАЙЛ.fil", "FILE.fil"}},
    {"solution", {"напечатать решение", "print the solution instead"}},
    {"source", {"напечатать файл задачи", "print the task's file instead"}},
    kJsonOption,
    kEncodingOption,
};

constexpr std::int64_t kMostSet = 1'000'000'000;

using ChosenValues = std::vector<std::optional<std::int64_t>>;

void applySetting(std::string_view setting, const std::vector<std::string>& names, ChosenValues& chosen) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const std::string_view name = trimmed(setting.substr(0, equals));
  const std::string_view number = trimmed(setting.substr(std::min(equals + 1, setting.size())));
  std::int64_t value = 0;
  const std::from_chars_result parsed = std::from_chars(number.data(), number.data() + number.size(), value);
  if (parsed.ec != std::errc() || parsed.ptr != number.data() + number.size() || value > kMostSet ||
      value < -kMostSet) {
    throw InputError(Message(msg::kTaskSetSyntax, {{"value", setting}}));
  }
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    throw InputError(
        Message(msg::kTaskSetUnknown, {{"name", name}, {"names", fmt::format("{}", fmt::join(names, ", "))}}));
  }
  chosen[static_cast<std::size_t>(found - names.begin())] = value;
}

/// What --set asks for; the other unknowns stay as near to the example as they then can.
FieldId fieldToShow(const Task& task, const Arguments& arguments) {
  std::vector<std::string> names;
  for (const task::Length& length : task.family->lengthsOf(task.family->example())) names.push_back(length.name);
  ChosenValues chosen(names.size());
  for (std::string settings : arguments.values("set")) {
    std::replace(settings.begin(), settings.end(), ',', '\n');
    for (const std::string_view setting : splitLines(settings)) applySetting(setting, names, chosen);
  }
  const std::variant<FieldId, task::Length> field = task.family->choose(chosen);
  const auto* misfit = std::get_if<task::Length>(&field);
  if (misfit == nullptr) return std::get<FieldId>(field);
  const task::Interval& range = misfit->range;
  throw InputError(Message(
      range.high ? msg::kTaskSetOutOfRange : msg::kTaskSetTooSmall,
      {{"name", misfit->name}, {"value", misfit->value}, {"low", range.low}, {"high", range.high.value_or(0)}}));
}

void printStatement(const Task& task, const task::Instance& instance, Console& console) {
  constexpr int kLongestLine = 100;
  Stream& out = console.out();
  out.writeLine(out.style()(Ink::Bold, escapeTerminalLine(task.title)) + '\n');
  const std::string statement = escapeTerminal(task.text);
  for (const std::string_view paragraph : splitLines(statement)) {
    for (const std::string_view line : wrapped(paragraph, std::min(out.size().columns, kLongestLine)))
      out.writeLine(line);
  }
  out.writeLine();
  out.write(console.draw(task::sceneOf(instance), out));
  if (!task.family->overview().varies) return;
  out.writeLine(console.word(Message(msg::kTaskShowValues, {{"values", task.family->describe(instance.id)}})));
}

std::string startAndGoalPicture(const task::Instance& instance, Console& console) {
  constexpr Coord kMostPaintedCells = 1'000'000;
  Scene start = task::sceneOf(instance);
  Scene goal = start;
  goal.showRobot = instance.finish.has_value();
  if (instance.finish) goal.field.placeRobot(*instance.finish);
  Coord budget = kMostPaintedCells;  // Cells beyond this many are shown as a goal, not as paint.
  std::erase_if(goal.goal, [&](Rect cells) {
    if (cells.width() > budget / cells.height()) return false;
    budget -= cells.width() * cells.height();
    for (Coord y = cells.top; y <= cells.bottom; ++y) {
      for (Coord x = cells.left; x <= cells.right; ++x) goal.field.setPainted({x, y});
    }
    return true;
  });
  return drawSvg({{console.word(msg::kTaskShowStart), start}, {console.word(msg::kTaskShowGoal), goal}},
                 {.language = console.language()});
}

ExitStatus showTask(const Arguments& arguments, Console& console) {
  arguments.refuseTogether("solution", "source");
  arguments.refuseTogether("solution", "json");
  arguments.refuseTogether("source", "json");
  const Task task = loadTask(arguments.operands().front(), arguments);
  const task::Instance instance = task.family->instantiate(fieldToShow(task, arguments));
  if (arguments.has("solution") && task.solution.empty()) throw InputError(msg::kTaskShowNoSolution);
  if (const auto path = arguments.value("out")) writeFile(*path, writeFil(task::labelledField(instance)));
  if (const auto path = arguments.value("picture")) writeFile(*path, startAndGoalPicture(instance, console));
  if (arguments.value("out") == "-" || arguments.value("picture") == "-") return ExitStatus::Success;

  if (arguments.has("json")) {
    console.out().writeLine(json::taskLine(task, instance.id));
  } else if (arguments.has("solution")) {
    console.out().writeProgram(task.solution);
  } else if (arguments.has("source")) {
    console.out().writeForeign(authoring::writeTask(task, console.language()));
  } else {
    printStatement(task, instance, console);
  }
  return ExitStatus::Success;
}

// task check

/// One line: the message and its hint after a sign.
void showSigned(const std::string& sign, const Message& message, Console& console, Stream& out) {
  const std::string hint = escapeTerminal(message.hint(console.language()));
  out.writeLine(fmt::format("{} {}{}{}", sign, console.word(message), hint.empty() ? "" : " ", hint));
}

/// A line for each finding on the task called `name`.
void showFindings(const std::string& name, const std::vector<authoring::Finding>& findings, Console& console,
                  Stream& out) {
  for (const auto& [check, soundness, what] : findings) {
    if (soundness == authoring::Soundness::Faulty) {
      out.write(out.style()(Ink::Red, "✗ ") + formatDiagnostic({what.message, what.span, name}, Severity::Error, "",
                                                               console.language(), out.style()));
      continue;
    }
    const bool isSound = soundness == authoring::Soundness::Sound;
    showSigned(isSound ? out.style()(Ink::Green, "✓") : out.style()(Ink::Yellow, "?"), what.message, console, out);
  }
}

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

// task new

constexpr Option kTaskNewOptions[] = {
    {"endless", {"бесконечное поле: убрать границу и пустые края", "an endless field: drop the border and the margin"}},
    {"title", {"название задачи", "the task's title"}, ValueKind::Text, {"ТЕКСТ", "TEXT"}},
    {"solution",
     {"вписать в задачу это решение", "put this solution into the task"},
     ValueKind::InputFile,
     {"ПРОГРАММА", "PROGRAM"}},
    {"out", {"записать задачу в файл", "write the task to a file"}, ValueKind::OutputFile, {"ФАЙЛ.toml", "FILE.toml"}},
    {"quiet", {"не рисовать примеры полей", "draw no sample fields"}},
    kEncodingOption,
};

void showSamples(const Task& task, Console& console) {
  constexpr std::size_t kSampleCount = 4;
  Stream& stream = console.err();
  stream.writeLine('\n' + console.word(!task.family->overview().varies ? msg::kTaskNewOneField : msg::kTaskNewSamples));
  for (const FieldId& field : task.family->spread(kSampleCount)) {
    if (task.family->overview().varies)
      stream.writeLine('\n' + stream.style()(Ink::Bold, task.family->describe(field)));
    stream.write(console.draw(task::sceneOf(task.family->instantiate(field)), stream));
  }
}

/// The warnings come last, where the samples cannot push them off the screen.
void showReview(const std::string& name, const authoring::CheckedTask& checked, Console& console) {
  Stream& stream = console.err();
  stream.writeLine('\n' + console.word(msg::kDrawingFixedHeading));
  for (const Message& remark : checked.drawn.fixed) showSigned("-", remark, console, stream);
  stream.writeLine("");
  showFindings(name, checked.findings, console, stream);
  for (const Message& warning : checked.drawn.warnings) {
    showSigned(stream.style()(Ink::Yellow, "! " + console.word(msg::kTaskNewWarning)), warning, console, stream);
  }
}

ExitStatus newTask(const Arguments& arguments, Console& console) {
  const std::string& path = arguments.operands().front();
  const Field drawing = loadField(path, arguments).field;
  authoring::DrawingOptions options{.endless = arguments.has("endless"),
                                    .title = arguments.value("title").value_or(""),
                                    .language = console.language()};
  if (const auto solution = arguments.value("solution")) {
    options.solution = loadProgram(*solution, arguments, Reach::OwnFolder).text;
  }
  const authoring::CheckedTask checked =
      readingFile(path, [&] { return authoring::checkedTaskFromDrawing(drawing, options); });
  const authoring::DrawnTask& drawn = checked.drawn;
  if (const auto out = arguments.value("out")) {
    writeFile(*out, drawn.file);
  } else {
    console.out().writeForeign(drawn.file);
  }
  if (!arguments.has("quiet")) showSamples(drawn.task, console);
  showReview(arguments.value("out").value_or(path), checked, console);
  return authoring::hasFault(checked.findings) ? ExitStatus::WrongProgram : ExitStatus::Success;
}

// task export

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

constexpr Command kTaskShowCommand{
    .name = "task show",
    .summary = {"Показать условие задачи и рисунок.", "Show a task's statement and picture."},
    .operands = {kTaskOption.placeholder, 1, 1, ValueKind::Task},
    .options = kTaskShowOptions,
    .example = "kletka task show wall-gap --set a=5 --turn 90 --picture task.svg --out task.fil",
    .run = showTask,
};

constexpr Command kTaskCheckCommand{
    .name = "task check",
    .summary = {"Проверить, что задача составлена верно.", "Check that a task is sound."},
    .operands = {{"ИМЯ|ФАЙЛ...", "NAME|FILE..."}, 1, kAnyNumber, ValueKind::Task},
    .options = kTaskCheckOptions,
    .example = "kletka task check corner.toml",
    .run = checkTasks,
};

constexpr Command kTaskNewCommand{
    .name = "task new",
    .summary = {"Составить задачу по одному полю, нарисованному в КуМире.",
                "Make a task from one field drawn in Kumir."},
    .operands = {{"РИСУНОК.fil", "PICTURE.fil"}, 1, 1},
    .options = kTaskNewOptions,
    .example = "kletka task new corner.fil --endless --out corner.toml",
    .run = newTask,
};

constexpr Command kTaskExportCommand{
    .name = "task export",
    .summary = {"Собрать из задач курс для «Практикума» КуМира.", "Write tasks as a course for Kumir's «Практикум»."},
    .operands = {{"ИМЯ|ФАЙЛ...", "NAME|FILE..."}, 1, kAnyNumber, ValueKind::Task},
    .options = kTaskExportOptions,
    .example = "kletka task export wall-one-side wall-gap step@90 --course walls",
    .run = exportTasks,
};

}  // namespace kletka::cli
