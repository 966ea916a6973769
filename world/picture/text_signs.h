#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/picture/legend.h"
#include "world/picture/text_canvas.h"

// What things look like in a terminal. Each differs from the others in shape, and not only in colour.
namespace kletka::picture {

inline constexpr int kTextHeatLevels = 5;

inline constexpr Glyph kRobotGlyph{U'◆', Ink::Bold};
inline constexpr Glyph kStartGlyph{U'○', Ink::Cyan};
inline constexpr Glyph kCrashGlyph{U'X', Ink::Red};
inline constexpr Glyph kLatticeGlyph{U'·', Ink::Faint};
inline constexpr Glyph kBlockGlyph{U'█', Ink::Plain};

/// The inside of a cell, `width` (1 to 3) columns wide: its fill, with as many of its signs on it as fit.
std::vector<Glyph> cellGlyphs(const Sketch& sketch, Cell spot, int width);

/// The arrow for a trail that goes that way, or both ways.
Glyph trailGlyph(Side side, bool bothWays);

/// Lines no wider than `options.columns`. `wall` is what a wall looks like in this picture.
std::string textLegend(const Scene& scene, const Sketch& sketch, std::string_view wall,
                       const TextPictureOptions& options);

}  // namespace kletka::picture
