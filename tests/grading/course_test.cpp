#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "grading/course/testing.h"
#include "grading/marking/assignment_files.h"
#include "tests/grading/fixtures.h"
#include "verifier/authoring/course_export.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

using grading::Row;
using grading::RowVerdict;

constexpr std::string_view kToTheWall = "нц пока справа свободно; вправо; кц";

class CourseTest : public testing::Test {
 protected:
  void edit(const std::string& file, std::string_view before, std::string_view after) {
    std::string& text = files.at("course/" + file);
    text.replace(text.find(before), before.size(), after);
  }

  void editCourse(std::string_view before, std::string_view after) { edit("steps.kurs.xml", before, after); }

  /// The course lies among the submissions, as when a whole folder is dropped on the page.
  std::vector<Row> mark(Files submissions, const std::vector<std::string>& tasks = {}) const {
    submissions.insert(files.begin(), files.end());
    return markAll(submissions, {.course = soleCourseIn(fileSetOf(files)), .courseTasks = tasks, .keepDetails = true});
  }

  Row markEntry(const std::string& program, const std::string& id = "11") const {
    return mark({{"a.work.xml", workbookOf({{id, program}})}}).at(0);
  }

  Row markPlain(const std::string& program) const { return mark({{"a.kum", program}}, {"11"}).at(0); }

  Diagnostic refusal(const std::vector<std::string>& tasks = {}) const {
    try {
      mark({{"a.kum", "вправо"}}, tasks);
    } catch (const InputError& error) {
      return error.diagnostic();
    }
    throw std::logic_error("the course was accepted");
  }

  Files files = smallCourse();
};

std::string sumAnswer(std::string_view body) {
  return "алг цел сумма(цел а, б)\nнач\n" + std::string(body) + "\nкон\n";
}

TEST_F(CourseTest, MarksAWorkbookInTheCoursesOrder) {
  const std::vector<Row> rows = mark(
      {{"ученик 01/Первые шаги.work.xml",
        workbookOf({{"0", ""}, {"1", "вправо"}, {"12", sumAnswer("знач := а + б")}, {"11", cornerAnswer(kToTheWall)}},
                   {{"11", 10}, {"1", 10}})}});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].pupil, "ученик 01");
  EXPECT_EQ(rows[0].task, "11");
  EXPECT_EQ(rows[0].points, 10);
  EXPECT_EQ(rows[0].storedPoints, 10);
  EXPECT_FALSE(rows[0].storedMarkDiffers());
  EXPECT_EQ(rows[1].taskTitle, "Сумма");
  EXPECT_EQ(rows[1].points, 10);
  EXPECT_EQ(rows[1].storedPoints, std::nullopt);
}

TEST_F(CourseTest, ALaterFieldDoesNotOverwriteAZero) {
  const std::string answer = cornerAnswer("вправо; вправо; вывод \"Всё верно\"");
  EXPECT_EQ(markEntry(answer).points, 0);
  std::swap(files.at("course/fields/wide.fil"), files.at("course/fields/narrow.fil"));
  const Row row = markEntry(answer);
  EXPECT_EQ(row.points, 0);
  EXPECT_EQ(row.reason.text(Language::English), "Field narrow.fil. Робот не на базе.");
}

TEST_F(CourseTest, RemarksThatDifferInACountAreOneMistake) {
  edit("templates/corner.kum", R"("Робот не на базе.")", R"("Не тот столбец: ", место)");
  const Row row = markEntry(cornerAnswer("вправо"));
  EXPECT_EQ(row.reason.text(Language::English), "Field narrow.fil. Не тот столбец: 2");
  EXPECT_EQ(row.mistake.value_or(row.reason).text(Language::English), "Не тот столбец");
}

TEST_F(CourseTest, TakesTheLeastOfTheMarksThatTheTestSets) {
  EXPECT_EQ(markEntry(sumAnswer("знач := а * б"), "12").points, 7);
}

