#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <system_error>
#include <variant>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/commands/environment_files.h"
#include "app/cli/commands/messages.h"
#include "app/cli/commands/verify_report.h"
#include "app/cli/framework/arguments.h"
#include "app/cli/framework/console.h"
#include "app/cli/framework/inputs.h"
#include "app/cli/framework/options.h"
#include "app/cli/system/files.h"
#include "base/diagnostic.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/utf.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/exercise/exercise.h"
#include "verifier/json/results.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"
#include "verifier/task/rules.h"
#include "verifier/verdict/particulars.h"
#include "world/files/field_file.h"

namespace kletka::cli {
namespace {

constexpr Option kTaskShowOptions[] = {
    {"set",
     {"другие длины: a=5 или a=5,b=2", "other lengths: a=5 or a=5,b=2"},
     ValueKind::Text,
     {"ИМЯ=N", "NAME=N"},
     "",
     true},
    {"word",
     {"другое поле цепочки: \"first wall*3 last\"", "another field of a chain: \"first wall*3 last\""},
     ValueKind::Text,
     {"ЗВЕНЬЯ", "PIECES"}},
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

/// What --word or --set asks for; the other unknowns stay as near to the example as they then can.
FieldId fieldToShow(const Task& task, const Arguments& arguments) {
  arguments.refuseTogether("word", "set");
  if (const auto word = arguments.value("word")) return task.family->named(*word);
  if (task.family->overview().isChain && arguments.has("set")) {
    throw InputError(Message(msg::kTaskSetOnChain, {{"word", task.family->wordFor(task.family->example())}}));
  }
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
  for (const Message& rule : task::describeRules(task.rules)) out.writeLine(console.word(rule));
  if (task.exercise) {
    const std::string facts = console.word(task.exercise->statement());
    for (const std::string_view line : wrapped(facts, std::min(out.size().columns, kLongestLine)))
      out.writeLine(out.style()(Ink::Faint, line));
  }
  out.writeLine();
  if (task.tests.empty()) out.write(console.draw(task::sceneOf(instance), out));
  out.write(particularsText(readingsOf(instance.field), console.language()));
  out.write(particularsText(particularsOf(instance), console.language()));
  if (const int listed = task.family->overview().listed; listed > 1) {
    const Wording& which = task.tests.empty() ? msg::kTaskShowListed : msg::kTaskShowTest;
    out.writeLine(console.word(Message(which, {{"values", task.family->describe(instance.id)}, {"count", listed}})));
  }
  if (task.family->overview().listed > 0) return;
  if (!task.family->overview().varies) return;
  out.writeLine(console.word(Message(msg::kTaskShowValues, {{"values", task.family->describe(instance.id)}})));
}

std::string startAndGoalPicture(const task::Instance& instance, Console& console) {
  constexpr Coord kMostPaintedCells = 1'000'000;
  Scene start = task::sceneOf(instance);
  if (start.picture) return drawSvg(start, {.language = console.language()});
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
  if (!task.tests.empty() && (arguments.has("out") || arguments.has("picture"))) throw InputError(msg::kTaskHasNoField);
  if (const auto path = arguments.value("out")) {
    requireNameFor(task.exercise ? task.exercise->executor() : Executor::Robot, *path);
    writeFile(*path, task.exercise ? exercise::environmentOf(*task.exercise) : writeFil(task::labelledField(instance)));
  }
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

}  // namespace

constexpr Command kTaskShowCommand{
    .name = "task show",
    .summary = {"Показать условие задачи и рисунок.", "Show a task's statement and picture."},
    .operands = {kTaskOption.placeholder, 1, 1, ValueKind::Task},
    .options = kTaskShowOptions,
    .example = "kletka task show wall-gap --set a=5 --turn 90 --picture task.svg --out task.fil",
    .run = showTask,
};

}  // namespace kletka::cli
