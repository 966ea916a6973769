// Tasks for Черепаха, Чертежник, Водолей and Кузнечик.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/from_exercise.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/exercise/exercise.h"
#include "verifier/exercise/lines.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "verifier/verdict/verify.h"

namespace kletka::test {
namespace {

Task taskFor(const std::string& executor, const std::string& rest) {
  return task::readTask("format = 2\nexecutor = \"" + executor + "\"\n" + rest, "t");
}

Verdict verdictFor(const Task& task, const std::string& body) {
  const std::string program =
      "использовать " + std::string(nameOf(task.allow.at(0))) + "\nалг\nнач\n" + body + "\nкон\n";
  return Verifier(task).verify(compile(program, answerOptions(task)));
}

/// The verdict's kind, or the code of its failure.
std::string resultOf(const Task& task, const std::string& body) {
  const Verdict verdict = verdictFor(task, body);
  return std::string(verdict.failure ? verdict.failure->explanation.message.code() : codeOf(verdict.kind));
}

std::string refusalOf(const std::string& executor, const std::string& rest) {
  try {
    taskFor(executor, rest);
  } catch (const InputError& error) {
    return std::to_string(error.diagnostic().span.line) + ' ' + std::string(error.diagnostic().message.code());
  }
  return "none";
}

TEST(ExerciseLibrary, EveryTaskIsSoundAndJudgesAlikeWithoutItsSolution) {
  std::map<Executor, int> counts;
  for (const Task& task : task::libraryInTeachingOrder()) {
    if (!task.exercise) continue;
    ++counts[task.exercise->executor()];
    for (const authoring::Finding& finding : authoring::auditTask(task))
      EXPECT_EQ(finding.soundness, authoring::Soundness::Sound) << task.name << ": " << finding.check;
    Task bare = task;
    bare.solution.clear();
    const std::string file = authoring::writeTask(bare, Language::Russian);
    const Task again = task::readTask(file, "again");
    EXPECT_EQ(authoring::writeTask(again, Language::Russian), file);
    const Compilation solution = compile(task.solution, answerOptions(again, {.strict = true}));
    EXPECT_EQ(Verifier(again).verify(solution).kind, VerdictKind::Proved) << task.name;
  }
  EXPECT_EQ(counts.size(), 4U);
}

TEST(DrawingTask, IgnoresOrderDirectionSplittingAndRetracing) {
  const Task square = task::libraryTask("turtle-square");
  EXPECT_EQ(resultOf(square, "вправо(90); опустить хвост; нц 8 раз вперед(1); вперед(3); влево(90) кц"), "proved");
  EXPECT_EQ(resultOf(square, "выбрать чернила(синий); вперед(4); опустить хвост; нц 4 раз назад(4); влево(90) кц"),
            "proved");
}

TEST(DrawingTask, LeavesAVastDrawingToTheTeacher) {
  const Task square = task::libraryTask("turtle-square");
  const std::string loop = " раз вперед(4); вправо(90) кц";
  EXPECT_EQ(resultOf(square, "опустить хвост; нц 50000" + loop), "proved");
  const Verdict vast = verdictFor(square, "опустить хвост; нц 50001" + loop);
  EXPECT_EQ(vast.kind, VerdictKind::Undecided);
  EXPECT_EQ(vast.reason.value().message.code(), "exercise-too-many-strokes");
}

TEST(DrawingTask, NamesTheMissingAndExtraLinesAndBlamesTheCommand) {
  const Verdict verdict = verdictFor(task::libraryTask("turtle-square"),
                                     "опустить хвост\nвперед(4)\nвперед(1)\nназад(1); вправо(90); вперед(4)\n"
                                     "вправо(90); вперед(4); вправо(90); вперед(1)");
  const Failure failure = verdict.failure.value();
  EXPECT_EQ(verdict.points, 0);
  EXPECT_EQ(failure.extraLines, (std::vector<exercise::Segment>{{0, 4, 0, 5}}));
  EXPECT_EQ(failure.missingLines, (std::vector<exercise::Segment>{{0, 0, 3, 0}}));
  EXPECT_EQ(failure.explanation.span.line, 6);
}

TEST(DrawingTask, RecognisesCommonMistakes) {
  const Task square = task::libraryTask("turtle-square");
  const std::string sides = "; нц 4 раз вперед(4); вправо(90) кц";
  EXPECT_EQ(resultOf(square, sides), "exercise-tail-up");
  EXPECT_EQ(resultOf(square, "выбрать чернила(белый); опустить хвост" + sides), "exercise-tail-up");
  EXPECT_EQ(resultOf(square, "вперед(1); опустить хвост" + sides), "exercise-shifted");
  EXPECT_EQ(resultOf(task::libraryTask("turtle-spiral"),
                     "цел к; опустить хвост; нц для к от 1 до 12; вперед(к); влево(90); кц"),
            "exercise-turned");
  EXPECT_EQ(verdictFor(square, "опустить хвост; нц вперед(4); вправо(90) кц").failure.value().kind,
            FailureKind::Endless);
}

TEST(DrawingTask, ForgivesRoundingButNoVisibleError) {
  const Task diagonal = taskFor("Черепаха", "goal.lines = ['0 0, 5 5']");
  EXPECT_EQ(resultOf(diagonal, "опустить хвост; вправо(45); вперед(7.07)"), "proved");
  EXPECT_EQ(resultOf(diagonal, "опустить хвост; вправо(45); вперед(7)"), "exercise-lines-missing");
  const Task small = taskFor("Черепаха", "goal.lines = ['0 0, 1 1']");
  EXPECT_EQ(resultOf(small, "опустить хвост; вправо(45); вперед(1.41)"), "proved");
  EXPECT_EQ(resultOf(small, "опустить хвост; вправо(45); вперед(1.4)"), "exercise-lines-missing");
  EXPECT_NE(resultOf(diagonal, "опустить хвост; вправо(44); вперед(7.07)"), "proved");
  EXPECT_EQ(resultOf(taskFor("Черепаха", "goal.lines = ['0 0, 0 5000']"), "опустить хвост; вперед(5001)"),
            "exercise-lines-extra");
}

TEST(DrawingTask, ComparesTheTopmostColourAndCaptionsIfItHasThem) {
  const std::string solution =
      "solution = '''использовать Чертежник\nалг\nнач\nвыбрать чернила(красный)\n"
      "опустить перо; сместиться в точку(2, 0); написать(3, '\"да\"')\nкон'''\n";
  const Task red = task::readTask(authoring::writeTask(taskFor("Чертежник", solution), Language::English), "t");
  const std::string line = "опустить перо; сместиться в точку(2, 0); ";
  const std::string again = "выбрать чернила(красный); сместиться в точку(0, 0); сместиться в точку(2, 0); ";
  EXPECT_EQ(resultOf(red, line), "exercise-wrong-colour");
  EXPECT_EQ(resultOf(red, line + again), "exercise-caption-missing");
  EXPECT_EQ(resultOf(red, line + again + "написать(3, '\"да\"')"), "proved");
  EXPECT_EQ(resultOf(red, line + again + "написать(3, '\"да\"'); написать(1, '!')"), "exercise-caption-extra");
  EXPECT_EQ(resultOf(taskFor("Чертежник", solution + "goal.colours = false"), line + "написать(3, '\"да\"')"),
            "proved");
}

TEST(DrawingTask, WhereItsColoursOverlapEitherMayLieOnTop) {
  const auto stroke = [](const std::string& ink, int from, int to) {
    return "поднять хвост; вперед(" + std::to_string(from) + "); выбрать чернила(" + ink +
           "); опустить хвост; вперед(" + std::to_string(to - from) + "); поднять хвост; назад(" + std::to_string(to) +
           "); ";
  };
  const std::string red = stroke("красный", 0, 4);
  const std::string blue = stroke("синий", 2, 6);
  Task bare = taskFor("Черепаха", "solution = 'вправо(37); " + red + blue + "'");
  bare.solution.clear();
  const Task task = task::readTask(authoring::writeTask(bare, Language::English), "t");
  const auto result = [&](const std::string& strokes) { return resultOf(task, "вправо(37); " + strokes); };
  EXPECT_EQ(result(red + blue), "proved");
  EXPECT_EQ(result(blue + red), "proved");
  EXPECT_EQ(result(stroke("красный", 0, 2) + blue), "proved");
  EXPECT_EQ(result(red + stroke("синий", 4, 6)), "exercise-wrong-colour");
  EXPECT_EQ(result(blue + stroke("красный", 0, 6)), "exercise-wrong-colour");
  EXPECT_EQ(result(blue + stroke("белый", 2, 4) + red), "exercise-wrong-colour");
}

TEST(ExerciseAnswer, WithoutAnImportIsReadForTheTasksExecutor) {
  const auto compiled = [](const char* task, const char* text) {
    return compile(text, answerOptions(task::libraryTask(task)));
  };
  EXPECT_TRUE(compiled("hop-far", "вперед(7); назад(4)").ok());
  const Compilation turn = compiled("turtle-square", "вправо");
  EXPECT_FALSE(turn.ok());
  EXPECT_TRUE(holds(turn.repairedText, "Черепаха"));
}

TEST(DrawingTask, ALuckyRandomProgramDoesNotPass) {
  const Task line = taskFor("Черепаха", "goal.lines = ['0 0, 0 2']");
  EXPECT_TRUE(verdictFor(line, "опустить хвост; вперед(irand(1, 2))").failure.value().seed);
  EXPECT_EQ(resultOf(line, "опустить хвост; выбор при irand(1, 2) = 1: вперед(2) иначе вперед(2) все"), "passed");
}

/// On a lattice, two drawings are the same just if they cover the same unit steps.
TEST(DrawingTask, AgreesWithCountingUnitSteps) {
  std::mt19937 random(1);
  const auto upTo = [&](unsigned count) { return static_cast<int>(random() % count); };
  using Steps = std::set<std::pair<int, int>>;
  const auto scribble = [&](Steps& steps) {
    constexpr int kWays[][2] = {{1, 0}, {0, 1}, {1, 1}};
    exercise::Lines strokes;
    for (int count = 2 + upTo(12); count > 0; --count) {
      const int way = upTo(3);
      const int length = 1 + upTo(2);
      const int along = upTo(4 - length);
      const auto at = [&](int step) {
        return drawing::Point{0.1 + step * kWays[way][0] * 0.7, 0.3 + step * kWays[way][1] * 0.7};
      };
      for (int step = 0; step < length; ++step) steps.emplace(way, along + step);
      strokes.push_back({at(along), at(along + length)});
      if (upTo(2) == 0) std::swap(strokes.back().from, strokes.back().to);
    }
    return exercise::visibleLines(strokes, false);
  };
  int covered = 0;
  for (int round = 0; round < 500; ++round) {
    Steps ours;
    Steps theirs;
    const exercise::Lines first = scribble(ours);
    const exercise::Lines second = scribble(theirs);
    const bool isCovered = std::includes(ours.begin(), ours.end(), theirs.begin(), theirs.end());
    covered += isCovered ? 1 : 0;
    ASSERT_EQ(exercise::linesLackedBy(first, second, 0.01).empty(), isCovered) << round;
  }
  EXPECT_GT(covered, 20);
}

TEST(VesselsTask, GivesTheLeastNumberOfCommandsBesideThePupils) {
  const std::string eight =
      "нц 2 раз наполни A; перелей из A в B кц; вылей B; перелей из A в B; наполни A; перелей из A в B";
  const Verdict relaxed = verdictFor(taskFor("Водолей", "field.sizes = [3, 5]\ngoal.amount = 4"), eight);
  EXPECT_EQ(relaxed.points, 2);
  EXPECT_EQ(relaxed.commands.value().used, 8);
  EXPECT_EQ(relaxed.commands.value().least, 6);
  const Task strict = task::libraryTask("water-four");
  EXPECT_EQ(verdictFor(strict, eight).points, 1);
  EXPECT_EQ(resultOf(strict, eight + "; вылей B"), "exercise-amount-nowhere");
  EXPECT_EQ(resultOf(task::libraryTask("water-one"), "наполни A"), "exercise-wrong-amount");
}

TEST(VesselsTask, KeepsTheTeachersAlgorithmsFromThePupil) {
  const Task task = task::libraryTask("water-two");
  EXPECT_EQ(resultOf(task, "нц пока не @решено; наполни B; перелей из B в A; кц"), "compile_error");
  EXPECT_EQ(resultOf(task, "@поставить оценку(10)"), "compile_error");
  EXPECT_EQ(resultOf(task, "кон\nалг цел @тестирование\nнач\nнаполни B; перелей из B в A; знач := 10"),
            "exercise-amount-nowhere");
}

TEST(GrasshopperTask, ChecksFlagsPaintAndFinish) {
  const Task task = taskFor("Кузнечик",
                            "field = {forward = 5, back = 3, borders = [-9, 9]}\n"
                            "goal = {flags = [5], paint = [2], finish = -1}");
  EXPECT_EQ(resultOf(task, "вперед 5; назад 3; перекрасить; назад 3"), "proved");
  EXPECT_EQ(resultOf(task, "назад 3; вперед 5; перекрасить; назад 3"), "exercise-flags-left");
  EXPECT_EQ(resultOf(task, "вперед 5; назад 3; назад 3"), "exercise-points-missed");
  EXPECT_EQ(resultOf(task, "вперед 5; нц 2 раз назад 3; перекрасить кц"), "exercise-points-extra");
  EXPECT_EQ(resultOf(task, "вперед 5; назад 3; перекрасить"), "exercise-wrong-finish");
  EXPECT_EQ(resultOf(task, "вперед 5; вперед 5"), "grasshopper-past-border");
  const Failure endless = verdictFor(task::libraryTask("hop-far"), "нц вперед 7 кц").failure.value();
  EXPECT_TRUE(holds(endless.explanation.message.hint(Language::English), "keeps moving"));
}

/// The fewest jumps from 0 to `finish` through two flags, by a search over places and visited flags; −1 if none.
std::int64_t fewestJumps(int forward, int back, int border, std::pair<int, int> flags, int finish) {
  const auto visited = [&](int x) { return (x == flags.first ? 1 : 0) | (x == flags.second ? 2 : 0); };
  std::vector<std::pair<int, int>> queue{{0, visited(0)}};
  std::map<std::pair<int, int>, int> jumps{{queue.front(), 0}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::pair<int, int> now = queue[next];
    if (now == std::pair(finish, 3)) return jumps[now];
    for (const int x : {now.first + forward, now.first - back}) {
      const std::pair after(x, now.second | visited(x));
      if (x >= -border && x <= border && jumps.emplace(after, jumps[now] + 1).second) queue.push_back(after);
    }
  }
  return -1;
}

TEST(GrasshopperTask, ItsOptimumAgreesWithAPlainSearch) {
  std::mt19937 random(1);
  const auto within = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1U)); };
  std::set<bool> solvable;
  for (int round = 0; round < 200; ++round) {
    const int forward = within(1, 7);
    const int back = within(1, 7);
    const int border = round % 10 == 0 ? 99 : within(2, 6);
    const std::pair flags{within(-4, 4), within(-4, 4)};
    const int finish = within(-4, 4);
    const auto text = [](int number) { return std::to_string(number); };
    const std::string file = "[field]\nforward = " + text(forward) + "\nback = " + text(back) +
                             (border == 99 ? "" : "\nborders = [" + text(-border) + ", " + text(border) + "]") +
                             "\n[goal]\nflags = [" + text(flags.first) + ", " + text(flags.second) +
                             "]\nfinish = " + text(finish);
    const exercise::Optimum optimum = taskFor("Кузнечик", file).exercise->optimum();
    solvable.insert(optimum.isSolvable);
    ASSERT_EQ(optimum.isSolvable ? optimum.commands.value() : -1, fewestJumps(forward, back, border, flags, finish))
        << file;
  }
  EXPECT_EQ(solvable.size(), 2U);
}

