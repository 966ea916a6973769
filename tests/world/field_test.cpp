#include "world/field.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <set>
#include <vector>

#include "base/random.h"
#include "tests/support/random_fields.h"

namespace kletka::test {
namespace {

constexpr Coord kBillion = 1'000'000'000;

TEST(Robot, StaysPutAtAWall) {
  Field field = Field::room(2, 1);
  EXPECT_FALSE(field.move(Side::Up));
  EXPECT_TRUE(field.move(Side::Right));
  EXPECT_FALSE(field.move(Side::Right));
  EXPECT_EQ(field.robot(), (Cell{1, 0}));
  EXPECT_EQ(field.moves(), 1);
  EXPECT_EQ(field.heading(), Side::Right);
}

TEST(Robot, FindsItsPaintAgainAfterALongWalk) {
  Field field = Field::endless();
  for (int step = 0; step < 500; ++step) {
    if (step % 3 == 0) field.paint();
    field.move(Side::Left);
  }
  for (int step = 499; step >= 0; --step) {
    field.move(Side::Right);
    ASSERT_EQ(field.isOnPaint(), step % 3 == 0);
  }
  EXPECT_EQ(field.painted().size(), 167);
}

TEST(Robot, PassesOnlyThroughATrianglesFlatSide) {
  Field field = Field::triangular(3, 2);
  EXPECT_FALSE(field.move(Side::Down));
  EXPECT_TRUE(field.move(Side::Right));
  EXPECT_TRUE(field.move(Side::Down));
  EXPECT_TRUE(field.move(Side::Left));
  EXPECT_FALSE(field.move(Side::Up));
  field.setWall(field.robot(), Side::Left, false);
  EXPECT_TRUE(field.move(Side::Left));
  EXPECT_TRUE(field.isOutside());
  for (const Side side : kSides) EXPECT_FALSE(field.move(side));
}

TEST(Robot, CountsVisitsOnceAsked) {
  Field field = Field::room(2, 1);
  field.countVisits();
  for (const Side side : {Side::Right, Side::Left, Side::Left}) field.move(side);
  EXPECT_EQ(field.visits().at({0, 0}), 2);
  EXPECT_EQ(field.visits().at({1, 0}), 1);
}

TEST(Field, ACopyIsIndependent) {
  const Field start = Field::room(3, 3);
  Field copy = start;
  copy.paint();
  copy.setWall({0, 0}, Side::Down);
  EXPECT_FALSE(start.isOnPaint());
  EXPECT_FALSE(start.isBlocked(Side::Down));
}

TEST(Field, HoldsWallsOfAnyLength) {
  Field field = Field::endless();
  field.addWalls({-kBillion, 0, 3 * kBillion, 0}, Side::Down);
  field.setWall({3 * kBillion - 1, 1}, Side::Up, false);
  field.placeRobot({3 * kBillion - 2, 0});
  for (const bool walled : {true, false, true, false}) {
    EXPECT_EQ(field.isBlocked(Side::Down), walled);
    field.move(Side::Right);
  }
  EXPECT_EQ(field.extent(), (Rect{-kBillion, 0, 3 * kBillion + 2, 1}));
  Field corner = Field::endless();
  corner.setWall({-3, 0}, Side::Left);
  corner.setWall({0, -5}, Side::Up);
  corner.setWall({40, 2}, Side::Right);
  EXPECT_EQ(corner.extent(), (Rect{-4, -6, 41, 2}));
}

TEST(Field, KnowsWhetherWallsLieAhead) {
  Field field = Field::endless();
  field.addWalls({kBillion, 5, kBillion, kBillion}, Side::Left);
  EXPECT_TRUE(field.hasWallsIn(Rect::of({0, 5}).swept({1, 0})));
  EXPECT_FALSE(field.hasWallsIn(Rect::of({0, 4}).swept({1, 0})));
  EXPECT_FALSE(field.hasWallsIn(Rect::of({0, 5}).swept({-1, 1})));
  EXPECT_TRUE(field.hasWallsIn(Rect::of({kBillion - 1, 5})));
  EXPECT_TRUE(Field::room(9, 9).hasWallsIn(Rect::of({4, 4}).swept({0, 1})));
  EXPECT_FALSE(Field::room(9, 9).hasWallsIn({1, 1, 7, 7}));
}

TEST(Field, FinishIsTheFirstLetteredCell) {
  Field field;
  field.setLabels({3, 3}, {.upperLetter = kFinishLetter});
  field.setLabels({5, 1}, {.lowerLetter = kFinishLetter});
  EXPECT_EQ(field.finish(), (Cell{5, 1}));
  field.setLabels({5, 1}, {});
  EXPECT_EQ(field.finish(), (Cell{3, 3}));
  EXPECT_EQ(field.labels().size(), 1U);
}

Field anyField(std::uint64_t seed) {
  if (seed % 4 == 0) return randomBlockMaze(seed, 45);
  if (seed % 4 == 1) return randomTriangles(seed, 30);
  return seed % 4 == 2 ? randomRoom(seed, 35) : withoutBorder(randomRoom(seed, 35));
}

TEST(Field, WallsAreSeenAlikeFromBothSidesAndByTheRobot) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Field field = anyField(seed);
    const Rect area = field.extent();
    forEachCell(area, [&](Cell cell) {
      field.placeRobot(cell);
      for (const Side side : kSides) {
        const bool walled = field.hasWall(cell, side);
        if (walled != field.hasWall(neighbour(cell, side), opposite(side))) RC_FAIL("neighbours disagree");
        if (walled != field.isBlocked(side)) RC_FAIL("the Robot disagrees");
      }
    });
  }));
}

