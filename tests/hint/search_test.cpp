#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tests/hint/hinting.h"
#include "tests/support/mutants.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::test {
namespace {

std::string fixedText(const Task& task, const std::string& text) {
  const std::optional<hint::Fix> fix = Hinting(task, text).fix();
  return fix ? fix->text : "none";
}

TEST(HintSearch, NamesEachMisconceptionAtItsLine) {
  const std::string rest = kOverGap + kUnderWall;
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"если сверху стена то закрасить; вправо; все;" + rest, "hint-if-for-loop 4"},
      {"нц 3 раз; закрасить; вправо; кц;" + rest, "hint-fixed-count 4"},
      {kUnderWall + "вправо; вправо;" + kUnderWall, "hint-repeated-command 8"},
      {kUnderWall + "вправо;" + kUnderWall, "hint-step-for-loop 8"},
      {"нц пока сверху свободно; закрасить; вправо; кц;" + rest, "hint-negated-condition 4"},
      {"нц пока справа стена; закрасить; вправо; кц;" + rest, "hint-wrong-condition 4"},
      {"нц пока снизу стена; закрасить; вправо; кц;" + rest, "hint-wrong-direction 4"},
      {"нц пока сверху стена; закрасить; влево; кц;" + rest, "hint-wrong-direction 6"},
      {"нц пока сверху стена; вправо; закрасить; кц;" + rest, "hint-paint-order 5"},
      {"нц пока сверху стена; закрасить; кц;" + rest, "hint-missing-step after 5"},
      {"нц пока сверху стена; вправо; кц;" + rest, "hint-missing-paint after 4"},
      {kUnderWall + rest + "закрасить", "hint-extra-paint 15"},
      {"вправо;" + kUnderWall + rest, "hint-extra-step 4"},
      {kUnderWall + kOverGap + "нц пока сверху стена; закрасить; кц; вправо", "hint-belongs-inside 14"},
      {kUnderWall + kUnderWall, "hint-missing-loop after 7"},
  };
  const Task task = withoutSolution("wall-gap");
  for (const auto& [statements, cause] : cases) {
    EXPECT_EQ(causesOf(Hinting(task, laidOut(statements)).fix()), cause) << statements;
  }
}

TEST(HintSearch, GivesAnEditForEachSeparateMistake) {
  const std::string text = laidOut("нц 3 раз; закрасить; вправо; кц; если сверху свободно то вправо все;" +
                                   std::string("нц пока сверху стена; вправо; закрасить; кц"));
  for (const Task& task : {withoutSolution("wall-gap"), task::libraryTask("wall-gap")}) {
    EXPECT_EQ(causesOf(Hinting(task, text).fix()), "hint-fixed-count 4, hint-if-for-loop 8, hint-paint-order 12");
  }
}

TEST(HintSearch, MendsALoopRatherThanGoRoundIt) {
  const std::string text = laidOut(kUnderWall + kOverGap + "нц пока снизу стена; вправо; закрасить; кц");
  EXPECT_EQ(causesOf(Hinting(withoutSolution("wall-gap"), text).fix()), "hint-wrong-direction 11, hint-paint-order 12");
}

TEST(HintSearch, CountsStepsOnAFixedField) {
  const std::string step = "закрасить; вправо; вниз;";
  std::string writtenOut;
  for (int i = 0; i < 7; ++i) writtenOut += step;
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"нц 4 раза;" + step + "кц;", "hint-wrong-number 4"},
      {step + step + step, "hint-wrong-repeats 4"},
      {step, "hint-wrong-repeats 4"},
      {writtenOut, "hint-written-out 4"},
  };
  const Task task = withoutSolution("diagonal");
  for (const auto& [statements, cause] : cases) {
    const std::optional<hint::Fix> fix = Hinting(task, laidOut(statements + "закрасить")).fix();
    EXPECT_EQ(causesOf(fix), cause) << statements;
    EXPECT_EQ(fix.value_or(hint::Fix{}).text, laidOut("нц 7 раз;" + step + "кц; закрасить"));
  }
}

TEST(HintSearch, LeavesTheRestAsTyped) {
  const auto with = [](const std::string& middle) {
    return "использовать Робот\nалг  моё\nнач | начало\n\n\tнц пока не сверху свободно;закрасить ;вправо;кц\n" +
           middle + "\tнц пока сверху стена\n\t\tзакрасить;   вправо\n\tкц\nкон\n";
  };
  const Task task = withoutSolution("wall-gap");
  EXPECT_EQ(fixedText(task, with("\tесли сверху  свободно | проход\n\t\tто вправо\n\tвсе\n")),
            with("\tнц пока сверху  свободно | проход\n\t\tвправо\n\tкц\n"));
  EXPECT_EQ(fixedText(task, with("\tнц пока сверху свободно; влево; кц | проход\n")),
            with("\tнц пока сверху свободно; вправо; кц | проход\n"));
  EXPECT_EQ(fixedText(task, with("")), with("\tнц пока сверху свободно\n\t\tвправо\n\tкц\n"));
}

TEST(HintSearch, KeepsSlipsThatWereMended) {
  const std::string rest =
      "закрась\nв право\nкц\nнц пока сверху свободно\nнаправо\nкц\nнц пока сверху стена\nзакрасить\nвправо\nкц\n";
  EXPECT_EQ(fixedText(withoutSolution("wall-gap"), "Нц 3 раз\n" + rest), "нц пока сверху стена\n" + rest);
}

TEST(HintSearch, FindsWhereABlockWasMeantToEnd) {
  const std::string text = "использовать Робот\nалг\nнач\nнц пока сверху стена\nзакрасить\nвправо\n" + kOverGap + "\n" +
                           kUnderWall + "\nкон\n";
  EXPECT_EQ(causesOf(Hinting(withoutSolution("wall-gap"), text).fix()), "hint-unclosed-block after 6");
}