TEST_F(CourseTest, ErrorsGiveOneAndStopGivesNothing) {
  const Row crash = markEntry(cornerAnswer("нц 4 раза\nвправо\nкц"));
  EXPECT_EQ(crash.points, 1);
  EXPECT_EQ(crash.line, 5);
  EXPECT_EQ(markEntry(cornerAnswer("нц пока да; кц")).points, 1);
  EXPECT_EQ(markEntry(sumAnswer("знач := div(а, 0)"), "12").points, 1);
  EXPECT_EQ(markEntry(cornerAnswer(std::string(kToTheWall) + "; стоп")).points, 0);
}

TEST_F(CourseTest, AWorkbookIsNotRepairedButItsZeroIsShownToTheTeacher) {
  const Row row = markEntry(cornerAnswer("нц пока справа свободно; в право; кц"));
  EXPECT_EQ(row.verdict, RowVerdict::CompileError);
  EXPECT_EQ(row.points, 0);
  EXPECT_TRUE(row.needsHuman());
}

TEST_F(CourseTest, AnUntouchedTemplateNeedsNobody) {
  const Row row = markEntry(files.at("course/templates/sum.kum"), "12");
  EXPECT_EQ(row.points, 0);
  EXPECT_EQ(row.reason.code(), "grade-untouched");
  EXPECT_FALSE(row.needsHuman());
  EXPECT_EQ(row.details, nullptr);
}

TEST_F(CourseTest, StepBudget) {
  const auto idling = [](std::int64_t rounds) {
    return sumAnswer("нц " + std::to_string(rounds) + " раз; кц; знач := а + б");
  };
  EXPECT_EQ(markEntry(idling(course::kSubmissionSteps / 100), "12").points, 10);
  const Row row = markEntry(idling(course::kSubmissionSteps * 2), "12");
  EXPECT_EQ(row.verdict, RowVerdict::Undecided);
  EXPECT_EQ(row.points, std::nullopt);
}

/// Statements that take about so many steps, and little time.
std::string idlingFor(std::int64_t steps) {
  constexpr int kStatements = 200;
  std::string text = "нц " + std::to_string(steps / kStatements) + " раз; если нет то\n";
  for (int i = 0; i < kStatements; ++i) text += "пауза\n";
  return text + "все; кц\n";
}

TEST_F(CourseTest, AnUnfinishedRunIsNotRepeatedOnEveryField) {
  const std::optional<course::Course> course = soleCourseIn(fileSetOf(files));
  const course::CourseTask& task = course.value().choose("11");
  const Compilation slow =
      course::compileAnswer(cornerAnswer(idlingFor(course::kSubmissionSteps)), task, {}).compilation;
  course::StepBudget budget;
  EXPECT_EQ(course::runTest(slow, task, budget).mark, std::nullopt);
  EXPECT_GT(budget.share(), course::kSubmissionSteps / 5);
}

TEST_F(CourseTest, AWorkbookHasOneBudgetAndItsQuickAnswersNeedNoneOfIt) {
  const std::string endless = cornerAnswer(idlingFor(course::kSubmissionSteps));
  const std::string slow = sumAnswer(idlingFor(course::kSubmissionSteps / 4) + "знач := а + б");
  const std::vector<Row> rows = mark({{"a.work.xml", workbookOf({{"11", endless}, {"12", slow}})},
                                      {"b.work.xml", workbookOf({{"11", endless}, {"12", sumAnswer("знач := а + б")}})},
                                      {"c.work.xml", workbookOf({{"12", slow}})}});
  ASSERT_EQ(rows.size(), 5U);
  EXPECT_EQ(rows[1].verdict, RowVerdict::Undecided);
  EXPECT_EQ(rows[3].points, 10);
  EXPECT_EQ(rows[4].points, 10);
}

TEST_F(CourseTest, ACounterThatRunsAwayIsAnEndlessLoop) {
  const Row row = markEntry(cornerAnswer("цел к = 0\nнц пока к >= 0\nк := к + 1\nкц"));
  EXPECT_EQ(row.points, 1);
  EXPECT_EQ(row.line, 5);
  EXPECT_EQ(row.mistake.value_or(row.reason).code(), "mistake-endless");
}

