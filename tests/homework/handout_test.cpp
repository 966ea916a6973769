#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "grading/homework/class_list.h"
#include "grading/homework/page_slots.h"
#include "grading/register/totals.h"
#include "grading/report/paper.h"
#include "tests/homework/round.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "verifier/authoring/fixed_task.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "world/files/field_file.h"

namespace kletka::test {
namespace {

using homework::Handout;

Handout handoutOf(const std::vector<Task>& tasks, int variants = 1) {
  return homework::makeHandout(tasks, {.date = "2026-09-01", .variants = variants}, {}, Language::English);
}

TEST(Handout, HoldsNoSolutionOfAnyLibraryTask) {
  for (const Task& task : task::libraryInTeachingOrder()) {
    const Handout handout = handoutOf({task}, 8);
    EXPECT_FALSE(holds(homework::writeHandout(handout), "нач\\n")) << task.name;
    EXPECT_EQ(homework::taskOf(handout.tasks.front(), 6).solution, "") << task.name;
  }
}

TEST(Handout, DropsTheTeachersComments) {
  const std::string source = "# ответ: иди до стены\n" + std::string(task::librarySource("corridor"));
  EXPECT_FALSE(holds(homework::writeHandout(handoutOf({task::readTask(source, "own")})), "иди до стены"));
}

TEST(Handout, ATaskWithoutAFieldIsTheSameInEveryVariant) {
  const Task sum = task::readTask(
      "format = 2\ntitle = \"Сумма\"\ntext = \"Сложите числа слева направо.\"\n"
      "[[test]]\ninput = \"1 2\"\noutput = \"3\"\n[[test]]\ninput = \"5 4\"\noutput = \"9\"\n",
      "sum");
  const Handout handout = handoutOf({sum, task::libraryTask("corridor")}, 3);
  ASSERT_EQ(homework::warningsAbout(handout).size(), 2U);
  EXPECT_EQ(homework::warningsAbout(handout).back().code(), "assignment-tests-open");
  EXPECT_FALSE(homework::pupilsCopy(handout).lacksTests);
  EXPECT_EQ(homework::taskOf(handout.tasks[0], 3).text, sum.text);
  const auto work = handIn(handout, "ученик 07", {"алг\nнач\nцел а, б\nввод а, б\nвывод а + б\nкон\n"});
  EXPECT_THAT(mark({{work.fileName, work.file}}, handout).summary(), testing::ElementsAre("ученик 07 sum 2"));
  EXPECT_TRUE(holds(report::writeWorksheet(handout, Language::Russian), "1 2"));
}

TEST(Handout, WithoutCheckingPupilsGetOnlyTheFirstTest) {
  const Task sum = task::readTask(
      "format = 2\n[[test]]\ninput = \"1 2\"\noutput = \"3\"\n[[test]]\ninput = \"70707 1\"\noutput = \"70708\"\n",
      "sum");
  const Handout whole = homework::makeHandout({sum}, {.date = "2026-09-01", .checking = false}, {}, {});
  const std::string slot = R"(<script type="application/json" id=")";
  const std::string page = homework::pupilsPage(
      slot + R"(lesson"></script>)" + slot + R"(assignment"></script>)" + slot + R"(library"></script>)", whole);
  EXPECT_FALSE(holds(page, "7070"));
  EXPECT_EQ(causeOfRefusal([&] { homework::readHandout(page); }), "assignment-lacks-tests");
  EXPECT_EQ(causeOfRefusal([&] { homework::readAnyCopy(replaced(page, ":false", ":true")); }), "assignment-edited");

  const Handout pupils = homework::readAnyCopy(page);
  EXPECT_EQ(homework::taskOf(pupils.tasks.at(0)).tests.size(), 1U);
  const auto honest = handIn(pupils, "ученик 01", {"алг\nнач\nцел а, б\nввод а, б\nвывод а + б\nкон\n"});
  const auto wired = handIn(pupils, "ученик 02", {"алг\nнач\nвывод 3\nкон\n"});
  const Marked marked = mark({{honest.fileName, honest.file}, {wired.fileName, wired.file}}, whole);
  EXPECT_EQ(marked.rows.at(0).points, 2);
  EXPECT_EQ(marked.rows.at(1).verdict, grading::RowVerdict::Failed);
}

TEST(Handout, GoalsThatASolutionSetsAreWrittenOut) {
  const std::string solution = "использовать Робот\nалг\nнач\nвправо\nзакрасить\nкон\n";
  Task task = authoring::fixedTask({{"поле", readFieldFile("3 2\n0 0\n").field}}, {.solution = solution}).drawn.task;
  ASSERT_TRUE(task.match.any());
  task.name = "own";
  const Handout handout = handoutOf({task});
  EXPECT_FALSE(holds(homework::writeHandout(handout), "вправо\\n"));
  EXPECT_EQ(mark({{"a.kum", solution}}, handout).rows.at(0).points, 2);
  EXPECT_NE(mark({{"a.kum", replaced(solution, "вправо", "вниз")}}, handout).rows.at(0).points, 2);
}

TEST(Handout, ThePupilsPageCarriesItAndNoLibrary) {
  const std::string slot = R"(<script type="application/json" id=")";
  const std::string teachers = slot + R"(lesson">"secret"</script>)" + slot + R"(assignment">null</script>)" + slot +
                               R"(library">"secret"</script>)";
  const Handout handout = handoutFor(homework::Deal::ByName, "</script><!-- ДЗ");
  const std::string page = homework::pupilsPage(teachers, handout);
  EXPECT_FALSE(holds(page, "secret"));
  EXPECT_EQ(countOf(page, "<"), 6U);
  EXPECT_EQ(homework::writeHandout(homework::readHandout(page)), homework::writeHandout(handout));
  EXPECT_EQ(causeOfRefusal([&] { homework::readHandout(teachers); }), "assignment-damaged");
  EXPECT_EQ(causeOfRefusal([&] { homework::pupilsPage("<html>", handout); }), "assignment-foreign-page");
}

