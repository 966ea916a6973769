// The only file that sees Boost.Geometry, which is slow to compile.

#include "world/figures/arrangement.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <algorithm>
#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/register/segment.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <cmath>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include "base/diagnostic.h"
#include "world/figures/messages.h"

BOOST_GEOMETRY_REGISTER_POINT_2D(kletka::figures::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_SEGMENT(kletka::figures::Segment, kletka::figures::Point, from, to)

namespace kletka::figures {
namespace {

namespace geometry = boost::geometry;

using Box = geometry::model::box<Point>;
using NumberedBox = std::pair<Box, std::size_t>;
using BoxIndex = geometry::index::rtree<NumberedBox, geometry::index::quadratic<16>>;
/// Two corners, the lesser first.
using Ends = std::pair<std::size_t, std::size_t>;

void requireAtMost(std::size_t count, std::size_t limit, const Wording& wording) {
  if (count > limit) throw InputError(Message(wording, {{"limit", limit}}));
}

Box boxAround(Point a, Point b, double margin) {
  return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
          {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin}};
}

/// Positive to the left of the segment's line, and proportional to the distance from it.
double offsetFrom(const Segment& segment, Point point) {
  return (segment.to.x - segment.from.x) * (point.y - segment.from.y) -
         (segment.to.y - segment.from.y) * (point.x - segment.from.x);
}

std::optional<Point> crossingOf(const Segment& first, const Segment& second) {
  const double start = offsetFrom(second, first.from);
  const double end = offsetFrom(second, first.to);
  if (start * end >= 0 || offsetFrom(first, second.from) * offsetFrom(first, second.to) >= 0) return std::nullopt;
  const double part = start / (start - end);
  return Point{first.from.x + (first.to.x - first.from.x) * part, first.from.y + (first.to.y - first.from.y) * part};
}

/// Cuts lines wherever they meet.
class Cutter {
 public:
  explicit Cutter(double tolerance) : tolerance_(tolerance) {}

  const std::vector<Point>& corners() const { return corners_; }
  std::size_t pieceCount() const { return pieces_.size(); }

  /// The number of the piece; nothing for one shorter than the tolerance. A line that starts afresh is tied to an
  /// earlier corner by a piece of no figure, so that the whole is connected and each face has a single boundary.
  std::optional<std::size_t> add(const Segment& segment) {
    const std::size_t known = corners_.size();
    const std::size_t from = cornerAt(segment.from);
    const std::size_t to = cornerAt(segment.to);
    if (known > 0 && from >= known && to >= known) pieceBetween(known - 1, from);
    if (from == to) return std::nullopt;
    return pieceBetween(from, to);
  }

  void cutAll() {
    BoxIndex earlier;
    std::vector<NumberedBox> near;
    std::size_t pairs = 0;
    for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
      const Segment segment = segmentOf(pieces_[piece]);
      const Box box = boxAround(segment.from, segment.to, tolerance_);
      near.clear();
      earlier.query(geometry::index::intersects(box), std::back_inserter(near));
      pairs += near.size();
      requireAtMost(pairs, kMaxMeasuredPairs, msg::kMeasureTooManyPairs);
      for (const NumberedBox& other : near) cutWhereMeeting(pieces_[piece], pieces_[other.second]);
      earlier.insert(NumberedBox(box, piece));
    }
  }

  /// The corners on a piece, from one end to the other.
  std::vector<std::size_t> cornersAlong(std::size_t piece) const {
    const Segment segment = segmentOf(pieces_[piece]);
    const auto placeOf = [&](std::size_t corner) {
      return std::pair((corners_[corner].x - segment.from.x) * (segment.to.x - segment.from.x) +
                           (corners_[corner].y - segment.from.y) * (segment.to.y - segment.from.y),
                       corner);
    };
    std::vector<std::size_t> along = pieces_[piece].cuts;
    std::sort(along.begin(), along.end(), [&](std::size_t a, std::size_t b) { return placeOf(a) < placeOf(b); });
    along.erase(std::unique(along.begin(), along.end()), along.end());
    return along;
  }

 private:
  struct Piece {
    Ends ends;
    std::vector<std::size_t> cuts;  ///< The ends among them.
  };

  Segment segmentOf(const Piece& piece) const { return {corners_[piece.ends.first], corners_[piece.ends.second]}; }

  std::size_t cornerAt(Point point) {
    found_.clear();
    cornerIndex_.query(geometry::index::intersects(boxAround(point, point, tolerance_)), std::back_inserter(found_));
    std::size_t corner = corners_.size();
    for (const NumberedBox& each : found_) corner = std::min(corner, each.second);
    if (corner < corners_.size()) return corner;
    requireAtMost(corner + 1, kMaxMeasuredCorners, msg::kMeasureTooManyCorners);
    cornerIndex_.insert(NumberedBox(Box(point, point), corner));
    corners_.push_back(point);
    return corner;
  }

  std::size_t pieceBetween(std::size_t from, std::size_t to) {
    const Ends ends = std::minmax(from, to);
    const auto [place, isNew] = pieceOfEnds_.try_emplace(ends, pieces_.size());
    if (isNew) pieces_.push_back({ends, {from, to}});
    return place->second;
  }

  /// Cuts `piece` at the ends of `other` that lie on it, and tells whether any does.
  bool cutAtEnds(Piece& piece, const Piece& other) const {
    bool touches = false;
    for (const std::size_t end : {other.ends.first, other.ends.second}) {
      if (geometry::distance(corners_[end], segmentOf(piece)) > tolerance_) continue;
      touches = true;
      if (end != piece.ends.first && end != piece.ends.second) piece.cuts.push_back(end);
    }
    return touches;
  }

  void cutWhereMeeting(Piece& first, Piece& second) {
    const bool touches = cutAtEnds(first, second);
    if (cutAtEnds(second, first) || touches) return;
    const std::optional<Point> crossing = crossingOf(segmentOf(first), segmentOf(second));
    if (!crossing) return;
    first.cuts.push_back(cornerAt(*crossing));
    second.cuts.push_back(first.cuts.back());
  }

  double tolerance_;
  std::vector<Point> corners_;
  BoxIndex cornerIndex_;
  std::vector<NumberedBox> found_;
  std::vector<Piece> pieces_;
  std::map<Ends, std::size_t> pieceOfEnds_;
};

double signedAreaOf(const std::vector<Point>& corners) {
  geometry::model::ring<Point, false, false> ring;
  // From a corner of its own, so that a small face far from the origin loses no digits.
  for (const Point corner : corners) ring.push_back({corner.x - corners[0].x, corner.y - corners[0].y});
  return geometry::area(ring);
}

}  // namespace