TEST(HintSearch, FixesHelpersAndVariables) {
  const std::string helper = "алг стенка\nнач\nнц пока сверху стена\nвправо\nзакрасить\nкц\nкон\n";
  EXPECT_EQ(causesOf(Hinting(withoutSolution("wall-gap"), laidOut("стенка;" + kOverGap + "стенка") + helper).fix()),
            "hint-paint-order 13");
  const auto counting = [](const std::string& start, const std::string& step) {
    return laidOut("цел к; к := " + start + "; закрасить; нц пока снизу свободно; вниз; закрасить;" + step +
                   "кц; нц к раз; вверх; кц");
  };
  const Task shaft = withoutSolution("shaft-and-back");
  EXPECT_EQ(causesOf(Hinting(shaft, counting("1", "к := к + 1;")).fix()), "hint-wrong-number 5");
}

TEST(HintSearch, FixesAProgramWithoutTheRobot) {
  const Task task = task::readTask(R"(format = 2
title = "Сумма"
text = "Сложите положительные числа."
test = [{ input = "3 1 -2 3", output = "4" }, { input = "2 5 6", output = "11" }, { input = "1 7", output = "7" }]
)",
                                   "sum");
  const auto program = [](const std::string& start) {
    return "алг\nнач\nцел n, x, s\nввод n\ns := " + start +
           "\nнц n раз\nввод x\nесли x > 0 то s := s + x все\nкц\nвывод s\nкон\n";
  };
  const std::optional<hint::Fix> fix = Hinting(task, program("1")).fix();
  EXPECT_EQ(causesOf(fix), "hint-wrong-number 5");
  EXPECT_EQ(fix.value_or(hint::Fix{}).text, program("0"));
  EXPECT_FALSE(fix.value_or(hint::Fix{}).isProved);
}

TEST(HintSearch, TakesFromAReferenceWhatTheCatalogueLacks) {
  const Task task = withoutSolution("room-fill");
  const std::string solution = task::libraryTask("room-fill").solution;
  std::string text = solution;
  const std::size_t from = text.find("    если справа стена");
  text.erase(from, text.find("    все\n") + std::string("    все\n").size() - from);
  const Hinting hinting(task, text);
  EXPECT_EQ(causesOf(hinting.fix({.budget = 100'000})), "none");
  EXPECT_NE(causesOf(hinting.fix({.references = {solution}, .budget = 100'000})), "none");
}

TEST(HintSearch, NamesAMistakeInOneLineThatOnlyTheSolutionShows) {
  const Task square = task::libraryTask("turtle-square");
  std::string text = square.solution;
  text.replace(text.find("90"), 2, "80");
  EXPECT_EQ(causesOf(Hinting(square, text).fix()), "hint-wrong-number 7");
  const std::string unfinished = "использовать Водолей\nалг\nнач\n  наполни B\nкон\n";
  EXPECT_EQ(causesOf(Hinting(task::libraryTask("water-two"), unfinished).fix()), "hint-missing-statement after 4");
}

TEST(HintSearch, NeverPassesTheSolutionOffAsAHint) {
  for (const char* statements : {"", "закрасить", "вниз; вниз; влево", "нц пока да; вниз; кц"}) {
    const Hinting hinting(task::libraryTask("wall-gap"), laidOut(statements));
    EXPECT_EQ(causesOf(hinting.fix({.budget = 100'000})), "none") << statements;
  }
}

TEST(HintSearch, GivesUpWithinItsBudget) {
  constexpr std::int64_t kBudget = 700'000;
  for (const int repeats : {60, 20'000}) {
    std::string statements;
    for (int i = 0; i < repeats; ++i) statements += "вниз; закрасить; влево;";
    const Hinting hinting(task::libraryTask("wall-gap"), "алг\nнач\n" + statements + "\nкон\n");
    hint::FixSearch search(hinting.verifier, hinting.answer, hinting.verdict, {hinting.options, {}, kBudget});
    EXPECT_TRUE(search.advance(100 * kBudget));
    EXPECT_FALSE(search.fix());
    EXPECT_LT(search.spent(), 2 * kBudget);
  }
}

TEST(HintSearch, SlicesDoNotChangeTheResult) {
  const Hinting hinting(withoutSolution("wall-gap"),
                        laidOut("нц 3 раз; закрасить; вправо; кц;" + kOverGap + kUnderWall + "закрасить"));
  hint::FixSearch search(hinting.verifier, hinting.answer, hinting.verdict, {hinting.options});
  int slices = 1;
  while (!search.advance(500)) ++slices;
  EXPECT_GT(slices, 5);
  EXPECT_EQ(causesOf(search.fix()), "hint-fixed-count 4, hint-extra-paint 15");
  EXPECT_EQ(search.fix().value_or(hint::Fix{}).text, hinting.fix().value_or(hint::Fix{}).text);
}

TEST(HintSearch, UndoesASlipInEverySolutionTried) {
  Random random(1);
  for (const char* name : {"corridor", "hill", "room-corners", "stairs-down", "two-shelves", "many-gaps", "count-gaps",
                           "three-niches", "danger-cells"}) {
    const std::string solution = task::libraryTask(name).solution;
    for (int i = 0; i < 2; ++i) {
      const Hinting hinting(withoutSolution(name), mutantOf(solution, random));
      EXPECT_NE(hinting.fix().has_value(), hinting.verdict.isRight()) << hinting.answer.text;
    }
  }
}

}  // namespace
}  // namespace kletka::test
