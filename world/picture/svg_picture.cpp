#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "world/picture/scene.h"
#include "world/picture/svg_field.h"
#include "world/picture/svg_signs.h"

namespace kletka::picture {
namespace {

/// Up to this size a field is drawn cell for cell; a larger one is abridged to kAbridgedRoom.
constexpr Room kUnabridgedRoom{48, 48};
constexpr Room kAbridgedRoom{30, 22};
/// What cannot be abridged, such as a maze, is still drawn whole up to this size.
constexpr Room kLargestRoom{256, 256};
/// Past that, and on an endless field, only the parts that matter are kept.
constexpr Room kCroppedRoom{36, 26};

constexpr double kPageMargin = 8;
constexpr double kPanelGap = 20;
constexpr double kLeastLegendWidth = 330;
constexpr double kLegendLine = 26;
constexpr double kSampleScale = 0.625;
constexpr Font kTitleFont{16, kInkColour, Anchor::Start, true};
constexpr Font kPanelFont{13, kInkColour, Anchor::Start, true};
constexpr Font kLegendFont{12, kQuietColour, Anchor::Start};
constexpr Phrase kPictureDescription{"Поле Робота", "The Robot's field"};

Sketch sketchForSvg(const Scene& scene) {
  const Rect frame = frameOf(scene);
  const bool drawable = !scene.field.isEndless() && kLargestRoom.holds(frame);
  const bool maze = scene.heatMap || !scene.field.blocks().empty() || scene.field.grid() == Grid::Triangular;
  const Room most = drawable || maze || kUnabridgedRoom.holds(frame) ? kLargestRoom : kCroppedRoom;
  return {scene, frameWhole(scene, frame, maze || kUnabridgedRoom.holds(frame) ? most : kAbridgedRoom, most),
          kSvgHeatLevels};
}

/// A title, fields side by side, and one legend for them all.
class SvgPage {
 public:
  explicit SvgPage(const SvgPictureOptions& options) : options_(options) {
    if (options.title.empty()) return;
    canvas_.write({kPageMargin + 6, kPageMargin + 12}, options.title, kTitleFont);
    size_.x = kPageMargin + 6 + widthOf(kTitleFont, options.title);
    at_.y += 28;
  }

  void addField(const Scene& scene, std::string_view title) {
    const Sketch sketch = sketchForSvg(scene);
    const SvgPanel panel = drawSvgField(sketch, scene.field.isEndless());
    const Point corner = at_ + Point{0, title.empty() ? 0.0 : 22.0};
    if (!title.empty()) canvas_.write(at_ + Point{6, 10}, title, kPanelFont);
    canvas_.place(panel.canvas, corner);
    at_.x += std::max(panel.size.x, widthOf(kPanelFont, title) + 6);
    size_ = {std::max(size_.x, at_.x), std::max(size_.y, corner.y + panel.size.y)};
    at_.x += kPanelGap;
    for (const Sign sign : legendOf(scene, sketch)) signs_.insert(sign);
    if (sketch.heat) heat_ = sketch.heat;
  }

  std::string finish() {
    if (options_.legend) addLegend();
    return canvas_.document(size_ + Point{kPageMargin, kPageMargin},
                            options_.title.empty() ? kPictureDescription.in(options_.language) : options_.title);
  }

 private:
  void addLegend() {
    size_.y += 4;
    startLegendLine();
    for (const Sign sign : signs_) {
      const SvgCanvas sample = sampleOf(sign);
      addEntry(sign < Sign::Endless ? &sample : nullptr, captionOf(sign, options_.language));
    }
    if (!heat_) return;
    startLegendLine();
    addEntry(nullptr, kHeatCaption.in(options_.language));
    const HeatScale& scale = *heat_;
    SvgPath swatch;
    swatch.box({}, {kSvgCell, kSvgCell});
    for (int range = 0; range < scale.size(); ++range) {
      SvgCanvas sample;
      sample.draw(swatch, {kHeatColours[scale.levelOfRange(range)], kGridPen.stroke});
      addEntry(&sample, scale.label(range));
    }
  }

  void startLegendLine() {
    at_ = {kPageMargin + 6, size_.y + kLegendLine / 2};
    size_.y += kLegendLine;
  }

  void addEntry(const SvgCanvas* sample, std::string_view caption) {
    const double sampleWidth = sample ? kSvgCell * kSampleScale + 5 : 0;
    const double width = sampleWidth + widthOf(kLegendFont, caption);
    if (at_.x + width > std::max(size_.x, kLeastLegendWidth)) startLegendLine();
    if (sample) canvas_.place(*sample, at_ - Point{0, kSvgCell * kSampleScale / 2}, kSampleScale);
    canvas_.write(at_ + Point{sampleWidth, 0}, caption, kLegendFont);
    size_.x = std::max(size_.x, at_.x + width);
    at_.x += width + 14;
  }

  const SvgPictureOptions& options_;
  SvgCanvas canvas_;
  Point at_{kPageMargin, kPageMargin};
  Point size_;
  std::set<Sign> signs_;
  std::optional<HeatScale> heat_;
};

}  // namespace
}  // namespace kletka::picture

namespace kletka {

std::string drawSvg(const Scene& scene, const SvgPictureOptions& options) {
  picture::SvgPage page(options);
  page.addField(scene, "");
  return page.finish();
}

std::string drawSvg(const std::vector<TitledScene>& scenes, const SvgPictureOptions& options) {
  picture::SvgPage page(options);
  for (const TitledScene& each : scenes) page.addField(each.scene, each.title);
  return page.finish();
}

}  // namespace kletka