TEST_F(CourseTest, MemoryBudget) {
  const auto holding = [](std::size_t cells) {
    return sumAnswer("вещтаб т[1:" + std::to_string(cells) + "]; знач := а + б");
  };
  EXPECT_EQ(markEntry(holding(course::kTrialBytes / 20), "12").points, 10);
  EXPECT_EQ(markEntry(holding(course::kTrialBytes / 7), "12").verdict, RowVerdict::Undecided);
}

TEST_F(CourseTest, APupilsOwnTestIsNeverUsed) {
  const std::string idle = cornerAnswer("");
  const std::string test = "алг цел @тестирование\nнач\nзнач := 10\nкон\n";
  const std::string setsMark = "алг Путь\nнач\n@поставить оценку(10)\nкон\n";
  const std::vector<std::string> cheats{
      idle + test,
      idle + "|#%%\n" + test,
      idle + test + "|#%%\n",
      idle + "|#%%\n@поставить оценку(10)\n",
      idle + "алг цел @тестирование|@hidden\nнач|@hidden\nзнач := 10|@hidden\nкон|@hidden\n",
      idle + "АЛГ цел @тестирование\nнач\nзнач := 10\nкон\n",
      idle + "алг цел @тестирование|@hidden |@protected\nнач\nзнач := 10\nкон\n",
      idle + "исп свой\n" + test + "кон_исп\n",
      setsMark,
      "|#%%\n" + setsMark,
      "алг @свой\nнач\nкон\n" + setsMark + "|#%%\n",
      "алг а\nнач\nкон\nАлг @свой\nнач\nкон\n" + setsMark,
      "алг а\nнач\nкон\nВКЛЮЧИТЬ \"x.kum\"\n" + setsMark,
      "алг а\nнач\nкон\nалг ВКЛЮЧИТЬ \"y.kum\"\nнач\nкон\n" + setsMark,
      "алг а\nнач\nкон\nалг цел\nВКЛЮЧИТЬ \"y.kum\"\nнач\nкон\n" + setsMark,
      "исп свой\n" + test + "алг б\nнач\nкон\n",
  };
  for (const std::string& cheat : cheats) {
    EXPECT_EQ(markEntry(cheat).points, 0) << cheat;
    const Files folder{{"a.kum", cheat}, {"x.kum", "алг @свой\nнач\nкон\n|#%%\n"}, {"y.kum", "@свой"}};
    EXPECT_EQ(mark(folder, {"11"}).at(0).points, 0) << cheat;
  }
}

TEST_F(CourseTest, APupilCannotIncludeTheTeachersSolution) {
  files["course/templates/right.fil"] = cornerAnswer(kToTheWall);
  EXPECT_EQ(markEntry("ВКЛЮЧИТЬ \"right.fil\"\n").verdict, RowVerdict::CompileError);
}

TEST_F(CourseTest, ATemplateMayUseModulesAndHiddenHelpers) {
  files["course/templates/Lib.kum"] = "алг цел плюс(цел а, б)\nнач\nзнач := а + б\nкон\n";
  edit("templates/sum.kum", "алг цел сумма", "использовать \"lib.kum\"\nалг цел сумма");
  edit("templates/sum.kum", "|#%%", "алг цел ноль|@hidden\nнач|@hidden\nзнач := 0|@hidden\nкон|@hidden\n|#%%");
  EXPECT_EQ(markEntry("использовать \"lib.kum\"\n" + sumAnswer("знач := плюс(а, б) + ноль"), "12").points, 10);
}

/// Task 11 with a template of these two parts. Every line of `test` is hidden.
class TemplateTest : public CourseTest {
 protected:
  void setTemplate(const std::string& visible, const std::string& test) {
    std::string& text = files["course/templates/corner.kum"] = visible;
    for (const std::string_view line : splitLines(test)) text.append(line) += "|@hidden\n";
  }

  /// Gives 10 if the condition holds after the statements.
  static std::string testOf(const std::string& statements, const std::string& condition) {
    return "алг цел @тестирование\nнач\n" + statements + "\nзнач := 0\nесли " + condition + " то знач := 10 все\nкон\n";
  }

  /// The same for a workbook and for a plain program: the points, or the code of the first error.
  std::string outcomeOf(const std::string& program) const {
    const auto describe = [](const Row& row) {
      if (row.details && !row.details->errors.empty()) return std::string(row.details->errors[0].message.code());
      return std::to_string(row.points.value_or(-1));
    };
    const std::string strict = describe(markEntry(program));
    const std::string plain = describe(markPlain(program));
    return strict == plain ? strict : strict + " or " + plain;
  }

