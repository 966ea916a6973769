#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/grade/class_files.h"
#include "app/cli/grade/compared_rows.h"
#include "app/cli/grade/homework_output.h"
#include "app/cli/grade/in_order.h"
#include "app/cli/grade/messages.h"
#include "app/cli/grade/outputs.h"
#include "app/cli/grade/progress_bar.h"
#include "app/cli/homework/homework_files.h"
#include "base/paths.h"
#include "grading/marking/assignment_files.h"

namespace kletka::cli {
namespace {

constexpr std::int64_t kMaxJobs = 1024;

constexpr Option kGradeOptions[] = {
    {"task",
     {"задача из библиотеки или файла; с --course — номер или название задания",
      "a library task or a task file; with --course, a task's id or title"},
     ValueKind::Task,
     kTaskOption.placeholder,
     {},
     true},
    kTurnOption,
    kMirrorOption,
    {"course",
     {"проверить тестами курса «Практикума»", "mark by the tests of a «Практикум» course"},
     ValueKind::InputFile,
     {"ФАЙЛ.kurs.xml", "FILE.kurs.xml"}},
    {"assignment",
     {"своя копия розданного задания; с --register — и задание из журнала",
      "your own copy of an assignment; with --register, also one in the register"},
     ValueKind::InputFile,
     kPagePlaceholder},
    {"register",
     {"занести работы в журнал", "record the work in a register"},
     ValueKind::OutputFile,
     kRegisterPlaceholder},
    {"title",
     {"как назвать задачи или курс в журнале", "what the register calls these tasks or this course"},
     ValueKind::Text,
     kTextPlaceholder},
    {"date",
     {"когда работы получены; обычно сегодня", "when the work came; by default today"},
     ValueKind::Text,
     kDatePlaceholder},
    kSlipsOption,
    {"report",
     {"сохранить отчёт: .html, .csv или .jsonl", "save a report: .html, .csv or .jsonl"},
     ValueKind::OutputFile,
     kFilePlaceholder,
     {},
     true},
    {"jobs",
     {"сколько работ проверять сразу; обычно по числу ядер", "how many to mark at once; by default one for each core"},
     ValueKind::Number,
     {"N", "N"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

using RowOutputs = std::vector<std::unique_ptr<RowOutput>>;

bool keepsHomework(const Arguments& arguments) { return arguments.has("register") || arguments.has("slips"); }

grading::Assignment assignmentFrom(const Arguments& arguments, const grading::FileSet& files) {
  grading::Assignment assignment{.strict = arguments.has("strict"), .encoding = chosenEncoding(arguments)};
  assignment.keepDetails = keepsHomework(arguments);
  for (const std::string& path : arguments.values("report")) {
    if (report::needsDetails(reportFormatOf(path))) assignment.keepDetails = true;
  }
  assignment.diskLoader = [encoding = assignment.encoding](const std::string& path) {
    return diskLoaderFor(path, encoding);
  };
  assignment.handout = chosenHandout(arguments, files);
  if (assignment.handout) {
    for (const char* orientation : {"turn", "mirror"}) arguments.refuseTogether("assignment", orientation);
  } else if (const std::optional<std::string> course = arguments.value("course")) {
    arguments.refuseTogether("course", "turn");
    arguments.refuseTogether("course", "mirror");
    assignment.course = loadCourse(*course);
    assignment.courseTasks = arguments.values("task");
  } else {
    if (!arguments.has("task")) throw InputError(msg::kGradeNeedsTask);
    for (const std::string& task : arguments.values("task")) assignment.tasks.push_back(loadTask(task, arguments));
  }
  return assignment;
}

/// Reports come first, so that they are saved even if nobody reads standard output to its end.
RowOutputs outputsFor(const Arguments& arguments, const grading::Grader& grader, Console& console) {
  const std::vector<std::string_view> names = paths::split(arguments.operands().front());
  const std::string source = arguments.operands().size() == 1 && !names.empty() ? paths::inUtf8(names.back()) : "";
  const report::Options options = report::optionsFor(grader, source, console.language());
  RowOutputs outputs;
  if (keepsHomework(arguments)) outputs.push_back(homeworkOutput(arguments, grader, console));
  for (const std::string& path : arguments.values("report")) outputs.push_back(reportFile(path, options));
  outputs.push_back(arguments.has("json") ? jsonLinesOutput(console, !outputs.empty())
                                          : tableOutput(console, grader.skipped()));
  return outputs;
}

ExitStatus reportInterrupt(Console& console) {
  console.err().writeLine(console.word(Message(msg::kGradeInterrupted)));
  return ExitStatus::Interrupted;
}

void markAll(const grading::Grader& grader, int jobs, bool showProgress, const RowOutputs& outputs, Console& console) {
  const CatchInterrupt stopInGoodOrder;
  auto progress = showProgress ? std::make_unique<ProgressBar>(console, grader.size()) : nullptr;
  ComparedRows compared(outputs);
  const auto deliver = [&](std::vector<grading::Row> rows) {
    for (grading::Row& row : rows) compared.add(std::move(row));
    if (progress) progress->advance();
  };
  markInOrder(grader, jobs, deliver, [&] {
    progress.reset();
    try {
      compared.flush();
      reportInterrupt(console);
    } catch (...) {
      // Ctrl+C ends the reader of a pipe too, and this process is about to end in any case.
      return;
    }
  });
  progress.reset();
  compared.flush();
}

ExitStatus gradeSubmissions(const Arguments& arguments, Console& console) {
  const std::int64_t jobs =
      arguments.number("jobs", 1, kMaxJobs).value_or(std::max(std::thread::hardware_concurrency(), 1U));
  std::vector<std::string> ownFiles = arguments.values("report");
  for (const char* option : {"register", "slips", "assignment"}) {
    if (const std::optional<std::string> path = arguments.value(option)) ownFiles.push_back(*path);
  }
  grading::FileSet files = collectFiles(arguments.operands(), ownFiles);
  grading::Assignment assignment = assignmentFrom(arguments, files);
  if (const std::optional<Message> missing =
          assignment.course ? grading::whatIsMissing(*assignment.course) : std::nullopt) {
    console.err().writeLine(console.word(*missing));
  }
  const grading::Grader grader(std::move(files), std::move(assignment));
  const RowOutputs outputs = outputsFor(arguments, grader, console);
  const bool rowsOnScreen =
      arguments.has("json") && console.out().isTerminal() && grader.size() >= grading::kRowsComparedAtOnce;
  markAll(grader, static_cast<int>(jobs), console.err().isTerminal() && !rowsOnScreen, outputs, console);
  if (interrupted()) return reportInterrupt(console);
  for (const std::unique_ptr<RowOutput>& output : outputs) output->finish();
  if (arguments.has("json")) {
    // Every line of standard output is a row.
    writeSkipped(grader.skipped(), console, console.err());
    return ExitStatus::Success;
  }
  for (const std::string& path : arguments.values("report")) {
    console.out().writeLine(console.word(Message(msg::kGradeReportSaved, {{"file", path}})));
  }
  return ExitStatus::Success;
}

}  // namespace

constexpr Command kGradeCommand{
    .name = "grade",
    .summary = {"Проверить работы класса: файлы, папки, архивы, тетради.",
                "Mark a class: files, folders, archives, workbooks."},
    .operands = {{"ПУТЬ...", "PATH..."}, 1, kAnyNumber},
    .options = kGradeOptions,
    .example = "kletka grade class.zip --task wall-gap --report class.html --report class.csv",
    .run = gradeSubmissions,
};

}  // namespace kletka::cli
