#include "verifier/task/layout_reader.h"

#include <algorithm>

#include "base/lines.h"
#include "base/utf.h"
#include "verifier/task/bounds.h"
#include "verifier/task/draw.h"
#include "verifier/task/filter.h"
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

/// What Kumir's editor lets a cell have.
struct GaugeScale {
  Gauge gauge;
  Integer least, most;
};
constexpr GaugeScale kGaugeScales[] = {{Gauge::Radiation, 0, 99}, {Gauge::Temperature, -273, 233}};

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
      const Region cells = readRegion(wall, "side");
      layout_.walls.push_back({readSide(wall.require("side")), cells});
    }
  }
  if (const Entry* painted = table.find("painted")) {
    requireFormat2(painted, format_);
    layout_.painted = readRegions(*painted);
  }
}

void LayoutReader::readReadings(const Entry& table) {
  for (const auto& [gauge, least, most] : kGaugeScales) {
    const Entry* list = table.find(gaugeName(gauge));
    if (!list) continue;
    requireFormat2(list, format_);
    for (const Entry& item : itemsOf(*list, kMaxRegions)) {
      const Region cells = readRegion(item, "value");
      const Entry& value = item.require("value");
      const Range values = readFormula(value, parseRange, {names_});
      for (const Affine& margin : {values.low - least, values.high - values.low, Affine(most) - values.high}) {
        if (!isNeverNegative(margin, value.line))
          value.fail(Message(msg::kTaskBadReading, {{"key", list->key}, {"low", least}, {"high", most}}));
      }
      layout_.readings.push_back({gauge, cells, values});
      layout_.hasDraws = layout_.hasDraws || values.low != values.high;
    }
  }
  if (!layout_.hasDraws) return;
  if (std::find(names_.begin(), names_.end(), kDrawName) != names_.end())
    table.fail(Message(msg::kTaskNameTaken, {{"name", kDrawName}}));
  layout_.unknowns.push_back({kDrawName, 1});
}

void LayoutReader::requireReadings(const Entry& entry, Gauge gauge, bool everywhere) const {
  const auto serves = [&](const Readings& each) {
    return each.gauge == gauge && (!everywhere || hasCellOnEveryField(each.cells));
  };
  if (!readsGoal_ || std::none_of(layout_.readings.begin(), layout_.readings.end(), serves)) {
    entry.fail(Message(msg::kTaskNoReadings, {{"key", gaugeName(gauge)}}));
  }
}

Filter LayoutReader::readFilter(const Entry& where, Scope scope) const {
  requireFormat2(&where, format_);
  Filter filter;
  const std::vector<Entry> alone{where};
  for (const Entry& condition : where.kind == Entry::Kind::List ? itemsOf(where, kMaxConditions) : alone) {
    onLine(condition.line, [&] { parseCondition(condition.asText(), scope, filter); });
  }
  for (const ReadingCondition& condition : filter.readings)
    requireReadings(where, condition.gauge, condition.statistic.has_value());
  return filter;
}

Summary LayoutReader::readSummary(const Entry& table) const {
  table.expectKeys({"max", "min", "sum", "average", "count", "where"});
  const Entry* where = table.find("where");
  if (table.items.size() != (where ? 2U : 1U)) table.fail(msg::kTaskBadSummary);
  const Entry& what = table.items.front().key == "where" ? table.items.back() : table.items.front();
  const std::optional<Statistic> statistic = statisticNamed(what.key);
  const std::optional<Gauge> gauge = gaugeNamed(what.asText());
  const bool mayBeOfNone = statistic == Statistic::Sum || statistic == Statistic::Count;
  if (!statistic || !gauge || (where && !mayBeOfNone)) what.fail(msg::kTaskBadSummary);
  requireReadings(what, *gauge, !mayBeOfNone);
  return {*statistic, *gauge, where ? readFilter(*where, {names_}) : Filter{}};
}

