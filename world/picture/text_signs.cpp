#include "world/picture/text_signs.h"

#include <algorithm>
#include <cstddef>

#include "base/escape.h"
#include "base/utf.h"

namespace kletka::picture {
namespace {

constexpr Glyph kFillGlyphs[] = {
    {}, {U'░', Ink::Green}, {U'▒', Ink::Blue}, {U'░', Ink::Yellow}, {U'▒', Ink::Red}, kBlockGlyph};
constexpr Glyph kExtraGlyph{U'+', Ink::Red};
constexpr Glyph kMissedGlyph{U'?', Ink::Yellow};
constexpr Glyph kFinishGlyph{kFinishLetter, Ink::Magenta};
constexpr Glyph kMarkGlyph{U'•', Ink::Plain};
constexpr Glyph kHeatGlyphs[kTextHeatLevels] = {
    {U'.', Ink::Blue}, {U':', Ink::Cyan}, {U'=', Ink::Green}, {U'*', Ink::Yellow}, {U'#', Ink::Red}};

Glyph fillGlyph(Fill fill) { return kFillGlyphs[static_cast<std::size_t>(fill)]; }

Glyph letterGlyph(char32_t letter) {
  const bool printable = displayWidth(letter) == 1 && escapeTerminal(toUtf8(letter)) == toUtf8(letter);
  return {printable ? letter : kReplacementCharacter, Ink::Plain};
}

Glyph backgroundOf(const SketchCell& cell) {
  return cell.fill != Fill::None || cell.visits == 0 ? fillGlyph(cell.fill) : kHeatGlyphs[cell.heatLevel];
}

/// By importance.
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

}  // namespace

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

Glyph trailGlyph(Side side, bool bothWays) { return {(bothWays ? U"↕↔↕↔" : U"↓→↑←")[indexOf(side)], Ink::Cyan}; }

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

}  // namespace kletka::picture
