#include "verifier/chain/strips.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <utility>

#include "verifier/chain/effort.h"
#include "verifier/chain/messages.h"

namespace kletka::chain {
namespace {

constexpr Cell kSlopes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
/// In all the variants of one attempt: rectangles, and cells that are looked at for overhang.
constexpr std::int64_t kMaxShapes = 100'000;

Coord dot(Cell left, Cell right) { return left.x * right.x + left.y * right.y; }
Cell times(Cell step, Coord count) { return {step.x * count, step.y * count}; }

/// The least and the greatest value of `dot(way, cell)` in a rectangle.
Coord nearEnd(Rect cells, Cell way) {
  return dot(way, {way.x < 0 ? cells.right : cells.left, way.y < 0 ? cells.bottom : cells.top});
}
Coord farEnd(Rect cells, Cell way) { return -nearEnd(cells, Cell{} - way); }

/// `cells` with other ends along an axis.
Rect withEnds(Rect cells, Cell way, Coord near, Coord far) {
  const Coord sign = way.x + way.y;
  (way.x != 0 ? cells.left : cells.top) = sign > 0 ? near : -far;
  (way.x != 0 ? cells.right : cells.bottom) = sign > 0 ? far : -near;
  return cells;
}

/// What a rectangle does as an unknown grows.
enum class Role : std::uint8_t { Stays, Stretches, Moves };

/// A rectangle of a piece at the least values of a variant.
struct Shape {
  Mark mark;
  Rect cells;
  std::vector<Role> roles;  ///< For each growth.
};

/// An unknown without an upper bound.
struct Growth {
  int unknown;
  Cell way;  ///< One step along an axis; zero if it draws nothing.
  bool isBranch;
};

/// The piece cannot be cut at this slope.
struct Uncut {
  const Wording* why;
};

/// The values below this one's must be variants of their own.
struct TooShort {
  int unknown;
};

/// Cuts one piece at one slope.
class PieceCutter {
 public:
  PieceCutter(const ChainFamily& family, int piece, Cutting& cutting, Coord leastWidth, std::int64_t& shapesLeft)
      : number_(piece),
        piece_(family.chain().pieces[piece]),
        regions_(regionsOf(piece_)),
        isFollowed_(family.pattern().isFollowed(piece)),
        leastWidth_(leastWidth),
        cutting_(cutting),
        unit_(cutting.slope.x != 0 ? Cell{cutting.slope.x, 0} : cutting.slope),
        shapesLeft_(shapesLeft) {}

  void cut() {
    task::Values values;
    chooseValues(values);
  }

 private:
  void chooseValues(task::Values& values) {
    const std::vector<task::Unknown>& unknowns = piece_.layout.unknowns;
    std::vector<int> open;
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (!unknowns[index].high) open.push_back(static_cast<int>(index));
    }
    if (values.size() == unknowns.size()) return addVariants(values, open);

    const task::Unknown& unknown = unknowns[values.size()];
    const task::Affine high = unknown.high.value_or(unknown.low);
    for (const int index : open) require(unknown.low.factorOf(index) == 0 && high.factorOf(index) == 0);
    const std::int64_t last = high.at(values);
    for (std::int64_t value = unknown.low.at(values); value <= last; ++value) {
      charge(1);
      values.push_back(value);
      chooseValues(values);
      values.pop_back();
    }
  }

  /// For `values` with the `open` ones that large or larger.
  void addVariants(task::Values values, const std::vector<int>& open) {
    while (const std::optional<TooShort> misfit = addVariant(values, open)) {
      std::vector<int> others = open;
      std::erase(others, misfit->unknown);
      addVariants(values, others);
      ++values[misfit->unknown];
    }
  }

