#include "verifier/authoring/task_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/lines.h"
#include "verifier/chain/chain_family.h"
#include "verifier/exercise/exercise.h"
#include "verifier/task/document.h"
#include "verifier/task/draw.h"
#include "verifier/task/filter.h"
#include "verifier/task/formula.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/listed_family.h"
#include "verifier/task/rules.h"
#include "verifier/task/solved_family.h"
#include "world/files/field_file.h"

namespace kletka::authoring {
namespace {

constexpr Phrase kUnknownsComment{"# Неизвестные: решение должно работать при любых их значениях.\n",
                                  "# The unknowns: an answer must work for all their values.\n"};
constexpr Phrase kExampleComment{"# Значения для рисунка.\n", "# The values for the picture.\n"};
constexpr Phrase kNoPartialComment{"# За неточное решение балл не даётся: иначе его получала бы и пустая программа.\n",
                                   "# No point for a near miss: an empty program would earn it too.\n"};
constexpr Phrase kNoSolutionComment{
    "# Впишите верное решение, и команда kletka task check докажет, что задача решается:\n"
    "# solution = \"\"\"\n# ...\n# \"\"\"\n",
    "# Add a right answer, and kletka task check will prove that the task can be solved:\n"
    "# solution = \"\"\"\n# ...\n# \"\"\"\n"};
constexpr Phrase kRoomComment{"# Комната. Клетки считаются с 0: x вправо, y вниз.\n",
                              "# A room. Cells count from 0: x rightwards, y downwards.\n"};
constexpr Phrase kEndlessComment{"# Бесконечное поле: x растёт вправо, y вниз.\n",
                                 "# An endless field: x grows rightwards, y downwards.\n"};
constexpr Phrase kWallsComment{"# У каждой клетки области стена с указанной стороны.\n",
                               "# Every cell of a region has a wall on that side.\n"};
constexpr Phrase kPaintComment{"# Закрасить нужно эти клетки и только их.\n", "# Paint these cells and no others.\n"};
constexpr Phrase kFinishComment{"# Здесь Робот должен остановиться.\n", "# The Robot must stop here.\n"};
constexpr Phrase kPaintedComment{"# Эти клетки закрашены с самого начала.\n",
                                 "# These cells are painted at the start.\n"};
constexpr Phrase kFinishAreaComment{"# Робот должен остановиться в любой из этих клеток.\n",
                                    "# The Robot must stop in any of these cells.\n"};
constexpr Phrase kOutputComment{"# Это число нужно напечатать.\n", "# The number to print.\n"};
constexpr Phrase kMatchComment{
    "# Что должно совпасть с решением: paint — закраска, robot — последняя клетка, output — вывод.\n",
    "# What must be as in the solution: paint, robot (the last cell), output.\n"};
constexpr Phrase kDrawingComment{"# Каждое поле записано как файл .fil.\n",
                                 "# Each field is written as a .fil file.\n"};
constexpr Phrase kChainComment{
    "# Поле состоит из звеньев: | значит «или», * — «сколько угодно раз», + — «хотя бы раз», ? — «может не быть».\n",
    "# A field is a row of pieces: | means \"or\", * \"any number of times\", + \"at least once\", ? \"perhaps\".\n"};
constexpr Phrase kExampleWordComment{"# Поле для рисунка.\n", "# The field for the picture.\n"};

/// A bare TOML key has no Cyrillic.
std::string keyFor(const std::string& name) {
  const bool isBare = std::all_of(name.begin(), name.end(), [](unsigned char c) { return c < 0x80; });
  return isBare ? name : '"' + name + '"';
}

using task::escapeToml;

class TaskWriter {
 public:
  TaskWriter(const Task& task, Language language)
      : task_(task),
        chain_(dynamic_cast<const chain::ChainFamily*>(&task::describedFamilyOf(task))),
        listed_(dynamic_cast<const task::ListedFamily*>(task.family.get())),
        language_(language) {
    if (!chain_ && !listed_ && !task.exercise)
      takeUp(dynamic_cast<const task::LinearFamily&>(task::describedFamilyOf(task)).layout());
  }

