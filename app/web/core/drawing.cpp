#include "app/web/core/drawing.h"

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "app/web/core/messages.h"
#include "base/utf.h"

namespace kletka::web {
namespace {

enum class FieldKind { Room, Endless, Triangles };
constexpr std::string_view kFieldKinds[] = {"room", "endless", "triangles"};

/// As in a .fil.
constexpr double kAbsoluteZero = -273;

FieldKind kindOf(const Field& field) {
  if (field.grid() == Grid::Triangular) return FieldKind::Triangles;
  return field.isEndless() ? FieldKind::Endless : FieldKind::Room;
}

std::string letterText(char32_t letter) { return letter == 0 ? "" : toUtf8(letter); }

char32_t readLetter(const Json& value) {
  const std::u32string text = toUtf32(value.get<std::string>());
  return text.empty() || text[0] <= ' ' || isBlank(text[0]) ? 0 : text[0];
}

Json describeLabels(const Field& field) {
  Json list = Json::array();
  for (const auto& [cell, labels] : field.labels()) {
    list.push_back({{"cell", toJson(cell)},
                    {"marked", labels.marked},
                    {"upper", letterText(labels.upperLetter)},
                    {"lower", letterText(labels.lowerLetter)},
                    {"radiation", labels.radiation},
                    {"temperature", labels.temperature}});
  }
  return list;
}

std::vector<Rect> wallsOn(const std::vector<WallRun>& runs, Side side) {
  std::vector<Rect> cells;
  for (const WallRun& run : runs) {
    if (run.side == side) cells.push_back(run.cells);
  }
  return cells;
}

/// Cells cost a bit each, so a short link must not be able to ask for more than the largest field has.
CellSet readCells(const Json& rects, Rect bounds) {
  CellSet cells;
  double cost = 0;
  for (const Json& value : rects) {
    const Rect area = readRect(value);
    cost += static_cast<double>(area.width()) * static_cast<double>(area.height());
    requireIntact(area.clippedTo(bounds) == area && cost <= kMaxFieldSide * kMaxFieldSide);
    cells.insert(area);
  }
  return cells;
}

Walls readWalls(const Json& drawing) {
  Walls walls;
  for (const Json& cells : drawing.at("leftWalls")) walls.add(readRect(cells), Side::Left);
  for (const Json& cells : drawing.at("topWalls")) walls.add(readRect(cells), Side::Up);
  return walls;
}

void requireDrawable(const Json& drawing) {
  std::size_t shapes = 0;
  for (const char* key : {"leftWalls", "topWalls", "blocks", "painted", "labels"}) shapes += drawing.at(key).size();
  if (shapes > kMaxShapes) throw InputError(Message(msg::kPageFieldTooDetailed, {{"limit", kMaxShapes}}));
}

Json pointJson(picture::Point point) { return Json::array({point.x, point.y}); }

Json pointsJson(const std::vector<picture::Point>& points) {
  Json list = Json::array();
  for (const picture::Point point : points) list.push_back(pointJson(point));
  return list;
}

/// Files each shape of a layer under its kind.
struct ShapeSorter {
  Json& layer;

