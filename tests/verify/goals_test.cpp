// The starts, goals and rules of task format 2, from the file to the verdict and back to a file.
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "verifier/authoring/course_export.h"
#include "verifier/authoring/fixed_task.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/family.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"

namespace kletka::test {
namespace {

std::string taskFileText(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(sourcePath("tests/task/files/" + name + ".toml")).rdbuf();
  return text.str();
}

Task taskOfText(const std::string& text) { return task::readTask(text, "t"); }
Task taskFile(const std::string& name) { return taskOfText(taskFileText(name)); }
Task rewritten(const Task& task) { return taskOfText(authoring::writeTask(task, Language::Russian)); }

std::string swapped(std::string text, const std::string& before, const std::string& after) {
  return text.replace(text.find(before), before.size(), after);
}

std::string robotProgram(const std::string& body, const std::string& helpers = "") {
  return "использовать Робот\nалг\nнач\n" + body + "\nкон\n" + helpers;
}

/// "failed 1 verify-extra"
std::string markOf(const Task& task, const std::string& program) {
  const Verdict verdict = Verifier(task).verify(compile(program, answerOptions(task)));
  const Failure* failure = verdict.decisiveFailure();
  return std::string(codeOf(verdict.kind)) + ' ' + (verdict.points ? std::to_string(*verdict.points) : "?") +
         (failure ? ' ' + std::string(failure->explanation.message.code()) : "");
}

std::string refusalOfText(const std::string& text) {
  try {
    taskOfText(text);
  } catch (const InputError& error) {
    return std::to_string(error.diagnostic().span.line) + ' ' + std::string(error.diagnostic().message.code());
  }
  return "accepted";
}

TEST(Goals, AFileOfFormat1KeepsItsMeaning) {
  const Task task = taskFile("format-1");
  EXPECT_EQ(markOf(task, task.solution), "proved 2");
  EXPECT_EQ(markOf(task, swapped(task.solution, "кон", "вывод 1, 2\nзакрасить\nкон")), "failed 1 verify-extra");
  EXPECT_TRUE(authoring::writeTask(task, Language::Russian).starts_with("format = 1\n"));
}

TEST(Goals, PaintAtTheStartIsSeenAndIsNoFault) {
  const std::string walk = "нц пока клетка чистая\nзакрасить\nвправо\nкц\nзакрасить";
  EXPECT_EQ(markOf(taskFile("to-the-mark"), robotProgram("вправо\n" + walk)), "proved 2");
  EXPECT_EQ(markOf(taskFile("to-the-mark"), robotProgram(walk)), "failed 1 verify-extra");
}

TEST(Goals, AnyCellOfTheFinishWillDo) {
  const Task task = taskFile("any-cell-outside");
  EXPECT_EQ(markOf(task, robotProgram("нц пока сверху стена\nвправо\nкц\nвверх; влево")), "proved 2");
  EXPECT_EQ(markOf(task, robotProgram("влево; вверх; вправо; вправо")), "failed 0 verify-wrong-finish");
}

TEST(Goals, APrintedNumberIsProved) {
  const auto printing = [](const std::string& output) {
    return markOf(
        taskFile("perimeter"),
        robotProgram(
            "цел п = 4\nнц пока справа свободно\nвправо; п := п + 2\nкц\nнц пока снизу свободно\nвниз; п := п + 2\nкц\n" +
            output));
  };
  EXPECT_EQ(printing("вывод \"Всех 4 стен: \", п, нс"), "proved 2");
  EXPECT_EQ(printing("вывод imin(п, 9000)"), "failed 0 verify-wrong-output");
  EXPECT_EQ(printing("если п = 4 то вывод \"Ответ: 4\" иначе вывод п все"), "passed 2");
  EXPECT_EQ(printing("вывод div(п, 10), mod(п, 10)"), "passed 2");
}

TEST(Goals, PatternsTurnAndAreWrittenBack) {
  const Task board = taskFile("chessboard");
  EXPECT_EQ(markOf(board, board.solution), "proved 2");
  EXPECT_EQ(markOf(board, swapped(board.solution, "вниз; с := с + 1", "вниз")), "failed 0 verify-extra-and-missing");
  const Task turned = rewritten(authoring::oriented(board, {.quarterTurns = 1}));
  EXPECT_TRUE(Verifier(turned).verify(compile(turned.solution)).isRight());
}

TEST(Goals, ReadingsCatchTheUsualMistakes) {
  const Task task = rewritten(taskFile("readings"));
  EXPECT_EQ(markOf(task, task.solution), "passed 2");
  EXPECT_EQ(markOf(task, swapped(task.solution, "м := температура", "м := 0")), "failed 0 verify-wrong-output");
  EXPECT_EQ(markOf(task, swapped(task.solution, "> 50", ">= 50")), "failed 0 verify-extra");
  EXPECT_EQ(markOf(task, swapped(task.solution, "> 50", ">= 51")), "failed 0 verify-missing");
  const std::string wired = "вывод " + task.family->instantiate(task.family->example()).output.value_or("");
  EXPECT_EQ(markOf(task, robotProgram(wired)), "failed 0 verify-wrong-output");
}

TEST(Goals, TestsAreMarkedAsTask16) {
  const auto summing = [](const std::string& condition) {
    return "алг\nнач\nцел н, х, с = 0\nввод н\nнц н раз\nввод х\nесли " + condition +
           " то с := с + х все\nкц\nвывод с\nкон\n";
  };
  const Task task = rewritten(taskFile("sum-of-multiples"));
  EXPECT_EQ(markOf(task, summing("mod(х, 7) = 0")), "passed 2");
  EXPECT_EQ(markOf(task, summing("mod(х, 7) = 0 и х < 100")), "failed 1 verify-wrong-output");
  EXPECT_EQ(markOf(task, summing("mod(х, 7) = 0 и 7 < х < 100")), "failed 0 verify-wrong-output");

  const Task solved =
      taskOfText("format = 2\nsolution = '''\n" + summing("х > 0") + "'''\n[[test]]\ninput = '2 4 5'\n");
  EXPECT_EQ(rewritten(authoring::withoutSolution(solved)).tests.at(0).output, "9");
  EXPECT_EQ(markOf(solved, summing("х > 4")), "failed 0 verify-wrong-output") << "the only test";
}

TEST(Goals, FixedFieldsKeepTheirVerdictsWithoutTheSolutionInEveryOrientation) {
  for (const authoring::Orientation orientation : authoring::kOrientations) {
    const Task task = authoring::oriented(taskFile("drawings"), orientation);
    const std::string bare = authoring::writeTask(authoring::withoutSolution(task), Language::Russian);
    EXPECT_FALSE(holds(bare, "закрасить;"));
    for (const Task& each : {task, rewritten(task), taskOfText(bare)}) {
      EXPECT_EQ(markOf(each, task.solution), "proved 2");
      EXPECT_EQ(markOf(each, swapped(task.solution, "закрасить;", "")), "failed 0 verify-nothing-painted");
      EXPECT_EQ(markOf(each, swapped(task.solution, "н = 0", "н = 1")), "failed 0 verify-wrong-output");
    }
  }
}

TEST(Goals, ASolutionMaySetTheGoalsOfAFamily) {
  const std::string text = "format = 2\nmatch = ['robot']\nunknown = ['n = 1..']\nsolution = '''\n" +
                           robotProgram("нц пока снизу стена\nвправо\nкц") +
                           "'''\n[field]\nrobot = { x = 0, y = 0 }\nwalls = [{ side = 'bottom', x = '0..n', y = 0 }]\n";
  const Task endless = rewritten(authoring::oriented(taskOfText(text), {.quarterTurns = 3}));
  EXPECT_EQ(markOf(endless, swapped(endless.solution, "кон", "закрасить\nкон")), "passed 2");
  EXPECT_THROW(authoring::withoutSolution(endless), InputError);

  const Task few = taskOfText(swapped(text, "1..", "1..5"));
  const Task bare = rewritten(authoring::withoutSolution(few));
  EXPECT_EQ(markOf(bare, swapped(few.solution, "кон", "закрасить\nкон")), "proved 2");
  EXPECT_EQ(markOf(bare, robotProgram("вправо; вправо")), "failed 0 verify-wrong-finish");
}

TEST(Goals, DeadCodeSatisfiesNoRule) {
  const std::string line =
      "format = 2\n[field]\nwidth = 7\nheight = 1\nrobot = { x = 0, y = 0 }\n[goal]\nrobot = { x = 6, y = 0 }\n[require]\n";
  const std::string plain = "вправо; вправо; вправо; вправо; вправо; вправо\n";
  const std::string loop = "нц пока справа свободно\nвправо\nкц\n";
  const std::string step = "алг ход\nнач\nвправо\nкон\n";
  const std::string idle = "failed 1 rule-idle";
  struct Row {
    std::string rule, body, helpers, mark;
  };
  const std::vector<Row> rows{
      {"use = ['while']", loop, "", "proved 2"},
      {"use = ['while']", plain, "", "failed 1 rule-missing"},
      {"use = ['while']", plain + loop, "", idle},
      {"use = ['while']", "нц пока справа свободно\n" + plain + "кц", "", idle},
      {"use = ['while']", "вправо", "", "failed 0 verify-wrong-finish"},
      {"use = ['times']", "нц 2 раз\nвправо\nкц\nнц 2 раз\nвлево\nкц\n" + plain, "", idle},
      {"use = ['times']", "нц 2 раз\nвправо\nкц\nвлево; влево\n" + plain, "", idle},
      {"use = ['times']", "цел к = 0\nнц 2 раз\nк := к + 1\nкц\n" + plain + "утв к = 2", "", idle},
      {"use = ['times']", "цел к = 0\nнц 2 раз\nк := к + 1\nкц\n" + plain + "если к < 2 то вверх все", "", idle},
      {"use = ['times']", "нц 30000 раз\nкц\n" + plain, "", idle},
      {"use = ['times']", "нц 30000 раз\nкц\nнц 6 раз\nвправо\nкц", "", "proved 2"},
      {"use = ['times']", "вправо; влево\nнц 6 раз\nвправо\nкц\nвывод 1", "", "proved 2"},
      {"use = ['parameters']", "иди(6)", "алг иди(цел н)\nнач\nнц н раз\nвправо\nкц\nкон", "proved 2"},
      {"use = ['parameters']", "иди(6)", "алг иди(цел н)\nнач\n" + plain + "кон", idle},
      {"use = ['parameters']", "иди(6)", "алг иди(цел н)\nнач\nутв н = 6\n" + plain + "кон", idle},
      {"use = ['parameters']", "цел н\nсколько(н)\nнц н раз\nвправо\nкц", "алг сколько(рез цел н)\nнач\nн := 6\nкон",
       "proved 2"},
      {"use = ['nested-loop']", "нц 2 раз\nтри\nкц", "алг три\nнач\nнц 3 раз\nвправо\nкц\nкон", "proved 2"},
      {"use = ['nested-loop']", "нц 1 раз\n" + loop + "кц", "", idle},
      {"use = ['if']", "нц 9 раз\nесли справа свободно то вправо все\nкц", "", "proved 2"},
      {"use = ['if']", "если да то\n" + plain + "все\nесли нет то вверх все", "", idle},
      {"use = ['switch']", "нц 9 раз\nвыбор\nпри справа свободно: вправо\nвсе\nкц", "", "proved 2"},
      {"use = ['compound-condition']", "нц пока справа свободно и сверху стена\nвправо\nкц", "", idle},
      {"use = ['helper']", "нц 6 раз\nход\nкц", step, "proved 2"},
      {"use = ['helper']", plain, step, idle},
      {"use = ['helper']", plain + "ничего", "алг ничего\nнач\nвлево; вправо\nкон", idle},
      {"use = ['function']", "нц пока можно\nвправо\nкц", "алг лог можно\nнач\nзнач := справа свободно\nкон",
       "proved 2"},
      {"use = ['recursion']", "иди", "алг иди\nнач\nесли справа свободно то вправо; иди все\nкон", "proved 2"},
      {"use = ['variable']", "цел н = 6\nнц н раз\nвправо\nкц", "", "proved 2"},
      {"use = ['variable']", "цел н = 6\nн := н + 1\n" + plain, "", idle},
      {"avoid = ['variable']", "цел н\n" + plain, "", "failed 1 rule-forbidden"},
      {"max_commands = 2", loop, "", "proved 2"},
      {"max_commands = 5", plain, "", "failed 1 rule-too-long"},
  };
  for (const Row& row : rows) {
    EXPECT_EQ(markOf(rewritten(taskOfText(line + row.rule)), robotProgram(row.body, row.helpers)), row.mark)
        << row.rule << '\n'
        << row.body;
  }
}

TEST(Goals, BadFilesAreRefusedWithTheLine) {
  struct Row {
    const char *file, *before, *after, *refusal;
  };
  constexpr Row kRows[] = {
      {"to-the-mark", "format = 2", "format = 1", "9 task-needs-format-2"},
      {"any-cell-outside", "0..n-1\", y = -1", "0..n-2\", y = -1", "13 task-no-finish"},
      {"chessboard", "y, 2)", "y, 0)", "31 task-bad-modulus"},
      {"chessboard", "mod(x + y, 2) = 0", "mod(", "31 task-bad-condition"},
      {"chessboard", "mod(x + y, 2) = 0", "radiation > 1", "31 task-no-readings"},
      {"readings", "0..99", "0..n", "25 task-bad-reading"},
      {"readings", "{ max =", "{ where = 'radiation > 1', max =", "30 task-bad-summary"},
      {"readings", "paint = [", "robot = [", "29 task-no-finish"},
      {"drawings", "\"output\"]", "\"walls\"]", "3 task-bad-match"},
      {"drawings", "вправо", "вверх", "21 task-solution-fails"},
      {"drawings", "н + 1", "irnd(2)", "5 task-solution-varies"},
      {"drawings", "4 2", "4", "23 task-bad-fil"},
      {"drawings", "[\"while\"]", "['for']\navoid = ['variable']", "20 task-rules-clash"},
      {"sum-of-multiples", "\"35\"", "\" \"", "7 task-no-answer"},
      {"sum-of-multiples", "output = \"35\"", "", "5 task-missing-key"},
  };
  for (const Row& row : kRows)
    EXPECT_EQ(refusalOfText(swapped(taskFileText(row.file), row.before, row.after)), row.refusal) << row.after;
}

TEST(Goals, AnExportedCourseChecksTheAnswer) {
  const Task task = taskFile("drawings");
  const ScratchFolder folder;
  folder.write("t.toml", taskFileText("drawings"));
  ASSERT_EQ(folder.kletka({"task", "export", "t.toml", "--course", "c"}).status, 0);
  const std::string answer = swapped(swapped(task.solution, "алг", "алг вещ Решение"), "вывод \"Стен: \",", "знач :=");
  folder.write("right.kum", answer);
  folder.write("wrong.kum", swapped(answer, "знач := н", "знач := 1"));
  const auto grade = [&](const char* file) {
    return folder.kletka({"grade", file, "--course", "c/c.kurs.xml", "--task", "1", "--json"}).out;
  };
  EXPECT_TRUE(holds(grade("right.kum"), "\"points\":10"));
  EXPECT_TRUE(holds(grade("wrong.kum"), "\"points\":0"));
  EXPECT_THROW(authoring::exportCourse({taskFile("sum-of-multiples")}, "c"), InputError);
}

TEST(Goals, TaskNewKeepsJustTheFieldsGiven) {
  const ScratchFolder folder;
  folder.write("A.fil", "3 1\n0 0\n1 0 0 0 0 0 $ $ 1\n2 0 0 0 0 0 $ Б 0\n");
  folder.write("B.fil", "4 1\n0 0\n1 0 0 0 0 0 $ $ 1\n3 0 0 0 0 0 $ Б 0\n");
  folder.write("right.kum", robotProgram("вправо; закрасить\nнц пока справа свободно\nвправо\nкц"));
  folder.write("wired.kum", robotProgram("вправо; закрасить; вправо"));
  ASSERT_EQ(folder.kletka({"task", "new", "A.fil", "B.fil", "--fixed", "--out", "marks.toml"}).status, 0);
  EXPECT_TRUE(holds(folder.kletka({"verify", "right.kum", "--task", "marks.toml"}).out, "верна на этих 2 полях"));
  EXPECT_TRUE(holds(folder.kletka({"verify", "wired.kum", "--task", "marks.toml"}).out, "поле с ошибкой: «B»"));
  ASSERT_EQ(folder
                .kletka({"task", "new", "A.fil", "B.fil", "--fixed", "--solution", "right.kum", "--match", "paint",
                         "--out", "paint.toml"})
                .status,
            0);
  EXPECT_EQ(folder.kletka({"verify", "wired.kum", "--task", "paint.toml"}).status, 0);
}

}  // namespace
}  // namespace kletka::test