  std::string write(const std::vector<Message>& notes) {
    text_ = fmt::format("format = {}\ntitle = \"{}\"\ntext = \"\"\"\n{}\"\"\"\n", needsFormat2() ? 2 : 1,
                        escapeToml(task_.title, false), escapeToml(task_.text, true));
    if (!task_.topic.empty()) text_ += fmt::format("topic = \"{}\"\n", escapeToml(task_.topic, false));
    if (!task_.partial) add(kNoPartialComment, "partial = false\n");
    if (task_.exercise) return finishExercise();
    writeAllowed();
    writeMatch();
    text_ += '\n';
    if (chain_) {
      writeChain();
    } else if (!listed_) {
      writeUnknowns(notes);
    }
    if (!listed_) text_ += '\n';
    writeSolution();
    writeRules();
    if (chain_) {
      for (const chain::Piece& piece : chain_->chain().pieces) writePiece(piece);
    } else if (!task_.tests.empty()) {
      for (const TaskTest& test : task_.tests) writeTest(test);
    } else if (listed_) {
      for (const task::ListedField& field : listed_->fields()) writeListed(field);
    } else {
      writeField();
      if (!task_.match.any()) text_ += "\n[goal]\n";
      writeGoal("");
    }
    return text_;
  }

 private:
  void writeSolution() {
    text_ += task_.solution.empty() ? std::string(kNoSolutionComment.in(language_))
                                    : fmt::format("solution = \"\"\"\n{}\"\"\"\n", escapeToml(task_.solution, true));
  }

  std::string finishExercise() {
    text_ += fmt::format("executor = \"{}\"\n\n", nameOf(task_.exercise->executor()));
    writeSolution();
    writeRules();
    return text_ + '\n' + task_.exercise->writeTables();
  }

  void takeUp(const task::Layout& layout) {
    layout_ = layout;
    names_ = task::unknownNames(layout);
    if (layout.hasDraws) names_.pop_back();
  }

  bool needsFormat2() const {
    const auto isFiltered = [](const task::Region& cells) { return !cells.where.empty(); };
    const auto isFilteredWall = [&](const task::Wall& wall) { return isFiltered(wall.cells); };
    return task_.exercise || chain_ != nullptr || listed_ != nullptr || task_.match.any() || !task_.rules.empty() ||
           !layout_.painted.empty() || !layout_.finishArea.empty() || layout_.output || !layout_.readings.empty() ||
           layout_.paintIsFree || std::any_of(layout_.paint.begin(), layout_.paint.end(), isFiltered) ||
           std::any_of(layout_.walls.begin(), layout_.walls.end(), isFilteredWall);
  }

  /// Each comment is given once, however many pieces have its key.
  void add(const Phrase& comment, std::string_view lines) {
    if (explained_.insert(&comment).second) text_ += comment.in(language_);
    text_ += lines;
  }

  std::string expression(const task::Affine& value, std::string_view counter = "") const {
    return toText(value, names_, counter);
  }

  std::string range(const task::Range& values, std::string_view counter) const {
    const std::string low = expression(values.low, counter);
    return values.low == values.high ? low : low + ".." + expression(values.high, counter);
  }

  std::string point(const std::string& key, const task::Point& cell) const {
    return fmt::format("{} = {{ x = \"{}\", y = \"{}\" }}\n", key, expression(cell.x), expression(cell.y));
  }

  std::string region(const task::Region& cells, std::string_view firstKey) const {
    const std::string counter = cells.each ? cells.each->name : "";
    const std::string each = cells.each
                                 ? fmt::format("each = \"{} = {}..{}\", ", counter, expression(cells.each->range.low),
                                               expression(cells.each->range.high))
                                 : "";
    return fmt::format("  {{ {}{}x = \"{}\", y = \"{}\"{} }},\n", firstKey, each, range(cells.x, counter),
                       range(cells.y, counter), where(cells.where, counter));
  }

  std::string where(const task::Filter& filter, std::string_view counter) const {
    const std::vector<std::string> texts = conditionTexts(filter, {names_, counter});
    if (texts.empty()) return "";
    return ", where = " +
           (texts.size() == 1 ? '"' + texts.front() + '"' : fmt::format("[\"{}\"]", fmt::join(texts, "\", \"")));
  }

