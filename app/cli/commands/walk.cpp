#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "app/cli/commands.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/walk_league.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/show/player.h"
#include "app/cli/show/show.h"
#include "app/cli/system/interrupt.h"
#include "world/walk/maze_walk.h"

namespace kletka::cli {
namespace {

constexpr Option kWalkOptions[] = {
    kFromOption,
    kPictureOption,
    kShowOption,
    {"max-steps", {"остановиться после стольких ходов", "stop after this many moves"}, ValueKind::Number, {"N", "N"}},
    {"quiet", {"только ответ, без рисунка", "only the answer, with no picture"}},
    {"report",
     {"сохранить таблицу мест: .html, .csv или .jsonl", "save the league table: .html, .csv or .jsonl"},
     ValueKind::OutputFile,
     kFilePlaceholder,
     {},
     true},
    kJsonOption,
    kEncodingOption,
};

WalkRule walkRuleNamed(const std::string& name) {
  return static_cast<WalkRule>(std::find(std::begin(kWalkRuleNames), std::end(kWalkRuleNames), name) - kWalkRuleNames);
}

/// Shows the moves made so far on one line of a terminal, which it rewrites and at last wipes.
class WalkProgress {
 public:
  WalkProgress(Console& console, bool wanted) : console_(console), wanted_(wanted && acceptsEscapeCodes(stderr)) {}

  void show(std::int64_t moves) {
    if (!wanted_ || moves == 0 || std::chrono::steady_clock::now() < due_) return;
    due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    shown_ = true;
    rewrite(console_.word(Message(msg::kWalkProgress, {{"millions", moves / 1'000'000}})));
  }

  void wipe() {
    if (shown_) rewrite("");
  }

 private:
  void rewrite(const std::string& text) {
    console_.err().write("\r" + text + "\x1b[K");
    console_.err().flush();
  }

  Console& console_;
  bool wanted_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point due_;
};

/// One `kletka walk`, from its file to its answer.
class WalkCommand {
 public:
  WalkCommand(const Arguments& arguments, Console& console)
      : arguments_(arguments),
        console_(console),
        rule_(walkRuleNamed(arguments.operands().front())),
        maxMoves_(arguments.number("max-steps", 1).value_or(INT64_MAX)) {
    FieldFile file = loadField(arguments.operands().back(), arguments);
    scene_.field = std::move(file.field);
    format_ = file.format;
    if (arguments.has("show")) requireTerminal();
    if (arguments.has("picture")) pictureFile_.emplace(arguments.required("picture"));
  }

  ExitStatus perform() {
    if (arguments_.has("show") && !show()) return reportInterrupt();
    const CatchInterrupt catchInterrupt;
    const WalkStatus status = rule_ == WalkRule::Bug ? walkBug() : walkHand();
    if (printsJson()) finishJson(status);
    if (interrupted()) return reportInterrupt();
    if (status != WalkStatus::AtExit) scene_.finish = exitCell(scene_.field);
    if (!printsJson()) finishText(status);
    if (pictureFile_) {
      pictureFile_->write(drawSvg(scene_, {.language = console_.language()}));
      pictureFile_->commit();
    }
    return status == WalkStatus::Walking ? ExitStatus::LimitReached : ExitStatus::Success;
  }

 private:
  bool printsJson() const { return arguments_.has("json"); }

  /// Animates the walk. The bug's walk may be very long, so its result is kept; a hand rule's walk is made again
  /// afterwards, because its path could not be printed while the screen was taken.
  bool show() {
    Field field = scene_.field;
    const std::string title = fromPath(toPath(arguments_.operands().back()).filename());
    const bool finished = showWalk(field, rule_, maxMoves_, title, console_);
    if (rule_ == WalkRule::Bug || !finished) scene_.field = std::move(field);
    return finished;
  }