TEST(ExerciseFile, FaultsNameTheirLine) {
  EXPECT_EQ(refusalOf("Вертун", ""), "2 exercise-bad-executor");
  EXPECT_EQ(refusalOf("Водолей", ""), "2 exercise-no-goal");
  EXPECT_EQ(refusalOf("Водолей", "allow = ['Лабиринт']"), "3 exercise-foreign-key");
  EXPECT_EQ(refusalOf("Водолей", "field.sizes = [3, 500]"), "3 exercise-range");
  EXPECT_EQ(refusalOf("Водолей", "field.sizes = [1, 2, 3, 4]"), "3 exercise-vessel-count");
  EXPECT_EQ(refusalOf("Водолей", "field.start = [4]"), "3 vessels-overfull");
  EXPECT_EQ(refusalOf("Кузнечик", "field.borders = [1]"), "3 exercise-border-count");
  EXPECT_EQ(refusalOf("Кузнечик", "[goal]\nflags = [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]\nshortest = true"),
            "5 exercise-long-tour");
  EXPECT_EQ(refusalOf("Чертёжник", ""), "2 exercise-no-lines");
  EXPECT_EQ(refusalOf("Чертежник", "goal.lines = [\n'0 0, 1 1',\n'0 0, 1e9 1']"), "5 exercise-bad-line");
  EXPECT_EQ(refusalOf("Чертежник", "goal = {lines = ['0 0, 1 1'], captions = ['дом']}"), "3 exercise-bad-caption");
  EXPECT_EQ(refusalOf("Черепаха", "solution = 'вперед(1)'"), "3 exercise-no-picture");
  EXPECT_EQ(refusalOf("Черепаха", "solution = 'вперед(1 / 0)'"), "3 exercise-solution-fails");
  EXPECT_EQ(refusalOf("Черепаха", "solution = 'опустить хвост; нц 4001 раз вперед(1); вправо(0.05) кц'"),
            "3 exercise-too-many-lines");
}

