#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/support/holds.h"
#include "tests/vm/trial.h"

namespace kletka::test {
namespace {

constexpr RunOptions kPatient{.limits = {.steps = 50'000}};

Field endlessWithWall(Cell cell, Side side) {
  Field field = Field::endless();
  field.setWall(cell, side);
  return field;
}

TEST(LoopWatch, FindsALoopThatPrints) {
  EXPECT_EQ(Trial(mainOf("нц вывод \"ау\" кц")).run().status, RunStatus::Endless);
}

TEST(LoopWatch, FindsALongPeriodThatFitsTheStepLimit) {
  const Outcome outcome = Trial(mainOf("цел к = 0\nнц\nк := mod(к + 1, 4000)\nкц")).run(kPatient);
  EXPECT_EQ(outcome.status, RunStatus::Endless);
  EXPECT_EQ(outcome.error.value().span.line, 5);
}

TEST(LoopWatch, NeverBlamesALoopThatReadsInput) {
  Trial trial(mainOf("лит с\nнц ввод с кц"));
  EXPECT_EQ(trial.run(kPatient).status, RunStatus::Limit);
}

TEST(LoopWatch, NeverBlamesALoopThatWatchesTheMoveCount) {
  Trial trial("использовать Лабиринт\n" + mainOf("нц пока число ходов < 3000\nвправо; влево\nкц"));
  EXPECT_EQ(trial.run().status, RunStatus::Ok);
}

TEST(LoopWatch, RecognisesDriftAtOnce) {
  Trial trial(mainOf("нц пока справа свободно\nзакрасить; вправо\nкц"), endlessWithWall({-3, 0}, Side::Left));
  const Outcome outcome = trial.run();
  EXPECT_EQ(outcome.status, RunStatus::Endless);
  EXPECT_EQ(outcome.drift, (Cell{1, 0}));
  EXPECT_FALSE(outcome.overflowsAtLast);
  EXPECT_LT(trial.field.moves(), 20);
}

TEST(LoopWatch, NamesADiagonalDrift) {
  const Outcome outcome = Trial(mainOf("нц\nнц 2 раза влево кц\nвверх\nкц"), Field::endless()).run();
  EXPECT_EQ(outcome.drift, (Cell{-2, -1}));
  EXPECT_EQ(outcome.error.value().span.line, 4);
  EXPECT_TRUE(holds(outcome.error.value().message.hint(Language::Russian), "влево и вверх"));
}

TEST(LoopWatch, FindsDriftThatFollowsItsOwnPaint) {
  Trial trial(mainOf("нц\nесли клетка чистая то закрасить; вниз; закрасить; вверх иначе вправо все\nкц"),
              Field::endless());
  EXPECT_EQ(trial.run(kPatient).drift, (Cell{1, 0}));
}

TEST(LoopWatch, WaitsForAWallPaintOrALabelFarAhead) {
  Field painted = Field::endless();
  painted.setPainted({5000, 0});
  Field labelled = Field::endless();
  labelled.setLabels({5000, 0}, {.radiation = 1});
  const std::string text = mainOf("нц пока справа свободно и клетка чистая и радиация = 0\nвправо\nкц");
  for (const Field& field : {endlessWithWall({5000, 0}, Side::Right), painted, labelled}) {
    EXPECT_EQ(Trial(text, field).run().status, RunStatus::Ok);
  }
}

TEST(LoopWatch, SeesAWallThatOnlyADetourMeets) {
  Trial trial(mainOf("нц\nвниз; вниз; вверх; вверх; вправо\nкц"), endlessWithWall({500, 1}, Side::Down));
  EXPECT_EQ(trial.run().status, RunStatus::Crash);
}

TEST(LoopWatch, DriftMayCountItsStepsInALocalOrAGlobal) {
  const std::string local = mainOf("цел к = 0\nнц пока снизу свободно\nвниз; к := к + 1\nкц\nвывод к");
  const std::string global =
      "использовать Робот\nцел к = 0\nалг\nнач\nнц ход кц\nкон\nалг ход\nнач\nвниз; к := к - 1\nкон";
  for (const std::string& text : {local, global}) {
    const Outcome outcome = Trial(text, Field::endless()).run(kPatient);
    EXPECT_EQ(outcome.drift, (Cell{0, 1}));
    EXPECT_TRUE(outcome.overflowsAtLast);
  }
}

TEST(LoopWatch, ACounterThatIsReadMayEndTheLoop) {
  const std::string start = "использовать Робот\nцел к = 0\nалг\nнач\n";
  for (const std::string& text : {
           mainOf("цел к = 0\nнц\nвниз; к := к + 1\nкц при к = 3000"),
           start + "нц вниз; к := к + 1; п кц\nкон\nалг п\nнач\nесли к = 3000 то стоп все\nкон",
           start + "п(к)\nкон\nалг п(аргрез цел тот же)\nнач\nнц пока тот же < 3000\nвниз; к := к + 1\nкц\nкон",
       }) {
    EXPECT_EQ(Trial(text, Field::endless()).run({.foreseeOverflow = true}).status, RunStatus::Ok) << text;
  }
}

TEST(LoopWatch, CountingInPlaceIsEndlessOnlyOnRequest) {
  const std::string text = mainOf("цел шаги = 0\nнц пока справа свободно\nшаги := шаги + 1\nкц");
  EXPECT_EQ(Trial(text).run(kPatient).status, RunStatus::Limit);
  const Outcome outcome = Trial(text).run({.foreseeOverflow = true});
  EXPECT_EQ(outcome.status, RunStatus::Endless);
  EXPECT_FALSE(outcome.drift);
  EXPECT_TRUE(holds(outcome.error.value().message.hint(Language::Russian), "«шаги»"));
}

/// The loop over `к` and `н`, first as locals and then as globals, one of which another algorithm changes.
std::vector<std::string> loopsWhile(const std::string& condition, const std::string& body) {
  const std::string loop = "нц пока " + condition + "\n";
  return {mainOf("цел к = 0, н = 5000\n" + loop + body + "\nкц"),
          "цел к = 0, н = 5000\nалг\nнач\n" + loop + "ход\nкц\nкон\nалг ход\nнач\n" + body + "\nкон\n"};
}

TEST(LoopWatch, ACounterThatHasLeftItsBoundsBehindCannotEndTheLoop) {
  for (const auto& [condition, body] : {std::pair{"к >= 0", "к := к + 1"},
                                        {"к < н", "к := к - 1"},
                                        {"к <> 5001", "к := к + 2"},
                                        {"-1 < к < н или к > 7", "к := 3 + к"}}) {
    for (const std::string& text : loopsWhile(condition, body)) {
      const Outcome outcome = Trial(text).run({.limits = {.steps = 100'000}, .foreseeOverflow = true});
      EXPECT_EQ(outcome.status, RunStatus::Endless) << text;
      EXPECT_TRUE(outcome.overflowsAtLast) << text;
      EXPECT_EQ(Trial(text).run({.limits = {.steps = 100'000}}).status, RunStatus::Limit) << text;
    }
  }
}

TEST(LoopWatch, ACounterThatMayYetMeetABoundIsLeftToRun) {
  for (const auto& [condition, body] : {std::pair{"к >= 0 и к <> н", "к := к + 1"},
                                        {"к > -н", "к := к - 1"},
                                        {"н > к", "к := к + 1; н := н + 1; н := н - 1"},
                                        {"к >= 0 и div(к, 5000) = 0", "к := к + 1"},
                                        {"н > 0", "к := к + 5000; если к < 100 то н := 0 все; к := к - 5001"},
                                        {"н > 0", "н := 4000; если к = н то стоп все; н := -1; н := 5000; к := к + 1"},
                                        {"н > 0", "н := к; если н = 5000 то стоп все; н := 1; к := к + 1"}}) {
    for (const std::string& text : loopsWhile(condition, body)) {
      EXPECT_EQ(Trial(text).run({.foreseeOverflow = true}).status, RunStatus::Ok) << text;
    }
  }
}

}  // namespace
}  // namespace kletka::test
