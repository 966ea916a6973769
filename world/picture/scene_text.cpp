// A scene as characters for a terminal. They are set from the sketch, since joining walls needs whole cells, not
// shapes.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/escape.h"
#include "base/utf.h"
#include "world/picture/list_text.h"
#include "world/picture/sketch.h"

namespace kletka::picture {
namespace {

struct Glyph {
  char32_t character = ' ';
  Ink ink = Ink::Plain;
};

/// Characters on a grid that grows as it is written to. Each must be one column wide.
class TextCanvas {
 public:
  /// What lies left of or above (0, 0) is dropped.
  void put(Cell at, Glyph glyph) {
    if (at.x < 0 || at.y < 0) return;
    const auto x = static_cast<std::size_t>(at.x);
    const auto y = static_cast<std::size_t>(at.y);
    if (y >= lines_.size()) lines_.resize(y + 1);
    if (x >= lines_[y].size()) lines_[y].resize(x + 1);
    lines_[y][x] = glyph;
  }

  void put(Cell at, std::u32string_view text, Ink ink) {
    for (const char32_t character : text) {
      put(at, {character, ink});
      ++at.x;
    }
  }

  /// Lines ending in LF, without trailing spaces or leading empty lines.
  std::string text(const TerminalStyle& style) const {
    std::string result;
    for (const std::vector<Glyph>& line : lines_) {
      std::size_t end = line.size();
      while (end > 0 && line[end - 1].character == ' ') --end;
      for (std::size_t at = 0; at < end;) {
        const Ink ink = line[at].ink;
        std::string run;
        for (; at < end && (line[at].ink == ink || line[at].character == ' '); ++at)
          appendUtf8(run, line[at].character);
        result += style(ink, run);
      }
      if (!result.empty()) result += '\n';
    }
    return result;
  }

 private:
  std::vector<std::vector<Glyph>> lines_;
};

// What things look like. Each differs from the others in shape, and not only in colour.

constexpr int kTextHeatLevels = 5;

constexpr Glyph kRobotGlyph{U'◆', Ink::Bold};
constexpr Glyph kStartGlyph{U'○', Ink::Cyan};
constexpr Glyph kCrashGlyph{U'X', Ink::Red};
constexpr Glyph kLatticeGlyph{U'·', Ink::Faint};
constexpr Glyph kBlockGlyph{U'█', Ink::Plain};
constexpr Glyph kFillGlyphs[] = {
    {}, {U'░', Ink::Green}, {U'▒', Ink::Blue}, {U'░', Ink::Yellow}, {U'▒', Ink::Red}, kBlockGlyph};
constexpr Glyph kExtraGlyph{U'+', Ink::Red};
constexpr Glyph kMissedGlyph{U'?', Ink::Yellow};
constexpr Glyph kFinishGlyph{kFinishLetter, Ink::Magenta};
constexpr Glyph kMarkGlyph{U'•', Ink::Plain};
constexpr Glyph kHeatGlyphs[kTextHeatLevels] = {
    {U'.', Ink::Blue}, {U':', Ink::Cyan}, {U'=', Ink::Green}, {U'*', Ink::Yellow}, {U'#', Ink::Red}};

/// The arrow for a trail that goes that way, or both ways.
Glyph trailGlyph(Side side, bool bothWays) { return {(bothWays ? U"↕↔↕↔" : U"↓→↑←")[indexOf(side)], Ink::Cyan}; }

Glyph fillGlyph(Fill fill) { return kFillGlyphs[static_cast<std::size_t>(fill)]; }

Glyph letterGlyph(char32_t letter) {
  const bool printable = displayWidth(letter) == 1 && escapeTerminal(toUtf8(letter)) == toUtf8(letter);
  return {printable ? letter : kReplacementCharacter, Ink::Plain};
}

Glyph backgroundOf(const SketchCell& cell) {
  return cell.fill != Fill::None || cell.visits == 0 ? fillGlyph(cell.fill) : kHeatGlyphs[cell.heatLevel];
}

/// The signs that belong in a cell, the most important first.
std::vector<Glyph> signsAt(const Sketch& sketch, Cell spot) {
  const SketchCell& cell = sketch.at(spot);
  std::vector<Glyph> signs;
  if (sketch.robot == spot) signs.push_back(kRobotGlyph);
  if (cell.fill == Fill::Extra) signs.push_back(kExtraGlyph);
  if (cell.fill == Fill::Missed) signs.push_back(kMissedGlyph);
  if (sketch.finish == spot) signs.push_back(kFinishGlyph);
  for (const char32_t letter : {cell.labels.upperLetter, cell.labels.lowerLetter}) {
    if (letter != 0 && (letter != kFinishLetter || sketch.finish != spot)) signs.push_back(letterGlyph(letter));
  }
  if (sketch.start == spot) signs.push_back(kStartGlyph);
  if (cell.labels.marked) signs.push_back(kMarkGlyph);
  if (cell.omitted) {
    signs.push_back({U'~', Ink::Faint});
  } else if (sketch.columnOf(spot).isGap() || sketch.rowOf(spot).isGap()) {
    signs.push_back({sketch.columnOf(spot).isGap() ? U'…' : U'⋮', Ink::Faint});
  }
  return signs;
}

std::vector<Glyph> sampleGlyphs(Sign sign, std::string_view wall) {
  const auto onFill = [](Fill fill, Glyph centre) { return std::vector{fillGlyph(fill), centre, fillGlyph(fill)}; };
  const auto spelled = [](std::string_view text, Ink ink) {
    std::vector<Glyph> glyphs;
    for (const char32_t character : toUtf32(text)) glyphs.push_back({character, ink});
    return glyphs;
  };
  switch (sign) {
    case Sign::Robot:
      return {kRobotGlyph};
    case Sign::Start:
      return {kStartGlyph};
    case Sign::Trail:
      return {trailGlyph(Side::Right, false)};
    case Sign::Wall:
      return spelled(wall, Ink::Plain);
    case Sign::Crash:
      return {kCrashGlyph};
    case Sign::Painted:
      return onFill(Fill::Painted, fillGlyph(Fill::Painted));
    case Sign::Goal:
      return onFill(Fill::Goal, fillGlyph(Fill::Goal));
    case Sign::Extra:
      return onFill(Fill::Extra, kExtraGlyph);
    case Sign::Missed:
      return onFill(Fill::Missed, kMissedGlyph);
    case Sign::Finish:
      return {kFinishGlyph};
    case Sign::Mark:
      return {kMarkGlyph};
    case Sign::Alike:
      return spelled("… +N", Ink::Faint);
    case Sign::Omitted:
      return spelled("~ +N", Ink::Faint);
    default:
      return {};
  }
}

/// Entries set like words in a paragraph.
class TextLegend {
 public:
  explicit TextLegend(int columns) : columns_(columns) {}