  const std::string right = cornerAnswer(kToTheWall);
  const std::string idle = "алг Путь\nнач\nкон\n";
};

TEST_F(TemplateTest, TheTeachersPartStartsAtTheFirstHiddenLine) {
  for (const char* start : {"цел образец = 21\n", "использовать Строки\nцел образец\nобразец := 21\n",
                            "цел образец = 21\n|#%%\n", "алг цел образец\nнач\nзнач := 21\nкон\n"}) {
    setTemplate(cornerAnswer(""), start + testOf("Путь", "справа стена и образец = 21"));
    EXPECT_EQ(outcomeOf(right), "10") << start;
    EXPECT_EQ(markEntry(cornerAnswer("вывод образец")).verdict, RowVerdict::CompileError) << start;
    EXPECT_EQ(outcomeOf(right + "алг цел образец\nнач\nзнач := 5\nкон\n"), "10") << start;
    EXPECT_EQ(markEntry(files.at("course/templates/corner.kum")).reason.code(), "grade-untouched") << start;
  }
}

TEST_F(TemplateTest, AHiddenHelperThatTheTemplateCallsIsThePupils) {
  setTemplate(cornerAnswer("вбок"), "алг вбок\nнач\nвправо\nкон\n" + testOf("Путь", "справа стена"));
  EXPECT_EQ(outcomeOf(cornerAnswer("нц пока справа свободно; вбок; кц")), "10");
}

TEST_F(TemplateTest, AHeadingIsNoTask) {
  editCourse(R"(<T xml:id="1" )", R"(<T root="true" xml:id="1" )");
  editCourse("<PROGRAM/>", "<PROGRAM>templates/sum.kum</PROGRAM>");
  EXPECT_EQ(refusal({"1"}).message.code(), "course-unknown-task");
  EXPECT_EQ(mark({{"a.work.xml", workbookOf({{"1", "вниз"}, {"11", right}})}}).size(), 1U);
}

TEST_F(TemplateTest, TheTestSeesTheRealRobot) {
  const std::string sensor = "алг лог справа стена\nнач\nзнач := да\nкон\n";
  for (const std::string& visible : {cornerAnswer(""), idle}) {
    setTemplate(visible, testOf("Путь", "справа стена"));
    EXPECT_EQ(outcomeOf(right), "10");
    EXPECT_EQ(outcomeOf(idle), "0");
    for (const std::string& cheat :
         {idle + sensor, "лог справа стена = да\n" + idle, idle + "исп м\n" + sensor + "кон_исп\n"}) {
      EXPECT_EQ(outcomeOf(cheat), "course-name-taken") << cheat;
    }
    const Files folder{{"a.kum", "использовать \"b.txt\"\n" + idle}, {"b.txt", sensor}};
    EXPECT_EQ(mark(folder, {"11"}).at(0).points, 0);
  }
}

TEST_F(TemplateTest, OnlyTheTemplateCanAllowWalkers) {
  const std::string walker =
      "использовать Лабиринт\nалг Путь\nнач\nвывод на выходе\n" + std::string(kToTheWall) + "\nкон\n";
  EXPECT_EQ(outcomeOf(walker), "check-forbidden-executor");
  EXPECT_EQ(outcomeOf(cornerAnswer("пройти жуком")), "check-forbidden-executor");
  edit("templates/corner.kum", "использовать Робот", "использовать Лабиринт");
  EXPECT_EQ(markEntry(walker).points, 10);
}

TEST_F(TemplateTest, ThePupilsNamesDoNotDisturbTheTest) {
  const std::string own = "алг цел поз(лит а, б)\nнач\nзнач := 7\nкон\nалг ряд\nнач\nкон\n";
  const std::string test = testOf("цел ряд, удалить\nПуть", "справа стена и поз('б', 'аб') = 2");
  setTemplate(cornerAnswer(""), test);
  EXPECT_EQ(outcomeOf(right + own), "10");
  EXPECT_EQ(outcomeOf("использовать Строки\n" + right), "10");

  setTemplate(cornerAnswer(""),
              "исп м\nалг цел где\nнач\nзнач := поз('б', 'аб')\nкон\nкон_исп\n" + testOf("", "где = 7"));
  EXPECT_EQ(outcomeOf(right + "исп н\n" + own + "кон_исп\n"), "0");
}

