#include "verifier/task/layout_reader.h"

#include <algorithm>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/bounds.h"
#include "verifier/task/formula.h"
#include "verifier/task/messages.h"
#include "verifier/task/reader.h"
#include "verifier/task/suggestion.h"

namespace kletka::task {
namespace {

template <typename Parse>
auto readFormula(const Entry& entry, Parse parse, Scope scope) {
  return onLine(entry.line, [&] { return parse(entry.asFormula(), scope); });
}

Side readSide(const Entry& entry) {
  for (const Side side : kSides) {
    if (entry.asText() == sideName(side)) return side;
  }
  entry.fail(Message(msg::kTaskBadSide, {{"side", shortened(entry.text)}}));
}

}  // namespace

const std::vector<Entry>& itemsOf(const Entry& list, std::size_t limit) {
  const std::vector<Entry>& items = list.asList();
  if (items.size() > limit) items[limit].fail(Message(msg::kTaskListTooLong, {{"key", list.key}, {"limit", limit}}));
  return items;
}

void expectTaskKeys(const Entry& root, std::vector<std::string> own) {
  own.insert(own.begin(), {"format", "title", "text", "topic", "solution", "partial", "allow", "match", "require"});
  root.expectKeys(own);
}

void requireFormat2(const Entry* entry, int format) {
  if (entry != nullptr && format < 2) entry->fail(Message(msg::kTaskNeedsFormat2, {{"key", entry->key}}));
}

void LayoutReader::readUnknowns(const Entry& list) {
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

void LayoutReader::readRoom(const Entry& table) {
  if (!table.find("width") && !table.find("height")) return;
  layout_.room = Room{readExpression(table.require("width")), readExpression(table.require("height"))};
}

void LayoutReader::readDrawing(const Entry& table) {
  if (const Entry* walls = table.find("walls")) {
    for (const Entry& wall : itemsOf(*walls, kMaxRegions)) {
      wall.expectKeys({"side", "each", "x", "y"});
      layout_.walls.push_back({readSide(wall.require("side")), readRegion(wall)});
    }
  }
  if (const Entry* painted = table.find("painted")) {
    requireFormat2(painted, format_);
    layout_.painted = readRegions(*painted);
  }
}

void LayoutReader::readGoal(const Entry& goal) {
  goal.expectKeys({"paint", "robot", "output"});
  if (const Entry* paint = goal.find("paint")) layout_.paint = readRegions(*paint);
  if (const Entry* output = goal.find("output")) {
    requireFormat2(output, format_);
    layout_.output = readExpression(*output);
  }
  const Entry* robot = goal.find("robot");
  if (!robot) return;
  if (robot->kind != Entry::Kind::List) {
    layout_.finish = readPoint(*robot);
    return;
  }
  requireFormat2(robot, format_);
  layout_.finishArea = readRegions(*robot);
  const auto isSure = [&](const Region& region) { return hasCellOnEveryField(region); };
  if (std::none_of(layout_.finishArea.begin(), layout_.finishArea.end(), isSure)) robot->fail(msg::kTaskNoFinish);
}

/// Looks at the top left cell of the first rectangle.
bool LayoutReader::hasCellOnEveryField(const Region& region) const {
  std::vector<Affine> margins{region.x.high - region.x.low, region.y.high - region.y.low};
  if (region.each) margins.push_back(region.each->range.high - region.each->range.low);
  if (layout_.room) {
    margins.insert(margins.end(), {region.x.low, region.y.low, layout_.room->width - region.x.low - 1,
                                   layout_.room->height - region.y.low - 1});
  }
  return std::none_of(margins.begin(), margins.end(), [&](const Affine& margin) {
    try {
      const Affine first = region.each ? withCounter(margin, region.each->range.low) : margin;
      return onLine(region.line, [&] { return Bounds(layout_.unknowns, {negated(first)}).least().has_value(); });
    } catch (const Overflow&) {
      throw InputError(msg::kTaskTangled, region.line);
    }
  });
}

std::vector<Region> LayoutReader::readRegions(const Entry& list) const {
  std::vector<Region> regions;
  regions.reserve(list.items.size());
  for (const Entry& region : itemsOf(list, kMaxRegions)) {
    region.expectKeys({"each", "x", "y"});
    regions.push_back(readRegion(region));
  }
  return regions;
}

Affine LayoutReader::readExpression(const Entry& entry) const { return readFormula(entry, parseExpression, {names_}); }

Point LayoutReader::readPoint(const Entry& point) const {
  point.expectKeys({"x", "y"});
  return {readExpression(point.require("x")), readExpression(point.require("y")), point.line};
}

Region LayoutReader::readRegion(const Entry& entry) const {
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

}  // namespace kletka::task
