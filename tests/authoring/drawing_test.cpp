// What stretches in a task made from a drawing, and what its author is told of the rest.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/authoring/judging.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/orientation.h"
#include "verifier/task/family.h"
#include "verifier/task/instance.h"

namespace kletka::authoring {
namespace {

void markCells(Field& field, Rect cells) {
  for (Coord y = cells.top; y <= cells.bottom; ++y) {
    for (Coord x = cells.left; x <= cells.right; ++x) field.setLabels({x, y}, {.marked = true});
  }
}

std::string linesOf(const std::vector<Message>& messages) {
  std::string text;
  for (const Message& message : messages) text += message.text(Language::English) + '\n';
  return text;
}

/// The same room, turned or mirrored.
Field turnedDrawing(const Field& drawing, Orientation orientation) {
  const Task variant = oriented(taskFromDrawing(drawing).task, orientation);
  return task::labelledField(variant.family->instantiate(variant.family->example()));
}

/// In a room and on an endless field, whichever way the drawing is turned.
void expectTellsApart(const Field& drawing, const std::string& right, const std::vector<std::string>& wrong) {
  for (const Orientation orientation : kOrientations) {
    for (const bool endless : {true, false}) {
      const DrawnTask drawn = taskFromDrawing(turnedDrawing(drawing, orientation), {.endless = endless});
      EXPECT_EQ(judge(drawn.task, turnCommands(right, orientation)).kind, VerdictKind::Proved) << drawn.file;
      for (const std::string& program : wrong) {
        EXPECT_FALSE(judge(drawn.task, turnCommands(program, orientation)).isRight()) << program << drawn.file;
      }
      EXPECT_EQ(linesOf(drawn.fixed).find("never shorter"), std::string::npos) << drawn.file;
      EXPECT_EQ(linesOf(drawn.warnings), "");
    }
  }
}

TEST(DrawnRuns, AWallAfterStairsStretches) {
  Field drawing = Field::room(14, 14);
  for (Coord step = 0; step < 4; ++step) {
    const Cell corner{3 + 2 * step, 10 - 2 * step};
    drawing.addWalls({corner.x - 1, corner.y, corner.x, corner.y}, Side::Down);
    if (step < 3) drawing.addWalls({corner.x, corner.y - 1, corner.x, corner.y}, Side::Right);
    markCells(drawing, Rect::of(corner));
  }
  drawing.addWalls({10, 5, 10, 8}, Side::Left);
  markCells(drawing, {10, 5, 10, 8});
  drawing.placeRobot({2, 10});
  const std::string climb =
      "вправо; закрасить\nнц пока справа стена\nвверх; вверх; вправо; вправо; закрасить\nкц\nвправо; вниз\n";
  const std::string descend = "нц пока слева стена\nзакрасить; вниз\nкц";
  expectTellsApart(drawing, climb + descend,
                   {climb + "нц 4 раза\nзакрасить; вниз\nкц", climb + "закрасить; вниз; закрасить; вниз\n" + descend});
}

TEST(DrawnRuns, TheArmsOfALetterTStartFromOneCell) {
  for (const Coord arm : {2, 4}) {
    Field drawing = Field::room(14, 10);
    drawing.addWalls({6 - arm, 2, 5 + arm, 2}, Side::Up);
    drawing.addWalls({6, 2, 6, 1 + arm}, Side::Left);
    markCells(drawing, {5, 2, 6, 1 + arm});
    markCells(drawing, {6, 2, 5 + arm, 2});
    drawing.placeRobot({6 - arm, 2});
    const std::string stem =
        "нц пока справа свободно\nвправо\nкц\nнц пока справа стена\nзакрасить; вниз\nкц\nвправо; вверх\n"
        "нц пока сверху свободно\nзакрасить; вверх\nкц\n";
    const std::string right = "нц пока сверху стена\nзакрасить; вправо\nкц";
    const std::string solution = stem + right;
    const std::string blindArm = "закрасить; вправо; закрасить\n" + right;
    expectTellsApart(drawing, solution, {"вправо\n" + solution, stem + blindArm});
  }
}

TEST(DrawnRuns, AWallOfBlocksStretches) {
  Field solid = Field::room(9, 6);
  markCells(solid, {2, 2, 5, 2});
  solid.placeRobot({2, 2});
  Field boxed = solid;
  for (Coord x = 2; x <= 5; ++x) {
    solid.setBlock({x, 3});
    for (const Side side : kSides) boxed.setWall({x, 3}, side);
  }
  EXPECT_EQ(taskFromDrawing(solid).file, taskFromDrawing(boxed).file);
  expectTellsApart(boxed, "нц пока снизу стена\nзакрасить; вправо\nкц", {"нц 4 раза\nзакрасить; вправо\nкц"});
}

TEST(DrawnRuns, TwoCornersMayBeOneCell) {
  Field drawing = Field::room(3, 1);
  markCells(drawing, {0, 0, 0, 0});
  markCells(drawing, {2, 0, 2, 0});
  const Task task = taskFromDrawing(drawing).task;
  const std::string rest = "нц пока справа свободно\nвправо\nкц\nзакрасить";
  EXPECT_EQ(judge(task, "закрасить\n" + rest).kind, VerdictKind::Proved);
  EXPECT_FALSE(judge(task, "закрасить; вправо\n" + rest).isRight());
}

TEST(DrawingReview, NamesTheLengthsThatDoNotStartFromOne) {
  Field drawing = Field::room(9, 6);
  drawing.addWalls({1, 1, 3, 1}, Side::Up);
  drawing.addWalls({1, 2, 4, 2}, Side::Up);
  drawing.addWalls({7, 3, 7, 5}, Side::Left);
  markCells(drawing, {7, 4, 7, 4});
  const DrawnTask drawn = taskFromDrawing(drawing, {.language = Language::English});
  for (const char* line : {"The wall above row 3 in columns 2–5 is never shorter than 2 cells.",
                           "The wall left of column 8 in rows 4–6 is always 3 cells long.", "stretch together"}) {
    EXPECT_NE(linesOf(drawn.fixed).find(line), std::string::npos) << line << drawn.file;
    EXPECT_NE(drawn.file.find(line), std::string::npos) << line;
  }
}

TEST(DrawingReview, WarnsOfAllThatIsDropped) {
  Field drawing = Field::room(6, 1);
  drawing.setLabels({5, 0}, {.lowerLetter = kFinishLetter});
  EXPECT_EQ(linesOf(taskFromDrawing(drawing).warnings), "");
  drawing.setPainted({1, 0});
  drawing.setLabels({2, 0}, {.radiation = 3, .temperature = -1});
  drawing.setLabels({3, 0}, {.radiation = 1});
  drawing.setLabels({5, 0}, {.upperLetter = U'А', .lowerLetter = kFinishLetter});
  EXPECT_EQ(linesOf(taskFromDrawing(drawing).warnings),
            "The radiation (2 cells) is not in the task: its fields have none.\n"
            "The temperature (1 cell) is not in the task: it is zero all over its fields.\n"
            "The letters (1 cell) are not in the task.\n");
}

TEST(DrawingReview, WarnsOfAGoalThatNoWallShows) {
  Field drawing = Field::room(6, 1);
  markCells(drawing, {3, 0, 5, 0});
  EXPECT_NE(linesOf(taskFromDrawing(drawing).warnings).find("cannot be solved"), std::string::npos);
  drawing.placeRobot({3, 0});
  EXPECT_EQ(linesOf(taskFromDrawing(drawing).warnings), "") << "the marks begin where the Robot does";
}

TEST(DrawingReview, RefusesAGoalThatIsWalledOff) {
  Field drawing = Field::room(8, 8);
  drawing.placeRobot({2, 1});
  markCells(drawing, {5, 3, 5, 3});
  for (const Side side : kSides) drawing.setWall({5, 3}, side);
  for (const bool endless : {true, false}) {
    try {
      checkedTaskFromDrawing(drawing, {.endless = endless});
      ADD_FAILURE() << "accepted";
    } catch (const InputError& error) {
      EXPECT_NE(error.diagnostic().message.text(Language::English).find("column 6, row 4"), std::string::npos);
    }
  }
}

}  // namespace
}  // namespace kletka::authoring