  std::optional<TooShort> addVariant(const task::Values& values, const std::vector<int>& open) {
    if (cutting_.variants.size() == kMaxVariants) throw Uncut{&msg::kChainProofTooManyShapes};
    values_ = values;
    growths_.clear();
    for (const int unknown : open) {
      if (values[unknown] < 0) return TooShort{unknown};
      growths_.push_back(growthOf(unknown));
    }
    if (const std::optional<TooShort> misfit = listShapes()) return misfit;
    const Cell next = nextOrigin();
    requireOwnReadings(cutting_.levelOf(next));
    const std::vector<int> seams = growthsAlong();

    // The trunks lie between the seams, where the piece grows along the chain.
    std::vector<std::vector<Shape>> parts(seams.size() + 1);
    for (const Shape& shape : shapes_) {
      const auto movesIt = [&](int growth) { return shape.roles[growth] == Role::Moves; };
      parts[std::count_if(seams.begin(), seams.end(), movesIt)].push_back(shape);
    }
    std::vector<Strip> strips;
    std::vector<bool> isLaid(growths_.size());
    Cell origin;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Cell end = part < seams.size() ? seamOf(seams[part], origin, next) : next;
      for (Shape& shape : parts[part]) shape.cells = shape.cells.shifted(Cell{} - origin);
      if (const auto misfit = addTrunk(std::move(parts[part]), end - origin, isLaid, strips)) return misfit;
      if (part < seams.size()) strips.push_back(sliceAlong(seams[part], end));
      origin = end;
    }
    for (std::size_t growth = 0; growth < growths_.size(); ++growth)
      require(isLaid[growth] == growths_[growth].isBranch);
    strips.front().output = outputOf(piece_).at(values);
    keep(std::move(strips));
    return std::nullopt;
  }

  static task::Affine outputOf(const Piece& piece) { return piece.layout.output.value_or(task::Affine()); }

  Growth growthOf(int unknown) const {
    Cell way;
    const auto note = [&](Cell factors) {
      if (factors == Cell{}) return;
      require(std::abs(factors.x) + std::abs(factors.y) == 1 && (way == Cell{} || way == factors));
      way = factors;
    };
    for (const auto& [mark, cells] : regions_) {
      note({cells.x.low.factorOf(unknown), cells.y.low.factorOf(unknown)});
      note({cells.x.high.factorOf(unknown), cells.y.high.factorOf(unknown)});
      if (cells.each)
        require(cells.each->range.low.factorOf(unknown) == 0 && cells.each->range.high.factorOf(unknown) == 0);
    }
    const Cell onward{piece_.next.x.factorOf(unknown), piece_.next.y.factorOf(unknown)};
    if (isFollowed_) note(onward);
    const Coord rise = cutting_.levelOf(way);
    require(rise >= 0 && (!isFollowed_ || onward == times(way, rise)));
    return {unknown, way, rise == 0 && way != Cell{}};
  }

  static Role roleOf(const task::Region& cells, const Growth& growth) {
    const task::Range& range = growth.way.x != 0 ? cells.x : cells.y;
    const bool rises = growth.way.x + growth.way.y > 0;
    const bool nearMoves = (rises ? range.low : range.high).factorOf(growth.unknown) != 0;
    const bool farMoves = (rises ? range.high : range.low).factorOf(growth.unknown) != 0;
    require(farMoves || !nearMoves);
    if (nearMoves) return Role::Moves;
    return farMoves ? Role::Stretches : Role::Stays;
  }

  Coord valueOf(const task::Affine& value, Coord counter = 0) const {
    const Coord exact =
        task::cappedSum(value.at(values_), task::cappedProduct(value.factorOf(task::kCounter), counter));
    if (std::abs(exact) > task::kMaxValue) throw Uncut{&msg::kChainProofTooManyShapes};
    return exact;
  }

  Rect rectOf(const task::Region& cells, Coord counter) const {
    return {valueOf(cells.x.low, counter), valueOf(cells.y.low, counter), valueOf(cells.x.high, counter),
            valueOf(cells.y.high, counter)};
  }

  /// A rectangle that stretches must have cells already; other empty ones are left out.
  std::optional<TooShort> listShapes() {
    shapes_.clear();
    for (const auto& [mark, cells] : regions_) {
      std::vector<Role> roles;
      roles.reserve(growths_.size());
      for (const Growth& growth : growths_) roles.push_back(roleOf(cells, growth));
      const Coord last = cells.each ? valueOf(cells.each->range.high) : 0;
      for (Coord counter = cells.each ? valueOf(cells.each->range.low) : 0; counter <= last; ++counter) {
        charge(1);
        const Rect rect = rectOf(cells, counter);
        if (const std::optional<TooShort> misfit = checkStretching(rect, roles)) return misfit;
        if (!rect.empty()) shapes_.push_back({mark, rect, roles});
      }
    }
    return std::nullopt;
  }

