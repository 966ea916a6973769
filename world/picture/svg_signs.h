#pragma once

#include <iterator>
#include <string_view>
#include <vector>

#include "world/picture/legend.h"
#include "world/picture/svg_canvas.h"

// What things look like in SVG. Each differs from the others in shape, so a picture survives a black and white printer.
namespace kletka::picture {

inline constexpr double kSvgCell = 32;

inline constexpr std::string_view kInkColour = "#1f2a44";
inline constexpr std::string_view kQuietColour = "#5d6b82";
inline constexpr std::string_view kTrailColour = "#0b7285";

inline constexpr Pen kGridPen{{}, "#cfd6e2", 1};
inline constexpr Pen kWallPen{{}, kInkColour, 4};
inline constexpr Pen kGapWallPen{{}, kInkColour, 4, "0 8"};
inline constexpr Pen kTrailPen{{}, kTrailColour, 1.8};
inline constexpr Pen kAlikePen{"#eef1f6"};
inline constexpr Pen kOmittedPen{"#dde2ea"};

/// From light to dark, so that it reads in grey too.
inline constexpr std::string_view kHeatColours[] = {"#ffefb0", "#fedc86", "#fdc268", "#fba55a",
                                                    "#f27b49", "#de4f3f", "#b52a3f"};
inline constexpr int kSvgHeatLevels = static_cast<int>(std::size(kHeatColours));

/// A cell's place in the picture.
struct CellShape {
  std::vector<Point> corners;
  Point middle;

  static CellShape square(Point corner, double side);
};

/// Fills the cells, and gives each the sign that goes with the fill.
void drawFill(SvgCanvas& canvas, Fill fill, const std::vector<CellShape>& cells);

/// The Robot, Start, Crash, Finish or Mark, about a point.
void drawToken(SvgCanvas& canvas, Sign sign, Point at);

/// An arrowhead on the trail, pointing along the unit vector `direction`.
void addArrowhead(SvgPath& path, Point at, Point direction);

/// The sign as the legend shows it, in a cell at (0, 0).
SvgCanvas sampleOf(Sign sign);

}  // namespace kletka::picture