void FigureLines::add(Segment segment, std::size_t figure) {
  const auto keyOf = [](double coordinate) -> std::int64_t {
    if (std::abs(coordinate) <= kMaxMeasuredCoordinate + kOnLine) return std::llround(coordinate * 1e8);
    throw InputError(Message(msg::kMeasureTooFar, {{"limit", kMaxMeasuredCoordinate}}));
  };
  requireAtMost(figure + 1, kMaxMeasuredFigures, msg::kMeasureTooManyFigures);
  if (figure == figureCount()) ofLastFigure_.clear();
  const std::array key{keyOf(segment.from.x), keyOf(segment.from.y), keyOf(segment.to.x), keyOf(segment.to.y)};
  if (!ofLastFigure_.insert(key).second) return;
  requireAtMost(lines_.size() + 1, kMaxMeasuredLines, msg::kMeasureTooManyLines);
  lines_.push_back({segment, figure});
}

// Joining near points can bend a line across a neighbour, if the drawing has details as fine as the tolerance.
Arrangement::Arrangement(const FigureLines& lines) {
  for (const double tolerance : {kOnLine, kOnLine / 100, kOnLine / 10'000}) {
    if (build(lines, tolerance)) return;
  }
  throw InputError(Message(msg::kMeasureTooFine));
}

bool Arrangement::build(const FigureLines& lines, double tolerance) {
  Cutter cutter(tolerance);
  piecesOfFigure_.assign(lines.figureCount(), {});
  for (const FigureLines::Line& line : lines.all()) {
    if (const std::optional<std::size_t> piece = cutter.add(line.segment))
      piecesOfFigure_[line.figure].push_back(*piece);
  }
  cutter.cutAll();
  corners_ = cutter.corners();

  std::map<Ends, std::size_t> edgeOfEnds;
  sides_.clear();
  edgesOfPiece_.assign(cutter.pieceCount(), {});
  for (std::size_t piece = 0; piece < cutter.pieceCount(); ++piece) {
    const std::vector<std::size_t> along = cutter.cornersAlong(piece);
    for (std::size_t index = 1; index < along.size(); ++index) {
      const auto [place, isNew] =
          edgeOfEnds.try_emplace(std::minmax(along[index - 1], along[index]), edgeOfEnds.size());
      if (isNew) sides_.insert(sides_.end(), {Side{along[index - 1]}, Side{along[index]}});
      edgesOfPiece_[piece].push_back(place->second);
    }
  }
  traceFaces();
  // Euler's formula holds for a connected graph just if its edges, as they leave each corner, can lie in a plane.
  return sides_.empty() || corners_.size() + faces_.size() == edgeOfEnds.size() + 2;
}

void Arrangement::traceFaces() {
  std::vector<std::vector<std::pair<double, std::size_t>>> leaving(corners_.size());
  for (std::size_t side = 0; side < sides_.size(); ++side) {
    const Point from = corners_[sides_[side].start];
    const Point to = corners_[sides_[side ^ 1U].start];
    leaving[sides_[side].start].emplace_back(std::atan2(to.y - from.y, to.x - from.x), side);
  }
  // A side that arrives at a corner goes on along the next edge clockwise.
  std::vector<std::size_t> next(sides_.size());
  for (auto& around : leaving) {
    std::sort(around.begin(), around.end());
    for (std::size_t index = 0; index < around.size(); ++index) {
      next[around[(index + 1) % around.size()].second ^ 1U] = around[index].second;
    }
  }
  faces_.clear();
  outerFace_ = 0;
  std::vector<bool> isTraced(sides_.size());
  for (std::size_t first = 0; first < sides_.size(); ++first) {
    if (isTraced[first]) continue;
    const std::size_t number = faces_.size();
    Face& face = faces_.emplace_back();
    for (std::size_t side = first; !isTraced[side]; side = next[side]) {
      isTraced[side] = true;
      sides_[side].face = number;
      face.sides.push_back(side);
    }
    face.area = signedAreaOf(cornersOf(number));
    if (face.area < faces_[outerFace_].area) outerFace_ = number;
  }
}

Arrangement::Faces Arrangement::enclosedBy(std::size_t figure) const {
  Faces enclosed(faces_.size(), true);
  if (faces_.empty()) return enclosed;
  std::vector<bool> isWall(sides_.size() / 2);
  for (const std::size_t piece : piecesOfFigure_[figure]) {
    for (const std::size_t edge : edgesOfPiece_[piece]) isWall[edge] = true;
  }
  std::vector<std::size_t> reached{outerFace_};
  enclosed[outerFace_] = false;
  while (!reached.empty()) {
    const Face& face = faces_[reached.back()];
    reached.pop_back();
    for (const std::size_t side : face.sides) {
      const std::size_t beyond = sides_[side ^ 1U].face;
      if (isWall[side / 2] || !enclosed[beyond]) continue;
      enclosed[beyond] = false;
      reached.push_back(beyond);
    }
  }
  return enclosed;
}

std::vector<Segment> Arrangement::outlineOf(const Faces& faces) const {
  std::vector<Segment> outline;
  for (std::size_t side = 0; side < sides_.size(); side += 2) {
    if (faces[sides_[side].face] == faces[sides_[side + 1].face]) continue;
    outline.push_back({corners_[sides_[side].start], corners_[sides_[side + 1].start]});
  }
  return outline;
}

double Arrangement::areaOf(const Faces& faces) const {
  double area = 0;
  for (std::size_t face = 0; face < faces_.size(); ++face) area += faces[face] ? faces_[face].area : 0;
  return area;
}

std::vector<Point> Arrangement::cornersOf(std::size_t face) const {
  std::vector<Point> corners;
  corners.reserve(faces_[face].sides.size());
  for (const std::size_t side : faces_[face].sides) corners.push_back(corners_[sides_[side].start]);
  return corners;
}

}  // namespace kletka::figures
