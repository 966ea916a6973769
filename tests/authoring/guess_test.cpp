// Several drawings as one family, and how a solution picks among the guesses.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "tests/authoring/judging.h"
#include "verifier/authoring/fitting.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/guess.h"
#include "verifier/authoring/messages.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/plan.h"
#include "verifier/task/family.h"
#include "verifier/task/library.h"

namespace kletka::authoring {
namespace {

/// A closed corridor across a room, the Robot at its left end. `o` is a marked cell with a way out below, `#` a painted
/// cell, and a digit a marked dead end of that depth above.
Field drawnCorridor(std::string_view cells) {
  const auto width = static_cast<Coord>(cells.size());
  Field field = Field::room(width + 2, 7);
  field.placeRobot({1, 5});
  field.setWall({1, 5}, Side::Left);
  field.setWall({width, 5}, Side::Right);
  field.setLabels({width, 5}, {.lowerLetter = kFinishLetter});
  Cell cell{0, 5};
  for (const char sign : cells) {
    ++cell.x;
    const Coord depth = sign >= '1' && sign <= '4' ? sign - '0' : 0;
    field.setWall(cell, Side::Down, sign != 'o');
    field.setWall(cell - Cell{0, depth}, Side::Up);
    if (sign == 'o') field.setLabels(cell, {.marked = true});
    if (sign == '#') field.setPainted(cell);
    for (Cell above = cell; --above.y >= cell.y - depth;) {
      field.setLabels(above, {.marked = true});
      for (const Side side : {Side::Left, Side::Right}) field.setWall(above, side);
    }
  }
  return field;
}

Field drawingOf(const Task& task, const FieldId& field) { return task::labelledField(task.family->instantiate(field)); }

bool mentions(const std::vector<Message>& messages, const Wording& wording) {
  return std::any_of(messages.begin(), messages.end(), [&](const Message& each) { return each.is(wording); });
}

const std::string kMarksDoors = "нц пока справа свободно\nвправо\nесли снизу свободно то закрасить все\nкц";
const std::string kMarksTwoDoors =
    "нц 2 раза\nнц пока снизу стена\nвправо\nкц\nзакрасить; вправо\nкц\nнц пока справа свободно\nвправо\nкц";

TEST(Guesses, OpeningsThatDifferInNumberMakeAChain) {
  const std::vector<Field> drawings{drawnCorridor("..o.."), drawnCorridor("..o..o..")};
  const Task task = checkedTaskFromDrawings(drawings).drawn.task;
  EXPECT_TRUE(task.family->overview().isChain);
  EXPECT_EQ(judge(task, kMarksDoors).kind, VerdictKind::Proved);
  EXPECT_FALSE(judge(task, kMarksTwoDoors).isRight());
}

TEST(Guesses, OneIrregularCorridorMakesAChainWhicheverWayItRuns) {
  const Field drawing = drawnCorridor("..o.o...o..");
  const Task stretched = taskFromDrawing(drawing).task;
  const std::string wired = "нц пока снизу стена\nвправо\nкц\nзакрасить; вправо\n" + kMarksTwoDoors;
  ASSERT_TRUE(judge(stretched, wired).isRight());
  for (const Orientation orientation : {Orientation{}, Orientation{true, 0}, Orientation{false, 1}}) {
    const Task turned = oriented(stretched, orientation);
    const Task task = checkedTaskFromDrawing(drawingOf(turned, turned.family->example())).drawn.task;
    EXPECT_EQ(judge(task, turnCommands(kMarksDoors, orientation)).kind, VerdictKind::Proved);
    EXPECT_FALSE(judge(task, turnCommands(wired, orientation)).isRight());
  }
}

TEST(Guesses, TwoOpeningsAreNeverKeptInSilence) {
  const Field drawing = drawnCorridor("..o..o..");
  EXPECT_TRUE(mentions(checkedTaskFromDrawing(drawing).drawn.warnings, msg::kDrawingOpeningsFixed));
  EXPECT_TRUE(checkedTaskFromDrawing(drawing, {.solution = kMarksDoors}).drawn.task.family->overview().isChain);

  const auto [drawn, findings] = checkedTaskFromDrawing(drawing, {.solution = kMarksTwoDoors});
  EXPECT_FALSE(hasFault(findings));
  EXPECT_TRUE(mentions(drawn.warnings, msg::kDrawingOpeningsFixed));
  EXPECT_TRUE(mentions(drawn.warnings, msg::kDrawingGuessNarrowed));
}

TEST(Guesses, DeadEndsOfSeveralDepthsHaveAnyDepth) {
  const Task task = checkedTaskFromDrawing(drawnCorridor(".3.1..2.")).drawn.task;
  const auto climbing = [](const std::string& loop) {
    return "нц пока справа свободно\n" + loop + "\nнц пока снизу свободно\nвниз\nкц\nвправо\nкц";
  };
  EXPECT_TRUE(judge(task, climbing("нц пока сверху свободно\nвверх; закрасить\nкц")).isRight());
  EXPECT_FALSE(judge(task, climbing("нц 3 раза\nесли сверху свободно то вверх; закрасить все\nкц")).isRight());
}

TEST(Guesses, PaintAtTheStartIsKept) {
  for (const char* name : {"under-painted", "to-the-mark"}) {
    const Task original = task::libraryTask(name);
    const Field drawing = drawingOf(original, original.family->example());
    const Task task = checkedTaskFromDrawing(drawing, {.endless = true}).drawn.task;
    EXPECT_FALSE(task.family->instantiate(task.family->example()).field.painted().empty()) << name;
    const Task solved = checkedTaskFromDrawing(drawing, {.solution = original.solution}).drawn.task;
    EXPECT_EQ(judge(solved, original.solution).kind, VerdictKind::Proved) << name;
  }
}

TEST(Guesses, ADozenFieldsOfALibraryTaskGiveItBack) {
  for (const char* name : {"room-corners", "wall-gap", "stairs-down-up", "reflection", "side-openings", "pockets"}) {
    const Task original = task::libraryTask(name);
    std::vector<Field> drawings;
    for (const FieldId& field : original.family->spread(task::kSpreadSize)) {
      drawings.push_back(drawingOf(original, field));
    }
    const auto [drawn, findings] = checkedTaskFromDrawings(drawings, {.endless = original.family->overview().endless});
    EXPECT_FALSE(hasFault(findings)) << drawn.file;
    EXPECT_FALSE(mentions(drawn.warnings, msg::kDrawingsUnlike)) << name;
    EXPECT_EQ(judge(drawn.task, original.solution).kind, VerdictKind::Proved) << drawn.file;
  }
}

TEST(Guesses, TheSolutionFindsLengthsThatMustBeEqual) {
  const Task original = task::libraryTask("wall-twice");
  const auto [drawn, findings] = checkedTaskFromDrawing(drawingOf(original, original.family->example()),
                                                        {.endless = true, .solution = original.solution});
  EXPECT_FALSE(hasFault(findings)) << drawn.file;
  EXPECT_TRUE(mentions(drawn.fixed, msg::kDrawingLengthsEqual)) << drawn.file;
  EXPECT_FALSE(mentions(drawn.warnings, msg::kDrawingGoalHidden));
}

TEST(Guesses, TheSolutionMayRuleOutRoomsSmallerThanAnyDrawn) {
  std::vector<Field> drawings;
  for (const Coord side : {2, 3, 6}) {
    Field& room = drawings.emplace_back(Field::room(side, side));
    forEachCell(room.bounds(), [&](Cell cell) {
      if (cell.x % (side - 1) == 0 || cell.y % (side - 1) == 0) room.setLabels(cell, {.marked = true});
    });
  }
  const std::string round =
      "нц пока справа свободно\nвправо; закрасить\nкц\nнц пока снизу свободно\nвниз; закрасить\nкц\n"
      "нц пока слева свободно\nвлево; закрасить\nкц\nнц пока сверху свободно\nвверх; закрасить\nкц";
  const auto [drawn, findings] = checkedTaskFromDrawings(drawings, {.solution = round});
  EXPECT_FALSE(hasFault(findings)) << drawn.file;
  EXPECT_TRUE(mentions(drawn.warnings, msg::kDrawingGuessNarrowed));
  EXPECT_FALSE(drawn.task.family->all(100));
}

TEST(Guesses, ASolutionThatFailsOnADrawingIsToldWhich) {
  const std::vector<Field> drawings{drawnCorridor("..o..o.."), drawnCorridor("..o..")};
  const auto [drawn, findings] = checkedTaskFromDrawings(drawings, {.solution = kMarksTwoDoors, .names = {"A", "B"}});
  EXPECT_TRUE(hasFault(findings));
  EXPECT_EQ(drawn.warnings.back().text(Language::English), "The solution fails on the drawing B itself.");
}

TEST(Guesses, UnlikeDrawingsAreKeptAsTheyAre) {
  std::vector<Field> drawings;
  for (const char* name : {"small-maze", "diagonal"}) {
    const Task task = task::libraryTask(name);
    drawings.push_back(drawingOf(task, task.family->example()));
  }
  const DrawnTask drawn = checkedTaskFromDrawings(drawings).drawn;
  EXPECT_EQ(drawn.task.family->overview().listed, 2);
  EXPECT_TRUE(mentions(drawn.warnings, msg::kDrawingsUnlike));
}

TEST(Guesses, TheCheckSeesEveryDifference) {
  const Field drawing = drawnCorridor("..o.#.");
  const Task task = taskFromDrawing(drawing).task;
  const task::Instance instance = task.family->instantiate(task.family->example());
  const auto isSameAfter = [&](const auto& change) {
    Field changed = drawing;
    change(changed);
    return isSameField(instance, Plan::of(changed, false));
  };
  EXPECT_TRUE(isSameAfter([](Field&) {}));
  EXPECT_FALSE(isSameAfter([](Field& field) { field.setWall({0, 0}, Side::Right); }));
  EXPECT_FALSE(isSameAfter([](Field& field) { field.setPainted({2, 5}); }));
  EXPECT_FALSE(isSameAfter([](Field& field) { field.setLabels({2, 5}, {.marked = true}); }));
  EXPECT_FALSE(isSameAfter([](Field& field) { field.setLabels({6, 5}, {}); }));
  EXPECT_FALSE(isSameAfter([](Field& field) { field.placeRobot({2, 5}); }));
}

TEST(Guesses, RandomCorridorsAreAllHeld) {
  Random random(7);
  for (int round = 0; round < 12; ++round) {
    std::vector<Field> drawings;
    for (int count = 0; count < 3; ++count) {
      std::string cells = ".";
      for (std::int64_t left = random.between(1, 9); left > 0; --left) {
        cells += std::string_view("...oo#124").at(static_cast<std::size_t>(random.between(0, 8)));
      }
      drawings.push_back(drawnCorridor(cells + '.'));
    }
    std::vector<Plan> plans;
    plans.reserve(drawings.size());
    for (const Field& drawing : drawings) plans.push_back(Plan::of(drawing, round % 2 == 0));
    for (const Guess& guess : guessFamilies(plans, false, Language::English)) {
      for (std::size_t i = 0; i < plans.size(); ++i) {
        EXPECT_TRUE(isSameField(guess.family->instantiate(guess.fields[i]), plans[i])) << round;
      }
    }
  }
}

}  // namespace
}  // namespace kletka::authoring
