#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/environment_files.h"
#include "app/cli/commands/messages.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/framework/show_diagnostic.h"
#include "app/cli/host/console_host.h"
#include "app/cli/show/messages.h"
#include "app/cli/show/player.h"
#include "app/cli/show/show.h"
#include "interpreter/scene_recorder.h"
#include "interpreter/semantics/checked_program.h"
#include "interpreter/vm/machine.h"
#include "verifier/json/results.h"
#include "world/picture/svg_writer.h"

namespace kletka::cli {
namespace {

constexpr Option kRunOptions[] = {
    {"field",
     {"поле .fil, лабиринт, .vod или .kz; без него поле пустое, 7 на 7",
      "a .fil field, a maze, a .vod or a .kz; by default empty, 7 by 7"},
     ValueKind::InputFile,
     kFilePlaceholder},
    kFromOption,
    {"out", {"сохранить итоговое поле", "save the final field"}, ValueKind::OutputFile, {"ФАЙЛ.fil", "FILE.fil"}},
    kPictureOption,
    kShowOption,
    {"test", {"выполнить @тестирование вместо главного алгоритма", "run @тестирование instead of the main algorithm"}},
    {"max-steps", {"остановиться после стольких шагов", "stop after this many steps"}, ValueKind::Number, {"N", "N"}},
    {"seed",
     {"одни и те же случайные числа при каждом запуске", "the same random numbers on every run"},
     ValueKind::Number,
     {"N", "N"}},
    {"allow",
     {"разрешить программе работать с файлами и в этой папке", "let the program use files in this folder too"},
     ValueKind::InputFile,
     {"ПАПКА", "FOLDER"},
     "",
     true},
    {"quiet", {"только вывод программы и ошибки", "only the program's output, and errors"}},
    kJsonOption,
    kStrictOption,
    kEncodingOption,
};

bool usesRobot(const Compilation& compilation) {
  const std::vector<Executor>& used = compilation.program->executors;
  return std::any_of(used.begin(), used.end(),
                     [](Executor executor) { return executor == Executor::Robot || executor == Executor::Maze; });
}

ExitStatus exitStatusOfRun(const Outcome& outcome) {
  if (outcome.status == RunStatus::Ok) return ExitStatus::Success;
  return outcome.status == RunStatus::Limit ? ExitStatus::LimitReached : ExitStatus::WrongProgram;
}

/// One `kletka run`, from its files to its report.
class ProgramRun {
 public:
  ProgramRun(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        file_(loadProgram(arguments.operands().front(), arguments, Reach::Anywhere)),
        host_(console, DiskFileSystem(file_.path, arguments.values("allow")), arguments.number("seed", 0),
              printsJson()),
        options_{.limits = {.steps = arguments.number("max-steps", 1).value_or(kUnlimitedSteps)},
                 .test = arguments.has("test")} {
    if (arguments.has("field") || arguments.has("from")) loadEnvironment(arguments.required("field"));
    if (arguments.has("show")) requireTerminal();
    if (arguments.has("out")) requireNameFor(Executor::Robot, arguments.required("out"));
    // Opened first, so that a path that cannot be written is reported before a long run.
    if (arguments.has("out")) fieldFile_.emplace(arguments.required("out"));
    if (arguments.has("picture")) pictureFile_.emplace(arguments.required("picture"));
    file_.options.renamings = states_.renamings();
    compilation_ = compile(file_.text, file_.options);
    if (arguments.has("field") && compilation_.ok())
      requireFitFor(compilation_.program->executors, arguments.required("field"));
  }

  ExitStatus perform() {
    if (isTalkative()) showRepairs(console_, file_, compilation_);
    if (!compilation_.ok()) {
      if (printsJson()) {
        printJson(nullptr);
      } else {
        showCompileErrors(console_, file_, compilation_);
      }
      return ExitStatus::CompileError;
    }
    const std::optional<Outcome> ended = arguments_.has("show") ? show() : execute();
    if (!ended) return ExitStatus::Interrupted;
    const Outcome& outcome = *ended;
    replaceTangledTrail(scene_);
    if (printsJson()) {
      printJson(&outcome);
    } else {
      showOutcome(outcome);
    }
    saveFiles();
    return exitStatusOfRun(outcome);
  }

 private:
  bool printsJson() const { return arguments_.has("json"); }
  bool isTalkative() const { return !printsJson() && !arguments_.has("quiet"); }

  void loadEnvironment(const std::string& path) {
    const std::optional<Executor> executor = executorOfFile(path);
    if (executor && isPictured(*executor)) {
      states_.addEnvironment(path, readText(path, kMaxFieldFileBytes, arguments_));
    } else {
      scene_.field = loadField(path, arguments_).field;
    }
  }

  Outcome execute() {
    SceneRecorder recorder(scene_);
    RunOptions options = options_;
    if (usesRobot(compilation_) && (isTalkative() || pictureFile_)) options.observer = &recorder;
    Machine machine(*compilation_.bytecode, std::move(states_), host_, options);
    host_.drive(machine);
    recorder.finish(machine.outcome());
    states_ = machine.takeStates();
    return machine.outcome();
  }

  std::optional<Outcome> show() {
    std::optional<Outcome> outcome =
        showRun({file_, compilation_, options_, usesRobot(compilation_)}, scene_, states_, host_, console_);
    if (!outcome) console_.err().writeLine((host_.isMidLine() ? "\n" : "") + console_.word(msg::kShowLeftEarly));
    return outcome;
  }

  void printJson(const Outcome* outcome) {
    Stream& out = console_.out();
    out.writeLine(json::runLine({compilation_, scene_.field, outcome, host_.captured(), options_.test, &states_},
                                console_.language(), [&](std::string_view piece) { out.write(piece); }));
  }

  void showOutcome(const Outcome& outcome) {
    Stream& stream = console_.err();
    const bool drawsField = isTalkative() && usesRobot(compilation_);
    const bool showsMark = isTalkative() && outcome.mark;
    const bool drawsOthers = isTalkative() && states_.pictured() != nullptr;
    if (host_.isMidLine() && (outcome.error || drawsField || drawsOthers || showsMark || stream.isTerminal()))
      stream.writeLine();
    if (outcome.error) showProgramError(console_, *outcome.error, file_, compilation_);
    if (drawsField) {
      stream.write(console_.draw(scene_, stream));
      const Field& field = scene_.field;
      stream.writeLine(
          console_.word(Message(msg::kRunMoves, {{"moves", field.moves()}, {"painted", field.painted().size()}})));
    }
    for (const auto& [executor, state] : states_.all()) {
      if (!drawsOthers || !isPictured(executor)) continue;
      stream.write(Console::draw(state->draw(), stream));
      if (const std::optional<Message> summary = state->summary()) stream.writeLine(console_.word(*summary));
    }
    if (showsMark) stream.writeLine(console_.word(Message(msg::kRunMark, {{"mark", *outcome.mark}})));
  }

  std::string drawPicture() const {
    constexpr double kPixels = 720;
    std::vector<picture::DisplayList> lists;
    std::string description;
    for (const auto& [executor, state] : states_.all()) {
      if (!isPictured(executor)) continue;
      lists.push_back(state->draw());
      const std::optional<Message> summary = state->summary();
      if (summary) description += (description.empty() ? "" : " ") + summary->text(console_.language());
    }
    if (lists.empty() || usesRobot(compilation_)) return drawSvg(scene_, lists, {.language = console_.language()});
    return picture::drawSvg(lists, kPixels, description);
  }

  void saveFiles() {
    if (fieldFile_) fieldFile_->write(readingFile(arguments_.required("out"), [&] { return writeFil(scene_.field); }));
    if (pictureFile_) pictureFile_->write(drawPicture());
    if (fieldFile_) fieldFile_->commit();
    if (pictureFile_) pictureFile_->commit();
  }

  const Arguments& arguments_;
  Console& console_;
  ProgramFile file_;
  ConsoleHost host_;
  RunOptions options_;
  Scene scene_;
  ExecutorStates states_{scene_.field};
  std::optional<PendingFile> fieldFile_;
  std::optional<PendingFile> pictureFile_;
  Compilation compilation_;
};

ExitStatus runProgram(const Arguments& arguments, Console& console) { return ProgramRun(arguments, console).perform(); }

}  // namespace

constexpr Command kRunCommand{
    .name = "run",
    .summary = {"Выполнить программу и показать поле или рисунок.", "Run a program and show the field or the drawing."},
    .operands = {{"ПРОГРАММА", "PROGRAM"}, 1, 1},
    .options = kRunOptions,
    .example = "kletka run snake.kum --field room.fil --picture room.svg",
    .run = runProgram,
};

}  // namespace kletka::cli
