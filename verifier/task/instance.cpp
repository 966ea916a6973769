#include "verifier/task/instance.h"

#include <algorithm>
#include <cstdlib>

#include "base/diagnostic.h"
#include "verifier/task/affine.h"
#include "verifier/task/messages.h"

namespace kletka::task {
namespace {

constexpr std::int64_t kMaxMarkedCells = 1'000'000;

}  // namespace

Cell nearestFinish(const Instance& instance, Cell from) {
  const auto distance = [from](Cell to) { return std::abs(to.x - from.x) + std::abs(to.y - from.y); };
  std::optional<Cell> nearest = instance.finish;
  for (const Rect& cells : instance.finishArea) {
    const Cell cell{std::clamp(from.x, cells.left, cells.right), std::clamp(from.y, cells.top, cells.bottom)};
    if (!nearest || distance(cell) < distance(*nearest)) nearest = cell;
  }
  return nearest.value_or(from);
}

Rect extentOf(const Instance& instance) {
  Rect frame = instance.field.extent();
  for (const Rect& cells : instance.goal) frame = frame.joinedWith(cells);
  if (instance.finish) frame = frame.joinedWith(Rect::of(*instance.finish));
  for (const Rect& cells : instance.finishArea) frame = frame.joinedWith(cells);
  return frame.clippedTo(instance.field.bounds());
}

Scene sceneOf(const Instance& instance) {
  Scene scene{instance.field};
  scene.goal = instance.goal;
  scene.finish = instance.finish;
  scene.finishArea = instance.finishArea;
  scene.picture = instance.picture;
  return scene;
}

Field labelledField(const Instance& instance) {
  Field field = instance.field;
  std::int64_t marked = 0;
  const auto label = [&](const Rect& whole, const auto& change) {
    const Rect cells = whole.clippedTo(field.bounds());
    if (cells.empty()) return;
    marked = cappedSum(marked, cappedProduct(cells.width(), cells.height()));
    if (marked > kMaxMarkedCells) throw InputError(Message(msg::kTaskTooManyMarks, {{"limit", kMaxMarkedCells}}));
    for (Coord y = cells.top; y <= cells.bottom; ++y) {
      for (Coord x = cells.left; x <= cells.right; ++x) {
        CellLabels labels = field.labelsAt({x, y});
        change(labels);
        field.setLabels({x, y}, labels);
      }
    }
  };
  const auto letter = [](CellLabels& labels) { labels.lowerLetter = kFinishLetter; };
  for (const Rect& cells : instance.goal) label(cells, [](CellLabels& labels) { labels.marked = true; });
  for (const Rect& cells : instance.finishArea) label(cells, letter);
  if (instance.finish) label(Rect::of(*instance.finish), letter);
  return field;
}

}  // namespace kletka::task
