#include "interpreter/executors/drawing/measure.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "interpreter/executors/drawing/sheet.h"

namespace kletka::drawing {
namespace {

using figures::Arrangement;
using figures::LatticePoints;
using figures::Segment;

figures::FigureLines linesOf(const Drawing& drawing) {
  figures::FigureLines lines;
  for (const Stroke& stroke : drawing.strokes()) {
    lines.add({{stroke.from.x, stroke.from.y}, {stroke.to.x, stroke.to.y}}, stroke.figure);
  }
  return lines;
}

double lengthOf(std::span<const Segment> segments) {
  double length = 0;
  for (const Segment& segment : segments)
    length += std::hypot(segment.to.x - segment.from.x, segment.to.y - segment.from.y);
  return length;
}

Region regionOf(const Arrangement& arrangement, Arrangement::Faces faces, figures::LatticeScanner& scanner) {
  const std::vector<Segment> outline = arrangement.outlineOf(faces);
  Region region{.border = scanner.on(outline), .area = arrangement.areaOf(faces), .perimeter = lengthOf(outline)};
  region.inside = scanner.within(outline).without(region.border);
  region.faces = std::move(faces);
  return region;
}

Region unionOf(const Arrangement& arrangement, std::span<const Region> regions, figures::LatticeScanner& scanner) {
  Arrangement::Faces faces(arrangement.faceCount());
  for (const Region& region : regions) {
    for (std::size_t face = 0; face < faces.size(); ++face) faces[face] = faces[face] || region.faces[face];
  }
  return regionOf(arrangement, std::move(faces), scanner);
}

// Its points come from those of the regions, and not from its faces, which would lose a side that they share.
Region intersectionOf(const Arrangement& arrangement, std::span<const Region> regions) {
  Region common{.faces = Arrangement::Faces(arrangement.faceCount())};
  LatticePoints covered;
  bool isFirst = true;
  for (const Region& region : regions) {
    if (region.perimeter == 0) continue;
    const LatticePoints all = region.inside.with(region.border);
    covered = isFirst ? all : covered.alsoIn(all);
    common.inside = isFirst ? region.inside : common.inside.alsoIn(region.inside);
    for (std::size_t face = 0; face < common.faces.size(); ++face) {
      common.faces[face] = (isFirst || common.faces[face]) && region.faces[face];
    }
    isFirst = false;
  }
  common.border = covered.without(common.inside);
  common.area = arrangement.areaOf(common.faces);
  common.perimeter = lengthOf(arrangement.outlineOf(common.faces));
  return common;
}

void reportRegion(FactWriter& facts, const Region& region) {
  const std::pair<const char*, double> values[] = {
      {"inside", static_cast<double>(region.inside.count())},
      {"border", static_cast<double>(region.border.count())},
      {"area", std::round(region.area * 1e6) / 1e6},
      {"perimeter", std::round(region.perimeter * 1e6) / 1e6},
      {"inside_on_lines", static_cast<double>(region.insideOnLines)},
  };
  facts.beginRecord();
  for (const auto& [name, value] : values) {
    facts.key(name);
    facts.number(value);
  }
  facts.end();
}

std::vector<picture::Shape> discsAt(const LatticePoints& points, double radius) {
  std::vector<picture::Shape> discs;
  for (const LatticePoints::Run& run : points.runs()) {
    for (std::int32_t x = run.first; x <= run.last; ++x) {
      discs.emplace_back(picture::Disc{onSheet({static_cast<double>(x), static_cast<double>(run.y)}), radius});
    }
  }
  return discs;
}

}  // namespace

Measurement::Measurement(const Drawing& drawing, MeasureOptions options) : Measurement(linesOf(drawing), options) {}

Measurement::Measurement(const figures::FigureLines& lines, MeasureOptions options) : arrangement_(lines) {
  figures::LatticeScanner scanner;
  std::vector<Segment> strokes;
  for (const figures::FigureLines::Line& line : lines.all()) strokes.push_back(line.segment);
  LatticePoints onLines = scanner.on(strokes);
  for (std::size_t figure = 0; figure < lines.figureCount(); ++figure) {
    figures_.push_back(regionOf(arrangement_, arrangement_.enclosedBy(figure), scanner));
  }
  union_ = figures_.size() == 1 ? figures_.front() : unionOf(arrangement_, figures_, scanner);
  intersection_ = intersectionOf(arrangement_, figures_);

  if (options.positiveOnly) onLines = onLines.positive();
  onLines_ = onLines.count();
  const auto finish = [&](Region& region) {
    if (options.positiveOnly) {
      region.inside = region.inside.positive();
      region.border = region.border.positive();
    }
    region.insideOnLines = region.inside.alsoIn(onLines).count();
  };
  std::for_each(figures_.begin(), figures_.end(), finish);
  finish(union_);
  finish(intersection_);
}

void Measurement::report(FactWriter& facts) const {
  facts.key("figures");
  facts.beginList();
  for (const Region& figure : figures_) reportRegion(facts, figure);
  facts.end();
  facts.key("union");
  reportRegion(facts, union_);
  facts.key("intersection");
  reportRegion(facts, intersection_);
  facts.key("on_lines");
  facts.number(static_cast<double>(onLines_));
}

picture::DisplayList Measurement::draw(const Drawing& drawing, const Region& region) const {
  const Extent extent = extentOf(drawing);
  Sheet sheet(extent);
  std::vector<picture::Shape> shade;
  for (std::size_t face = 0; face < region.faces.size(); ++face) {
    if (!region.faces[face]) continue;
    picture::Polygon polygon;
    for (const figures::Point corner : arrangement_.cornersOf(face))
      polygon.corners.push_back(onSheet({corner.x, corner.y}));
    shade.emplace_back(std::move(polygon));
  }
  sheet.addUnderGrid(std::move(shade), {.fill = "#eaf3ff"}, "region");
  sheet.addDrawing(drawing);
  if (region.hasPicturedPoints()) {
    const double radius = std::clamp(extent.longerSide() / 110, 0.08, 0.3);
    sheet.addShapes(discsAt(region.inside, radius), {.fill = "#1d63d6"}, "inside-point");
    sheet.addShapes(discsAt(region.border, radius), {.fill = "#ffffff", .stroke = "#d9480f", .width = 1.8},
                    "border-point");
  }
  return std::move(sheet).finish();
}

}  // namespace kletka::drawing