TEST(Handout, RefusesWhatIsWrong) {
  const std::string text = homework::writeHandout(handoutFor());
  const auto reading = [](const std::string& bytes) { return causeOfRefusal([&] { homework::readHandout(bytes); }); };
  EXPECT_EQ(reading(replaced(text, R"("hints":"why")", R"("hints":"change")")), "assignment-edited");
  EXPECT_EQ(reading(replaced(text, R"("format":1)", R"("format":2)")), "assignment-newer");
  EXPECT_EQ(reading(text.substr(0, text.size() / 2)), "assignment-damaged");
  EXPECT_EQ(reading("{\"a\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}"), "assignment-damaged");
  const Task task = task::libraryTask("corridor");
  EXPECT_EQ(causeOfRefusal([&] { handoutOf({task, task}); }), "assignment-task-twice");
  EXPECT_EQ(causeOfRefusal([&] { handoutOf({task}, 9); }), "assignment-no-such-variant");
  EXPECT_EQ(causeOfRefusal([&] { handoutOf({}); }), "assignment-no-tasks");
  EXPECT_EQ(causeOfRefusal([&] { homework::makeHandout({task}, {.date = "2026-02-29"}, {}, {}); }),
            "homework-bad-date");
  EXPECT_EQ(homework::makeHandout({task}, {"", "2028-02-29", false}, {}, {}).hints, homework::HintLevel::None);
}

TEST(Handout, DealsByTheListAndElseByTheName) {
  const Handout handout = handoutFor();
  EXPECT_EQ(homework::dealTo(handout, " Ученик  3", 1).name, "ученик 03");
  EXPECT_EQ(homework::dealTo(handout, "ученик 03", 1).variant, 3);
  EXPECT_EQ(homework::dealTo(handoutFor(homework::Deal::ByChoice), "ученик 03", 1).variant, 1);
  std::set<int> dealt;
  for (int number = 10; number < 40; ++number) {
    dealt.insert(homework::dealTo(handout, "ученик " + std::to_string(number), 1).variant);
  }
  EXPECT_THAT(dealt, testing::ElementsAre(1, 2, 3, 4));
}

TEST(Handout, TheWorksheetHasEveryVariant) {
  const std::string sheet = report::writeWorksheet(handoutFor(homework::Deal::ByName, "<b>ДЗ"), Language::Russian);
  EXPECT_EQ(countOf(sheet, "<svg"), 8U);
  EXPECT_TRUE(holds(sheet, "вариант 4"));
  EXPECT_TRUE(holds(sheet, "вертикальная стена"));
  EXPECT_FALSE(holds(sheet, "<b>ДЗ"));
}

TEST(Handout, TheWorksheetHasAllThatIsNeededToSolveOnPaper) {
  const std::string jumps = report::writeWorksheet(handoutOf({task::libraryTask("hop-fence")}), Language::Russian);
  EXPECT_TRUE(holds(jumps, "«вперед 5», «назад 3»"));

  const auto drawing = [](const char* name, const char* text) {
    return authoring::NamedDrawing{name, readFieldFile(text).field};
  };
  Task task = authoring::fixedTask({drawing("a", "3 2\n0 0\n"), drawing("b", "4 2\n1 1\n")},
                                   {.solution = "использовать Робот\nалг\nнач\nвправо\nзакрасить\nкон\n"})
                  .drawn.task;
  task.name = "own";
  const std::string fields = report::writeWorksheet(handoutOf({task}), Language::Russian);
  EXPECT_EQ(countOf(fields, "<svg"), 2U);
  EXPECT_TRUE(holds(fields, "Поле 2 из 2"));
}

TEST(Handout, ASlipSaysWhatTheColoursOfAWrongDrawingMean) {
  const Handout handout = handoutOf({task::libraryTask("turtle-square")});
  const Marked marked = mark({{"ученик 01.kum", "Повтори 3 [Вперёд 4 Направо 90]"}}, handout);
  EXPECT_TRUE(holds(report::writeSlips(*marked.grader, marked.rows, Language::Russian), "пунктир"));
}

