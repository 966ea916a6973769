#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "world/figures/plane.h"

namespace kletka::figures {

inline constexpr std::size_t kMaxMeasuredLines = 20'000;
inline constexpr std::size_t kMaxMeasuredFigures = 500;
/// Ends of lines and their crossings.
inline constexpr std::size_t kMaxMeasuredCorners = 200'000;
/// Pairs of lines whose upright boxes meet.
inline constexpr std::size_t kMaxMeasuredPairs = 2'000'000;

/// The different lines of some figures. Figures are numbered from 0, in order and without gaps.
class FigureLines {
 public:
  struct Line {
    Segment segment;
    std::size_t figure;
  };

  /// Throws InputError past a limit.
  void add(Segment segment, std::size_t figure);
  std::span<const Line> all() const { return lines_; }
  std::size_t figureCount() const { return lines_.empty() ? 0 : lines_.back().figure + 1; }

 private:
  std::vector<Line> lines_;
  std::set<std::array<std::int64_t, 4>> ofLastFigure_;
};

/// The faces into which all the lines together cut the plane. Any figure, and any union or intersection of figures, is
/// a set of these faces, however its lines cross, touch or retrace one another.
class Arrangement {
 public:
  /// A flag for each face.
  using Faces = std::vector<bool>;

  /// Throws InputError past a limit.
  explicit Arrangement(const FigureLines& lines);

  std::size_t faceCount() const { return faces_.size(); }
  /// The faces that cannot be reached from afar without crossing a line of the figure.
  Faces enclosedBy(std::size_t figure) const;
  /// The edges with just one side in `faces`, in no order.
  std::vector<Segment> outlineOf(const Faces& faces) const;
  double areaOf(const Faces& faces) const;
  /// The corners of one face, anticlockwise.
  std::vector<Point> cornersOf(std::size_t face) const;

 private:
  /// One side of an edge. Sides 2n and 2n + 1 are those of edge n; each runs with its face on the left.
  struct Side {
    std::size_t start = 0;  ///< A corner.
    std::size_t face = 0;
  };
  struct Face {
    std::vector<std::size_t> sides;
    double area = 0;
  };

  /// Takes points within `tolerance` for one. False if that leaves edges that cross.
  bool build(const FigureLines& lines, double tolerance);
  void traceFaces();

  std::vector<Point> corners_;
  std::vector<Side> sides_;
  std::vector<Face> faces_;
  std::size_t outerFace_ = 0;
  std::vector<std::vector<std::size_t>> edgesOfPiece_;  ///< A piece is a line, whichever figures draw it.
  std::vector<std::vector<std::size_t>> piecesOfFigure_;
};

}  // namespace kletka::figures
