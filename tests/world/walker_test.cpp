#include "world/walk/walker.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "tests/support/random_fields.h"
#include "world/files/field_file.h"

namespace kletka::test {
namespace {

/// The rule as the contest words it, sharing nothing with the walkers. -1 if `limit` moves are not enough.
std::int64_t plainBugMoves(const Field& field, std::int64_t limit) {
  std::map<Cell, std::int64_t> visits;
  Cell at = field.robot();
  Side heading = field.heading();
  const auto isOpen = [&](Side side) { return !field.hasWall(at, side) && field.entrance() != Entrance{at, side}; };
  for (std::int64_t moves = 0; moves < limit; ++moves) {
    if (field.grid() == Grid::Square ? at == field.bounds().bottomRight() : !field.bounds().contains(at)) return moves;
    ++visits[at];
    for (const Side side : {Side::Down, Side::Right, Side::Up, Side::Left}) {
      if (isOpen(side) && (!isOpen(heading) || visits[neighbour(at, side)] < visits[neighbour(at, heading)]))
        heading = side;
    }
    if (!isOpen(heading)) break;
    at = neighbour(at, heading);
  }
  return -1;
}

Field anyMaze(std::uint64_t seed, Coord largest) {
  if (seed % 3 == 0) return randomBlockMaze(seed, largest);
  return seed % 3 == 1 ? randomRoom(seed, largest) : randomTriangles(seed, largest);
}

std::vector<Cell> pathOf(Field field, WalkRule hand) {
  const std::int64_t lap = movesInVain(field, hand).value_or(INT64_MAX);
  std::vector<Cell> path{field.robot()};
  while (!isAtExit(field) && field.moves() < lap && moveByRule(field, hand)) path.push_back(field.robot());
  return path;
}

TEST(Bug, PrefersDownThenKeepsItsHeading) {
  Field field = Field::room(3, 3);
  std::vector<Side> taken;
  while (!isAtExit(field) && moveByRule(field, WalkRule::Bug)) taken.push_back(field.heading());
  EXPECT_EQ(taken, (std::vector{Side::Down, Side::Down, Side::Right, Side::Right}));
}

TEST(Bug, AgreesWithThePlainRuleOnBothGrids) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Field field = anyMaze(seed, 12);
    const std::int64_t expected = plainBugMoves(field, 3000);
    const WalkStatus status = Walk(field, WalkRule::Bug).advance(2999);
    RC_ASSERT((status == WalkStatus::AtExit ? field.moves() : -1) == expected);
    RC_ASSERT(status != WalkStatus::NoExit || field.moves() == 0);
  }));
}

TEST(Bug, WalksAlikeHoweverItIsSliced) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed, std::uint16_t slice) {
    Field sliced = anyMaze(seed, 14);
    Field stepped = sliced;
    sliced.countVisits();
    stepped.countVisits();
    Walk walk(sliced, WalkRule::Bug);
    for (int part = 0; walk.advance(part % 3 == 2 ? 1 : slice % 300 + 1) == WalkStatus::Walking; ++part) {
    }
    while (stepped.moves() < sliced.moves()) RC_ASSERT(moveByRule(stepped, WalkRule::Bug));
    RC_ASSERT(stepped.robot() == sliced.robot() && stepped.heading() == sliced.heading());
    RC_ASSERT(stepped.isOutside() == sliced.isOutside());
    forEachCell(stepped.bounds().grown(1),
                [&](Cell cell) { RC_ASSERT(stepped.visits().at(cell) == sliced.visits().at(cell)); });
  }));
}

TEST(Bug, CountsPast32Bits) {
  constexpr std::int64_t kMany = 50'000'000'000;
  const Field start = randomBlockMaze(3, 14);
  Field fresh = start;
  ASSERT_EQ(Walk(fresh, WalkRule::Bug).advance(), WalkStatus::AtExit);

  // Adding the same number to every count changes no choice.
  Field worn = start;
  worn.countVisits();
  Visits visits = worn.visits();
  forEachCell(worn.bounds(), [&](Cell cell) { visits.add(cell, kMany); });
  worn.catchUp(worn.robot(), worn.heading(), kMany, std::move(visits));
  ASSERT_EQ(Walk(worn, WalkRule::Bug).advance(), WalkStatus::AtExit);
  EXPECT_EQ(worn.moves(), kMany + fresh.moves());
}

TEST(Bug, DoesNotLeaveByTheEntrance) {
  Field field = readField("1 3\n1 1 2\n1 2 3\n");
  EXPECT_EQ(Walk(field, WalkRule::Bug).advance(), WalkStatus::NoExit);
  EXPECT_EQ(Walk(field, WalkRule::LeftHand).advance(), WalkStatus::AtExit);
  EXPECT_EQ(field.robot(), (Cell{-1, 0}));
  EXPECT_EQ(field.moves(), 5);
}

TEST(Walk, OnAnEndlessFieldItStillEnds) {
  for (const WalkRule rule : {WalkRule::Bug, WalkRule::RightHand}) {
    Field field = Field::endless();
    EXPECT_EQ(Walk(field, rule).advance(), WalkStatus::NoExit);
    field.setLabels({5, 5}, {.upperLetter = kFinishLetter});
    EXPECT_EQ(Walk(field, rule).advance(), WalkStatus::NoExit);
  }
  Field field = Field::endless();
  field.setLabels({0, 5}, {.upperLetter = kFinishLetter});
  EXPECT_EQ(Walk(field, WalkRule::Bug).advance(), WalkStatus::AtExit);
}

TEST(Walk, AWalledInRobotHasNoMove) {
  Field field = readField("@@@@@\n@ @ @\n@@@@@");
  for (const WalkRule rule : {WalkRule::Bug, WalkRule::RightHand, WalkRule::LeftHand}) {
    EXPECT_FALSE(moveByRule(field, rule));
    EXPECT_EQ(Walk(field, rule).advance(), WalkStatus::NoExit);
  }
}

TEST(Hand, FollowsItsOwnWall) {
  const Field room = Field::room(2, 2);
  EXPECT_EQ(pathOf(room, WalkRule::RightHand), (std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}}));
  EXPECT_EQ(pathOf(room, WalkRule::LeftHand), (std::vector<Cell>{{0, 0}, {1, 0}, {1, 1}}));
}

TEST(Hand, NeverFindsAnIsland) {
  Field field = Field::room(5, 5);
  field.setLabels({2, 2}, {.lowerLetter = kFinishLetter});
  EXPECT_EQ(movesInVain(field, WalkRule::RightHand), 17);
  EXPECT_EQ(Walk(field, WalkRule::RightHand).advance(), WalkStatus::NoExit);
  EXPECT_EQ(Walk(field, WalkRule::Bug).advance(), WalkStatus::AtExit);
}

TEST(Hand, TheLeftMirrorsTheRight) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const Field field = anyMaze(seed, 15);
    std::vector<Cell> mirrored = pathOf(mirrorImage(field), WalkRule::RightHand);
    for (Cell& cell : mirrored) cell.x = field.width() - 1 - cell.x;
    RC_ASSERT(pathOf(field, WalkRule::LeftHand) == mirrored);
  }));
}

TEST(Hand, AlwaysLeavesTrianglesThatItEntered) {
  EXPECT_TRUE(
      rc::check([](std::uint64_t seed) { RC_ASSERT(!movesInVain(randomTriangles(seed, 15), WalkRule::RightHand)); }));
}

}  // namespace
}  // namespace kletka::test
