#include "world/picture/svg_signs.h"

#include <cmath>
#include <cstddef>

namespace kletka::picture {
namespace {

constexpr std::string_view kFaultColour = "#c92a2a";
constexpr std::string_view kFillColours[] = {"", "#e6f6e9", "#a9c1e8", "#fff3c9", "#f7b9b4", "#39445f"};

void drawRobot(SvgCanvas& canvas, Point at) {
  SvgPath head;
  head.line(at + Point{0, -6}, at + Point{0, -9});
  head.box(at + Point{-8, -5}, {16, 13});
  canvas.draw(head, {"#fff", "#fff", 5});
  canvas.draw(head, {"#ffd43b", kInkColour, 2});
  SvgPath dots;
  dots.circle(at + Point{0, -10}, 2);
  dots.circle(at + Point{-3.5, 0}, 1.7);
  dots.circle(at + Point{3.5, 0}, 1.7);
  dots.box(at + Point{-3, 3.6}, {6, 1.3});
  canvas.draw(dots, {kInkColour});
}

void drawBurst(SvgCanvas& canvas, Point at) {
  constexpr int kPoints = 16;
  std::vector<Point> outline;
  for (int index = 0; index < kPoints; ++index) {
    const double angle = std::acos(-1.0) * 2 * index / kPoints;
    outline.push_back(at + Point{std::cos(angle), std::sin(angle)} * (index % 2 == 0 ? 12 : 5.5));
  }
  SvgPath burst;
  burst.polygon(outline);
  canvas.draw(burst, {"#e03131", "#fff", 1.2});
}

void drawFlag(SvgCanvas& canvas, Point at) {
  SvgPath flag;
  flag.line(at + Point{-5, 10}, at + Point{-5, -10});
  flag.polygon({at + Point{-5, -10}, at + Point{9, -5}, at + Point{-5, 0}});
  canvas.draw(flag, {"#9c36b5", "#702682", 1.8});
}

SvgPath insetOutlines(const std::vector<CellShape>& cells) {
  SvgPath outlines;
  for (const CellShape& cell : cells) {
    std::vector<Point> inset;
    inset.reserve(cell.corners.size());
    for (const Point corner : cell.corners) inset.push_back(cell.middle + (corner - cell.middle) * 0.7);
    outlines.polygon(inset);
  }
  return outlines;
}

}  // namespace

CellShape CellShape::square(Point corner, double side) {
  return {{corner, corner + Point{side, 0}, corner + Point{side, side}, corner + Point{0, side}},
          corner + Point{side, side} * 0.5};
}

void drawFill(SvgCanvas& canvas, Fill fill, const std::vector<CellShape>& cells) {
  SvgPath areas;
  for (const CellShape& cell : cells) areas.polygon(cell.corners);
  const std::string_view colour = kFillColours[static_cast<std::size_t>(fill)];
  canvas.draw(areas, {colour, fill == Fill::Block ? colour : ""});
  if (fill == Fill::Goal) canvas.draw(insetOutlines(cells), {{}, "#2b8a3e", 1.4, "2.6 3"});
  if (fill == Fill::Missed) {
    canvas.draw(insetOutlines(cells), {{}, "#b36b00", 1.4, "2.6 3"});
    for (const CellShape& cell : cells) canvas.write(cell.middle, "?", {16, "#8f5500", Anchor::Middle, true});
  }
  if (fill == Fill::Extra) {
    SvgPath crosses;
    for (const CellShape& cell : cells) {
      for (const Point arm : {Point{7, 7}, Point{7, -7}}) crosses.line(cell.middle - arm, cell.middle + arm);
    }
    canvas.draw(crosses, {{}, kFaultColour, 2.6});
  }
}

void drawToken(SvgCanvas& canvas, Sign sign, Point at) {
  SvgPath disc;
  disc.circle(at, sign == Sign::Start ? 5.5 : 3);
  if (sign == Sign::Start) canvas.draw(disc, {"#fff", kTrailColour, 2.2});
  if (sign == Sign::Mark) canvas.draw(disc, {kInkColour});
  if (sign == Sign::Robot) drawRobot(canvas, at);
  if (sign == Sign::Crash) drawBurst(canvas, at);
  if (sign == Sign::Finish) drawFlag(canvas, at);
}

void addArrowhead(SvgPath& path, Point at, Point direction) {
  const Point across{-direction.y, direction.x};
  path.polygon({at + direction * 4.5, at - direction * 3.5 + across * 3.6, at - direction * 3.5 - across * 3.6});
}

SvgCanvas sampleOf(Sign sign) {
  const CellShape cell = CellShape::square({}, kSvgCell);
  SvgPath across;
  across.line({2, cell.middle.y}, {kSvgCell - 2, cell.middle.y});
  SvgPath shape;
  SvgCanvas canvas;
  switch (sign) {
    case Sign::Trail:
      addArrowhead(shape, cell.middle, {1.3, 0});
      canvas.draw(across, kTrailPen);
      canvas.draw(shape, {kTrailColour});
      break;
    case Sign::Wall:
      canvas.draw(across, kWallPen);
      break;
    case Sign::Painted:
      drawFill(canvas, Fill::Painted, {cell});
      break;
    case Sign::Goal:
      drawFill(canvas, Fill::Goal, {cell});
      break;
    case Sign::Extra:
      drawFill(canvas, Fill::Extra, {cell});
      break;
    case Sign::Missed:
      drawFill(canvas, Fill::Missed, {cell});
      break;
    case Sign::Alike:
    case Sign::Omitted:
      shape.polygon(cell.corners);
      canvas.draw(shape, sign == Sign::Alike ? kAlikePen : kOmittedPen);
      canvas.write(cell.middle, sign == Sign::Alike ? "+N" : "(N)", {16, kQuietColour});
      break;
    default:
      drawToken(canvas, sign, cell.middle);
  }
  return canvas;
}

}  // namespace kletka::picture
