#include "verifier/task/reader.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/chain/chain_reader.h"
#include "verifier/exercise/exercise.h"
#include "verifier/task/document.h"
#include "verifier/task/draw.h"
#include "verifier/task/layout_reader.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/listed_reader.h"
#include "verifier/task/messages.h"
#include "verifier/task/rules.h"
#include "verifier/task/solved_family.h"
#include "verifier/task/suggestion.h"

namespace kletka::task {
namespace {

Executor readExecutor(const Entry& entry) {
  std::vector<std::string> known;
  for (const Executor executor : importableExecutors()) {
    if (entry.asText() == nameOf(executor)) return executor;
    known.emplace_back(nameOf(executor));
  }
  entry.fail(Message(msg::kTaskBadExecutor, {{"name", shortened(entry.text)}, {"known", joinedWithCommas(known)}}));
}

/// A newer format may have keys that we would otherwise call unknown, so this comes first.
int readFormat(const Entry& root) {
  const Entry* format = root.find("format");
  if (!format) return 1;
  if (format->asInteger() >= 1 && format->number <= kFormat) return static_cast<int>(format->number);
  const Wording& cause = format->number > kFormat ? msg::kTaskNewerFormat : msg::kTaskBadFormat;
  format->fail(Message(cause, {{"format", format->number}, {"known", kFormat}}));
}

Match readMatch(const Entry& list) {
  Match match;
  for (const Entry& item : list.asList()) {
    if (!match.add(item.asText())) item.fail(Message(msg::kTaskBadMatch, {{"name", shortened(item.text)}}));
  }
  if (!match.any()) list.fail(Message(msg::kTaskEmptyList, {{"key", list.key}}));
  return match;
}

/// The keys that a task of any kind may have.
void readStatement(const Entry& root, int format, Task& task) {
  if (const Entry* title = root.find("title")) task.title = trimmed(title->asText());
  if (const Entry* text = root.find("text")) task.text = trimmed(text->asText());
  if (const Entry* topic = root.find("topic")) task.topic = trimmed(topic->asText());
  if (const Entry* solution = root.find("solution")) task.solution = solution->asText();
  if (const Entry* partial = root.find("partial")) task.partial = partial->asFlag();
  if (const Entry* allow = root.find("allow")) {
    for (const Entry& name : allow->asList()) task.allow.push_back(readExecutor(name));
  }
  for (const char* key : {"require", "match"}) requireFormat2(root.find(key), format);
  if (const Entry* rules = root.find("require")) task.rules = readRules(*rules);
  if (const Entry* match = root.find("match")) task.match = readMatch(*match);
}

/// Reads a family that has a field for each choice of the unknowns.
class LinearReader {
 public:
  explicit LinearReader(int format) : reader_(format, LayoutReader::Extent::WholeField) {}

  Layout read(const Entry& root) && {
    expectTaskKeys(root, {"unknown", "example", "field", "goal"});
    if (const Entry* list = root.find("unknown")) reader_.readUnknowns(*list);
    const Entry* field = root.find("field");
    if (!field) throw InputError(msg::kTaskNoField, 1);
    readField(*field);
    if (const Entry* goal = root.find("goal")) reader_.readGoal(*goal);
    checkGeometry(*field);
    if (const Entry* example = root.find("example")) readExample(*example);
    return std::move(layout_);
  }

 private:
  void readField(const Entry& field) {
    field.expectKeys({"width", "height", "robot", "walls", "painted", "radiation", "temperature"});
    reader_.readRoom(field);
    layout_.start = reader_.readPoint(field.require("robot"));
    reader_.readDrawing(field);
    reader_.readReadings(field);
  }

  /// Refuses the task if `measure` is negative on any field.
  void requireEverywhere(const Affine& measure, const Wording& otherwise, int line) const {
    const std::optional<Values> breach = onLine(line, [&] { return Bounds(layout_.unknowns, {-measure - 1}).least(); });
    if (breach)
      throw InputError(Message(otherwise, {{"field", LinearFamily(layout_).onField(FieldId(*breach))}}), line);
  }

  void requireInside(const Room& room, const Point& point, const Wording& otherwise) const {
    for (const Affine& margin : {point.x, point.y, room.width - point.x - 1, room.height - point.y - 1}) {
      requireEverywhere(margin, otherwise, point.line);
    }
  }