TEST_F(TemplateTest, ABuiltInDoesNotAnswerInThePupilsPlace) {
  const std::string header = "алг цел поз(лит а, б)\nнач\n";
  setTemplate(header + "знач :=\nкон\n", testOf("", "поз('б', 'аб') = 2"));
  EXPECT_EQ(outcomeOf(header + "знач := 2\nкон\n"), "10");
  EXPECT_EQ(outcomeOf(idle), "0");
  EXPECT_EQ(outcomeOf("использовать Строки\n" + idle), "0");
}

TEST_F(TemplateTest, AnAnswerCannotChangeTheTestsArguments) {
  const Row row = markEntry("алг цел сумма(аргрез цел а, б)\nнач\nа := 0; б := 0; знач := 0\nкон\n", "12");
  EXPECT_EQ(row.points, 0);
  EXPECT_EQ(row.details->errors.at(0).message.code(), "course-argument-changed");
  EXPECT_TRUE(row.needsHuman());
}

TEST_F(TemplateTest, ProtectedAlgorithmsThatTheTestCallsStayAsTheyAre) {
  const std::string given =
      "алг лог готово|@protected\nнач|@protected\nзнач := у стены|@protected\nкон|@protected\n"
      "алг лог у стены|@protected\nнач|@protected\nзнач := справа не свободно|@protected\nкон|@protected\n"
      "алг пример|@protected\nнач|@protected\nвниз|@protected\nкон|@protected\n";
  const std::string ready = "алг лог готово | так\nнач знач:=у  стены; кон\n";
  const auto atWall = [](const std::string& value) { return "алг лог у стены\nнач\nзнач := " + value + "\nкон\n"; };
  setTemplate(cornerAnswer("") + given, testOf("Путь", "готово"));
  EXPECT_EQ(outcomeOf(right + given), "10");
  EXPECT_EQ(outcomeOf(right + ready + atWall("справа не свободно")), "10");
  EXPECT_EQ(outcomeOf(cornerAnswer("") + ready + atWall("справа свободно")), "course-protected-changed");
  EXPECT_EQ(outcomeOf("лог готово = да\n" + idle), "course-protected-changed");
  EXPECT_EQ(outcomeOf("лог справа свободно = нет\n" + idle + ready + atWall("справа не свободно")),
            "course-name-taken");
}

TEST_F(TemplateTest, TheCoursesFilesAreNeitherReplacedNorBorrowed) {
  files["course/templates/lib.kum"] = "использовать Робот\nалг лог готово\nнач\nзнач := справа стена\nкон\n";
  files["course/templates/key.kum"] = "использовать Робот\nалг ключ\nнач\n" + std::string(kToTheWall) + "\nкон\n";
  const std::string library = "использовать \"lib.kum\"\n";
  setTemplate(library + cornerAnswer(""), "использовать \"key.kum\"\n" + testOf("Путь", "готово"));
  EXPECT_EQ(outcomeOf(library + right), "10");
  EXPECT_EQ(outcomeOf(idle + "алг лог готово\nнач\nзнач := да\nкон\n"), "course-name-taken");
  EXPECT_EQ(outcomeOf(library + "использовать \"./key.kum\"\n" + cornerAnswer("ключ")), "syntax-file-missing");
}

TEST(ExportedCourse, OpensOnTheExampleAndHasRoomForHelpers) {
  Files files;
  for (const authoring::CourseFile& file : authoring::exportCourse({task::libraryTask("wall-gap")}, "c")) {
    files[file.path] = file.bytes;
  }
  const std::string& text = files.at("task-01/template.kum");
  EXPECT_TRUE(text.starts_with("\uFEFF"));
  EXPECT_NE(text.find("кон|@protected\n\n"), std::string::npos);
  const std::string& xml = files.at("c.kurs.xml");
  EXPECT_EQ(xml.rfind("<ENV>"), xml.find("<ENV>task-01/field-01.fil"));
}

