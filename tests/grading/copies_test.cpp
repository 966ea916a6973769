#include "grading/marking/copies.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "grading/marking/gist.h"
#include "grading/marking/review.h"
#include "interpreter/compile.h"
#include "tests/grading/fixtures.h"
#include "tests/support/scratch_folder.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::uint64_t meaningOf(const std::string& body, const std::string& helpers = "") {
  const Compilation compilation = compile(robotProgram(body) + helpers, {.strict = true});
  EXPECT_TRUE(compilation.ok()) << body;
  return grading::gistOf(compilation, false).meaning;
}

std::string withCondition(const std::string& condition) {
  return "цел к, м; к := 0; м := 3\nнц пока " + condition + "\nвправо; к := к + м\nкц";
}

TEST(Gist, ConditionsOfOneMeaningAreAlike) {
  const std::uint64_t usual = meaningOf(withCondition("справа стена и к < 5"));
  for (const std::string condition : {"не справа свободно и к <= 4", "5 > к и справа не свободно",
                                      "не (справа свободно или к >= 5)", "(справа стена) = да и к + 1 < 6"}) {
    EXPECT_EQ(meaningOf(withCondition(condition)), usual) << condition;
  }
  for (const std::string condition : {"справа свободно и к < 5", "справа стена и к <= 5", "справа стена или к < 5",
                                      "справа стена и м < 5", "слева стена и к < 5", "справа стена и к > 5"}) {
    EXPECT_NE(meaningOf(withCondition(condition)), usual) << condition;
  }
}

TEST(Gist, WhatHasNoEffectIsLeftOut) {
  const std::uint64_t usual = meaningOf("закрасить; вправо; закрасить; вправо; вниз");
  for (const std::string body :
       {"закрасить; закрасить; вправо; закрасить; вправо; вниз", "нц 2 раз закрасить; вправо кц; вывод 5; вниз",
        "цел н; нц для н от 3 до 4; закрасить; вправо; кц; вниз; пауза",
        "цел н; н := 0; закрасить; вправо; н := н + 1; закрасить; вправо; вверх; вниз; вниз; вывод н"}) {
    EXPECT_EQ(meaningOf(body), usual) << body;
  }
  EXPECT_EQ(meaningOf("шаг1; шаг1; вниз", "алг шаг1 нач закрасить; вправо кон\nалг зря нач вверх кон"), usual);
  EXPECT_NE(meaningOf("вправо; закрасить; вправо; закрасить; вниз"), usual);
  EXPECT_EQ(meaningOf("если снизу стена то влево иначе вниз все"),
            meaningOf("если снизу свободно то вниз иначе влево все"));
  EXPECT_NE(meaningOf("если снизу стена то влево иначе вниз все"),
            meaningOf("если снизу стена то вниз иначе влево все"));
}

TEST(Gist, AProgramThatBlowsUpWhenWrittenOutStaysSmall) {
  std::string loops = "п";
  for (int depth = 0; depth < 30; ++depth) loops = "нц 9 раз " + loops.append("; п кц");
  const Compilation compilation = compile(robotProgram("п") + "алг п нач " + loops + " кон");
  ASSERT_TRUE(compilation.ok());
  EXPECT_LT(grading::gistOf(compilation, false).statements, 5000U);
}

TEST(Gist, NestedChainsOfComparisonsDoNotBlowUp) {
  std::string condition = "справа стена";
  for (int depth = 0; depth < 40; ++depth) condition = "клетка чистая = (" + condition.append(") = клетка чистая");
  const Compilation compilation = compile(robotProgram("если " + condition + " то вниз все"));
  ASSERT_TRUE(compilation.ok());
  EXPECT_LE(grading::gistOf(compilation, false).statements, 3U);
}

TEST(Gist, ATemplatesCommentsAreKnownInAWorkbook) {
  const auto wording = [](const char* text) { return grading::gistOf(compile(text), false).wording; };
  EXPECT_THAT(wording("алг\nдано | Робот стоит у стены\nнач\nкон"), IsEmpty());
  const grading::Gist::Hashes seen = wording("алг\nнач\n| допишите свой цикл\nкон");
  EXPECT_EQ(seen.size(), 1U);
  EXPECT_EQ(wording("алг\nнач\n  |  допишите свой  цикл |@protected\nкон"), seen);
}

TEST(Gist, OutputCountsWhereTheTaskAsksForIt) {
  const auto meaning = [](const char* body) { return grading::gistOf(compile(robotProgram(body)), true).meaning; };
  EXPECT_NE(meaning("вниз; вывод 1"), meaning("вниз; вывод 2"));
}

using Named = std::map<std::string, std::vector<std::string>>;

Named sameAsAmong(std::vector<grading::Row> rows) {
  grading::nameCopies(rows);
  Named named;
  for (const grading::Row& row : rows) named[row.pupil] = row.sameAs;
  return named;
}

Named sameAsIn(const Files& files) { return sameAsAmong(markWallGap(files)); }

/// As for an assignment that was handed out.
Named sameAsWithNoSolutionIn(const Files& files) {
  Task task = task::libraryTask("wall-gap");
  task.solution.clear();
  return sameAsAmong(markAll(files, {.tasks = {task}}));
}

