#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/executors/drawing/drawing.h"
#include "interpreter/executors/executor.h"
#include "world/figures/arrangement.h"
#include "world/figures/lattice.h"
#include "world/picture/display_list.h"

// The questions of ЕГЭ task 6 about a drawing. See docs/drawing.md.
namespace kletka::drawing {

/// A region with more points than this is pictured without them.
inline constexpr std::int64_t kMaxPicturedPoints = 20'000;

/// A figure, or the union or the intersection of figures.
struct Region {
  figures::LatticePoints inside;   ///< Strictly within it.
  figures::LatticePoints border;   ///< On its outline.
  std::int64_t insideOnLines = 0;  ///< How many of `inside` lie on some stroke.
  double area = 0;
  double perimeter = 0;
  figures::Arrangement::Faces faces;

  bool hasPicturedPoints() const { return inside.count() + border.count() <= kMaxPicturedPoints; }
};

struct MeasureOptions {
  bool positiveOnly = false;  ///< Counts only the points with both coordinates above zero.
};

class Measurement {
 public:
  /// Throws InputError past a limit.
  explicit Measurement(const Drawing& drawing, MeasureOptions options = {});

  /// What each figure encloses, in the order of drawing. That may be nothing.
  const std::vector<Region>& figures() const { return figures_; }
  const Region& united() const { return union_; }
  /// Of the figures that enclose anything. Where they only touch, it has border points and no area.
  const Region& intersection() const { return intersection_; }
  /// How many points lie on any stroke.
  std::int64_t onLines() const { return onLines_; }

  /// The keys of `measure --json`.
  void report(FactWriter& facts) const;
  /// The drawing that was measured, with one of the regions above. The roles are those of a `Sheet`, and "region",
  /// "inside-point" and "border-point".
  picture::DisplayList draw(const Drawing& drawing, const Region& region) const;

 private:
  Measurement(const figures::FigureLines& lines, MeasureOptions options);

  figures::Arrangement arrangement_;
  std::vector<Region> figures_;
  Region union_;
  Region intersection_;
  std::int64_t onLines_ = 0;
};

}  // namespace kletka::drawing
