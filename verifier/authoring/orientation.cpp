#include "verifier/authoring/orientation.h"

#include <memory>
#include <utility>

#include "base/message.h"
#include "verifier/authoring/direction_words.h"
#include "verifier/authoring/messages.h"
#include "verifier/task/linear_family.h"

namespace kletka::authoring {
namespace {

template <typename OnPoint, typename OnRegion>
void forEachPlace(task::Layout& layout, OnPoint&& onPoint, OnRegion&& onRegion) {
  onPoint(layout.start);
  if (layout.finish) onPoint(*layout.finish);
  for (task::Wall& wall : layout.walls) onRegion(wall.cells);
  for (task::Region& region : layout.paint) onRegion(region);
}

void mirrorCells(task::Layout& layout) {
  const task::Linear last = layout.room ? layout.room->width - 1 : task::Linear{};
  forEachPlace(
      layout, [&](task::Point& point) { point.x = last - point.x; },
      [&](task::Region& region) {
        region.x = {last - region.x.high, last - region.x.low};
      });
}

void swapAxes(task::Layout& layout) {
  if (layout.room) std::swap(layout.room->width, layout.room->height);
  forEachPlace(
      layout, [](task::Point& point) { std::swap(point.x, point.y); },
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

task::Layout oriented(task::Layout layout, Orientation orientation) {
  if (orientation.mirrored) mirrorCells(layout);
  for (int turn = 0; turn < orientation.quarterTurns; ++turn) {
    swapAxes(layout);
    mirrorCells(layout);
  }
  for (task::Wall& wall : layout.walls) wall.side = orientation.apply(wall.side);
  return layout;
}

Task oriented(Task task, Orientation orientation) {
  if (orientation == Orientation{}) return task;
  task.name += suffixOf(orientation);
  task.title = turnStatement(task.title, orientation).value_or(task.title);
  task.text = turnStatement(task.text, orientation).value_or(withDirectionKey(task.text, orientation));
  task.solution = turnCommands(task.solution, orientation);
  task.family = std::make_shared<task::LinearFamily>(oriented(task::layoutOf(task), orientation));
  return task;
}

}  // namespace kletka::authoring