  void checkGeometry(const Entry& field) const {
    if (layout_.room) {
      requireEverywhere(layout_.room->width - 1, msg::kTaskEmptyRoom, field.require("width").line);
      requireEverywhere(layout_.room->height - 1, msg::kTaskEmptyRoom, field.require("height").line);
      requireInside(*layout_.room, layout_.start, msg::kTaskStartOutside);
      if (layout_.finish) requireInside(*layout_.room, *layout_.finish, msg::kTaskFinishOutside);
    }
    const Values least = Bounds(layout_.unknowns).pick({});
    onLine(lineOfOversizedRegion(least).value_or(field.line),
           [&] { return LinearFamily(layout_).instantiate(FieldId(least)); });
  }

  std::optional<int> lineOfOversizedRegion(const Values& values) const {
    std::vector<Region> regions = layout_.paint;
    regions.insert(regions.end(), layout_.painted.begin(), layout_.painted.end());
    regions.insert(regions.end(), layout_.finishArea.begin(), layout_.finishArea.end());
    for (const Wall& wall : layout_.walls) regions.push_back(wall.cells);
    const auto repeats = [&](const Region& region) {
      return region.each ? (region.each->range.high - region.each->range.low).at(values) : 0;
    };
    const auto most = std::max_element(regions.begin(), regions.end(), [&](const Region& left, const Region& right) {
      return repeats(left) < repeats(right);
    });
    if (most == regions.end() || repeats(*most) <= 0) return std::nullopt;
    return most->line;
  }

  void readExample(const Entry& example) {
    example.expectKeys(unknownNames(layout_));
    Values values;
    for (const std::string& name : reader_.names()) values.push_back(example.require(name).asInteger());
    if (layout_.hasDraws) values.push_back(example.find(kDrawName) ? example.require(kDrawName).asInteger() : 1);
    const LinearFamily family(layout_);
    const FieldId field(values);
    if (!Bounds(layout_.unknowns).contains(values)) {
      example.fail(Message(msg::kTaskValuesOutside, {{"values", family.describe(field)}}));
    }
    onLine(example.line, [&] { return family.instantiate(field); });
    layout_.example = std::move(values);
  }

  LayoutReader reader_;
  Layout& layout_ = reader_.layout();
};

/// A kind of task other than the linear one, and the key that tells it. Its reader gets the task with the statement
/// read, calls `expectTaskKeys`, and sets the family.
struct TaskKind {
  std::string_view key;
  void (*read)(const Entry& root, Task& task);
};

void readFamily(const Entry& root, int format, Task& task) {
  const std::vector<TaskKind> kinds{
      {"chain", chain::readChain},
      {"executor", exercise::readExercise},
      {"test", readTests},
      {"drawing", readDrawings},
  };
  for (const TaskKind& kind : kinds) {
    if (const Entry* key = root.find(kind.key)) {
      requireFormat2(key, format);
      return kind.read(root, task);
    }
  }
  task.family = std::make_shared<LinearFamily>(LinearReader(format).read(root));
}

/// Listed fields have their goals already.
void takeGoalsFromSolution(const Entry& root, Task& task) {
  if (!task.match.any() || (!root.find("field") && !root.find("chain"))) return;
  const Overview overview = task.family->overview();
  if (root.find("goal") || overview.asksForPaint || overview.asksForFinish || overview.asksForOutput)
    root.require("match").fail(msg::kTaskGoalBesideMatch);
  const Entry* solution = root.find("solution");
  task.family = onLine((solution ? *solution : root.require("match")).line,
                       [&] { return std::make_shared<SolvedFamily>(task.family, Solution(task, task.match)); });
}

}  // namespace

Task readTask(std::string_view bytes, std::string name, std::optional<Encoding> encoding) {
  if (bytes.size() > kMaxTaskBytes) throw InputError(Message(msg::kTaskFileTooLarge, {{"limit", kMaxTaskBytes >> 10}}));
  const Entry root = parseDocument(decodeText(bytes, encoding));
  const int format = readFormat(root);
  Task task;
  readStatement(root, format, task);
  readFamily(root, format, task);
  takeGoalsFromSolution(root, task);
  task.name = std::move(name);
  if (task.title.empty()) task.title = task.name;
  return task;
}

}  // namespace kletka::task
