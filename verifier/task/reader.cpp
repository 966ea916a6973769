#include "verifier/task/reader.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/document.h"
#include "verifier/task/formula.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/messages.h"
#include "verifier/task/suggestion.h"

namespace kletka::task {
namespace {

/// Returns `read()`, placing any InputError that has no line yet on this one.
template <typename Read>
auto onLine(int line, Read&& read) {
  try {
    return read();
  } catch (const InputError& error) {
    if (error.diagnostic().span.line != 0) throw;
    throw InputError(error.diagnostic().message, line);
  }
}

template <typename Parse>
auto readFormula(const Entry& entry, Parse parse, Scope scope) {
  return onLine(entry.line, [&] { return parse(entry.asFormula(), scope); });
}

const std::vector<Entry>& itemsOf(const Entry& list, std::size_t limit) {
  const std::vector<Entry>& items = list.asList();
  if (items.size() > limit) items[limit].fail(Message(msg::kTaskListTooLong, {{"key", list.key}, {"limit", limit}}));
  return items;
}

Side readSide(const Entry& entry) {
  for (const Side side : kSides) {
    if (entry.asText() == sideName(side)) return side;
  }
  entry.fail(Message(msg::kTaskBadSide, {{"side", shortened(entry.text)}}));
}

Executor readExecutor(const Entry& entry) {
  std::vector<std::string> known;
  for (const Executor executor : importableExecutors()) {
    if (entry.asText() == nameOf(executor)) return executor;
    known.emplace_back(nameOf(executor));
  }
  entry.fail(Message(msg::kTaskBadExecutor, {{"name", shortened(entry.text)}, {"known", joinedWithCommas(known)}}));
}

/// A newer format may have keys that we would otherwise call unknown, so this comes first.
void checkFormat(const Entry& root) {
  const Entry* format = root.find("format");
  if (!format || format->asInteger() == kFormat) return;
  const Wording& cause = format->number > kFormat ? msg::kTaskNewerFormat : msg::kTaskBadFormat;
  format->fail(Message(cause, {{"format", format->number}, {"known", kFormat}}));
}

class TaskReader {
 public:
  Task read(const Entry& root) && {
    checkFormat(root);
    root.expectKeys({"format", "title", "text", "unknown", "example", "solution", "partial", "allow", "field", "goal"});
    readStatement(root);
    if (const Entry* list = root.find("unknown")) readUnknowns(*list);
    const Entry* field = root.find("field");
    if (!field) throw InputError(msg::kTaskNoField, 1);
    readField(*field);
    if (const Entry* goal = root.find("goal")) readGoal(*goal);
    checkGeometry(*field);
    if (const Entry* example = root.find("example")) readExample(*example);
    task_.family = std::make_shared<LinearFamily>(std::move(layout_));
    return std::move(task_);
  }

 private:
  void readStatement(const Entry& root) {
    if (const Entry* title = root.find("title")) task_.title = trimmed(title->asText());
    if (const Entry* text = root.find("text")) task_.text = trimmed(text->asText());
    if (const Entry* solution = root.find("solution")) task_.solution = solution->asText();
    if (const Entry* partial = root.find("partial")) task_.partial = partial->asFlag();
    if (const Entry* allow = root.find("allow")) {
      for (const Entry& name : allow->asList()) task_.allow.push_back(readExecutor(name));
    }
  }

  void readUnknowns(const Entry& list) {
    for (const Entry& item : itemsOf(list, kMaxUnknowns)) {
      layout_.unknowns.push_back(readFormula(item, parseDefinition, {names_}));
      layout_.unknowns.back().line = item.line;
      names_.push_back(layout_.unknowns.back().name);
    }
    if (onLine(list.line, [&] { return Bounds(layout_.unknowns).least(); })) return;

    // Blames the first unknown that has no room.
    std::vector<Unknown> leading;
    for (const Entry& item : list.items) {
      leading.push_back(layout_.unknowns[leading.size()]);
      if (onLine(item.line, [&] { return Bounds(leading).least(); })) continue;
      item.fail(Message(msg::kTaskEmptyFamily, {{"formula", shortened(item.text)}}));
    }
  }

  void readField(const Entry& field) {
    field.expectKeys({"width", "height", "robot", "walls"});
    if (field.find("width") || field.find("height")) {
      layout_.room = Room{readExpression(field.require("width")), readExpression(field.require("height"))};
    }
    layout_.start = readPoint(field.require("robot"));
    if (const Entry* walls = field.find("walls")) {
      for (const Entry& wall : itemsOf(*walls, kMaxRegions)) {
        wall.expectKeys({"side", "each", "x", "y"});
        layout_.walls.push_back({readSide(wall.require("side")), readRegion(wall)});
      }
    }
  }

  void readGoal(const Entry& goal) {
    goal.expectKeys({"paint", "robot"});
    if (const Entry* paint = goal.find("paint")) {
      for (const Entry& region : itemsOf(*paint, kMaxRegions)) {
        region.expectKeys({"each", "x", "y"});
        layout_.paint.push_back(readRegion(region));
      }
    }
    if (const Entry* robot = goal.find("robot")) layout_.finish = readPoint(*robot);
  }

  Affine readExpression(const Entry& entry) const { return readFormula(entry, parseExpression, {names_}); }

  Point readPoint(const Entry& point) const {
    point.expectKeys({"x", "y"});
    return {readExpression(point.require("x")), readExpression(point.require("y")), point.line};
  }

  Region readRegion(const Entry& entry) const {
    Region region;
    region.line = entry.line;
    Scope scope{names_};
    if (const Entry* each = entry.find("each")) {
      const Unknown counter = readFormula(*each, parseDefinition, scope);
      if (!counter.high) each->fail(Message(msg::kTaskEndlessEach, {{"formula", shortened(each->text)}}));
      region.each = Repetition{counter.name, {counter.low, *counter.high}};
      scope.counter = region.each->name;
    }
    region.x = readFormula(entry.require("x"), parseRange, scope);
    region.y = readFormula(entry.require("y"), parseRange, scope);
    return region;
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
    example.expectKeys(names_);
    Values values;
    for (const std::string& name : names_) values.push_back(example.require(name).asInteger());
    const LinearFamily family(layout_);
    const FieldId field(values);
    if (!Bounds(layout_.unknowns).contains(values)) {
      example.fail(Message(msg::kTaskValuesOutside, {{"values", family.describe(field)}}));
    }
    onLine(example.line, [&] { return family.instantiate(field); });
    layout_.example = std::move(values);
  }

  Task task_;
  Layout layout_;
  std::vector<std::string> names_;
};

}  // namespace

Task readTask(std::string_view bytes, std::string name, std::optional<Encoding> encoding) {
  if (bytes.size() > kMaxTaskBytes) throw InputError(Message(msg::kTaskFileTooLarge, {{"limit", kMaxTaskBytes >> 10}}));
  Task task = TaskReader().read(parseDocument(decodeText(bytes, encoding)));
  task.name = std::move(name);
  if (task.title.empty()) task.title = task.name;
  return task;
}

}  // namespace kletka::task