std::string changedOnce(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

/// Right, and nobody else's.
std::string unusualAnswer() {
  return robotProgram(
      "цел к\nк := 0\nнц пока к < 2\nнц пока сверху стена\nзакрасить\nвправо\nкц\nк := к + 1\n"
      "если к = 1 то\nнц пока сверху свободно\nвправо\nкц\nвсе\nкц");
}

/// Wrong, and long enough to tell.
std::string longMistake() { return changedOnce(twoPointAnswer(), "закрасить", "закрасить; вниз; закрасить"); }

Files disguisedAndObvious() {
  const std::string own = unusualAnswer();
  return {{"a.kum", own},
          {"b.kum", changedOnce(own, "сверху стена", "не сверху свободно")},
          {"c.kum", changedOnce(own, "< 2", "<= 1")},
          {"d.kum", changedOnce(own, "закрасить", "закрасить; вывод \"шаг\", к")},
          {"e.kum", changedOnce(own, "закрасить", "закрасить; закрасить")},
          {"x.kum", twoPointAnswer()},
          {"y.kum", twoPointAnswer()},
          {"z.kum", twoPointAnswer() + "| задача про стену с проходом"}};
}

TEST(Copies, DisguisedOnesAreFoundAndTheObviousSolutionIsNot) {
  const Named named = sameAsIn(disguisedAndObvious());
  EXPECT_THAT(named.at("a"), ElementsAre("b", "c", "d", "e"));
  EXPECT_THAT(named.at("e"), ElementsAre("a", "b", "c", "d"));
  for (const char* pupil : {"x", "y", "z"}) EXPECT_THAT(named.at(pupil), IsEmpty());
}

TEST(Copies, WithNoSolutionTheClassShowsWhatIsObvious) {
  EXPECT_THAT(sameAsWithNoSolutionIn({{"x.kum", twoPointAnswer()}, {"y.kum", twoPointAnswer()}}).at("x"), IsEmpty());
  Files files = disguisedAndObvious();
  for (const char* name : {"c.kum", "d.kum", "e.kum"}) files[name] = twoPointAnswer();
  const Named named = sameAsWithNoSolutionIn(files);
  EXPECT_THAT(named.at("a"), ElementsAre("b"));
  EXPECT_THAT(named.at("x"), IsEmpty());
}

TEST(Copies, AMistakeTellsUnlessACrowdMakesIt) {
  std::vector<grading::Row> rows = markWallGap({{"a.kum", longMistake()}});
  rows.resize(12, grading::Row(rows.front()));
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].pupil = std::to_string(i);
  EXPECT_THAT(sameAsAmong(rows).at("0"), IsEmpty());
  rows.erase(rows.begin() + 2, rows.end());
  EXPECT_THAT(sameAsAmong(rows).at("0"), ElementsAre("1"));
}

TEST(Copies, TheTeachersMendingHidesNone) {
  std::vector<grading::Row> rows = markWallGap({{"a.kum", longMistake()}, {"b.kum", longMistake()}});
  rows[0] = grading::remarked(rows[0], twoPointAnswer());
  EXPECT_THAT(sameAsAmong(rows).at("a"), ElementsAre("b"));
}

TEST(Copies, TheCommandNamesThemInEveryOutput) {
  const ScratchFolder folder;
  for (const char* name : {"c/Ким.kum", "c/Цой.kum"}) folder.write(name, unusualAnswer());
  const Finished run = folder.kletka({"grade", "c", "--task", "wall-gap", "--lang", "en", "--report", "r.csv",
                                      "--report", "r.jsonl", "--report", "r.html"});
  EXPECT_THAT(run.out, HasSubstr("Similar programs:\nКим    resembles: Цой\nЦой    resembles: Ким\n"));
  EXPECT_THAT(folder.read("r.csv"), HasSubstr(";c/Ким.kum;Цой\r\n"));
  EXPECT_THAT(folder.read("r.jsonl"), HasSubstr(R"("same_as":["Ким"])"));
  EXPECT_THAT(folder.read("r.html"), HasSubstr("not proof of copying"));
}

TEST(Copies, AShortMistakeTellsOnlyWithSharedOddities) {
  const std::string usual = "нц пока сверху стена; закрасить; вправо; кц";
  const std::string odd = "цел зюзя\n" + usual + " | тут мы красим стенку";
  const auto named = sameAsIn({{"a.kum", robotProgram(usual)},
                               {"b.kum", robotProgram(usual)},
                               {"c.kum", robotProgram(odd)},
                               {"d.kum", robotProgram(odd)}});
  EXPECT_THAT(named.at("a"), IsEmpty());
  EXPECT_THAT(named.at("c"), ElementsAre("d"));
}

TEST(Copies, ACrowdGivesEachRowABoundedList) {
  std::vector<grading::Row> rows = markWallGap({{"a.kum", unusualAnswer()}});
  rows.resize(100, grading::Row(rows.front()));
  grading::nameCopies(rows);
  EXPECT_THAT(rows.back().sameAs, IsEmpty()) << "one pupil does not copy from themselves";
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].pupil = std::to_string(i);
  grading::nameCopies(rows);
  EXPECT_EQ(rows.front().sameAs.size(), grading::kMaxSameAs);
  EXPECT_EQ(rows.back().sameAs.size(), grading::kMaxSameAs);
}

}  // namespace
}  // namespace kletka::test
