#include "verifier/authoring/orientation.h"

#include <utility>

#include "base/message.h"
#include "verifier/authoring/direction_words.h"
#include "verifier/authoring/messages.h"

namespace kletka::authoring {
namespace {

template <typename OnPoint, typename OnRegion>
void forEachPlace(Task& task, OnPoint&& onPoint, OnRegion&& onRegion) {
  onPoint(task.start);
  if (task.finish) onPoint(*task.finish);
  for (task::Wall& wall : task.walls) onRegion(wall.cells);
  for (task::Region& region : task.paint) onRegion(region);
}

void mirrorCells(Task& task) {
  const task::Linear last = task.room ? task.room->width - 1 : task::Linear{};
  forEachPlace(
      task, [&](task::Point& point) { point.x = last - point.x; },
      [&](task::Region& region) {
        region.x = {last - region.x.high, last - region.x.low};
      });
}

void swapAxes(Task& task) {
  if (task.room) std::swap(task.room->width, task.room->height);
  forEachPlace(
      task, [](task::Point& point) { std::swap(point.x, point.y); },
      [](task::Region& region) { std::swap(region.x, region.y); });
}

/// For a statement whose words cannot all be turned: it stays as it is, under a key to its directions.
std::string withDirectionKey(const std::string& text, Orientation orientation) {
  const Message key(msg::kOrientationKey,
                    {{"right", turnCommands("вправо", orientation)}, {"down", turnCommands("вниз", orientation)}});
  return key.text(Language::Russian) + '\n' + text;
}

}  // namespace

Side Orientation::apply(Side side) const {
  if (mirrored && isLeftOrRight(side)) side = opposite(side);
  for (int turn = 0; turn < quarterTurns; ++turn) side = turnedRight(side);
  return side;
}

std::string suffixOf(Orientation orientation) {
  if (orientation == Orientation{}) return "";
  const std::string degrees = orientation.quarterTurns == 0 ? "" : std::to_string(90 * orientation.quarterTurns);
  return (orientation.mirrored ? "@mirror" : "@") + degrees;
}

Orientation takeOrientation(std::string& name) {
  for (const Orientation orientation : kOrientations) {
    const std::string suffix = suffixOf(orientation);
    if (suffix.empty() || !name.ends_with(suffix)) continue;
    name.resize(name.size() - suffix.size());
    return orientation;
  }
  return {};
}

Task withGeometryOriented(Task task, Orientation orientation) {
  if (orientation.mirrored) mirrorCells(task);
  for (int turn = 0; turn < orientation.quarterTurns; ++turn) {
    swapAxes(task);
    mirrorCells(task);
  }
  for (task::Wall& wall : task.walls) wall.side = orientation.apply(wall.side);
  return task;
}

Task oriented(Task task, Orientation orientation) {
  if (orientation == Orientation{}) return task;
  task.name += suffixOf(orientation);
  task.title = turnStatement(task.title, orientation).value_or(task.title);
  task.text = turnStatement(task.text, orientation).value_or(withDirectionKey(task.text, orientation));
  task.solution = turnCommands(task.solution, orientation);
  return withGeometryOriented(std::move(task), orientation);
}

}  // namespace kletka::authoring