  WalkStatus walkBug() {
    MazeWalk walk(scene_, rule_, maxMoves_);
    WalkProgress progress(console_, !arguments_.has("quiet"));
    while (!walk.isOver() && !interrupted()) {
      progress.show(scene_.field.moves());
      walk.advance(walk.slice());
    }
    progress.wipe();
    return walk.status();
  }

  /// Prints the path as it goes, since a long one would not fit in memory.
  WalkStatus walkHand() {
    const Field& field = scene_.field;
    MazeWalk walk(scene_, rule_, maxMoves_);
    if (printsJson()) console_.out().write(R"({"path":[)");
    printCell(field.robot(), true);
    while (!walk.isOver() && !interrupted()) {
      walk.advance(1);
      if (!field.isOutside()) printCell(field.robot(), false);
    }
    return walk.status();
  }

  void printCell(Cell cell, bool first) {
    if (printsJson()) {
      console_.out().write(fmt::format("{}[{},{}]", first ? "" : ",", cell.y + 1, cell.x + 1));
    } else {
      console_.out().writeLine(fmt::format("{}{}{}", cell.y + 1, format_ == FieldFormat::Izp ? ',' : ' ', cell.x + 1));
    }
  }

  std::int64_t answer(WalkStatus status) const { return status == WalkStatus::NoExit ? -1 : scene_.field.moves(); }

  /// For a hand rule, `walkHand` has already opened the JSON object and its `path`.
  void finishJson(WalkStatus status) {
    console_.out().write(rule_ == WalkRule::Bug ? "{" : "],");
    console_.out().writeLine(
        fmt::format(R"("status":"{}","moves":{}}})", interrupted() ? "interrupted" : codeOf(status), answer(status)));
  }

  void finishText(WalkStatus status) {
    if (rule_ == WalkRule::Bug) {
      if (status != WalkStatus::Walking) console_.out().writeLine(std::to_string(answer(status)));
    } else if (status != WalkStatus::Walking && format_ != FieldFormat::Izp) {
      console_.out().writeLine(status == WalkStatus::AtExit ? "out" : "no_exit");
    }
    const bool quiet = arguments_.has("quiet");
    Stream& stream = console_.err();
    if (!quiet) stream.write(console_.draw(scene_, stream));
    if (!quiet || status == WalkStatus::Walking) stream.writeLine(console_.word(summary(status)));
  }

  Message summary(WalkStatus status) const {
    if (status == WalkStatus::NoExit) return rule_ == WalkRule::Bug ? msg::kWalkExitUnreachable : msg::kWalkGoesRound;
    return {status == WalkStatus::AtExit ? msg::kWalkAtExit : msg::kWalkOutOfMoves, {{"moves", scene_.field.moves()}}};
  }

  ExitStatus reportInterrupt() {
    console_.err().writeLine(console_.word(Message(msg::kWalkInterrupted, {{"moves", scene_.field.moves()}})));
    return ExitStatus::Interrupted;
  }

  const Arguments& arguments_;
  Console& console_;
  WalkRule rule_;
  std::int64_t maxMoves_;
  Scene scene_;
  FieldFormat format_ = FieldFormat::Fil;
  std::optional<PendingFile> pictureFile_;
};

ExitStatus walkMaze(const Arguments& arguments, Console& console) {
  return wantsLeague(arguments) ? holdLeague(arguments, console) : WalkCommand(arguments, console).perform();
}

}  // namespace

constexpr Command kWalkCommand{
    .name = "walk",
    .summary = {"Пройти лабиринт жуком или рукой; по папке — таблица мест.",
                "Walk a maze by the bug's or a hand's rule; rank a folder of them."},
    .operands = {{"bug|right|left ЛАБИРИНТ...", "bug|right|left MAZE..."},
                 2,
                 kAnyNumber,
                 ValueKind::InputFile,
                 "bug|right|left"},
    .options = kWalkOptions,
    .example = "kletka walk bug INPUT.TXT > OUTPUT.TXT",
    .run = walkMaze,
};

}  // namespace kletka::cli
