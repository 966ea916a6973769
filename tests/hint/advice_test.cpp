#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "tests/hint/hinting.h"
#include "verifier/hint/ladder.h"
#include "verifier/json/hints.h"
#include "verifier/task/library.h"
#include "verifier/verdict/advice/field_words.h"
#include "verifier/verdict/advice/readable_view.h"

namespace kletka::test {
namespace {

VerdictView readableOnWallGap(const std::string& statements) {
  const Hinting hinting(task::libraryTask("wall-gap"), laidOut(statements));
  return readableViewOf(hinting.verifier, hinting.answer, hinting.verdict);
}

std::string englishCaption(const ShownFailure& shown) {
  return shown.caption ? shown.caption->text(Language::English) : "";
}

TEST(Advice, IsWhatTheRunShowed) {
  const std::string all = kUnderWall + kOverGap + kUnderWall;
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"вверх;" + all, "The Robot had not taken a single step."},
      {all + "влево; вверх", "The Robot had taken 10 steps, the last one left on line 15."},
      {all + "закрасить", "An extra cell was first painted on line 15, after 9 steps."},
      {"вправо;" + all, "On line 4 the Robot left a cell that needs paint, and never painted it."},
      {kUnderWall + kOverGap, "The Robot stopped in a cell that needs paint, and did not paint it."},
      {kUnderWall + kUnderWall,
       "The loop on line 8 did not run even once: when its turn came, there was no wall above. The Robot never came to "
       "one of the cells to paint: from where it stopped, that cell is 2 steps right."},
      {kUnderWall + kOverGap + "если снизу стена то закрасить все",
       "The condition on line 11 never held. The Robot stopped in a cell that needs paint, and did not paint it."},
      {kUnderWall + "закрасить;" + kUnderWall + kOverGap + kUnderWall,
       "An extra cell was first painted on line 8, after 3 steps."},
      {"закрасить; вправо",
       "The program has the Robot check nothing, though the task's fields differ. The Robot stopped in a cell that needs paint, and did not paint it."},
  };
  for (const auto& [statements, seen] : cases) {
    const VerdictView view = readableOnWallGap(statements);
    EXPECT_EQ(view.failures.at(0).failure.explanation.message.hint(Language::English), seen) << statements;
  }
}

TEST(Advice, CallsNoLoopIdleThatRan) {
  for (const std::string body :
       {"нц; закрасить; вправо; выход; кц", "выбор; при да: закрасить; вправо; все", "нц 1 раз; закрасить; вправо; кц",
        "если да то закрасить; вправо; все", "нц пока да; закрасить; вправо; выход; кц"}) {
    const VerdictView view = readableOnWallGap("нц пока сверху стена;" + body + "; кц");
    EXPECT_THAT(view.failures.at(0).failure.explanation.message.hint(Language::English),
                testing::StartsWith("The Robot never came"))
        << body;
  }
}

TEST(Advice, ShowsThePictureBeforeTheSmallestField) {
  const VerdictView wrongThere = readableOnWallGap(kUnderWall + kOverGap + kUnderWall + "закрасить");
  ASSERT_EQ(wrongThere.failures.size(), 2U);
  EXPECT_EQ(
      englishCaption(wrongThere.failures[0]),
      "The field in the task's picture: horizontal walls of 3 and 4 cells, a gap of 2 cells (a = 3, g = 2, b = 4)");
  EXPECT_THAT(englishCaption(wrongThere.failures[1]),
              testing::StartsWith("The smallest failing field: horizontal walls of 1 cell each, a gap of 1 cell"));

  const VerdictView rightThere = readableOnWallGap(kUnderWall + "вправо; вправо;" + kUnderWall);
  EXPECT_THAT(englishCaption(rightThere.failures.at(0)),
              testing::StartsWith("The program is right on the task's picture"));
}

