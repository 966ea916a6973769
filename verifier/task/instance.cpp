#include "verifier/task/instance.h"

#include <algorithm>
#include <utility>

#include "base/diagnostic.h"
#include "verifier/task/family.h"
#include "verifier/task/messages.h"

namespace kletka::task {
namespace {

constexpr std::int64_t kMaxMarkedCells = 1'000'000;

/// Works out the cells of one field's regions and notes whether they stay within the limits.
class Surveyor {
 public:
  explicit Surveyor(const Values& values) : values_(values) {}

  bool isWithinLimits() const { return withinLimits_; }

  Cell cellAt(const Linear& x, const Linear& y) { return {evaluate(x), evaluate(y)}; }

  /// Calls `take` with each rectangle of the region that is not empty.
  template <typename Take>
  void forEachRect(const Region& region, Take&& take) {
    const Coord first = region.each ? evaluate(region.each->range.low) : 0;
    const Coord last = region.each ? evaluate(region.each->range.high) : 0;
    withinLimits_ = withinLimits_ && last - first < kMaxRepeatedRows;
    for (Coord counter = first; counter <= last && withinLimits_; ++counter) {
      const Rect rect{evaluate(region.x.low, counter), evaluate(region.y.low, counter),
                      evaluate(region.x.high, counter), evaluate(region.y.high, counter)};
      if (region.each) repeatedRows_ += std::max<Coord>(rect.height(), 1);
      withinLimits_ = withinLimits_ && repeatedRows_ <= kMaxRepeatedRows;
      if (withinLimits_ && !rect.empty()) take(rect);
    }
  }

 private:
  Coord evaluate(const Linear& expression, Coord counter = 0) {
    const Coord exact = expression.at(values_, counter);
    const Coord limited = std::clamp(exact, -kMaxValue, kMaxValue);
    withinLimits_ = withinLimits_ && limited == exact;
    return limited;
  }

  const Values& values_;
  std::int64_t repeatedRows_ = 0;
  bool withinLimits_ = true;
};

}  // namespace

std::optional<Instance> tryInstantiate(const Task& task, const Values& values) {
  Surveyor surveyor(values);
  const Cell size = task.room ? surveyor.cellAt(task.room->width, task.room->height) : Cell{};
  const Cell start = surveyor.cellAt(task.start.x, task.start.y);
  if (!surveyor.isWithinLimits()) return std::nullopt;

  Instance instance{values, task.room ? Field::room(size.x, size.y) : Field::endless()};
  for (const Wall& wall : task.walls) {
    surveyor.forEachRect(wall.cells, [&](Rect cells) {
      const Rect inside = cells.clippedTo(instance.field.bounds());
      if (!inside.empty()) instance.field.addWalls(inside, wall.side);
    });
  }
  instance.field.placeRobot(start);
  for (const Region& region : task.paint) {
    surveyor.forEachRect(region, [&](Rect cells) { instance.goal.push_back(cells); });
  }
  if (task.finish) instance.finish = surveyor.cellAt(task.finish->x, task.finish->y);
  if (!surveyor.isWithinLimits()) return std::nullopt;
  return instance;
}

Instance instantiate(const Task& task, const Values& values) {
  if (!Family(task.unknowns).contains(values)) {
    throw InputError(Message(msg::kTaskValuesOutside, {{"values", describeValues(task, values)}}));
  }
  std::optional<Instance> instance = tryInstantiate(task, values);
  if (!instance) throw InputError(fieldTooLarge(task, values));
  return std::move(*instance);
}

Message onField(const Task& task, const Values& values) {
  if (task.unknowns.empty()) return msg::kTaskOnlyField;
  return {msg::kTaskFieldWith, {{"values", describeValues(task, values)}}};
}

Message fieldTooLarge(const Task& task, const Values& values) {
  return {msg::kTaskFieldTooLarge, {{"field", onField(task, values)}, {"rows", kMaxRepeatedRows}, {"far", kMaxValue}}};
}

Rect extentOf(const Instance& instance) {
  Rect frame = instance.field.extent();
  for (const Rect& cells : instance.goal) frame = frame.joinedWith(cells);
  if (instance.finish) frame = frame.joinedWith(Rect::of(*instance.finish));
  return frame.clippedTo(instance.field.bounds());
}

Scene sceneOf(const Instance& instance) {
  Scene scene{instance.field};
  scene.goal = instance.goal;
  scene.finish = instance.finish;
  return scene;
}

Field labelledField(const Instance& instance) {
  Field field = instance.field;
  std::int64_t marked = 0;
  for (const Rect& whole : instance.goal) {
    const Rect cells = whole.clippedTo(field.bounds());
    if (cells.empty()) continue;
    marked = cappedSum(marked, cappedProduct(cells.width(), cells.height()));
    if (marked > kMaxMarkedCells) throw InputError(Message(msg::kTaskTooManyMarks, {{"limit", kMaxMarkedCells}}));
    CellLabels mark;
    mark.marked = true;
    for (Coord y = cells.top; y <= cells.bottom; ++y) {
      for (Coord x = cells.left; x <= cells.right; ++x) field.setLabels({x, y}, mark);
    }
  }
  if (instance.finish) {
    CellLabels labels = field.labelsAt(*instance.finish);
    labels.lowerLetter = kFinishLetter;
    field.setLabels(*instance.finish, labels);
  }
  return field;
}

}  // namespace kletka::task