TEST(Field, TheRobotSeesWallsChangeAsItWanders) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    Field field = Field::endless();
    field.placeRobot({23, -8});
    for (int step = 0; step < 300; ++step) {
      const Side side = kSides[random.below(4)];
      const Cell near = field.robot() + Cell{random.between(-2, 2), random.between(-2, 2)};
      if (step % 40 == 0) field.addWalls({near.x, near.y, near.x + 1000, near.y}, side);
      if (step % 5 == 0) field.setWall(near, side, step % 15 == 0);
      const Cell expected = field.hasWall(field.robot(), side) ? field.robot() : neighbour(field.robot(), side);
      field.move(side);
      RC_ASSERT(field.robot() == expected);
    }
  }));
}

TEST(CellSet, AgreesWithAPlainSet) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const auto anyRect = [&](Coord size) {
      const Cell corner{random.between(-60, 60), random.between(-60, 60)};
      return Rect{corner.x, corner.y, corner.x + random.between(-1, size), corner.y + random.between(-1, size)};
    };
    CellSet cells;
    std::set<Cell> plain;
    for (int step = 0; step < 8; ++step) {
      const Rect rect = anyRect(20);
      cells.insert(rect);
      forEachCell(rect, [&](Cell cell) { plain.insert(cell); });
      RC_ASSERT(cells.erase(rect.topLeft()) == (plain.erase(rect.topLeft()) == 1));
    }
    RC_ASSERT(cells.cells() == std::vector<Cell>(plain.begin(), plain.end()));

    CellSet rebuilt;
    std::int64_t area = 0;
    for (const Rect rect : cells.rects()) {
      rebuilt.insert(rect);
      area += rect.width() * rect.height();
    }
    RC_ASSERT(rebuilt == cells && area == cells.size());

    const Rect probe = anyRect(120);
    std::int64_t inside = 0;
    Rect extent;
    for (const Cell cell : plain) {
      inside += probe.contains(cell) ? 1 : 0;
      extent = extent.joinedWith(Rect::of(cell));
    }
    RC_ASSERT(cells.countIn(probe) == inside && cells.extent() == extent);
  }));
}

TEST(CellSet, JoinsRunsAcrossTiles) {
  CellSet cells;
  cells.insert(Rect{-50, 0, 50, 1000});
  EXPECT_EQ(cells.rects(), (std::vector<Rect>{{-50, 0, 50, 1000}}));
}

TEST(Reframe, ResizesARoom) {
  Field field = Field::room(4, 4);
  field.setWall({1, 1}, Side::Right);
  field.setPainted({3, 3});
  field.placeRobot({3, 0});
  const Field grown = reframed(field, {-1, 0, 5, 3});
  EXPECT_TRUE(grown.hasWall({2, 1}, Side::Right));
  EXPECT_FALSE(grown.hasWall({4, 1}, Side::Right));
  EXPECT_TRUE(grown.painted().contains({4, 3}));
  const Field shrunk = reframed(field, {0, 0, 1, 1});
  EXPECT_EQ(shrunk.robot(), (Cell{1, 0}));
  EXPECT_TRUE(shrunk.painted().empty());
}

TEST(Reframe, KeepsATriangularMazesOpenings) {
  const Field maze = randomTriangles(7, 9);
  const Field wider = reframed(maze, {0, 0, maze.width() + 1, maze.height() - 1});
  EXPECT_EQ(wider.entrance(), maze.entrance());
  EXPECT_FALSE(wider.isBlocked(Side::Left));
  EXPECT_TRUE(wider.hasWall(wider.bounds().bottomRight(), Side::Right));
}

}  // namespace
}  // namespace kletka::test
