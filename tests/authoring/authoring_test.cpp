#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/random.h"
#include "tests/authoring/judging.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/plan.h"
#include "verifier/task/library.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/reader.h"
#include "world/field.h"
#include "world/files/field_file.h"

namespace kletka::authoring {
namespace {

constexpr Orientation kTurned{false, 1};
constexpr Orientation kMirrored{true, 0};

TEST(DirectionWords, KeepCaseEndingsAndCapitals) {
  EXPECT_EQ(turnStatement("Над левым концом горизонтальной стены, правее Робота.", kTurned),
            "Справа от верхнего конца вертикальной стены, ниже Робота.");
  EXPECT_EQ(turnStatement("над первым и вторым отрезком, под третьим; шириной 2", kTurned),
            "справа от первого и второго отрезка, слева от третьего; высотой 2");
  EXPECT_EQ(turnStatement("в левом верхнем углу, по правилам", kMirrored), "в правом верхнем углу, по правилам");
  EXPECT_EQ(turnStatement("над полкой", {false, 2}), "под полкой");
}

TEST(DirectionWords, ReadAsPlainRussian) {
  EXPECT_EQ(turnStatement("Слева от нижнего конца левой стены, справа от неё.", kTurned),
            "Над левым концом верхней стены, под ней.");
  EXPECT_EQ(turnStatement("над стеной и проходом", kTurned), "справа от стены и прохода");
  EXPECT_EQ(turnStatement("Левый верхний угол", kTurned), "Правый верхний угол");
  for (const std::string phrase : {"полки", "левой полки", "стены и клетки"}) {
    EXPECT_TRUE(turnStatement("слева от " + phrase, kTurned).value_or("").starts_with("сверху от ")) << phrase;
  }
  EXPECT_EQ(turnStatement("слева и справа от стены", kTurned), "сверху и снизу от стены");
}

TEST(DirectionWords, AreNotGuessedAt) {
  EXPECT_EQ(turnStatement("над полкой", kTurned), std::nullopt);
  EXPECT_EQ(turnStatement("у потолка", kTurned), std::nullopt);
  EXPECT_EQ(turnStatement("go left", kMirrored), std::nullopt);
  EXPECT_EQ(turnStatement("у потолка слева", kMirrored), "у потолка справа");

  Task task = task::libraryTask("corridor");
  task.text = "Идите у потолка вправо.";
  const std::string text = oriented(task, kTurned).text;
  EXPECT_TRUE(text.ends_with(task.text) && text.find("значит «вниз»") != std::string::npos) << text;
}

TEST(Orientations, AreAllDifferentAndNamed) {
  const Task task = task::libraryTask("step");
  for (const Orientation orientation : kOrientations) {
    const Task variant = oriented(task, orientation);
    EXPECT_EQ(judge(variant, task.solution).isRight(), orientation == Orientation{}) << variant.name;
    std::string name = variant.name;
    EXPECT_EQ(takeOrientation(name), orientation);
    EXPECT_EQ(name, "step");
  }
}

/// One row: R is the Robot, * a mark, F the finish, | a wall before the next cell.
Field corridor(std::string_view picture) {
  Field field = Field::room(static_cast<Coord>(picture.size()) - std::count(picture.begin(), picture.end(), '|'), 1);
  Cell cell;
  for (const char sign : picture) {
    if (sign == '|') {
      field.setWall(cell, Side::Left);
      continue;
    }
    if (sign == 'R') field.placeRobot(cell);
    field.setLabels(cell, {.lowerLetter = sign == 'F' ? kFinishLetter : 0, .marked = sign == '*'});
    ++cell.x;
  }
  return field;
}

void expectHolds(const std::string& file, const std::vector<std::string>& parts) {
  for (const std::string& part : parts) EXPECT_NE(file.find(part), std::string::npos) << part << " in\n" << file;
}

TEST(FromDrawing, RunsBecomeUnknownsAndSingleColumnsStay) {
  expectHolds(taskFromDrawing(corridor("R..*..|..")).file,
              {"\"a = 1..\"", "{ a = 3, b = 2, c = 2 }", "width = \"a+b+c+1\"", "robot = { x = \"0\"",
               R"({ x = "a", y = "0" })", R"(side = "left", x = "a+b+1")", "partial = false"});
}

TEST(FromDrawing, TheRobotStaysAtAnEndAndRoamsInside) {
  expectHolds(taskFromDrawing(corridor("F..R")).file, {"robot = { x = \"a-1\"", "robot = { x = \"0\""});
  expectHolds(taskFromDrawing(corridor("**.R..")).file, {"\"s = 0..b-1\"", "s = 1 }", "robot = { x = \"a+s\""});
}

TEST(FromDrawing, AFinishInsideARunSplitsIt) {
  expectHolds(taskFromDrawing(corridor("R..F.")).file, {"width = \"a+2\"", "robot = { x = \"a\""});
}

TEST(FromDrawing, EndlessDropsTheBorderAndTheMargin) {
  const Task task = taskFromDrawing(corridor("...R.**...."), {.endless = true}).task;
  EXPECT_FALSE(task::layoutOf(task).room);
  EXPECT_EQ(task::layoutOf(task).example, (std::vector<std::int64_t>{2, 2}));
}

TEST(FromDrawing, AStairInARoomStretchesTheRoom) {
  Field drawing = Field::room(7, 6);
  for (Coord step = 1; step <= 4; ++step) {
    drawing.setWall({step, step}, Side::Left);
    drawing.setWall({step, step}, Side::Down);
    drawing.setLabels({step, step}, {.marked = true});
  }
  drawing.setLabels({6, 5}, {.lowerLetter = kFinishLetter});
  const DrawnTask drawn = taskFromDrawing(drawing);
  expectHolds(drawn.file, {"each = \"i = 0..n-1\"", "width = \"n+a+1\"", "height = \"n+2\""});
  EXPECT_EQ(judge(drawn.task,
                  "вправо; вниз\nнц пока слева стена\nзакрасить; вправо; вниз\nкц\nнц пока справа свободно\nвправо\nкц")
                .kind,
            VerdictKind::Proved);
}

TEST(FromDrawing, ATreadOnTheFloorIsAsWideAsTheOthers) {
  Field drawing = Field::room(10, 5);
  for (Coord x = 0; x < 10; ++x) {
    const Cell cell{x, 4 - x / 2};
    if (x > 1) drawing.setWall(cell, Side::Down);
    if (x % 2 == 1 && x < 9) drawing.setWall(cell, Side::Right);
    drawing.setLabels(cell, {.marked = true});
  }
  drawing.placeRobot({0, 4});
  const Task task = taskFromDrawing(drawing).task;
  const std::string solution =
      "закрасить; вправо; закрасить\nнц пока сверху свободно\nвверх\nнц 2 раза\nвправо; закрасить\nкц\nкц";
  for (const Orientation orientation : kOrientations) {
    const Task variant = oriented(task, orientation);
    const DrawnTask drawn =
        taskFromDrawing(task::labelledField(variant.family->instantiate(variant.family->example())));
    EXPECT_EQ(judge(drawn.task, turnCommands(solution, orientation)).kind, VerdictKind::Proved) << drawn.file;
  }
}

TEST(FromDrawing, RefusesWhatCannotBeATask) {
  const auto refusal = [](const Field& drawing) {
    try {
      taskFromDrawing(drawing);
    } catch (const InputError& error) {
      return std::string(error.what());
    }
    return std::string("accepted");
  };
  EXPECT_EQ(refusal(corridor("R...")), "drawing-no-goal");
  EXPECT_EQ(refusal(Field::triangular(3, 3)), "drawing-triangular");
  EXPECT_EQ(refusal(corridor("R" + std::string(kMaxDrawingSide - 1, '*'))), "accepted");
  EXPECT_EQ(refusal(corridor("R" + std::string(kMaxDrawingSide, '*'))), "drawing-too-large");
}

Field randomDrawing(Random& random) {
  const Coord width = random.between(2, 12);
  Field field = Field::room(width, random.between(2, 12));
  const auto anywhere = [&] {
    return Cell{random.between(0, field.width() - 1), random.between(0, field.height() - 1)};
  };
  for (std::int64_t stroke = random.between(1, 3); stroke > 0; --stroke) {
    const Cell shift{random.between(-1, 1), random.between(-1, 1)};
    const std::int64_t pen = random.between(1, 7);
    Cell cell = anywhere();
    for (std::int64_t left = random.between(1, 6); left > 0 && field.bounds().contains(cell); --left) {
      if ((pen & 1) != 0) field.setWall(cell, Side::Left);
      if ((pen & 2) != 0) field.setWall(cell, Side::Down);
      if ((pen & 4) != 0) field.setLabels(cell, {.marked = true});
      cell = cell + shift;
    }
  }
  const Cell finish = anywhere();
  field.setLabels(finish, {.lowerLetter = kFinishLetter, .marked = field.labelsAt(finish).marked});
  field.placeRobot(anywhere());
  return field;
}

TEST(FromDrawing, TheExampleIsAlwaysTheDrawing) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Field drawing = randomDrawing(random);
    SCOPED_TRACE(writeFil(drawing));
    const bool endless = round % 4 == 0;
    const DrawnTask drawn = taskFromDrawing(drawing, {.endless = endless});
    const Field example = task::labelledField(drawn.task.family->instantiate(drawn.task.family->example()));
    const Plan wanted = Plan::of(drawing, endless);
    const Rect frame = drawing.bounds().shifted(Cell{} - wanted.frame.topLeft());
    const Plan made = Plan::of(endless ? reframed(example, frame) : example, endless);
    ASSERT_EQ(made.leftWalls.cells(), wanted.leftWalls.cells()) << drawn.file;
    ASSERT_EQ(made.topWalls.cells(), wanted.topWalls.cells()) << drawn.file;
    ASSERT_EQ(made.marks.cells(), wanted.marks.cells()) << drawn.file;
    ASSERT_EQ(std::tuple(made.frame, made.robot, made.finish), std::tuple(wanted.frame, wanted.robot, wanted.finish))
        << drawn.file;
  }
}

