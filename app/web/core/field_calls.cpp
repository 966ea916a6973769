// Showing a field, and drawing on it.

#include <algorithm>
#include <optional>

#include "app/web/core/calls.h"
#include "app/web/core/drawing.h"
#include "app/web/core/messages.h"
#include "world/field.h"
#include "world/picture/scene.h"
#include "world/walk/walker.h"

namespace kletka::web {
namespace {

enum class EditKind { Wall, Block, Paint, Labels, Robot, Erase, Resize, Enclose, Unbound, Blank };
constexpr std::string_view kEditKinds[] = {"wall",  "block",  "paint",   "labels",  "robot",
                                           "erase", "resize", "enclose", "unbound", "blank"};

/// Free cells round the drawing when an endless field gets a border.
constexpr Coord kEnclosureMargin = 1;

/// On the rim of a triangular maze, the Robot has come in through its cell's opening, as with `walk --from`.
void standRobot(Field& field, Cell cell) {
  field.placeRobot(cell);
  if (field.grid() != Grid::Triangular) return;
  for (const Side side : {Side::Left, Side::Right, Side::Up, Side::Down}) {
    if (!field.bounds().contains(neighbour(cell, side)) && !field.hasWall(cell, side)) {
      field.enter({cell, side});
      return;
    }
  }
}

/// `on` is true or false, or null to toggle; the answer lets a stroke go on as it began.
bool chooseState(const Json& edit, bool present) {
  return edit.at("on").is_null() ? !present : edit.at("on").get<bool>();
}

std::optional<bool> editWall(Field& field, Cell cell, const Json& edit) {
  const Side side = readSide(edit.at("side"));
  const bool isRim = !field.bounds().contains(neighbour(cell, side));
  if (!hasSide(field.grid(), cell, side) || (isRim && field.grid() == Grid::Square)) return std::nullopt;
  const bool on = chooseState(edit, field.walls().has(cell, side));
  field.setWall(cell, side, on);
  if (isRim && cell == field.robot()) standRobot(field, cell);
  return on;
}

std::optional<bool> editCell(Field& field, EditKind kind, const Json& edit) {
  const Cell cell = readCell(edit.at("cell"));
  if (!field.bounds().contains(cell)) return std::nullopt;
  if (kind == EditKind::Wall) return editWall(field, cell, edit);
  if (kind == EditKind::Block) {
    if (cell == field.robot() || cell == exitCell(field)) return std::nullopt;
    field.setBlock(cell, chooseState(edit, field.blocks().contains(cell)));
    return field.blocks().contains(cell);
  }
  if (kind == EditKind::Paint) {
    field.setPainted(cell, chooseState(edit, field.painted().contains(cell)));
    return field.painted().contains(cell);
  }
  if (kind == EditKind::Labels) {
    const CellLabels labels = readLabels(edit, field.labelsAt(cell));
    const bool isFinish = labels.upperLetter == kFinishLetter || labels.lowerLetter == kFinishLetter;
    if (isFinish && field.blocks().contains(cell)) throw InputError(msg::kPageFinishOnBlock);
    field.setLabels(cell, labels);
  } else if (kind == EditKind::Erase) {
    field.setBlock(cell, false);
    field.setPainted(cell, false);
    field.setLabels(cell, {});
  } else if (!field.blocks().contains(cell)) {
    standRobot(field, cell);
  }
  return std::nullopt;
}

Field resized(const Field& field, Rect frame) {
  frame.right = std::min(frame.right, frame.left + kMaxFieldSide - 1);
  frame.bottom = std::min(frame.bottom, frame.top + kMaxFieldSide - 1);
  Field result = reframed(field, frame);
  result.setBlock(result.robot(), false);
  standRobot(result, result.robot());
  return result;
}

std::optional<bool> applyEdit(Field& field, const Json& edit) {
  const auto kind = readChoice<EditKind>(edit.at("edit"), kEditKinds);
  if (kind == EditKind::Blank) {
    field = readBlankField(edit);
  } else if (kind == EditKind::Resize) {
    field = resized(field, readRect(edit.at("frame")));
  } else if (kind == EditKind::Enclose) {
    field = resized(field, field.extent().grown(kEnclosureMargin));
  } else if (kind == EditKind::Unbound) {
    field = withoutBorder(field);
  } else {
    return editCell(field, kind, edit);
  }
  return std::nullopt;
}

}  // namespace

Json editField(const Json& request, Session& /*session*/) {
  Field field = readDrawing(request.at("field"));
  Json on;
  for (const Json& edit : request.at("edits")) {
    if (const std::optional<bool> state = applyEdit(field, edit)) on = *state;
  }
  return {{"field", toJson(field)}, {"on", on}};
}

Json drawField(const Json& request, Session& /*session*/) {
  Scene scene{readDrawing(request.at("field"))};
  for (const Json& cells : request.at("goal")) scene.goal.push_back(readRect(cells));
  if (!request.at("finish").is_null()) scene.finish = readCell(request.at("finish"));
  for (const Json& cells : request.value("finishArea", Json::array())) scene.finishArea.push_back(readRect(cells));
  return toJson(picture::displayListOf(scene));
}

}  // namespace kletka::web
