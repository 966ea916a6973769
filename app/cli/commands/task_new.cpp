#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/task_findings.h"
#include "app/cli/commands/task_new_exercise.h"
#include "app/cli/commands/task_new_goal.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/messages.h"
#include "app/cli/framework/options.h"
#include "app/cli/system/files.h"
#include "base/lines.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/fixed_task.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/from_exercise.h"
#include "verifier/authoring/messages.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/messages.h"

namespace kletka::cli {
namespace {

constexpr Option kTaskNewOptions[] = {
    {"endless", {"бесконечное поле: убрать границу и пустые края", "an endless field: drop the border and the margin"}},
    {"title", {"название задачи", "the task's title"}, ValueKind::Text, {"ТЕКСТ", "TEXT"}},
    {"solution",
     {"проверить задачу этим решением и вписать его", "check the task against this solution, and put it in"},
     ValueKind::InputFile,
     {"ПРОГРАММА", "PROGRAM"}},
    {"out", {"записать задачу в файл", "write the task to a file"}, ValueKind::OutputFile, {"ФАЙЛ.toml", "FILE.toml"}},
    {"fixed", {"оставить в задаче только эти поля", "keep just these fields in the task"}},
    {"match",
     {"с --fixed: что должно совпасть с решением, например paint,robot,output",
      "with --fixed: what must be as in the solution, such as paint,robot,output"},
     ValueKind::Text,
     {"СПИСОК", "LIST"}},
    {"paint",
     {"какие из отмеченных клеток закрасить", "which of the marked cells to paint"},
     ValueKind::Choice,
     {},
     "marked|chessboard|columns|rows|lattice|passing|nothing"},
    {"stop",
     {"где остановиться: как на рисунке или в одной из отмеченных клеток",
      "where to stop: as drawn, or in one of the marked cells"},
     ValueKind::Choice,
     {},
     "drawn|marked|greatest|least"},
    {"print",
     {"какое число напечатать", "which number to print"},
     ValueKind::Choice,
     {},
     "nothing|solution|max|min|sum|average|count"},
    {"radiation",
     {"радиация в отмеченных клетках", "the radiation in the marked cells"},
     ValueKind::Text,
     {"ОТ..ДО", "LOW..HIGH"}},
    {"temperature",
     {"температура в отмеченных клетках", "the temperature in the marked cells"},
     ValueKind::Text,
     {"ОТ..ДО", "LOW..HIGH"}},
    {"where",
     {"условие для --paint passing и --print count, например «> 50»",
      "the condition of --paint passing and --print count, such as “> 50”"},
     ValueKind::Text,
     {"УСЛОВИЕ", "CONDITION"}},
    {"quiet", {"не рисовать примеры полей", "draw no sample fields"}},
    kEncodingOption,
};

void showSamples(const Task& task, Console& console) {
  constexpr std::size_t kSampleCount = 4;
  Stream& stream = console.err();
  const bool failedToVary = !task.family->overview().varies && task.family->overview().listed == 0;
  stream.writeLine('\n' + console.word(failedToVary ? msg::kTaskNewOneField : msg::kTaskNewSamples));
  for (const FieldId& field : task.family->spread(kSampleCount)) {
    if (task.family->overview().varies)
      stream.writeLine('\n' + stream.style()(Ink::Bold, task.family->describe(field)));
    stream.write(console.draw(task::sceneOf(task.family->instantiate(field)), stream));
  }
}

std::optional<Match> requestedMatch(const Arguments& arguments) {
  std::optional<std::string> names = arguments.value("match");
  if (!names) return std::nullopt;
  if (!arguments.has("fixed") || !arguments.has("solution")) throw InputError(msg::kTaskMatchNeedsFixed);
  std::replace(names->begin(), names->end(), ',', '\n');
  Match match;
  for (const std::string_view name : splitLines(*names)) {
    if (!match.add(trimmed(name))) throw InputError(Message(msg::kTaskBadMatch, {{"name", name}}));
  }
  if (!match.any()) throw InputError(Message(msg::kTaskBadMatch, {{"name", ""}}));
  return match;
}

authoring::CheckedTask fixedTaskOf(const std::vector<Field>& fields, const authoring::DrawingOptions& options,
                                   std::optional<Match> match) {
  std::vector<authoring::NamedDrawing> drawings;
  for (std::size_t i = 0; i < fields.size(); ++i)
    drawings.push_back({fromPath(toPath(options.names[i]).stem()), fields[i]});
  return authoring::fixedTask(drawings, options, match);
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
  if (std::any_of(arguments.operands().begin(), arguments.operands().end(), authoring::givesExercise))
    return newExercise(arguments, console);
  std::vector<Field> drawings;
  for (const std::string& each : arguments.operands()) drawings.push_back(loadField(each, arguments).field);
  authoring::DrawingOptions options{.endless = arguments.has("endless"),
                                    .title = arguments.value("title").value_or(""),
                                    .language = console.language(),
                                    .names = arguments.operands(),
                                    .goal = requestedGoal(arguments)};
  if (const auto solution = arguments.value("solution")) {
    options.solution = loadProgram(*solution, arguments, Reach::OwnFolder).text;
  }
  const std::optional<Match> match = requestedMatch(arguments);
  const authoring::CheckedTask checked = arguments.has("fixed") ? fixedTaskOf(drawings, options, match)
                                                                : authoring::checkedTaskFromDrawings(drawings, options);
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
    .summary = {"Составить задачу по полям, обстановке или рисующей программе.",
                "Make a task from fields, an environment or a program that draws."},
    .operands = {{"РИСУНОК.fil...|.vod|.kz|.kum", "PICTURE.fil...|.vod|.kz|.kum"}, 1, kAnyNumber},
    .options = kTaskNewOptions,
    .example = "kletka task new corner.fil --endless --out corner.toml",
    .run = newTask,
};

}  // namespace kletka::cli
