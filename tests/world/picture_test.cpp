#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
#include "tests/support/holds.h"
#include "tests/support/random_fields.h"
#include "world/field.h"
#include "world/files/field_file.h"
#include "world/picture/scene.h"
#include "world/picture/sketch.h"
#include "world/picture/svg_writer.h"
#include "world/walk/walker.h"

namespace kletka::test {
namespace {

std::string bareText(const Scene& scene, int columns = 100) {
  return "\n" + drawText(scene, {.legend = false, .columns = columns});
}

void walkWithTrail(Scene& scene, WalkRule rule, int moves) {
  scene.trail.add(scene.field.robot());
  for (; moves > 0 && !isAtExit(scene.field) && moveByRule(scene.field, rule); --moves)
    scene.trail.add(scene.field.robot());
}

Scene sceneOfAFailure() {
  Scene scene{Field::room(4, 2)};
  scene.field.addWalls({1, 0, 2, 0}, Side::Down);
  scene.field.setPainted({1, 0});
  scene.field.setPainted({3, 0});
  scene.field.setLabels({0, 1}, {.upperLetter = U'<', .marked = true});
  scene.field.placeRobot({2, 0});
  for (const Coord x : {0, 1, 2, 3, 2}) scene.trail.add({x, 0});
  scene.goal = {{1, 1, 2, 1}};
  scene.missed = {{2, 1, 2, 1}};
  scene.extra = {{3, 0, 3, 0}};
  scene.finish = Cell{3, 1};
  scene.crash = Side::Down;
  return scene;
}

TEST(Trail, KeepsOnlyTurns) {
  Trail trail;
  for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {1, 0}, {1, 1}, {1, 1}}) trail.add(cell);
  EXPECT_EQ(trail.points(), (std::vector<Cell>{{0, 0}, {2, 0}, {1, 0}, {1, 1}}));
}

TEST(Trail, StopsGrowingAtItsLimit) {
  Trail trail;
  for (std::size_t turn = 0; turn < Trail::kMaxPoints; ++turn) trail.add({static_cast<Coord>(turn % 2), 0});
  EXPECT_FALSE(trail.isCutShort());
  trail.add({0, 0});
  EXPECT_TRUE(trail.isCutShort());
  EXPECT_EQ(trail.points().size(), Trail::kMaxPoints);
}

TEST(Trail, GivesWayToAHeatMapOnceTangled) {
  Scene scene{Field::room(2, 1)};
  scene.field.countVisits();
  for (int round = 1; round <= 5; ++round) {
    for (const Side side : {Side::Right, Side::Left}) {
      scene.field.move(side);
      scene.trail.add(scene.field.robot());
    }
    replaceTangledTrail(scene);
    EXPECT_EQ(scene.heatMap, round == 5);
    EXPECT_EQ(scene.trail.points().empty(), round == 5);
  }
}

TEST(TextPicture, TellsEverythingApartWithoutColour) {
  EXPECT_EQ(bareText(sceneOfAFailure()), R"(
┏━━━━━━━━━━━━━━━┓
┃ ○ →▒▒▒→ ◆ ↔▒+▒┃
┃   ╺━━━━━X━╸   ┃
┃ <• ░░░ ░?░  Б ┃
┗━━━━━━━━━━━━━━━┛
)");
}

TEST(TextPicture, TheLegendExplainsJustWhatIsShown) {
  const std::string failure = drawText(sceneOfAFailure(), {.language = Language::English});
  for (const char* entry : {"◆ Robot", "X crash", "▒+▒ extra cell", "░?░ missed cell", "Б finish"})
    EXPECT_TRUE(holds(failure, entry));
  EXPECT_TRUE(drawText(Scene{}).ends_with("┛\n◆ Робот   ━━ стена\n"));
}

TEST(TextPicture, ALetterCannotControlTheTerminal) {
  Scene scene;
  scene.field.setLabels({1, 1}, {.upperLetter = 0x1B, .lowerLetter = U'漢'});
  EXPECT_TRUE(holds(drawText(scene), "��"));
}

TEST(TextPicture, AbridgesAVeryLongWall) {
  Scene scene{Field::endless()};
  scene.field.addWalls({0, 0, 999'999'999, 0}, Side::Down);
  EXPECT_EQ(bareText(scene, 40), R"(
             +999999995
·   ·   ·   ·   ·   ·   ·   ·   ·
                  …
·   ·   ·   ·   ·   ·   ·   ·   ·
      ◆           …
·   ╺━━━━━━━━━━━━┅┅┅━━━━━━━━╸   ·
                  …
·   ·   ·   ·   ·   ·   ·   ·   ·
                  …
·   ·   ·   ·   ·   ·   ·   ·   ·
)");
}

TEST(TextPicture, DrawsTrianglesWithThePath) {
  Scene scene{readField("1 3\n1 1 2\n1 2 1\n")};
  walkWithTrail(scene, WalkRule::RightHand, 10);
  EXPECT_EQ(bareText(scene), R"(
          1  2  3


       ·─────·─────·
            →     →
1      ○ →     →   ◆
          ·─────·
)");
}

TEST(TextPicture, DrawsABugMazeCompactlyWithItsHeat) {
  Scene scene{.field = readField("@@@@@\n@   @\n@ @ @\n@@@@@"), .heatMap = true};
  Walk(scene.field, WalkRule::Bug).advance();
  EXPECT_EQ(bareText(scene), R"(
██████████
██##....██
██..██◆.██
██████████
)");
  EXPECT_TRUE(holds(drawText(scene), "посещений:   .. 1   ## 2\n"));
}