  void operator()(const picture::Polyline& line) { layer["lines"].push_back(pointsJson(line.points)); }
  void operator()(const picture::Polygon& polygon) { layer["polygons"].push_back(pointsJson(polygon.corners)); }
  void operator()(const picture::Box& box) { (*this)(box.outline()); }
  void operator()(const picture::Disc& disc) { layer["discs"].push_back({pointJson(disc.centre), disc.radius}); }
  void operator()(const picture::Text& text) {
    layer["texts"].push_back({pointJson(text.at), text.text, text.maxWidth});
  }
  void operator()(const picture::Cells& cells) {
    if (cells.side) layer["sides"].push_back({toJson(cells.area), toJson(*cells.side)});
    if (!cells.side) layer["cells"].push_back(toJson(cells.area));
  }
};

Json describeLayer(const picture::Layer& layer) {
  constexpr std::string_view kAnchors[] = {"left", "center", "right"};
  const auto& [role, pen, font, shapes] = layer;
  Json result{{"role", role},
              {"pen", {{"fill", pen.fill}, {"stroke", pen.stroke}, {"width", pen.width}, {"dashes", pen.dashes}}},
              {"font",
               {{"size", font.size},
                {"colour", font.colour},
                {"align", kAnchors[static_cast<int>(font.anchor)]},
                {"bold", font.bold}}}};
  for (const char* kind : {"lines", "polygons", "discs", "texts", "cells", "sides"}) result[kind] = Json::array();
  for (const picture::Shape& shape : shapes) std::visit(ShapeSorter{result}, shape);
  return result;
}

Json describeTile(const picture::Tile& tile) {
  Json sides;
  for (const Side side : kSides) {
    const std::vector<picture::Point>& ends = tile.sides[indexOf(side)];
    sides[toJson(side).get<std::string>()] = ends.empty() ? Json() : pointsJson(ends);
  }
  return {{"corners", pointsJson(tile.corners)}, {"middle", pointJson(tile.middle)}, {"sides", sides}};
}

}  // namespace

Json toJson(const Field& field) {
  const std::vector<WallRun> runs = field.walls().runs();
  Json drawing{{"kind", kFieldKinds[static_cast<int>(kindOf(field))]},
               {"width", field.isEndless() ? 0 : field.width()},
               {"height", field.isEndless() ? 0 : field.height()},
               {"robot", toJson(field.robot())},
               {"entrance", field.entrance() ? toJson(field.entrance()->side) : Json()},
               {"leftWalls", toJson(wallsOn(runs, Side::Left))},
               {"topWalls", toJson(wallsOn(runs, Side::Up))},
               {"blocks", toJson(field.blocks().rects())},
               {"painted", toJson(field.painted().rects())},
               {"labels", describeLabels(field)}};
  requireDrawable(drawing);
  return drawing;
}

Field readDrawing(const Json& drawing) {
  requireDrawable(drawing);
  Field field = readBlankField(drawing);
  field.setLayout(readWalls(drawing), readCells(drawing.at("blocks"), field.bounds()));
  for (const Cell cell : readCells(drawing.at("painted"), field.bounds()).cells()) field.setPainted(cell);
  for (const Json& labels : drawing.at("labels")) {
    const Cell cell = readCell(labels.at("cell"));
    requireIntact(field.bounds().contains(cell));
    field.setLabels(cell, readLabels(labels));
  }
  const Cell robot = readCell(drawing.at("robot"));
  requireIntact(field.bounds().contains(robot));
  if (drawing.at("entrance").is_null()) {
    field.placeRobot(robot);
  } else {
    field.enter({robot, readSide(drawing.at("entrance"))});
  }
  return field;
}

Field readBlankField(const Json& shape) {
  const auto kind = readChoice<FieldKind>(shape.at("kind"), kFieldKinds);
  if (kind == FieldKind::Endless) return Field::endless();
  const Cell size = readCell(Json::array({shape.at("width"), shape.at("height")}));
  requireIntact(std::min(size.x, size.y) >= 1);
  if (kind == FieldKind::Room) return Field::room(size.x, size.y);
  requireIntact(std::max(size.x, size.y) <= kMaxFieldSide);
  return Field::triangular(size.x, size.y);
}

CellLabels readLabels(const Json& changes, CellLabels labels) {
  labels.marked = changes.value("marked", labels.marked);
  labels.radiation = std::max(0.0, changes.value("radiation", labels.radiation));
  labels.temperature = std::max(kAbsoluteZero, changes.value("temperature", labels.temperature));
  if (changes.contains("upper")) labels.upperLetter = readLetter(changes["upper"]);
  if (changes.contains("lower")) labels.lowerLetter = readLetter(changes["lower"]);
  return labels;
}

Json toJson(const picture::DisplayList& list) {
  const auto& [pitch, room, tiles] = list.tiling;
  Json layers = Json::array();
  for (const picture::Layer& layer : list.layers) layers.push_back(describeLayer(layer));
  return {{"bounds", pointsJson({list.bounds.corner, list.bounds.corner + list.bounds.size})},
          {"tiling",
           {{"pitch", pointJson(pitch)}, {"room", room}, {"tiles", {describeTile(tiles[0]), describeTile(tiles[1])}}}},
          {"layers", std::move(layers)}};
}

}  // namespace kletka::web
