// Endless families whose goal is more than the marks and Б of their drawings.

#include "verifier/authoring/drawn_goal.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/authoring/judging.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "verifier/task/reader.h"

namespace kletka::authoring {
namespace {

using test::holds;

class DrawnGoals : public testing::Test {
 protected:
  /// A room with the Robot in its first cell, as `a.fil`.
  void drawRoom(int width, int height, bool isMarked = true) {
    std::string text = std::to_string(width) + " " + std::to_string(height) + "\n0 0\n";
    for (int cell = 0; isMarked && cell < width * height; ++cell)
      text += std::to_string(cell % width) + " " + std::to_string(cell / width) + " 0 0 0 0 $ $ 1\n";
    folder_.write("a.fil", text);
  }

  test::Finished make(std::vector<std::string> words) {
    words.insert(words.begin(), {"task", "new", "a.fil", "--quiet", "--lang", "en"});
    return folder_.kletka(words);
  }

  Task made(const std::vector<std::string>& words) {
    const test::Finished finished = make(words);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return task::readTask(finished.out, "made");
  }

  /// Does `action` in each cell of a corridor.
  static std::string alongRow(const std::string& action) {
    return action + "\nнц пока справа свободно\nвправо\n" + action + "\nкц\n";
  }

  test::ScratchFolder folder_;
};

TEST_F(DrawnGoals, APatternStartsAtTheFirstMark) {
  drawRoom(3, 3);
  const auto paintedBy = [&](const char* pattern) {
    const Task task = made({"--paint", pattern});
    EXPECT_TRUE(holds(task.text, "the left cell of its top line"));
    const task::Instance example = task.family->instantiate(task.family->example());
    const Field field = task::labelledField(example);
    std::string cells;
    for (int cell = 0; cell < 9; ++cell) {
      const auto labels = field.labels().find({cell % 3, cell / 3});
      cells += labels != field.labels().end() && labels->second.marked ? '#' : '.';
    }
    return cells;
  };
  EXPECT_EQ(paintedBy("chessboard"), "#.#.#.#.#");
  EXPECT_EQ(paintedBy("columns"), "#.##.##.#");
  EXPECT_EQ(paintedBy("rows"), "###...###");
  EXPECT_EQ(paintedBy("lattice"), "#.#...#.#");
}

TEST_F(DrawnGoals, APatternIsProvedForAnyLength) {
  drawRoom(5, 1);
  const Task task = made({"--paint", "columns"});
  const std::string everyOther =
      "закрасить\nнц пока справа свободно\nвправо\nесли справа свободно то вправо; закрасить все\nкц";
  EXPECT_EQ(judge(task, everyOther).kind, VerdictKind::Proved);
  EXPECT_EQ(judge(task, alongRow("закрасить")).points, 0);
}

TEST_F(DrawnGoals, ReadingsDecideThePaint) {
  drawRoom(5, 1);
  const Task task = made({"--paint", "passing", "--temperature", "-3..3", "--where", ">= -1"});
  EXPECT_TRUE(holds(task.text, "the temperature is at least -1"));
  EXPECT_EQ(judge(task, alongRow("если температура >= -1 то закрасить все")).points, 2);
  EXPECT_EQ(judge(task, alongRow("если температура > -1 то закрасить все")).points, 0);
}

TEST_F(DrawnGoals, ReadingsDecideTheNumberAndTheFinish) {
  drawRoom(5, 1);
  const Task task = made({"--paint", "nothing", "--radiation", "0..99", "--print", "max", "--stop", "greatest"});
  const std::string printing = "вещ м = 0\n" + alongRow("м := max(м, радиация)") + "вывод м\n";
  EXPECT_EQ(judge(task, printing + "нц пока радиация < м\nвлево\nкц").points, 2);
  EXPECT_EQ(judge(task, printing).points, 0);
}

TEST_F(DrawnGoals, ALinearAnswerBecomesAFormula) {
  drawRoom(5, 1, false);
  const std::string counting = "цел н = 0\n" + alongRow("н := н + 1");
  folder_.write("p.kum", counting + "вывод 2 * н + 1");
  const Task task = made({"--print", "solution", "--solution", "p.kum"});
  EXPECT_FALSE(task.match.any());
  EXPECT_EQ(judge(task, counting + "вывод н + н + 1").kind, VerdictKind::Proved);
  EXPECT_EQ(judge(task, "вывод 11").points, 0);

  folder_.write("p.kum", counting + "вывод mod(н, 3)");
  const test::Finished other = make({"--print", "solution", "--solution", "p.kum"});
  EXPECT_TRUE(holds(other.err, "no sum of lengths"));
  const Task matched = task::readTask(other.out, "made");
  EXPECT_EQ(judge(matched, counting + "вывод н - 3 * div(н, 3)").kind, VerdictKind::Passed);
  EXPECT_EQ(judge(matched, counting + "вывод н").points, 0);
}

TEST_F(DrawnGoals, AChoiceOfFinishesIsNeverNarrowedToTheSolutions) {
  drawRoom(5, 1);
  const std::string counting = "цел н = 0\n" + alongRow("н := н + 1");
  const std::vector<std::string> words{"--paint", "nothing",  "--stop",     "marked",
                                       "--print", "solution", "--solution", "p.kum"};
  folder_.write("p.kum", counting + "вывод н");
  EXPECT_EQ(judge(made(words), counting + "вывод н\nнц пока слева свободно\nвлево\nкц").points, 2);

  folder_.write("p.kum", counting + "вывод н * н");
  const test::Finished refused = make(words);
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "another fitting cell"));
}