  std::optional<TooShort> checkStretching(Rect rect, const std::vector<Role>& roles) const {
    std::optional<Cell> way;
    for (std::size_t index = 0; index < roles.size(); ++index) {
      if (roles[index] != Role::Stretches) continue;
      const Growth& growth = growths_[index];
      require(std::exchange(way, growth.way).value_or(growth.way) == growth.way);
      if (farEnd(rect, growth.way) < nearEnd(rect, growth.way)) return TooShort{growth.unknown};
    }
    return std::nullopt;
  }

  /// A piece that is always the last ends where its marks do.
  Cell nextOrigin() const {
    if (isFollowed_) {
      const Cell next{valueOf(piece_.next.x), valueOf(piece_.next.y)};
      if (cutting_.levelOf(next) < leastWidth_) throw Uncut{&msg::kChainProofTurnsBack};
      return next;
    }
    Coord width = 1;
    for (const Shape& shape : shapes_) width = std::max(width, farEnd(shape.cells, cutting_.slope) + 1);
    return times(unit_, width);
  }

  /// The growths that are not branches, in such an order that each shape moves with some, then stretches with some,
  /// and stays with the rest.
  std::vector<int> growthsAlong() const {
    std::vector<std::pair<std::int64_t, int>> ranked;
    for (int growth = 0; growth < std::ssize(growths_); ++growth) {
      std::int64_t rank = 0;
      for (const Shape& shape : shapes_) rank -= static_cast<int>(shape.roles[growth]);
      if (!growths_[growth].isBranch) ranked.emplace_back(rank, growth);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<int> order;
    for (const auto& [rank, growth] : ranked) {
      for (const Shape& shape : shapes_) require(order.empty() || shape.roles[growth] <= shape.roles[order.back()]);
      order.push_back(growth);
    }
    return order;
  }

  static Rect nextSlice(Rect cells, Cell way) {
    const Coord beyond = farEnd(cells, way) + 1;
    return withEnds(cells, way, beyond, beyond);
  }

  /// Any level from `origin` to `next` would be sound. This one leaves little overhang.
  Cell seamOf(int growth, Cell origin, Cell next) const {
    Coord level = cutting_.levelOf(next);
    for (const Shape& shape : shapes_) {
      if (shape.roles[growth] == Role::Stays) continue;
      const Rect cells =
          shape.roles[growth] == Role::Moves ? shape.cells : nextSlice(shape.cells, growths_[growth].way);
      level = std::min(level, nearEnd(cells, cutting_.slope));
    }
    return times(unit_, std::max(level, cutting_.levelOf(origin)));
  }

  Strip sliceAlong(int growth, Cell origin) const {
    const auto [unknown, way, isBranch] = growths_[growth];
    Strip strip{.shift = way, .output = outputOf(piece_).factorOf(unknown), .unknown = unknown};
    for (const Shape& shape : shapes_) {
      if (shape.roles[growth] != Role::Stretches) continue;
      for (std::size_t other = 0; other < growths_.size(); ++other) {
        require(!growths_[other].isBranch || shape.roles[other] == Role::Stays);
      }
      strip.marks.push_back({shape.mark, nextSlice(shape.cells, way).shifted(Cell{} - origin)});
    }
    return strip;
  }

  /// Adds a trunk, then the row and the tip of each of its branches.
  std::optional<TooShort> addTrunk(std::vector<Shape> shapes, Cell shift, std::vector<bool>& isLaid,
                                   std::vector<Strip>& strips) const {
    const std::size_t trunk = strips.size();
    strips.push_back({.shift = shift});
    for (std::size_t growth = 0; growth < growths_.size(); ++growth) {
      const auto isInBranch = [growth](const Shape& shape) { return shape.roles[growth] != Role::Stays; };
      if (!growths_[growth].isBranch || std::none_of(shapes.begin(), shapes.end(), isInBranch)) continue;
      require(!isLaid[growth]);
      isLaid[growth] = true;
      for (std::size_t other = trunk + 1; other < strips.size(); ++other)
        require(strips[other].shift != growths_[growth].way);
      if (const auto misfit = addBranch(growth, shapes, cutting_.levelOf(shift), strips)) return misfit;
    }
    for (const Shape& shape : shapes) strips[trunk].marks.push_back({shape.mark, shape.cells});
    return std::nullopt;
  }

  /// Takes from `shapes` all that lies in the branch.
  std::optional<TooShort> addBranch(std::size_t growth, std::vector<Shape>& shapes, Coord width,
                                    std::vector<Strip>& strips) const {
    const Cell way = growths_[growth].way;
    const int unknown = growths_[growth].unknown;
    Coord mouth = 1;
    for (const Shape& shape : shapes) {
      if (shape.roles[growth] == Role::Stays) mouth = std::max(mouth, farEnd(shape.cells, way) + 1);
      if (shape.roles[growth] == Role::Stretches) mouth = std::max(mouth, nearEnd(shape.cells, way));
    }
    Strip row{Strip::Kind::Row, way, {}, outputOf(piece_).factorOf(unknown), unknown, mouth};
    Strip tip{.kind = Strip::Kind::Tip, .shift = way, .mouth = mouth};
    for (Shape& shape : shapes) {
      if (shape.roles[growth] == Role::Stays) continue;
      for (std::size_t other = 0; other < growths_.size(); ++other) {
        require(other == growth || !growths_[other].isBranch || shape.roles[other] == Role::Stays);
      }
      require(touchesBand({shape.mark, shape.cells}, width));
      const Coord near = nearEnd(shape.cells, way);
      const Coord far = farEnd(shape.cells, way);
      if (shape.roles[growth] == Role::Moves ? near < mouth : far < mouth - 1) return TooShort{unknown};
      if (shape.roles[growth] == Role::Stretches)
        row.marks.push_back({shape.mark, withEnds(shape.cells, way, mouth, mouth)});
      if (far >= mouth) tip.marks.push_back({shape.mark, withEnds(shape.cells, way, std::max(near, mouth), far)});
      shape.cells = withEnds(shape.cells, way, near, mouth - 1);
    }
    std::erase_if(shapes, [](const Shape& shape) { return shape.cells.empty(); });
    strips.push_back(std::move(row));
    strips.push_back(std::move(tip));
    return std::nullopt;
  }

  /// Whether every one of these marks is on a cell of the levels from 0 up to `width`, or is a wall beside one.
  bool touchesBand(const MarkedRect& marks, Coord width) const {
    const Coord beside = isWall(marks.mark) ? cutting_.levelOf(shiftOf(sideOf(marks.mark))) : 0;
    return width > 0 && nearEnd(marks.cells, cutting_.slope) >= std::min<Coord>(0, -beside) &&
           farEnd(marks.cells, cutting_.slope) < width + std::max<Coord>(0, -beside);
  }

  /// A history says nothing of readings, so only the strip that owns a cell may give it one.
  void requireOwnReadings(Coord width) {
    for (const task::Readings& readings : piece_.layout.readings) {
      const task::Region& cells = readings.cells;
      if (!growths_.empty()) throw Uncut{&msg::kChainProofReadings};
      const Coord last = cells.each ? valueOf(cells.each->range.high) : 0;
      for (Coord counter = cells.each ? valueOf(cells.each->range.low) : 0; counter <= last; ++counter) {
        charge(1);
        const Rect rect = rectOf(cells, counter);
        if (!rect.empty() && !touchesBand({Mark::Painted, rect}, width)) throw Uncut{&msg::kChainProofReadings};
      }
    }
  }

  void findOverhang(Strip& trunk) {
    const Coord width = cutting_.levelOf(trunk.shift);
    for (const MarkedRect& marks : trunk.marks) {
      if (touchesBand(marks, width)) continue;
      charge(task::cappedProduct(marks.cells.width(), marks.cells.height()));
      forEachCell(marks.cells, [&](Cell cell) {
        if (!touchesBand({marks.mark, Rect::of(cell)}, width)) trunk.overhang.push_back({marks.mark, cell});
      });
    }
  }

  void keep(std::vector<Strip> strips) {
    const auto first = static_cast<int>(cutting_.strips.size());
    for (Strip& strip : strips) {
      strip.variant = static_cast<int>(cutting_.variants.size());
      if (strip.kind == Strip::Kind::Trunk) findOverhang(strip);
      cutting_.strips.push_back(std::move(strip));
    }
    cutting_.variants.push_back({{number_, values_}, first, static_cast<int>(cutting_.strips.size()) - 1});
  }

  static void require(bool isRegular) {
    if (!isRegular) throw Uncut{&msg::kChainProofPiece};
  }

  void charge(std::int64_t shapes) {
    shapesLeft_ -= shapes;
    if (shapesLeft_ < 0) throw Uncut{&msg::kChainProofTooManyShapes};
  }

  int number_;
  const Piece& piece_;
  std::vector<MarkedRegion> regions_;
  bool isFollowed_;
  Coord leastWidth_;
  Cutting& cutting_;
  Cell unit_;  ///< A step that raises the level by 1.
  std::int64_t& shapesLeft_;

  // Of the variant at hand.
  task::Values values_;
  std::vector<Growth> growths_;
  std::vector<Shape> shapes_;
};

}  // namespace