TEST(ExerciseCommands, CheckShowVerifyAndGrade) {
  const ScratchFolder folder;
  folder.write("odd.toml", "format = 2\nexecutor = 'Водолей'\nfield.sizes = [4, 6]\ngoal.amount = 3\n");
  const Finished checked = folder.kletka({"task", "check", "odd.toml", "--json"});
  EXPECT_EQ(checked.status, 1);
  EXPECT_TRUE(holds(checked.out, "exercise-unsolvable"));
  EXPECT_FALSE(holds(checked.out, "audit-no-solution"));

  folder.write("hop.kum", folder.kletka({"task", "show", "hop-flags", "--solution", "--out", "hop.kz"}).out);
  EXPECT_TRUE(holds(folder.kletka({"run", "hop.kum", "--field", "hop.kz", "--lang", "en"}).err, "3 of 3"));
  EXPECT_TRUE(holds(folder.kletka({"verify", "hop.kum", "--task", "hop-flags", "--json"}).out,
                    R"("commands":8,"least_commands":8)"));
  EXPECT_TRUE(holds(folder.kletka({"task", "show", "draw-house", "--out", "x", "--lang", "en"}).err, "no environment"));
  EXPECT_TRUE(holds(folder.kletka({"task", "export", "hop-far", "--course", "c", "--lang", "en"}).err, "cannot go"));

  folder.write("class/ученик 01.kum", readBytes(sourcePath("programs/executors/house-wrong.kum")));
  EXPECT_TRUE(holds(folder.kletka({"verify", "class/ученик 01.kum", "--task", "draw-house", "--json"}).out,
                    R"("extra_lines":[[0.0,0.0,2.0,1.0]],"missing_lines":[[0.0,4.0,6.0,4.0]])"));
  folder.write("class/ученик 02.kum", "использовать Чертежник\nалг\nнач\n\nкон\n");
  const Finished graded = folder.kletka({"grade", "class", "--task", "draw-house", "--json", "--report", "r.html"});
  EXPECT_TRUE(holds(graded.out, "\"failed\""));
  EXPECT_TRUE(holds(graded.out, "\"not_answered\""));
  EXPECT_FALSE(holds(folder.read("r.html"), "Робот всегда"));
  EXPECT_TRUE(holds(folder.read("r.html"), R"(stroke-dasharray="4 8")"));
  EXPECT_TRUE(holds(folder.read("r.html"), "перо поднято"));
}