void LayoutReader::readGoal(const Entry& goal) {
  goal.expectKeys({"paint", "robot", "output"});
  readsGoal_ = true;
  const bool isWhole = extent_ == Extent::WholeField;
  if (const Entry* paint = goal.find("paint")) {
    layout_.paintIsFree = isWhole && format_ >= 2 && paint->text == "any";
    if (!layout_.paintIsFree) layout_.paint = readRegions(*paint);
  }
  if (const Entry* output = goal.find("output")) {
    requireFormat2(output, format_);
    if (isWhole && output->kind == Entry::Kind::Table) {
      layout_.summary = readSummary(*output);
    } else {
      layout_.output = readExpression(*output);
    }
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
  return keepsSomeCell(region) && std::all_of(margins.begin(), margins.end(), [&](const Affine& margin) {
           try {
             return isNeverNegative(region.each ? withCounter(margin, region.each->range.low) : margin, region.line);
           } catch (const Overflow&) {
             throw InputError(msg::kTaskTangled, region.line);
           }
         });
}

bool LayoutReader::isNeverNegative(const Affine& margin, int line) const {
  return !onLine(line, [&] { return Bounds(layout_.unknowns, {negated(margin)}).least(); });
}

/// A pattern must hold in a corner. Of readings, only the highest or the lowest is sure to be there, and only
/// if the region has them all.
bool LayoutReader::keepsSomeCell(const Region& region) const {
  const auto holdsAt = [&](const Affine& x, const Affine& y) {
    return std::all_of(region.where.pattern.begin(), region.where.pattern.end(), [&](const Congruence& each) {
      return reduced({atCell(each.value, x, y), each.modulus}).value == Affine();
    });
  };
  const auto isInRoom = [&](const Affine& x, const Affine& y) {
    return !layout_.room || (isNeverNegative(layout_.room->width - x - 1, region.line) &&
                             isNeverNegative(layout_.room->height - y - 1, region.line));
  };
  bool hasCorner = holdsAt(region.x.low, region.y.low);
  for (const Affine& x : {region.x.low, region.x.high}) {
    for (const Affine& y : {region.y.low, region.y.high})
      hasCorner = hasCorner || (!region.each && holdsAt(x, y) && isInRoom(x, y));
  }
  if (!hasCorner) return false;
  if (region.where.readings.empty()) return true;
  const ReadingCondition& condition = region.where.readings.front();
  const auto isWithin = [&](const Readings& readings) {
    const Region& cells = readings.cells;
    if (readings.gauge != condition.gauge) return true;
    if (cells.each || region.each) return false;
    const Affine margins[] = {cells.x.low - region.x.low, cells.y.low - region.y.low, region.x.high - cells.x.high,
                              region.y.high - cells.y.high};
    return std::all_of(std::begin(margins), std::end(margins),
                       [&](const Affine& each) { return isNeverNegative(each, region.line); });
  };
  return region.where.readings.size() == 1 && region.where.pattern.empty() && condition.equal &&
         (condition.statistic == Statistic::Max || condition.statistic == Statistic::Min) &&
         std::all_of(layout_.readings.begin(), layout_.readings.end(), isWithin);
}

std::vector<Region> LayoutReader::readRegions(const Entry& list) const {
  std::vector<Region> regions;
  regions.reserve(list.items.size());
  for (const Entry& region : itemsOf(list, kMaxRegions)) regions.push_back(readRegion(region));
  return regions;
}

Affine LayoutReader::readExpression(const Entry& entry) const { return readFormula(entry, parseExpression, {names_}); }

Point LayoutReader::readPoint(const Entry& point) const {
  point.expectKeys({"x", "y"});
  return {readExpression(point.require("x")), readExpression(point.require("y")), point.line};
}

Region LayoutReader::readRegion(const Entry& entry, const std::string& extraKey) const {
  std::vector<std::string> keys{"each", "x", "y"};
  if (!extraKey.empty()) keys.insert(keys.begin(), extraKey);
  if (extent_ == Extent::WholeField && (format_ >= 2 || entry.find("where"))) keys.emplace_back("where");
  entry.expectKeys(keys);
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
  if (const Entry* where = entry.find("where")) region.where = readFilter(*where, scope);
  return region;
}

}  // namespace kletka::task
