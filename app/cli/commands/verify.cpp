#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/environment_files.h"
#include "app/cli/commands/environment_messages.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/verify_report.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/messages.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/judges/judges.h"
#include "verifier/exercise/exercise.h"
#include "verifier/json/results.h"
#include "verifier/verdict/replay.h"

namespace kletka::cli {
namespace {

constexpr Option kVerifyOptions[] = {
    kTaskOption,
    kTurnOption,
    kMirrorOption,
    {"counterexample",
     {"сохранить поле с ошибкой, чтобы открыть его в КуМире", "save the failing field, to open it in Kumir"},
     ValueKind::OutputFile,
     {"ФАЙЛ.fil", "FILE.fil"}},
    kPictureOption,
    {"no-proof", {"не доказывать, а только запускать на разных полях", "try no proof, only runs on many fields"}},
    {"judge",
     {"отвечать так, как ждёт тестирующая система", "answer as this online judge expects"},
     ValueKind::Choice,
     {},
     "testlib|ejudge|coderunner|vpl"},
    {"appes", {"для testlib: записать отчёт в XML", "for testlib: write the report as XML"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

void saveCounterexample(const std::string& path, const CheckedAnswer& answer, Console& console) {
  if (!answer.verdict.failure) {
    console.err().writeLine(console.word(Message(msg::kVerdictNoCounterexample, {{"file", path}})));
    return;
  }
  const verify::Counterexample field =
      verify::exportCounterexample(answer.task, answer.compilation, *answer.verdict.failure);
  if (!field.fil.empty()) writeFile(path, field.fil);
  const Wording& saved = answer.task.exercise ? msg::kEnvironmentSaved : msg::kVerdictFieldSaved;
  const Wording& outcome = field.fil.empty() ? msg::kVerdictFieldNotSaved : saved;
  console.err().writeLine(console.word(Message(outcome, {{"file", path}})));
  if (field.caveat) console.err().writeLine(console.word(*field.caveat));
}

void showVerdict(const CheckedAnswer& answer, Console& console) {
  showRepairs(console, answer.file, answer.compilation);
  if (!answer.compilation.repairs.empty() || !answer.compilation.warnings.empty()) console.err().writeLine();
  if (!answer.compilation.ok()) {
    showCompileErrors(console, answer.file, answer.compilation);
    return;
  }
  Stream& out = console.out();
  out.write(reportText(answer, {.language = console.language(), .style = out.style(), .columns = out.size().columns}));
}

ExitStatus verifyProgram(const Arguments& arguments, Console& console) {
  if (arguments.has("judge")) {
    for (const char* other : {"json", "counterexample", "picture"}) arguments.refuseTogether("judge", other);
    return answerJudge(arguments, console);
  }
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() > 1) {
    throw InputError(Message(msg::kUsageExtraOperand, {{"operand", operands[1]}}).withHint(msg::kVerdictUseGrade));
  }
  Task task = loadTask(arguments.required("task"), arguments);
  if (!task.tests.empty() && arguments.has("picture")) throw InputError(msg::kTaskHasNoField);
  if (const auto path = arguments.value("counterexample"))
    requireNameFor(task.exercise ? task.exercise->executor() : Executor::Robot, *path);
  const CheckedAnswer answer =
      checkAnswer(std::move(task), loadProgram(operands.front(), arguments, Reach::OwnFolder), arguments);

  if (arguments.has("json")) {
    console.out().writeLine(json::verdictLine(answer.task, answer.compilation, answer.verdict, console.language()));
  } else {
    showVerdict(answer, console);
  }
  if (answer.compilation.ok()) {
    if (const auto path = arguments.value("counterexample")) saveCounterexample(*path, answer, console);
    if (const auto path = arguments.value("picture")) writeFile(*path, reportSvg(answer, console.language()));
  }
  return exitStatusOf(answer.verdict);
}

}  // namespace

constexpr Command kVerifyCommand{
    .name = "verify",
    .summary = {"Проверить программу на всех полях задачи и поставить баллы.",
                "Check a program on every field of a task, and give points."},
    // A judge passes several files of its own.
    .operands = {{"ПРОГРАММА", "PROGRAM"}, 1, kAnyNumber},
    .options = kVerifyOptions,
    .example = "kletka verify answer.kum --task wall-passage --counterexample wrong.fil",
    .run = verifyProgram,
};

}  // namespace kletka::cli