TEST(Handout, ATaskIsNamedWithItsVariantsNumber) {
  const ScratchFolder folder;
  const auto solution = [&](const char* name) { return folder.kletka({"task", "show", name, "--solution"}).out; };
  EXPECT_TRUE(holds(solution("wall-gap@6"), rightAnswer("wall-gap", 6)));
  EXPECT_EQ(folder.kletka({"task", "show", "wall-gap@9"}).status, 2);
  for (int variant = 1; variant <= homework::kMaxVariants; ++variant)
    EXPECT_EQ(homework::variantNamedBy(homework::variantOf(task::libraryTask("corridor"), variant)->name), variant);
}

TEST(ClassList, ReadsNumberedLines) {
  EXPECT_THAT(homework::readClassList("1. ученик 01\r\n\n2)ученик 02\n3\tученик\t03\n007\n01.09"),
              testing::ElementsAre("ученик 01", "ученик 02", "ученик 03", "007", "01.09"));
  EXPECT_EQ(causeOfRefusal([] { homework::readClassList("Ёлкин Пётр\nпетр елкин"); }), "class-name-twice");
}

TEST(ClassList, MatchesOnlyWhatHasOneReading) {
  const homework::NameMatcher matcher({"Иванов Иван", "Иванов Пётр", "Петрова Анна Сергеевна", "ученик 07"});
  const std::vector<std::pair<const char*, int>> cases{
      {"иван иванов", 0},  {"Иванов П.", 1},   {"Иванов Иван Ильич", 0}, {"Петрова", 2}, {"Аня Петрова", -1},
      {"Анна Петрова", 2}, {"Петрова С.", -1}, {"Иванов", -1},           {"Анна", -1},   {"Иванова Иван", -1},
      {"ученик 7", 3},     {"ученик", -1},     {"ученик 17", -1},        {"", -1},       {"Иванов Иван (9Б)", -1}};
  for (const auto& [name, index] : cases) EXPECT_EQ(static_cast<int>(matcher.find(name).value_or(-1)), index) << name;
  EXPECT_EQ(homework::resemblingName("Аня Петрова", {"Иванов Иван", "Петрова Анна"}), "Петрова Анна");
  EXPECT_EQ(homework::resemblingName("Сидоров", {"Иванов Иван"}), std::nullopt);
}

std::string homeworkFixture(const std::string& name) {
  return readBytes(sourcePath("tests/homework/fixtures/" + name));
}

TEST(Fixtures, AnAssignmentAndHandInsOfFormatOneAreMarked) {
  const Handout handout = homework::readHandout(homeworkFixture("assignment-v1.json"));
  EXPECT_EQ(handout.hints, homework::HintLevel::Where);
  EXPECT_EQ(homework::dealTo(handout, "ученик 03", {}).variant, 3);
  // Pages that are out there deal by the same rule.
  std::vector<int> dealt;
  for (const char* name : {"Иванов Иван", "Петрова Анна", "Ким Олег", "ученик 27"}) {
    dealt.push_back(homework::dealTo(handout, name, {}).variant);
  }
  EXPECT_THAT(dealt, testing::ElementsAre(3, 4, 3, 3));
  const Marked marked = mark(
      {{"a.kletka", homeworkFixture("hand-in-v1.kletka")}, {"chat.txt", homeworkFixture("hand-in-v1.txt")}}, handout);
  EXPECT_THAT(marked.summary(),
              testing::ElementsAre("ученик 01 wall-gap 2", "ученик 01 corridor 0", "ученик 02 wall-gap 2"));
}

TEST(Fixtures, APupilsCopyOfFormatOneAnswersForTheWholeAssignment) {
  const Handout whole = homework::readHandout(homeworkFixture("hidden-tests-v1.kletka-assignment"));
  const std::string text = homeworkFixture("hidden-tests-v1-pupils.json");
  const Handout pupils = homework::readAnyCopy(text);
  EXPECT_EQ(pupils.id, whole.id);
  EXPECT_EQ(homework::taskOf(pupils.tasks.at(0)).tests.size(), 1U);
  EXPECT_EQ(homework::taskOf(whole.tasks.at(0)).tests.size(), 2U);
  EXPECT_EQ(causeOfRefusal([&] { homework::readHandout(text); }), "assignment-lacks-tests");
}

TEST(Fixtures, ARegisterOfFormatOneOpens) {
  const std::string text = homeworkFixture("register-v1.kletka-register");
  const homework::Register book = homework::readRegister(text);
  EXPECT_EQ(homework::writeRegister(book), text);
  const homework::Sheet& sheet = book.sheets.at(0);
  EXPECT_EQ(homework::handoutOf(sheet).id, homework::readHandout(homeworkFixture("assignment-v1.json")).id);
  EXPECT_EQ(homework::totalOf(book, sheet, "ученик 01").points, 3);
  EXPECT_TRUE(homework::totalOf(book, sheet, "ученик 02").late);
  EXPECT_EQ(homework::totalOf(book, sheet, "ученик 03").mark, 4);
  EXPECT_FALSE(homework::totalOf(book, sheet, "ученик 04").handedIn);
}

}  // namespace
}  // namespace kletka::test
