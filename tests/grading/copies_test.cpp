#include "grading/marking/copies.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "grading/marking/gist.h"
#include "interpreter/compile.h"
#include "tests/grading/fixtures.h"

namespace kletka::test {
namespace {

using testing::ElementsAre;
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
  EXPECT_EQ(meaningOf("если снизу стена то влево иначе вниз все"), meaningOf("если снизу свободно то вниз иначе влево все"));
  EXPECT_NE(meaningOf("если снизу стена то влево иначе вниз все"), meaningOf("если снизу стена то вниз иначе влево все"));
}

TEST(Gist, AProgramThatBlowsUpWhenWrittenOutStaysSmall) {
  std::string loops = "п";
  for (int depth = 0; depth < 30; ++depth) loops = "нц 9 раз " + loops.append("; п кц");
  const Compilation compilation = compile(robotProgram("п") + "алг п нач " + loops + " кон");
  ASSERT_TRUE(compilation.ok());
  EXPECT_LT(grading::gistOf(compilation, false).statements, 5000U);
}

std::map<std::string, std::vector<std::string>> sameAsIn(const Files& files) {
  std::vector<grading::Row> rows = markWallGap(files);
  grading::nameCopies(rows);
  std::map<std::string, std::vector<std::string>> named;
  for (const grading::Row& row : rows) named[row.pupil] = row.sameAs;
  return named;
}

std::string changedOnce(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Copies, DisguisedOnesAreFoundAndTheObviousSolutionIsNot) {
  const std::string own = robotProgram(
      "цел к\nк := 0\nнц пока к < 2\nнц пока сверху стена\nзакрасить\nвправо\nкц\nк := к + 1\n"
      "если к = 1 то\nнц пока сверху свободно\nвправо\nкц\nвсе\nкц");
  const auto named = sameAsIn({{"a.kum", own},
                               {"b.kum", changedOnce(own, "сверху стена", "не сверху свободно")},
                               {"c.kum", changedOnce(own, "< 2", "<= 1")},
                               {"d.kum", changedOnce(own, "закрасить", "закрасить; вывод \"шаг\", к")},
                               {"e.kum", changedOnce(own, "закрасить", "закрасить; закрасить")},
                               {"x.kum", twoPointAnswer()},
                               {"y.kum", twoPointAnswer()},
                               {"z.kum", twoPointAnswer() + "| задача про стену с проходом"}});
  EXPECT_THAT(named.at("a"), ElementsAre("b", "c", "d", "e"));
  EXPECT_THAT(named.at("e"), ElementsAre("a", "b", "c", "d"));
  for (const char* pupil : {"x", "y", "z"}) EXPECT_THAT(named.at(pupil), IsEmpty());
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
  std::vector<grading::Row> rows = markWallGap({{"a.kum", changedOnce(twoPointAnswer(), "закрасить", "влево")}});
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