  void add(const std::vector<Glyph>& sample, std::string_view caption) {
    const std::u32string text = (sample.empty() ? U"" : U" ") + toUtf32(caption);
    if (at_.x + static_cast<Coord>(sample.size() + text.size()) > columns_) breakLine();
    for (const Glyph glyph : sample) canvas_.put({at_.x++, at_.y}, glyph);
    canvas_.put(at_, text, Ink::Plain);
    at_.x += static_cast<Coord>(text.size()) + 3;
  }

  void breakLine() {
    if (at_.x > 0) at_ = {0, at_.y + 1};
  }

  std::string text(const TerminalStyle& style) const { return canvas_.text(style); }

 private:
  int columns_;
  TextCanvas canvas_;
  Cell at_;
};

/// The inside of a cell, `width` (1 to 3) columns wide: its fill, with as many of its signs on it as fit.
std::vector<Glyph> cellGlyphs(const Sketch& sketch, Cell spot, int width) {
  const Glyph background = backgroundOf(sketch.at(spot));
  std::vector<Glyph> glyphs(static_cast<std::size_t>(width), background);
  const std::vector<Glyph> signs = signsAt(sketch, spot);
  // One column is left to the fill, if there is more than one.
  const std::size_t room = glyphs.size() - (background.character != ' ' && width > 1 ? 1 : 0);
  const std::size_t middle = (glyphs.size() - 1) / 2;
  for (std::size_t index = 0; index < std::min(signs.size(), room); ++index) {
    glyphs[(middle + index) % glyphs.size()] = signs[index];
  }
  return glyphs;
}

/// Lines no wider than `options.columns`. `wall` is what a wall looks like in this picture.
std::string textLegend(const Scene& scene, const Sketch& sketch, std::string_view wall,
                       const TextPictureOptions& options) {
  TextLegend legend(options.columns);
  for (const Sign sign : legendOf(scene, sketch))
    legend.add(sampleGlyphs(sign, wall), captionOf(sign, options.language));
  if (sketch.heat) {
    legend.breakLine();
    legend.add({}, kHeatCaption.in(options.language));
    const HeatScale& scale = *sketch.heat;
    for (int range = 0; range < scale.size(); ++range) {
      legend.add(std::vector(2, kHeatGlyphs[scale.levelOfRange(range)]), scale.label(range));
    }
  }
  return legend.text(options.style);
}

void putGlyphs(TextCanvas& canvas, Cell at, const std::vector<Glyph>& glyphs) {
  for (const Glyph glyph : glyphs) canvas.put({at.x++, at.y}, glyph);
}

std::u32string digitsOf(Coord number) { return toUtf32(std::to_string(number)); }

/// What stands on an open side: an arrow if the trail crosses it.
std::optional<Glyph> crossingAt(const Sketch& sketch, Cell spot, Side side) {
  const Cell other = neighbour(spot, side);
  const bool out = sketch.at(spot).exits[indexOf(side)];
  const bool in = sketch.area().contains(other)
                      ? sketch.at(other).exits[indexOf(opposite(side))]
                      : sketch.trail.size() > 1 && sketch.trail[0] == other && sketch.trail[1] == spot;
  if (!out && !in) return std::nullopt;
  return trailGlyph(out ? side : opposite(side), out && in);
}

/// Writes how many columns and rows each gap stands for, above and to the right. `first` is the middle of the first
/// cell, and `pitch` the distance to the next; the picture ends before column `right`.
void labelGaps(TextCanvas& canvas, const Sketch& sketch, Cell first, Cell pitch, Coord right) {
  std::vector<Coord> freeFrom(static_cast<std::size_t>(first.y - 1));
  for (int column = 0; column < sketch.columns.size(); ++column) {
    if (!sketch.columns[column].isGap()) continue;
    const std::u32string label = U"+" + digitsOf(sketch.columns[column].count());
    const auto length = static_cast<Coord>(label.size());
    const Coord x = std::max<Coord>(std::min(first.x + column * pitch.x - length / 2, right - length), 0);
    const auto line = std::find_if(freeFrom.rbegin(), freeFrom.rend(), [&](Coord free) { return free <= x; });
    if (line == freeFrom.rend()) continue;
    canvas.put({x, freeFrom.rend() - line - 1}, label, Ink::Faint);
    *line = x + length + 1;
  }
  for (int row = 0; row < sketch.rows.size(); ++row) {
    if (!sketch.rows[row].isGap()) continue;
    canvas.put({right + 1, first.y + row * pitch.y}, U"+" + digitsOf(sketch.rows[row].count()), Ink::Faint);
  }
}

/// Lines above a picture that gap labels may use.
constexpr Coord kLabelLines = 4;

// Squares: three columns a cell, with walls, arrows and lattice points between.

Cell squareMiddle(Cell spot) { return {4 * spot.x + 2, 2 * spot.y + 1 + kLabelLines}; }

void drawSquareSide(TextCanvas& canvas, const Sketch& sketch, Cell spot, Side side) {
  const Cell at = squareMiddle(spot) + Cell{2 * shiftOf(side).x, shiftOf(side).y};
  const bool gap = sketch.isGapAlong(spot, side);
  if (!sketch.at(spot).walls[indexOf(side)]) {
    if (const std::optional<Glyph> arrow = crossingAt(sketch, spot, side)) canvas.put(at, *arrow);
  } else if (isLeftOrRight(side)) {
    canvas.put(at, {gap ? U'┇' : U'┃'});
  } else {
    canvas.put(at - Cell{1, 0}, gap ? U"┅┅┅" : U"━━━", Ink::Plain);
  }
}

/// The point at the top left of a spot, where up to four walls meet.
Glyph junctionAt(const Sketch& sketch, Cell spot) {
  const auto walled = [&](Cell at, Side side) {
    const Cell other = neighbour(at, side);
    return (sketch.area().contains(at) && sketch.at(at).walls[indexOf(side)]) ||
           (sketch.area().contains(other) && sketch.at(other).walls[indexOf(opposite(side))]);
  };
  const Cell before = spot - Cell{1, 1};
  const int arms = (walled(spot, Side::Left) ? 1 : 0) + (walled(spot, Side::Up) ? 2 : 0) +
                   (walled(before, Side::Right) ? 4 : 0) + (walled(before, Side::Down) ? 8 : 0);
  return arms == 0 ? kLatticeGlyph : Glyph{U" ╻╺┏╹┃┗┣╸┓━┳┛┫┻╋"[arms]};
}

void drawSquares(TextCanvas& canvas, const Sketch& sketch) {
  forEachCell({0, 0, sketch.columns.size(), sketch.rows.size()}, [&](Cell spot) {
    canvas.put(squareMiddle(spot) - Cell{2, 1}, junctionAt(sketch, spot));
  });
  forEachCell(sketch.area(), [&](Cell spot) {
    putGlyphs(canvas, squareMiddle(spot) - Cell{1, 0}, cellGlyphs(sketch, spot, 3));
    for (const Side side : kSides) drawSquareSide(canvas, sketch, spot, side);
  });
  if (sketch.crash && sketch.robot) {
    canvas.put(squareMiddle(*sketch.robot) + Cell{2 * shiftOf(*sketch.crash).x, shiftOf(*sketch.crash).y}, kCrashGlyph);
  }
  labelGaps(canvas, sketch, squareMiddle({}), {4, 2}, Coord{4} * sketch.columns.size() + 1);
}

// A maze of blocks has no thin walls, so its cells need nothing between them.

std::vector<Glyph> mazeCellGlyphs(const Sketch& sketch, Cell spot, int width) {
  std::vector<Glyph> glyphs = cellGlyphs(sketch, spot, width);
  const auto& exits = sketch.at(spot).exits;
  const auto* exit = std::find_if(kSides.begin(), kSides.end(), [&](Side side) { return exits[indexOf(side)]; });
  if (exit != kSides.end() && glyphs.front().character == ' ') {
    glyphs.front() = trailGlyph(*exit, exits[indexOf(opposite(*exit))]);
  }
  return glyphs;
}

void drawBlocks(TextCanvas& canvas, const Sketch& sketch, Rect bounds, int width) {
  const auto placeOf = [&](Cell spot) { return Cell{(spot.x + 1) * width, spot.y + 1 + kLabelLines}; };
  const Rect inside =
      Rect::of(sketch.spotOf(bounds.topLeft())).joinedWith(Rect::of(sketch.spotOf(bounds.bottomRight())));
  forEachCell(sketch.area().grown(1), [&](Cell spot) {
    if (sketch.area().contains(spot)) {
      putGlyphs(canvas, placeOf(spot), mazeCellGlyphs(sketch, spot, width));
    } else if (!inside.contains(spot)) {
      putGlyphs(canvas, placeOf(spot), std::vector(static_cast<std::size_t>(width), kBlockGlyph));
    }
  });
  if (sketch.crash && sketch.robot) canvas.put(placeOf(neighbour(*sketch.robot, *sketch.crash)), kCrashGlyph);
  labelGaps(canvas, sketch, placeOf({}), {width, 1}, Coord{width} * (sketch.columns.size() + 2));
}

// Triangles: corners three columns and three lines apart, with room all round for row numbers and one step outside.

constexpr Cell kTriangleMargin{7, 3};

Cell triangleCorner(Cell spot) { return kTriangleMargin + Cell{3 * spot.x, 3 * spot.y}; }

/// On the wider of the two lines inside.
Cell triangleMiddle(const Sketch& sketch, Cell spot) {
  return triangleCorner(spot) + Cell{3, sketch.pointsDownAt(spot) ? 1 : 2};
}

/// Where an arrow or a crash stands on that side. The same for both neighbours.
Cell triangleSideMiddle(const Sketch& sketch, Cell spot, Side side) {
  if (!isLeftOrRight(side)) return triangleCorner(spot) + Cell{3, side == Side::Up ? 0 : 3};
  const Cell right = side == Side::Left ? spot : neighbour(spot, side);
  return triangleCorner(right) + (sketch.pointsDownAt(right) ? Cell{2, 2} : Cell{2, 1});
}

void drawTriangleSide(TextCanvas& canvas, const Sketch& sketch, Cell spot, Side side) {
  const Cell at = triangleSideMiddle(sketch, spot, side);
  if (!sketch.at(spot).walls[indexOf(side)]) {
    if (const std::optional<Glyph> arrow = crossingAt(sketch, spot, side)) canvas.put(at, *arrow);
  } else if (isLeftOrRight(side)) {
    const bool falls = sketch.pointsDownAt(spot) == (side == Side::Left);
    for (const Cell part : {at, at + Cell{-1, falls ? -1 : 1}}) canvas.put(part, {falls ? U'╲' : U'╱', Ink::Bold});
  } else {
    canvas.put(at - Cell{2, 0}, U"─────", Ink::Bold);
  }
}

void numberTriangles(TextCanvas& canvas, const Sketch& sketch) {
  const int every = sketch.columns[sketch.columns.size() - 1].first < 99 ? 1 : 2;
  for (int column = 0; column < sketch.columns.size(); column += every) {
    canvas.put({triangleCorner({column, 0}).x + 3, 0}, digitsOf(sketch.columns[column].first + 1), Ink::Faint);
  }
  for (int row = 0; row < sketch.rows.size(); ++row) {
    canvas.put({0, triangleCorner({0, row}).y + 2}, digitsOf(sketch.rows[row].first + 1), Ink::Faint);
  }
}

void drawTriangles(TextCanvas& canvas, const Sketch& sketch) {
  forEachCell(sketch.area(), [&](Cell spot) {
    const Coord flat = sketch.pointsDownAt(spot) ? 0 : 3;
    for (const Cell corner : {Cell{0, flat}, Cell{6, flat}, Cell{3, 3 - flat}}) {
      canvas.put(triangleCorner(spot) + corner, kLatticeGlyph);
    }
    putGlyphs(canvas, triangleMiddle(sketch, spot) - Cell{1, 0}, cellGlyphs(sketch, spot, 3));
    for (const Side side : kSides) {
      if (sketch.hasSideAt(spot, side)) drawTriangleSide(canvas, sketch, spot, side);
    }
  });
  const auto putOutside = [&](const std::optional<Cell>& spot, Glyph glyph) {
    if (spot && !sketch.area().contains(*spot)) canvas.put(triangleMiddle(sketch, *spot), glyph);
  };
  putOutside(sketch.start, kStartGlyph);
  putOutside(sketch.robot, kRobotGlyph);
  if (sketch.crash && sketch.robot) canvas.put(triangleSideMiddle(sketch, *sketch.robot, *sketch.crash), kCrashGlyph);
  numberTriangles(canvas, sketch);
}

/// Frames the scene for cells `pitch` apart, with `margin` taken by what is drawn round them.
Sketch sketchFor(const Scene& scene, const TextPictureOptions& options, Cell pitch, Cell margin) {
  const auto roomWithin = [&](Cell used) {
    return Room{static_cast<int>(std::max<Coord>((options.columns - used.x) / pitch.x, 3)),
                static_cast<int>(std::max<Coord>((options.rows - used.y) / pitch.y, 3))};
  };
  Room room = roomWithin(margin);
  if (options.follow) return {scene, frameAround(scene.field, *options.follow, room), kTextHeatLevels};
  const Rect frame = frameOf(scene);
  if (scene.field.grid() == Grid::Square) {
    const Coord rowLabel = frame.height() > room.rows ? static_cast<Coord>(digitsOf(frame.height()).size()) + 2 : 0;
    room = roomWithin(margin + Cell{rowLabel, frame.width() > room.columns ? 1 : 0});
  }
  return {scene, frameWhole(scene, frame, room, room), kTextHeatLevels};
}

}  // namespace
}  // namespace kletka::picture