TEST(TextPicture, FollowsACellOfALargeField) {
  Scene scene{Field::room(4000, 4000)};
  scene.field.placeRobot({3999, 2000});
  const std::string text = drawText(scene, {.columns = 21, .rows = 7, .follow = scene.field.robot()});
  EXPECT_TRUE(holds(text, "·   ┃\n                  ◆ ┃\n"));
  EXPECT_TRUE(holds(text, "показана часть поля"));
}

Scene anyScene(std::uint64_t seed) {
  Scene scene{seed % 2 == 0 ? randomRoom(seed, 30) : randomBlockMaze(seed, 60)};
  if (seed % 5 == 0) scene.field = withoutBorder(scene.field);
  if (seed % 5 == 1) scene.field = randomTriangles(seed, 20);
  scene.heatMap = seed % 3 == 0;
  walkWithTrail(scene, scene.heatMap ? WalkRule::Bug : WalkRule::LeftHand, 100);
  scene.missed = {{2, 2, scene.field.isEndless() ? 1'000'000 : 3, 2}};
  return scene;
}

TEST(TextPicture, AlwaysFitsAndShowsTheRobot) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const int columns = 40 + static_cast<int>(seed % 61);
    const std::string text = drawText(anyScene(seed), {.legend = false, .columns = columns, .rows = 24});
    RC_ASSERT(countOf(text, "◆") == 1U);
    RC_ASSERT(splitLines(text).size() <= 24U + 3);
    for (const std::string_view line : splitLines(text)) RC_ASSERT(displayWidth(line) <= columns);
  }));
}

TEST(SvgPicture, IsWellFormedAndKeepsToItself) {
  for (std::uint64_t seed = 0; seed < 15; ++seed) {
    const std::string svg = drawSvg(seed == 0 ? sceneOfAFailure() : anyScene(seed), {.title = "<b>&"});
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(svg.c_str()));
    EXPECT_STREQ(document.child("svg").child_value("text"), "<b>&");
    for (const char* shared : {" id=", " class=", "style", "nan"}) EXPECT_EQ(countOf(svg, shared), 0U) << shared;
  }
}

TEST(SvgPicture, StaysSmallForAHugeScene) {
  Scene scene{Field::endless()};
  for (Coord step = 0; step < 2000; ++step)
    scene.field.addWalls({step * 500'000, step, step * 500'000 + 499'999, step}, Side::Down);
  scene.missed = {{0, 0, 1'000'000'000, 1'000'000'000}};
  const std::string svg = drawSvg(scene);
  EXPECT_LT(svg.size(), 200'000U);
  EXPECT_TRUE(holds(svg, "столько рядов не показано"));
}

TEST(SvgPicture, SetsScenesSideBySideOverOneLegend) {
  const std::string svg = drawSvg({{"Before", Scene{}}, {"After", sceneOfAFailure()}}, {.language = Language::English});
  for (const char* once : {">Before<", ">After<", ">Robot<", ">missed cell<", "<svg"})
    EXPECT_EQ(countOf(svg, once), 1U) << once;
}

TEST(DisplayList, CostsTheSameHoweverLongTheWalls) {
  const auto shapesFor = [](Coord length) {
    Scene scene{Field::endless()};
    scene.field.addWalls({0, 0, length, length}, Side::Up);
    scene.goal = {{0, 0, length, length}};
    std::size_t shapes = 0;
    for (const picture::Layer& layer : picture::displayListOf(scene).layers) shapes += layer.shapes.size();
    return shapes;
  };
  EXPECT_EQ(shapesFor(1'000'000'000), shapesFor(1000));
  EXPECT_LT(shapesFor(1000), 10U);
}

TEST(DisplayList, NeighboursShareTheirSide) {
  for (const Grid grid : {Grid::Square, Grid::Triangular}) {
    const auto tiling = grid == Grid::Square ? picture::Tiling::squares(2) : picture::Tiling::triangles({2, 3});
    forEachCell({-2, -2, 2, 2}, [&](Cell cell) {
      for (const Side side : kSides) {
        const auto mine = tiling.tileAt(cell).sides[indexOf(side)];
        const auto theirs = tiling.tileAt(neighbour(cell, side)).sides[indexOf(opposite(side))];
        EXPECT_EQ(mine.size(), hasSide(grid, cell, side) ? 2U : 0U);
        EXPECT_TRUE(std::is_permutation(mine.begin(), mine.end(), theirs.begin(), theirs.end()));
      }
    });
  }
}

TEST(SvgWriter, FitsAnyListAndKeepsItsPensInPixels) {
  picture::DisplayList list{{{-1, -1}, {2, 1}}};
  list.draw({picture::Polyline{{{-1, -1}, {1, -1}, {0, 0}}}}, {{}, "#ff0000", 2});
  list.layers.push_back({{}, {}, {0.1, "#000000"}, {picture::Text{{0, 0}, "<b>a long caption", 0.5}}});
  const std::string svg = picture::drawSvg(list, 200, "A drawing");
  EXPECT_TRUE(holds(svg, R"(width="216" height="116")"));
  EXPECT_TRUE(holds(svg, R"(stroke="#ff0000" stroke-width="2" d="M8 8H208L108 108")"));
  EXPECT_TRUE(holds(svg, R"(textLength="50")"));
  EXPECT_TRUE(holds(svg, "&lt;b&gt;a long caption"));
}

TEST(HeatScale, SpreadsOrdersOfMagnitude) {
  const picture::HeatScale scale(100'000, 5);
  EXPECT_EQ(scale.label(0), "1–10");
  EXPECT_EQ(scale.label(4), "10001–100000");
  EXPECT_EQ(scale.levelOfCount(100), 1);
  EXPECT_EQ(scale.levelOfCount(101), 2);
  EXPECT_EQ(picture::HeatScale(1, 5).label(0), "1");
}

}  // namespace
}  // namespace kletka::test