TEST_F(DrawnGoals, AChainCountsItsPieces) {
  const auto corridor = [](const std::string& plan) {
    std::string text = std::to_string(plan.size()) + " 3\n0 1\n";
    for (std::size_t x = 0; x < plan.size(); ++x)
      text += std::to_string(x) + (plan[x] == 'o' ? " 1 4 0 0 0\n" : " 1 12 0 0 0\n");
    return text;
  };
  folder_.write("a.fil", corridor("..o.."));
  folder_.write("b.fil", corridor(".o..o.o."));
  const std::string counting = "цел н = 0\n" + alongRow("если сверху свободно то н := н + 1 все");
  folder_.write("p.kum", counting + "вывод н");
  const Task task = made({"b.fil", "--print", "solution", "--solution", "p.kum"});
  EXPECT_TRUE(task.family->overview().isChain);
  EXPECT_EQ(judge(task, counting + "вывод н").kind, VerdictKind::Proved);
  EXPECT_EQ(judge(task, counting + "вывод imin(н, 3)").points, 0);
  for (const FieldId& field : task.family->spread(6)) {
    const std::string words = task.family->describe(field);
    EXPECT_FALSE(holds(words, "edge2") || holds(words, "walls2")) << words;
  }
}

TEST_F(DrawnGoals, TheTeacherIsToldThatAPatternRulesOutAChain) {
  folder_.write("a.fil", test::readBytes(test::sourcePath("programs/drawings/doors-2.fil")));
  EXPECT_TRUE(holds(make({"--endless", "--paint", "columns"}).err, "only lengths vary"));
}

TEST_F(DrawnGoals, ChoicesThatMakeNoSenseAreRefused) {
  drawRoom(5, 1);
  const auto expectRefusal = [&](const std::vector<std::string>& words, const char* why) {
    const test::Finished refused = make(words);
    EXPECT_EQ(refused.status, 2) << why;
    EXPECT_TRUE(holds(refused.err, why));
  };
  expectRefusal({"--print", "sum"}, "needs radiation or temperature");
  expectRefusal({"--print", "solution"}, "there is none");
  expectRefusal({"--paint", "nothing"}, "serve nothing");
  expectRefusal({"--paint", "rows", "--fixed"}, "--fixed");
  expectRefusal({"--radiation", "5"}, "least and the greatest");
  expectRefusal({"--radiation", "5..5"}, "must be below");
  expectRefusal({"--radiation", "0..100"}, "99");
  expectRefusal({"--radiation", "0..9", "--where", "> 5"}, "--where needs");
  expectRefusal({"--radiation", "0..9", "--print", "count"}, "--where");
  expectRefusal({"--radiation", "0..9", "--print", "count", "--where", "> x"}, "cannot be read");
  expectRefusal({"--radiation", "0..9", "--print", "count", "--where", "> 9"}, "comes out alike");
  drawRoom(5, 1, false);
  expectRefusal({"--paint", "rows"}, "no marks");
}

}  // namespace
}  // namespace kletka::authoring
