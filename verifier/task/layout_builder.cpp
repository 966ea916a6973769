#include "verifier/task/layout_builder.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/random.h"
#include "interpreter/library/value_text.h"
#include "verifier/task/draw.h"

namespace kletka::task {
namespace {

/// Readings are kept as whole numbers of these parts. Halves add up exactly in a вещ, so a right program's sum and
/// average compare as ours do.
constexpr Integer partsOf(Gauge gauge) { return gauge == Gauge::Radiation ? 2 : 1; }

/// Of some readings, in parts.
struct Tally {
  Integer max = 0;
  Integer min = 0;
  Integer sum = 0;
  Integer count = 0;

  void add(Integer reading) {
    max = count == 0 ? reading : std::max(max, reading);
    min = count == 0 ? reading : std::min(min, reading);
    sum += reading;
    ++count;
  }
};

/// Works out the cells of one field's regions and notes whether they stay within the limits.
class LayoutBuilder {
 public:
  LayoutBuilder(const Layout& layout, const FieldId& id) : layout_(layout), id_(id), values_(id.code()) {}

  std::optional<Instance> build() && {
    const Cell size = layout_.room ? cellAt(layout_.room->width, layout_.room->height) : Cell{};
    const Cell start = cellAt(layout_.start.x, layout_.start.y);
    if (!withinLimits_) return std::nullopt;

    Instance instance{id_, layout_.room ? Field::room(size.x, size.y) : Field::endless()};
    Field& field = instance.field;
    Walls walls;
    for (const Wall& wall : layout_.walls) {
      forEachRect(wall.cells, field.bounds(), [&](Rect cells) { walls.add(cells, wall.side); });
    }
    field.setLayout(std::move(walls));
    field.placeRobot(start);
    for (const Region& region : layout_.painted) {
      forEachRect(region, field.bounds(), [&](Rect cells) {
        if (spend(areaOf(cells))) forEachCell(cells, [&](Cell cell) { field.setPainted(cell); });
      });
    }
    addReadings(field);
    addGoal(instance);
    if (!withinLimits_) return std::nullopt;
    return instance;
  }

 private:
  static Integer areaOf(Rect cells) { return cappedProduct(cells.width(), cells.height()); }

  bool spend(std::int64_t rows) {
    rows_ = cappedSum(rows_, rows);
    return withinLimits_ = withinLimits_ && rows_ <= kMaxRepeatedRows;
  }

  Coord evaluate(const Affine& expression, Coord counter = 0) {
    const Coord exact = cappedSum(expression.at(values_), cappedProduct(expression.factorOf(kCounter), counter));
    const Coord limited = std::clamp(exact, -kMaxValue, kMaxValue);
    withinLimits_ = withinLimits_ && limited == exact;
    return limited;
  }

  Cell cellAt(const Affine& x, const Affine& y) { return {evaluate(x), evaluate(y)}; }

  /// Calls `take` with each rectangle of the region's part in `frame` that is not empty.
  template <typename Take>
  void forEachRect(const Region& region, Rect frame, const Take& take) {
    const Coord first = region.each ? evaluate(region.each->range.low) : 0;
    const Coord last = region.each ? evaluate(region.each->range.high) : 0;
    withinLimits_ = withinLimits_ && last - first < kMaxRepeatedRows;
    for (Coord counter = first; counter <= last && withinLimits_; ++counter) {
      const Rect whole{evaluate(region.x.low, counter), evaluate(region.y.low, counter),
                       evaluate(region.x.high, counter), evaluate(region.y.high, counter)};
      if (region.each) spend(std::max<Coord>(whole.height(), 1));
      const Rect cells = whole.clippedTo(frame);
      if (!withinLimits_ || cells.empty()) continue;
      if (region.where.empty()) {
        take(cells);
      } else if (spend(areaOf(cells))) {
        for (const Rect run : runsPassing(region.where, cells, counter)) take(run);
      }
    }
  }

  std::vector<Rect> runsPassing(const Filter& filter, Rect cells, Coord counter) const {
    std::vector<Rect> runs;
    forEachCell(cells, [&](Cell cell) {
      if (!passes(filter, cell, counter)) return;
      if (!runs.empty() && runs.back().bottomRight() == cell - Cell{1, 0}) {
        ++runs.back().right;
      } else {
        runs.push_back(Rect::of(cell));
      }
    });
    return runs;
  }

  bool passes(const Filter& filter, Cell cell, Coord counter = 0) const {
    for (const auto& [value, modulus] : filter.pattern) {
      const Integer sum = value.at(values_) + value.factorOf(kCounter) * counter + value.factorOf(kCellX) * cell.x +
                          value.factorOf(kCellY) * cell.y;
      if (sum % modulus != 0) return false;
    }
    return std::all_of(filter.readings.begin(), filter.readings.end(),
                       [&](const ReadingCondition& each) { return holds(each, cell); });
  }

  bool holds(const ReadingCondition& condition, Cell cell) const {
    const auto gauge = static_cast<std::size_t>(condition.gauge);
    const auto found = readings_[gauge].find(cell);
    Integer reading = found == readings_[gauge].end() ? 0 : found->second;
    Integer bound = boundOf(condition);
    const Tally& tally = tallies_[gauge];
    if (condition.statistic) bound = condition.statistic == Statistic::Max ? tally.max : tally.min;
    if (condition.statistic == Statistic::Average) {
      reading *= tally.count;
      bound = tally.sum;
    }
    if (reading == bound) return condition.equal;
    return reading < bound ? condition.below : condition.above;
  }

  Integer boundOf(const ReadingCondition& condition) const {
    return cappedProduct(condition.bound.at(values_), partsOf(condition.gauge));
  }

