#include "verifier/task/instance.h"

#include "base/diagnostic.h"
#include "verifier/task/affine.h"
#include "verifier/task/messages.h"

namespace kletka::task {
namespace {

constexpr std::int64_t kMaxMarkedCells = 1'000'000;

}  // namespace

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