  void writeRegions(const Phrase& comment, std::string_view key, const std::vector<task::Region>& regions) {
    std::string rows;
    for (const task::Region& cells : regions) rows += region(cells, "");
    if (!rows.empty()) add(comment, fmt::format("{} = [\n{}]\n", key, rows));
  }

  void writeAllowed() {
    std::vector<std::string_view> names(task_.allow.size());
    std::transform(task_.allow.begin(), task_.allow.end(), names.begin(), [](Executor each) { return nameOf(each); });
    if (!names.empty()) text_ += fmt::format("allow = [\"{}\"]\n", fmt::join(names, "\", \""));
  }

  void writeMatch() {
    const Match& match = task_.match;
    std::vector<std::string_view> names;
    if (match.paint) names.emplace_back("paint");
    if (match.robot) names.emplace_back("robot");
    if (match.output) names.emplace_back("output");
    if (match.any()) add(kMatchComment, fmt::format("match = [\"{}\"]\n", fmt::join(names, "\", \"")));
  }

  void writeRules() {
    const Rules& rules = task_.rules;
    if (rules.empty()) return;
    text_ += "\n[require]\n";
    for (const auto& [key, constructs] : {std::pair("use", &rules.use), std::pair("avoid", &rules.avoid)}) {
      std::vector<std::string_view> names(constructs->size());
      std::transform(constructs->begin(), constructs->end(), names.begin(), task::constructName);
      if (!names.empty()) text_ += fmt::format("{} = [\"{}\"]\n", key, fmt::join(names, "\", \""));
    }
    if (rules.maxCommands) text_ += fmt::format("max_commands = {}\n", *rules.maxCommands);
  }

  void writeTest(const TaskTest& test) {
    text_ += fmt::format("\n[[test]]\ninput = \"\"\"\n{}\"\"\"\noutput = \"\"\"\n{}\"\"\"\n",
                         escapeToml(test.input, true), escapeToml(test.output, true));
  }

  /// The goal is drawn as marks and Б where they can say it all.
  void writeListed(const task::ListedField& field) {
    const task::Instance& instance = field.instance;
    const bool isDrawn = !instance.output && !instance.paintIsFree && !task_.match.any() &&
                         task::extentOf(posed(field)).joinedWith(instance.field.bounds()) == instance.field.bounds();
    text_ += '\n';
    add(kDrawingComment, "[[drawing]]\n");
    if (!field.name.empty()) text_ += fmt::format("name = \"{}\"\n", escapeToml(field.name, false));
    if (field.endless) text_ += "endless = true\n";
    text_ += "fil = \"\"\"\n";
    const std::string fil = writeFil(isDrawn ? task::labelledField(instance) : instance.field);
    for (const std::string_view line : splitLines(fil)) {
      if (!line.empty() && !line.starts_with(';')) text_ += escapeToml(line, false) + '\n';
    }
    text_ += "\"\"\"\n";
    if (isDrawn || task_.match.any()) return;

    task::Layout goal;
    const auto regionOf = [](Rect cells) { return task::Region{{cells.left, cells.right}, {cells.top, cells.bottom}}; };
    std::transform(instance.goal.begin(), instance.goal.end(), std::back_inserter(goal.paint), regionOf);
    std::transform(instance.finishArea.begin(), instance.finishArea.end(), std::back_inserter(goal.finishArea),
                   regionOf);
    if (instance.finish) goal.finish = task::Point{instance.finish->x, instance.finish->y};
    goal.paintIsFree = instance.paintIsFree;
    takeUp(goal);
    writeGoal("goal.");
    if (instance.output) text_ += fmt::format("goal.output = \"{}\"\n", escapeToml(*instance.output, false));
  }