  std::vector<Integer> edgesOf(Gauge gauge) const {
    std::vector<Integer> edges;
    const auto collect = [&](const Filter& filter) {
      for (const ReadingCondition& condition : filter.readings) {
        if (condition.gauge == gauge && !condition.statistic) edges.push_back(boundOf(condition));
      }
    };
    for (const Region& region : layout_.paint) collect(region.where);
    if (layout_.summary) collect(layout_.summary->where);
    return edges;
  }

  void addReadings(Field& field) {
    std::uint64_t seed = 0;
    for (const Integer value : values_) seed = Random(seed + static_cast<std::uint64_t>(value)).next();
    Random random(seed);
    for (const Readings& readings : layout_.readings) {
      std::vector<Cell> cells;
      forEachRect(readings.cells, field.bounds(), [&](Rect rect) {
        if (spend(cappedProduct(areaOf(rect), kRowsPerReading)))
          forEachCell(rect, [&](Cell cell) { cells.push_back(cell); });
      });
      const Integer parts = partsOf(readings.gauge);
      const Integer low = evaluate(readings.values.low) * parts;
      const Integer high = evaluate(readings.values.high) * parts;
      if (!withinLimits_) return;
      const std::vector<Integer> numbers =
          drawNumbers(cells.size(), low, high, layout_.hasDraws ? values_.back() : 1, edgesOf(readings.gauge), random);
      for (std::size_t index = 0; index < cells.size(); ++index) {
        readings_[static_cast<std::size_t>(readings.gauge)][cells[index]] = numbers[index];
        CellLabels labels = field.labelsAt(cells[index]);
        (readings.gauge == Gauge::Radiation ? labels.radiation : labels.temperature) =
            static_cast<double>(numbers[index]) / static_cast<double>(parts);
        field.setLabels(cells[index], labels);
      }
    }
    for (std::size_t gauge = 0; gauge < readings_.size(); ++gauge) {
      for (const auto& entry : readings_[gauge]) tallies_[gauge].add(entry.second);
    }
  }

  void addGoal(Instance& instance) {
    instance.paintIsFree = layout_.paintIsFree;
    for (const Region& region : layout_.paint) {
      forEachRect(region, Rect::everything(), [&](Rect cells) { instance.goal.push_back(cells); });
    }
    if (layout_.finish) instance.finish = cellAt(layout_.finish->x, layout_.finish->y);
    for (const Region& region : layout_.finishArea) {
      forEachRect(region, instance.field.bounds(), [&](Rect cells) { instance.finishArea.push_back(cells); });
    }
    if (layout_.output) instance.output = std::to_string(evaluate(*layout_.output));
    if (layout_.summary && withinLimits_) instance.output = textOf(*layout_.summary);
  }

  std::string textOf(const Summary& summary) const {
    Tally tally;
    for (const auto& [cell, reading] : readings_[static_cast<std::size_t>(summary.gauge)]) {
      if (passes(summary.where, cell)) tally.add(reading);
    }
    const auto parts = static_cast<double>(partsOf(summary.gauge));
    if (summary.statistic == Statistic::Count) return std::to_string(tally.count);
    if (summary.statistic == Statistic::Average) {
      return library::formatFixed(static_cast<double>(tally.sum) / parts / static_cast<double>(tally.count), 2);
    }
    const Integer extreme = summary.statistic == Statistic::Max ? tally.max : tally.min;
    const Integer number = summary.statistic == Statistic::Sum ? tally.sum : extreme;
    return summary.gauge == Gauge::Temperature ? std::to_string(number)
                                               : library::formatFixed(static_cast<double>(number) / parts, 1);
  }

  const Layout& layout_;
  const FieldId& id_;
  const Values& values_;
  std::array<std::map<Cell, Integer>, 2> readings_;  ///< By gauge, in parts.
  std::array<Tally, 2> tallies_;
  std::int64_t rows_ = 0;
  bool withinLimits_ = true;
};

/// With `each`, as if all rectangles were as large as the larger of the first and the last.
std::int64_t cellsAtMost(const Region& region, const Values& values) {
  const Integer first = region.each ? region.each->range.low.at(values) : 0;
  const Integer last = region.each ? region.each->range.high.at(values) : 0;
  const auto longest = [&](const Range& range) {
    const Affine span = range.high - range.low + 1;
    const Integer slope = span.factorOf(kCounter);
    return std::max<Integer>(0, cappedSum(span.at(values), cappedProduct(slope, slope > 0 ? last : first)));
  };
  return cappedProduct(cappedProduct(longest(region.x), longest(region.y)), std::max<Integer>(0, last - first + 1));
}

}  // namespace

std::optional<Instance> buildLayout(const Layout& layout, const FieldId& id) {
  return LayoutBuilder(layout, id).build();
}

std::int64_t cellsBuiltSingly(const Layout& layout, const Values& values) {
  std::int64_t cells = 0;
  const auto add = [&](const Region& region, bool always) {
    if (always || !region.where.empty()) cells = cappedSum(cells, cellsAtMost(region, values));
  };
  for (const Wall& wall : layout.walls) add(wall.cells, false);
  for (const Region& region : layout.painted) add(region, true);
  for (const Readings& readings : layout.readings) add(readings.cells, true);
  for (const Region& region : layout.paint) add(region, false);
  for (const Region& region : layout.finishArea) add(region, false);
  return cells;
}

bool goalNeedsReadings(const Layout& layout) {
  const auto needs = [](const Region& region) { return !region.where.readings.empty(); };
  return layout.summary || std::any_of(layout.paint.begin(), layout.paint.end(), needs) ||
         std::any_of(layout.finishArea.begin(), layout.finishArea.end(), needs);
}

}  // namespace kletka::task