// A slope at which every piece has a band of its own is tried first. The reason given is from the attempt that got
// furthest.
Cutting cutIntoStrips(const ChainFamily& family) {
  std::pair<bool, int> furthest{false, -1};
  Message reason(msg::kChainProofTurnsBack);
  for (const Coord leastWidth : {1, 0}) {
    for (const Cell slope : kSlopes) {
      Cutting cutting{slope};
      std::int64_t shapesLeft = kMaxShapes;
      int piece = 0;
      try {
        for (; piece < family.pattern().pieceCount(); ++piece)
          PieceCutter(family, piece, cutting, leastWidth, shapesLeft).cut();
        return cutting;
      } catch (const Uncut& uncut) {
        const std::pair<bool, int> reached{uncut.why != &msg::kChainProofTurnsBack, piece};
        if (reached > furthest) reason = Message(*uncut.why, {{"name", family.chain().pieces[piece].name}});
        furthest = std::max(furthest, reached);
      }
    }
  }
  throw GiveUp{{reason}};
}

Word Cutting::wordOf(const std::vector<int>& row) const {
  Word word;
  for (const int number : row) {
    const Strip& strip = strips[number];
    if (strip.variant < 0) continue;
    if (variants[strip.variant].firstStrip == number) word.push_back(variants[strip.variant].least);
    if (strip.unknown >= 0) ++word.back().values[strip.unknown];
  }
  return word;
}