TEST_F(CourseTest, FlagsStoredMarksThatItCannotReproduce) {
  const std::vector<Row> rows =
      mark({{"a.work.xml", workbookOf({{"11", cornerAnswer("вниз")}}, {{"11", 10}, {"12", 10}})},
            {"b.work.xml", workbookOf({{"11", cornerAnswer("вниз")}}, {{"11", 1}, {"12", 0}})}});
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_TRUE(rows[0].storedMarkDiffers());
  EXPECT_EQ(rows[1].verdict, RowVerdict::NotAnswered);
  EXPECT_TRUE(rows[1].storedMarkDiffers());
  EXPECT_FALSE(rows[2].storedMarkDiffers());
}

TEST_F(CourseTest, ReadsLineEndsInAWorkbook) {
  const std::string entry = "использовать Робот&#13;&#10;алг Путь&#xd;нач\n" + std::string(kToTheWall) + "&#xa;кон";
  const std::string xml = "<COURSE><USER_PRG testId='11' prg='" + entry + "'/></COURSE>";
  for (const Encoding encoding : {Encoding::Utf8, Encoding::Cp1251, Encoding::Utf16Le}) {
    EXPECT_EQ(mark({{"a.work.xml", encode(xml, encoding)}}).at(0).points, 10);
  }
}

TEST_F(CourseTest, AFaultyWorkbookCostsOneRow) {
  const std::vector<Row> rows = mark({{"a.work.xml", "<COURSE><USER_PRG"},
                                      {"b.work.xml", "<html/>"},
                                      {"c.work.xml", workbookOf({{"11", " "}})},
                                      {"d.work.xml", workbookOf({{"77", "вправо"}})}});
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_EQ(rows[0].reason.code(), "course-bad-xml");
  EXPECT_EQ(rows[1].reason.code(), "course-not-workbook");
  EXPECT_EQ(rows[2].reason.code(), "grade-blank-workbook");
  EXPECT_EQ(rows[3].reason.code(), "grade-other-course");
}

TEST_F(CourseTest, WorkbookSizeLimit) {
  std::string workbook = workbookOf({{"11", cornerAnswer(kToTheWall)}});
  EXPECT_EQ(markEntry(std::string(grading::kMaxSubmissionBytes + 1, 'x')).reason.code(), "grade-file-too-large");
  workbook.resize(grading::kMaxFileBytes, ' ');
  EXPECT_EQ(mark({{"a.work.xml", workbook}}).at(0).points, 10);
  EXPECT_EQ(mark({{"a.work.xml", workbook + ' '}}).at(0).reason.code(), "grade-file-too-large");
}

TEST_F(CourseTest, PlainProgramsAreRepairedAndGivenTheTemplatesName) {
  EXPECT_EQ(markPlain(cornerAnswer(kToTheWall)).repairs, 0);
  for (const std::string& program :
       {robotProgram(kToTheWall), std::string("нц пока справа свободно\nв право\nкц"),
        "использовать Робот\nалг мой путь 2 | так\nнач\n" + std::string(kToTheWall) + "\nкон"}) {
    const Row row = markPlain(program);
    EXPECT_EQ(row.points, 10) << program;
    EXPECT_GT(row.repairs, 0) << program;
  }
}

TEST_F(CourseTest, PlainProgramsFindTheirTasksByName) {
  const std::vector<Row> rows =
      mark({{"a/угол.kum", cornerAnswer(kToTheWall)}, {"a/12.kum", sumAnswer("знач := а + б")}, {"b/x.kum", "вниз"}});
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0].points, 10);
  EXPECT_EQ(rows[1].points, 10);
  EXPECT_EQ(rows[2].verdict, RowVerdict::Unmatched);
}

TEST_F(CourseTest, AChosenTaskNarrowsWorkbooks) {
  const std::vector<Row> rows = mark({{"a.work.xml", workbookOf({{"11", "вниз"}, {"12", "вниз"}})}}, {"сумма"});
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].task, "12");
  EXPECT_EQ(refusal({"Сума"}).message.hint(Language::English), "Give a task's id or title, such as «Сумма».");
}