TEST(Advice, CallsNoBendAGap) {
  for (const char* name : {"arch", "hill", "letter-c", "step"}) {
    const Task task = task::libraryTask(name);
    const Fact words = verify::fieldInWords("values", task, task.family->example());
    EXPECT_THAT(std::get<Message>(words.value).text(Language::English), testing::Not(testing::HasSubstr("gap")))
        << name;
  }
}

TEST(Ladder, GivesTheChangeOnlyOnItsLastRung) {
  const Hinting hinting(task::libraryTask("wall-gap"), laidOut(kUnderWall + "нц 2 раз; вправо; кц;" + kUnderWall));
  const VerdictView view = readableViewOf(hinting.verifier, hinting.answer, hinting.verdict);
  const std::vector<hint::Rung> ladder = hint::ladderOf(hinting.answer, hinting.verdict, view, hinting.fix());
  ASSERT_EQ(ladder.size(), 4U);
  EXPECT_TRUE(ladder[0].field);
  EXPECT_EQ(ladder[1].remarks.at(0).span.line, 8);
  EXPECT_EQ(ladder[2].remarks.at(0).message.code(), "hint-fixed-count");
  for (const hint::Rung& rung : ladder) EXPECT_EQ(rung.diff.empty(), rung.kind != hint::RungKind::Change);

  const std::vector<hint::Rung> withoutFix = hint::ladderOf(hinting.answer, hinting.verdict, view, std::nullopt);
  ASSERT_EQ(withoutFix.size(), 2U);
  EXPECT_EQ(withoutFix[1].remarks.at(0).message.code(), "hint-no-fix");
}

TEST(Ladder, TellsABrokenRuleFromAWrongRun) {
  const Hinting hinting(
      task::libraryTask("three-niches"),
      laidOut("нц 8 раз; вправо; если сверху свободно то вверх; закрасить; вверх; закрасить; вниз; вниз; все; кц"));
  const VerdictView view = readableViewOf(hinting.verifier, hinting.answer, hinting.verdict);
  const std::vector<hint::Rung> ladder = hint::ladderOf(hinting.answer, hinting.verdict, view, std::nullopt);
  EXPECT_EQ(ladder.at(0).remarks.at(1).message.code(), "rule-missing");
  EXPECT_EQ(ladder.at(1).remarks.at(0).message.code(), "hint-write-helper");
}

TEST(Ladder, SaysHowToWriteWhatARuleAsksFor) {
  const auto adviceFor = [](Construct required) {
    Task task = task::libraryTask("wall-gap");
    task.rules.use = {required};
    const Hinting hinting(task, laidOut(kUnderWall + kOverGap + kUnderWall));
    const VerdictView view = readableViewOf(hinting.verifier, hinting.answer, hinting.verdict);
    const std::vector<hint::Rung> ladder = hint::ladderOf(hinting.answer, hinting.verdict, view, std::nullopt);
    return ladder.at(1).remarks.at(0).message.hint(Language::English);
  };
  EXPECT_THAT(adviceFor(Construct::Helper), testing::HasSubstr("an algorithm of its own"));
  EXPECT_THAT(adviceFor(Construct::Parameters), testing::HasSubstr("pass the number"));
  EXPECT_THAT(adviceFor(Construct::Function), testing::HasSubstr("«знач»"));
  EXPECT_THAT(adviceFor(Construct::Table), testing::HasSubstr("as the statement asks"));
}

TEST(Ladder, NamesAFieldOfAChainInJson) {
  const Hinting hinting(task::libraryTask("many-gaps"), laidOut("закрасить"));
  const Task& task = hinting.verifier.task();
  const VerdictView view = readableViewOf(hinting.verifier, hinting.answer, hinting.verdict);
  const json::Value rung =
      json::describeRung(task, hint::firstRung(hinting.answer, hinting.verdict, view), Language::English);
  EXPECT_EQ(task.family->nearest(rung["field"]["values"].get<std::vector<std::int64_t>>()), view.failures.at(0).field);
}

}  // namespace
}  // namespace kletka::test