StripRow::StripRow(const Cutting& cutting, const std::vector<int>& strips) : cutting_(cutting) {
  Cell next;
  int rows = 0;
  for (const int number : strips) {
    const Strip& strip = cutting.strips[number];
    const int place = size();
    if (strip.kind == Strip::Kind::Trunk) {
      bands_.push_back({place == 0 ? -kFar : cutting.levelOf(next), place});
      laid_.push_back({&strip, next, place});
      next = next + strip.shift;
      continue;
    }
    const int trunk = bands_.back().trunk;
    laid_.push_back({&strip, laid_[trunk].origin + times(strip.shift, rows), trunk});
    if (strip.kind == Strip::Kind::Tip) bands_.back().branches.push_back({place - rows, place});
    rows = strip.kind == Strip::Kind::Tip ? 0 : rows + 1;
  }
}

int StripRow::ownerOf(Cell cell) const {
  const auto beginsLater = [](Coord level, const Band& band) { return level < band.firstLevel; };
  const Band& band = *std::prev(std::upper_bound(bands_.begin(), bands_.end(), cutting_.levelOf(cell), beginsLater));
  for (const auto& [firstPlace, tipPlace] : band.branches) {
    const Strip& tip = *laid_[tipPlace].strip;
    const Coord depth = dot(tip.shift, cell - laid_[band.trunk].origin) - tip.mouth;
    if (depth >= 0) return static_cast<int>(std::min<Coord>(firstPlace + depth, tipPlace));
  }
  return band.trunk;
}

bool StripRow::drawsWall(int place, Cell cell, Side side) const {
  const Cell local = cell - laid_[place].origin;
  const std::vector<MarkedRect>& marks = laid_[place].strip->marks;
  return std::any_of(marks.begin(), marks.end(), [&](const MarkedRect& each) {
    return (each.mark == wallOn(side) && each.cells.contains(local)) ||
           (each.mark == wallOn(opposite(side)) && each.cells.contains(neighbour(local, side)));
  });
}

}  // namespace kletka::chain