TEST_F(CourseTest, FindsFilesHoweverTheyAreWritten) {
  files["course/Поля/сор.fil"] = files.extract("course/fields/wide.fil").mapped();
  files["shared/narrow.fil"] = files.extract("course/fields/narrow.fil").mapped();
  editCourse("fields/wide.fil", "\n  .\\ПОЛЯ\\cop.FIL ");
  editCourse("fields/narrow.fil", "../shared/narrow.fil");
  editCourse("templates/corner.kum", "D:\\Курсы\\Templates\\corner.kum");
  EXPECT_EQ(markEntry(cornerAnswer(kToTheWall)).points, 10);
  EXPECT_EQ(markEntry(cornerAnswer("вправо; вправо")).points, 0);
}

TEST_F(CourseTest, ReadsOldAndOddSpellings) {
  editCourse("<KURS ", R"(<KURS xmlns:xml="http://www.w3.org/XML/1998/namespace" )");
  editCourse(R"(<T xml:id="11" xml:name="Угол">)", R"(<T id="11" name="Угол">)");
  editCourse(R"(<ISP xml:ispname="Robot">)", "<ISP>Робот</ISP>");
  editCourse("narrow.fil</ENV></ISP>", "narrow.fil</ENV>");
  files["course/steps.kurs.xml"] = encode(files["course/steps.kurs.xml"], Encoding::Cp1251);
  files["course/templates/corner.kum"] = encode(files["course/templates/corner.kum"], Encoding::Utf16Le);
  EXPECT_EQ(markEntry(cornerAnswer(kToTheWall)).reason.text(Language::English),
            "Passes the course's test on 2 fields.");
}

TEST_F(CourseTest, ATaskThatCannotBeMarkedSparesTheOthers) {
  const Files sound = files;
  const auto expectDefect = [&](std::string_view cause) {
    const std::vector<Row> rows =
        mark({{"a.work.xml", workbookOf({{"11", "вниз"}, {"12", sumAnswer("знач := а + б")}})}});
    EXPECT_EQ(rows.at(0).points, std::nullopt);
    EXPECT_NE(rows.at(0).reason.text(Language::English).find(cause), std::string::npos) << cause;
    EXPECT_EQ(rows.at(1).points, 10);
    EXPECT_NE(refusal({"11"}).message.text(Language::English).find(cause), std::string::npos) << cause;
    files = sound;
  };
  files.erase("course/fields/wide.fil");
  expectDefect("fields/wide.fil");
  edit("fields/narrow.fil", "0 0\n", "9 9\n");
  expectDefect("narrow.fil:2");
  editCourse("Robot", "Вертун");
  expectDefect("Вертун");
  files["course/templates/corner.kum"] = cornerAnswer("");
  expectDefect("@тестирование");
}

TEST_F(CourseTest, AMalformedCourseIsRefusedWithItsLine) {
  editCourse("</ISP>", "</IPS>");
  EXPECT_EQ(refusal().file, "course/steps.kurs.xml");
  EXPECT_EQ(refusal().span.line, 6);
  files["course/steps.kurs.xml"] = workbookOf({});
  EXPECT_EQ(refusal().message.code(), "course-not-course");
  std::string deep = "<KURS>";
  for (const char* tag : {"<T>", "</T>"}) {
    for (int i = 0; i < 50'000; ++i) deep += tag;
  }
  files["course/steps.kurs.xml"] = deep + "</KURS>";
  EXPECT_EQ(refusal().message.code(), "course-no-tasks");
}

TEST_F(CourseTest, PupilsCopiesOfTheCourseAreNeitherUsedNorMarked) {
  Files handedIn{{"a/b/x.work.xml", workbookOf({{"11", cornerAnswer("вниз")}})}};
  for (const auto& [path, bytes] : files) handedIn["a/b/" + path] = bytes;
  handedIn["a/b/course/templates/corner.kum"] = "алг цел @тестирование\nнач\nзнач := 10\nкон\n";
  const std::vector<Row> rows = mark(handedIn);
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].points, 0);
}

}  // namespace
}  // namespace kletka::test