TEST(ExerciseCommands, NeverTakeOneExecutorsFileForAnothers) {
  const ScratchFolder folder;
  const std::string vod = "4 9 0\n0 0 0\n6 6 6\n";
  folder.write("a.vod", vod);
  folder.write("a.kz", "3 2\n0\n-9 9\n");
  folder.write("w.kum", "наполни A");
  folder.write("r.kum", "вправо");
  using Words = std::vector<std::string>;
  for (const Words& command :
       {Words{"run", "w.kum", "--field", "a.vod", "--out", "a.vod"}, Words{"run", "w.kum", "--field", "a.kz"},
        Words{"run", "r.kum", "--field", "a.vod"}, Words{"task", "show", "hop-far", "--out", "a.vod"},
        Words{"verify", "w.kum", "--task", "water-two", "--counterexample", "a.kz"}}) {
    const Finished refused = folder.kletka(command);
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(holds(refused.err, command.back() + ": ошибка"));
  }
  EXPECT_EQ(folder.read("a.vod"), vod);
  folder.write("x.fil", "3 2\n0 0\n");
  EXPECT_TRUE(holds(folder.kletka({"task", "new", "x.fil", "a.vod"}).err, "«x.fil» здесь лишнее"));
}

TEST(ExerciseFromAFile, AsksForWhatTheFileGives) {
  const auto fileOf = [](const std::string& name, std::string_view text, const std::string& solution = "") {
    try {
      const authoring::CheckedTask checked = authoring::exerciseFrom(name, text, {.solution = solution});
      return authoring::hasFault(checked.findings) ? "faulty" : checked.drawn.file;
    } catch (const InputError& error) {
      const Diagnostic& fault = error.diagnostic();
      return fault.file + ':' + std::to_string(fault.span.line) + ' ' + std::string(fault.message.code());
    }
  };
  EXPECT_TRUE(holds(fileOf("a.kum", "Повтори 2 [Вперёд 4]"), "\"0 0, 0 8\""));
  EXPECT_TRUE(holds(fileOf("a.vod", "4 9 0\n1 0 0\n6 6 6"), "start = [1, 0, 0]\n\n[goal]\namount = 6"));
  EXPECT_TRUE(holds(fileOf("a.kz", "5 3\n0\n-4 9\n2"), "borders = [-4, 9]\n\n[goal]\nflags = [2]\n"));
  EXPECT_TRUE(holds(fileOf("a.kz", "5 3\n0\n-4 9", "вперед 5"), "finish = 5"));
  EXPECT_TRUE(holds(fileOf("a.kz", "5 3\n0\n-4 9", "вперед 5; перекрасить"), "paint = [5]"));
  EXPECT_EQ(fileOf("a.vod", "4 6 0\n0 0 0\n3 3 3"), "faulty");
  EXPECT_EQ(fileOf("a.vod", "4 6 0\n0 0"), "a.vod:2 environment-count");
  EXPECT_EQ(fileOf("a.vod", "4 600 0\n0 0 0\n3 3 3"), "a.vod:0 exercise-range");
  EXPECT_EQ(fileOf("a.kz", "5 3\n0\n-4 9"), "a.kz:0 exercise-no-flags");
  EXPECT_EQ(fileOf("a.kz", "5 3\n0\n-4 9", "нц 2 раз вперед 5 кц"), "a.kz:0 exercise-goal-fails");
  const std::string both = "использовать Робот\nиспользовать Чертежник\nалг\nнач\nвправо\nкон\n";
  EXPECT_EQ(fileOf("a.kum", both), "a.kum:0 exercise-with-robot");
  EXPECT_EQ(fileOf("a.kum", "вправо"), "a.kum:0 exercise-not-drawn");
  EXPECT_EQ(fileOf("a.kum", "вперед(1)\nпрыгнуть"), "a.kum:2 check-unknown-command");
}

}  // namespace
}  // namespace kletka::test