std::map<std::string_view, std::string_view> faultsOf(const std::string& top, const std::string& walls,
                                                      const std::string& goal) {
  const std::string file = "format = 1\ntitle = \"t\"\ntext = \"t\"\nunknown = [\"n = 2..\"]\n" + top +
                           "\n[field]\nwidth = \"n\"\nheight = 1\nrobot = { x = 0, y = 0 }\n" + walls + "\n[goal]\n" +
                           goal;
  std::map<std::string_view, std::string_view> faults;
  for (const Finding& finding : auditTask(task::readTask(file, "t"))) {
    if (finding.soundness == Soundness::Faulty) faults[finding.check] = finding.what.message.code();
  }
  return faults;
}

TEST(Audit, NamesEachFault) {
  using Faults = std::map<std::string_view, std::string_view>;
  const std::string all = R"(paint = [{ x = "0..n-1", y = 0 }])";
  EXPECT_EQ(faultsOf("", "", all), Faults{});
  EXPECT_EQ(faultsOf("", "", R"(paint = [{ each = "i = 900..n", x = "i", y = 0 }])")["goal"], "audit-goal-outside");
  EXPECT_EQ(faultsOf("", R"(walls = [{ side = "left", x = 5, y = 0 }])", all),
            (Faults{{"reach", "audit-unreachable"}}));
  EXPECT_EQ(faultsOf("solution = \"закрасить\"", "", all), (Faults{{"solution", "audit-solution-wrong"}}));
  EXPECT_EQ(faultsOf("", "", "paint = [{ x = 1, y = 0 }]"), (Faults{{"empty", "audit-empty-earns-one"}}));
  EXPECT_EQ(faultsOf("partial = false", "", "paint = [{ x = 1, y = 0 }]"), Faults{});
}

}  // namespace
}  // namespace kletka::authoring