namespace kletka {

std::string drawText(const Scene& scene, const TextPictureOptions& options) {
  if (scene.picture) {
    return picture::drawText(*scene.picture, {.style = options.style, .columns = std::min(options.columns - 1, 80)});
  }
  const Field& field = scene.field;
  picture::TextCanvas canvas;
  const auto withLegend = [&](const picture::Sketch& sketch, std::string_view wall) {
    return canvas.text(options.style) + (options.legend ? picture::textLegend(scene, sketch, wall, options) : "");
  };
  if (field.grid() == Grid::Triangular) {
    const picture::Sketch sketch = picture::sketchFor(scene, options, {3, 3}, {14, 6});
    picture::drawTriangles(canvas, sketch);
    return withLegend(sketch, "╱─╲");
  }
  if (!field.blocks().empty() && !field.isEndless() && !field.walls().touch(field.bounds())) {
    const int width = options.follow || 2 * (field.width() + 2) <= options.columns ? 2 : 1;
    const picture::Sketch sketch = picture::sketchFor(scene, options, {width, 1}, {Coord{2} * width, 2});
    picture::drawBlocks(canvas, sketch, field.bounds(), width);
    return withLegend(sketch, "██");
  }
  const picture::Sketch sketch = picture::sketchFor(scene, options, {4, 2}, {1, 1});
  picture::drawSquares(canvas, sketch);
  return withLegend(sketch, "━━");
}

}  // namespace kletka
