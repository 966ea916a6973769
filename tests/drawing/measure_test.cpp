#include "interpreter/executors/drawing/measure.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "base/random.h"
#include "interpreter/executors/drawing/sheet.h"
#include "tests/drawing/drawn.h"

namespace kletka::test {
namespace {

using drawing::Measurement;
using drawing::Region;
using Path = std::vector<drawing::Point>;

drawing::Drawing drawingOf(const std::vector<Path>& figures) {
  drawing::Drawing drawn;
  for (const Path& path : figures) {
    drawn.liftPen();
    drawn.moveTo(path.front());
    drawn.lowerPen();
    for (const drawing::Point point : path) drawn.moveTo(point);
  }
  return drawn;
}

Path rectangle(double left, double bottom, double right, double top) {
  return {{left, bottom}, {right, bottom}, {right, top}, {left, top}, {left, bottom}};
}

/// Inside, border, area and perimeter.
std::string numbersOf(const Region& region) {
  return std::to_string(region.inside.count()) + " " + std::to_string(region.border.count()) + " " +
         drawing::shortNumber(region.area) + " " + drawing::shortNumber(region.perimeter);
}

std::string unionOf(const std::vector<Path>& figures) { return numbersOf(Measurement(drawingOf(figures)).united()); }

TEST(Measure, TheExamsTriangle) {
  const Drawn drawn("Повтори 7 [Вперёд 10 Направо 120]");
  EXPECT_EQ(numbersOf(Measurement(drawn.drawing()).united()), "38 11 43.3013 30");
  EXPECT_EQ(numbersOf(Measurement(drawn.drawing(), {.positiveOnly = true}).united()), "38 0 43.3013 30");
}

TEST(Measure, OnlyWhatIsEnclosedCounts) {
  EXPECT_EQ(unionOf({}), "0 0 0 0");
  EXPECT_EQ(unionOf({{{0, 0}, {4, 0}, {4, 4}}}), "0 0 0 0");
  // Tails, outwards and inwards, and a figure that closes by crossing itself.
  EXPECT_EQ(unionOf({{{-3, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {2, 2}}}), "9 16 16 16");
  EXPECT_EQ(unionOf({{{-1, 0}, {4, 0}, {4, 4}, {0, 4}, {0, -1}}}), "9 16 16 16");
  // There and back again, which winds round nothing.
  EXPECT_EQ(unionOf({{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {0, 4}, {4, 4}, {4, 0}, {0, 0}}}), "9 16 16 16");
  EXPECT_EQ(unionOf({{{0, 0}, {4, 4}, {4, 0}, {0, 4}, {0, 0}}}), "2 15 8 19.3137");
}

TEST(Measure, AGapOrAPointWithinAMillionthIsOnTheLine) {
  EXPECT_EQ(unionOf({{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 5e-7}}}), "9 16 16 16");
  EXPECT_EQ(unionOf({{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 1e-5}}}), "0 0 0 0");
  EXPECT_EQ(unionOf({rectangle(-5e-7, 5e-7, 4, 4)}), "9 16 16 16");
  EXPECT_EQ(unionOf({rectangle(-3e-6, 0, 4, 4)}), "12 13 16 16");
}

TEST(Measure, FiguresThatTouchNestOrSurroundAHole) {
  const Measurement touching(drawingOf({rectangle(0, 0, 2, 2), rectangle(2, 0, 4, 2)}));
  EXPECT_EQ(numbersOf(touching.united()), "3 12 8 12");
  EXPECT_EQ(touching.united().insideOnLines, 1);
  EXPECT_EQ(numbersOf(touching.intersection()), "0 3 0 0");
  EXPECT_EQ(touching.onLines(), 13);

  const Measurement nested(drawingOf({rectangle(0, 0, 9, 9), {{20, 0}, {21, 0}}, rectangle(3, 3, 5, 5)}));
  EXPECT_EQ(numbersOf(nested.united()), "64 36 81 36");
  EXPECT_EQ(numbersOf(nested.intersection()), "1 8 4 8");

  EXPECT_EQ(unionOf({rectangle(0, 0, 4, 1), rectangle(0, 3, 4, 4), rectangle(0, 0, 1, 4), rectangle(3, 0, 4, 4)}),
            "0 24 12 24");
}

TEST(Measure, AVastFigureIsCountedByRows) {
  EXPECT_EQ(unionOf({rectangle(0, 0, 1'000'000, 10'000)}), "9998990001 2020000 10000000000 2020000");
}

TEST(Measure, RefusesWhatIsPastALimit) {
  const auto refusalOf = [](const std::vector<Path>& figures) -> std::string {
    try {
      return numbersOf(Measurement(drawingOf(figures)).united());
    } catch (const InputError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(refusalOf({rectangle(0, 0, 1e7, 1)}), "measure-too-far");
  EXPECT_EQ(refusalOf({{{0, -1e6}, {1, 1e6}, {2, -1e6}, {3, 1e6}}}), "measure-too-many-rows");
  EXPECT_EQ(refusalOf(std::vector<Path>(501, rectangle(0, 0, 1, 1))), "measure-too-many-figures");
  Path line;
  for (int x = 0; x < 20'002; ++x) line.push_back({static_cast<double>(x), 0});
  EXPECT_EQ(refusalOf({line}), "measure-too-many-lines");
}

/// Counts by unit squares, which is exact for paths along the grid: a square is enclosed unless a flood reaches it.
class SquareCounter {
 public:
  static constexpr int kSide = 8;
  using Squares = std::vector<bool>;

  static Squares enclosedBy(const Path& path) {
    // On a lattice of half units, where a square is the point at its middle.
    constexpr int kWidth = 2 * kSide + 3;
    std::vector<bool> isSeen(static_cast<std::size_t>(kWidth) * kWidth);
    const auto half = [](double value) { return static_cast<int>(2 * value) + 1; };
    for (std::size_t i = 1; i < path.size(); ++i) {
      for (int x = half(std::min(path[i - 1].x, path[i].x)); x <= half(std::max(path[i - 1].x, path[i].x)); ++x) {
        for (int y = half(std::min(path[i - 1].y, path[i].y)); y <= half(std::max(path[i - 1].y, path[i].y)); ++y) {
          isSeen[y * kWidth + x] = true;
        }
      }
    }
    for (std::vector<int> flood{0}; !flood.empty();) {
      const int place = flood.back();
      flood.pop_back();
      if (place < 0 || place >= kWidth * kWidth || isSeen[place]) continue;
      isSeen[place] = true;
      flood.insert(flood.end(), {place - 1, place + 1, place - kWidth, place + kWidth});
    }
    Squares squares;
    for (int i = 0; i < kSide * kSide; ++i)
      squares.push_back(!isSeen[(i / kSide * 2 + 2) * kWidth + i % kSide * 2 + 2]);
    return squares;
  }

  static std::string numbersOf(const Squares& squares) {
    const auto has = [&](int x, int y) {
      return x >= 0 && y >= 0 && x < kSide && y < kSide && squares[y * kSide + x] ? 1 : 0;
    };
    int inside = 0;
    int border = 0;
    int area = 0;
    int perimeter = 0;
    for (int x = 0; x <= kSide; ++x) {
      for (int y = 0; y <= kSide; ++y) {
        const int around = has(x, y) + has(x - 1, y) + has(x, y - 1) + has(x - 1, y - 1);
        inside += around == 4 ? 1 : 0;
        border += around % 4 != 0 ? 1 : 0;
        area += has(x, y);
        perimeter += std::abs(has(x, y) - has(x - 1, y)) + std::abs(has(x, y) - has(x, y - 1));
      }
    }
    return std::to_string(inside) + " " + std::to_string(border) + " " + std::to_string(area) + " " +
           std::to_string(perimeter);
  }
};

Path randomGridPath(Random& random) {
  const auto coordinate = [&] { return static_cast<double>(random.next() % (SquareCounter::kSide + 1)); };
  Path path{{coordinate(), coordinate()}};
  for (int turn = 0; turn < 12; ++turn) {
    path.push_back(turn % 2 == 0 ? drawing::Point{coordinate(), path.back().y}
                                 : drawing::Point{path.back().x, coordinate()});
  }
  return path;
}

TEST(Measure, AgreesWithCountingSquaresAndDoesNotDependOnATurn) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    SCOPED_TRACE(round);
    std::vector<Path> figures{randomGridPath(random), randomGridPath(random)};
    SquareCounter::Squares squares = SquareCounter::enclosedBy(figures[0]);
    const Measurement measured(drawingOf(figures));
    ASSERT_EQ(numbersOf(measured.figures()[0]), SquareCounter::numbersOf(squares));
    const SquareCounter::Squares second = SquareCounter::enclosedBy(figures[1]);
    for (std::size_t i = 0; i < squares.size(); ++i) squares[i] = squares[i] || second[i];
    ASSERT_EQ(numbersOf(measured.united()), SquareCounter::numbersOf(squares));

    // After a turn, lines that overlapped or touched do so only to within rounding.
    const double angle = round * 0.37;
    for (Path& path : figures) {
      for (drawing::Point& p : path) {
        p = {p.x * std::cos(angle) - p.y * std::sin(angle) + 1000, p.x * std::sin(angle) + p.y * std::cos(angle)};
      }
    }
    const Measurement turned(drawingOf(figures));
    ASSERT_NEAR(turned.united().area, measured.united().area, 1e-7);
    ASSERT_NEAR(turned.united().perimeter, measured.united().perimeter, 1e-7);
    ASSERT_NEAR(turned.intersection().area, measured.intersection().area, 1e-7);
  }
}

}  // namespace
}  // namespace kletka::test