  void writeUnknowns(const std::vector<Message>& notes) {
    std::string rows;
    std::vector<std::string> example;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const task::Unknown& unknown = layout_.unknowns[i];
      const std::string bounds = fmt::format("\"{} = {}..{}\",", unknown.name, expression(unknown.low),
                                             unknown.high ? expression(*unknown.high) : "");
      rows +=
          i < notes.size() ? fmt::format("  {:<14} # {}\n", bounds, notes[i].text(language_)) : "  " + bounds + '\n';
      if (layout_.example) example.push_back(fmt::format("{} = {}", keyFor(unknown.name), (*layout_.example)[i]));
    }
    if (layout_.hasDraws && layout_.example)
      example.push_back(fmt::format("{} = {}", task::kDrawName, layout_.example->back()));
    add(kUnknownsComment, "unknown = [\n" + rows + "]\n");
    if (!example.empty()) add(kExampleComment, fmt::format("example = {{ {} }}\n", fmt::join(example, ", ")));
  }

  void writeField() {
    text_ += '\n';
    add(layout_.room ? kRoomComment : kEndlessComment, "[field]\n");
    if (layout_.room) {
      text_ += fmt::format("width = \"{}\"\nheight = \"{}\"\n", expression(layout_.room->width),
                           expression(layout_.room->height));
    }
    text_ += point("robot", layout_.start);
    writeDrawing();
  }

  void writeDrawing() {
    std::string rows;
    for (const task::Wall& wall : layout_.walls) {
      rows += region(wall.cells, fmt::format("side = \"{}\", ", task::sideName(wall.side)));
    }
    if (!rows.empty()) add(kWallsComment, "walls = [\n" + rows + "]\n");
    writeRegions(kPaintedComment, "painted", layout_.painted);
    for (const task::Gauge gauge : {task::Gauge::Radiation, task::Gauge::Temperature}) {
      rows.clear();
      for (const task::Readings& readings : layout_.readings) {
        if (readings.gauge == gauge)
          rows += region(readings.cells, fmt::format("value = \"{}\", ", range(readings.values, "")));
      }
      if (!rows.empty()) text_ += fmt::format("{} = [\n{}]\n", gaugeName(gauge), rows);
    }
  }

  void writeGoal(const std::string& prefix) {
    if (layout_.paintIsFree) text_ += prefix + "paint = \"any\"\n";
    if (const std::optional<task::Summary>& summary = layout_.summary) {
      add(kOutputComment, fmt::format("output = {{ {} = \"{}\"{} }}\n", statisticName(summary->statistic),
                                      gaugeName(summary->gauge), where(summary->where, "")));
    }
    writeRegions(kPaintComment, prefix + "paint", layout_.paint);
    if (layout_.finish) add(kFinishComment, point(prefix + "robot", *layout_.finish));
    writeRegions(kFinishAreaComment, prefix + "robot", layout_.finishArea);
    if (layout_.output) add(kOutputComment, fmt::format("{}output = \"{}\"\n", prefix, expression(*layout_.output)));
  }

  void writeChain() {
    const chain::Chain& chain = chain_->chain();
    add(kChainComment, fmt::format("chain = \"{}\"\n", escapeToml(chain.expression, false)));
    if (chain.example) add(kExampleWordComment, fmt::format("example = \"{}\"\n", chain_->spell(*chain.example)));
  }

  void writePiece(const chain::Piece& piece) {
    takeUp(piece.layout);
    text_ += fmt::format("\n[piece.{}]\n", keyFor(piece.name));
    if (!piece.title.empty()) text_ += fmt::format("title = \"{}\"\n", escapeToml(piece.title, false));
    if (!names_.empty()) writeUnknowns({});
    if (piece.hasStart) text_ += point("robot", layout_.start);
    writeDrawing();
    if (piece.next.x != 1 || piece.next.y != 0) text_ += point("next", piece.next);
    writeGoal("goal.");
  }

  const Task& task_;
  const chain::ChainFamily* chain_;  ///< Both are null for a linear family.
  const task::ListedFamily* listed_;
  task::Layout layout_;  ///< Of the field, or of the piece being written.
  std::set<const Phrase*> explained_;
  std::vector<std::string> names_;
  Language language_;
  std::string text_;
};

}  // namespace

std::string writeTask(const Task& task, Language language, const std::vector<Message>& notes) {
  return TaskWriter(task, language).write(notes);
}

}  // namespace kletka::authoring
