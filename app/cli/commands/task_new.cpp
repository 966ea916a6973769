#include <string>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/task_findings.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/system/files.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"

namespace kletka::cli {
namespace {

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

}  // namespace

constexpr Command kTaskNewCommand{
    .name = "task new",
    .summary = {"Составить задачу по одному полю, нарисованному в КуМире.",
                "Make a task from one field drawn in Kumir."},
    .operands = {{"РИСУНОК.fil", "PICTURE.fil"}, 1, 1},
    .options = kTaskNewOptions,
    .example = "kletka task new corner.fil --endless --out corner.toml",
    .run = newTask,
};

}  // namespace kletka::cli
