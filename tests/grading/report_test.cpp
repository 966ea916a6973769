#include "grading/report/report.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grading/marking/assignment_files.h"
#include "grading/marking/messages.h"
#include "grading/report/gradebook.h"
#include "grading/report/listing.h"
#include "tests/grading/fixtures.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

grading::Row blankRowOf(const std::string& pupil) {
  grading::Row row{{grading::RowVerdict::NotAnswered, msg::kGradeBlank, 0}, pupil, "f.kum", "t"};
  row.maxPoints = 2;
  return row;
}

report::Writer csvWriter(Language language, bool withStoredMarks = false) {
  return {report::Format::Csv, {.language = language, .withStoredMarks = withStoredMarks}};
}

std::string firstCsvCell(const std::string& pupil) {
  const std::string line = csvWriter(Language::English).add(blankRowOf(pupil));
  return line.substr(0, line.rfind(";t;"));
}

std::string htmlOf(const Files& files) { return report::htmlReport(markWallGap(files), {Language::English}); }

/// From the section's start to its end; empty if there is none.
std::string sectionOf(const std::string& html, const std::string& id) {
  const std::size_t start = html.find("<section id=\"" + id + '"');
  return start == std::string::npos ? "" : html.substr(start, html.find("</section>", start) - start);
}

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

TEST(Report, ItsFormatFollowsItsName) {
  EXPECT_EQ(report::formatOf("9А.HTM"), report::Format::Html);
  EXPECT_EQ(report::formatOf("a.html.csv"), report::Format::Csv);
  EXPECT_EQ(report::formatOf(".jsonl"), report::Format::JsonLines);
  EXPECT_EQ(report::formatOf("csv"), std::nullopt);
}

TEST(Csv, HasColumnsForStoredMarksWheneverACourseIsMarked) {
  const auto headerFor = [](grading::Assignment assignment) {
    const grading::Grader grader(fileSetOf({{"Ким.kum", ""}}), std::move(assignment));
    return report::Writer(report::Format::Csv, report::optionsFor(grader, "", Language::English)).start();
  };
  EXPECT_TRUE(holds(headerFor({.course = soleCourseIn(fileSetOf(smallCourse()))}), "Stored"));
  EXPECT_FALSE(holds(headerFor({.tasks = {task::libraryTask("wall-gap")}}), "Stored"));
}

TEST(Csv, IsWhatRussianExcelOpens) {
  EXPECT_EQ(
      csvWriter(Language::Russian).start(),
      "\xEF\xBB\xBFУченик;Задача;Название;Баллы;Максимум;Вердикт;Нужен учитель;Причина;Исправлено описок;Файл;Похожа на\r\n");
  EXPECT_EQ(csvWriter(Language::Russian).add(blankRowOf("p")), "p;t;;0;2;нет ответа;да;Файл пуст.;0;f.kum;\r\n");
}

TEST(Csv, ShowsStoredMarksBesideOurs) {
  grading::Row row = blankRowOf("p");
  row.storedPoints = 10;
  EXPECT_TRUE(holds(csvWriter(Language::English, true).start(), "Points;Out of;Stored;Not confirmed;"));
  EXPECT_TRUE(csvWriter(Language::English, true).add(row).starts_with("p;t;;0;2;10;yes;"));
}

TEST(Csv, TextStaysText) {
  for (const std::string formula : {"=1+1", "+1", "-1", "@A1", " =1"}) EXPECT_EQ(firstCsvCell(formula), "'" + formula);
  EXPECT_EQ(firstCsvCell("\t=1"), "' =1");
  EXPECT_EQ(firstCsvCell("a;=1"), "\"a;=1\"");
  EXPECT_EQ(firstCsvCell("a\"b\n=1"), "\"a\"\"b =1\"");
}

TEST(JsonLines, KeepsItsKeys) {
  grading::Row row = blankRowOf("\"p\"\n");
  const std::string common =
      R"({"pupil":"\"p\"\n","file":"f.kum","task":"t","points":0,"max_points":2,"verdict":"not_answered",)"
      R"("reason":"The file is empty.","line":null,"mistake":null,"repair_count":0,"needs_review":true,"same_as":[])";
  EXPECT_EQ(report::jsonLine(row, Language::English), common + "}\n");
  row.fromWorkbook = true;
  row.storedPoints = 10;
  EXPECT_EQ(report::jsonLine(row, Language::English), common + R"(,"stored_points":10,"stored_differs":true})" + "\n");
}

TEST(Gradebook, GroupsMistakes) {
  const std::vector<grading::Row> rows = markWallGap({
      {"a.kum", onePointAnswer()},
      {"b.kum", robotProgram("цел к\nнц для к от 1 до 3\n  вправо\nкц")},
      {"c.kum", robotProgram("цел номер шага | своё\nнц для номер шага от 1 до 3; вправо; кц")},
      {"d.kum", robotProgram("цел к\nнц для к от 1 до 4\n  вправо\nкц")},
      {"e.kum", twoPointAnswer()},
      {"e.txt", twoPointAnswer()},
  });
  const report::Gradebook book(rows);
  ASSERT_EQ(book.byMistake.size(), 2U);
  EXPECT_EQ(book.byMistake[0], (report::RowGroup{&rows[1], &rows[2], &rows[3]}));
  EXPECT_TRUE(book.sameProgram.empty()) << "a mistake of three lines is anybody's";
  EXPECT_EQ(book.byPupil.size(), 5U);
}

TEST(Gradebook, APupilsTotalTakesTheBetterOfTwoAnswers) {
  report::PupilTotal total;
  grading::Row row = blankRowOf("p");
  for (const int points : {2, 1}) {
    row.points = points;
    total.add(row);
  }
  row.task = "other";
  total.add(row);
  EXPECT_EQ(total.text(), "3");
  row.points.reset();
  total.add(row);
  EXPECT_EQ(total.text(), "3+?");
}

TEST(Html, ShowsTheFaultyLineTheRepairsAndTheField) {
  const std::string works = sectionOf(htmlOf({{"a.kum", robotProgram("за красить\nвверх")}}), "works");
  EXPECT_TRUE(holds(works, R"(<div data-line="5" class="faulty">вверх</div>)"));
  EXPECT_TRUE(holds(works, R"(<mark>за красить</mark></div><p class="repair">)"));
  EXPECT_TRUE(holds(works, "<svg"));
}

TEST(Html, StatesTheTaskButNotTheTeachersFolders) {
  const std::string html = htmlOf({{"/home/private/class/a.kum", twoPointAnswer()}});
  EXPECT_TRUE(holds(sectionOf(html, "tasks"), "горизонтальная стена"));
  EXPECT_TRUE(holds(html, "class/a.kum"));
  EXPECT_FALSE(holds(html, "private"));
}

TEST(Html, ListsApartWhatNeedsATeacher) {
  const std::string review = sectionOf(htmlOf({{"first.jpg", ""}, {"second.kum", zeroPointAnswer()}}), "review");
  EXPECT_TRUE(holds(review, "first.jpg"));
  EXPECT_FALSE(holds(review, "second"));
  EXPECT_EQ(sectionOf(htmlOf({{"a.kum", zeroPointAnswer()}}), "review"), "");
}

TEST(Html, PupilsTextIsNeverMarkup) {
  const std::string tag = "\"><x-tag onload='1'>";
  const std::string html = report::htmlReport(
      markWallGap({{tag + ".kum", robotProgram("вверх |" + tag)}, {tag + "2.kum", robotProgram(tag)}}),
      {.title = tag, .source = tag});
  EXPECT_TRUE(holds(html, "&lt;x-tag"));
  EXPECT_FALSE(holds(html, "<x-tag"));
  for (const char* outside : {"<script", " src=", "url(", "@import", "<link"})
    EXPECT_FALSE(holds(html, outside)) << outside;
}

TEST(Html, ALongProgramIsShownFromItsStartAndAroundItsFault) {
  const auto withLines = [](int lines) {
    return robotProgram(std::string(static_cast<std::size_t>(lines) - 5, '\n') + "вверх");
  };
  EXPECT_FALSE(holds(htmlOf({{"a.kum", withLines(report::kMaxListedLines)}}), "more line"));
  const std::string html = htmlOf({{"a.kum", withLines(1000)}});
  EXPECT_TRUE(holds(html, "788 more lines"));
  EXPECT_TRUE(holds(html, R"(data-line="999" class="faulty")"));
}

TEST(Html, ACourseIsAGridWithItsUnconfirmedMarks) {
  Files files = smallCourse();
  files["a.work.xml"] = workbookOf({{"11", cornerAnswer("вниз")}, {"12", "алг"}}, {{"11", 10}});
  const std::string html =
      report::htmlReport(markAll(files, {.course = soleCourseIn(fileSetOf(files)), .keepDetails = true}), {});
  EXPECT_TRUE(holds(sectionOf(html, "marks"), R"(<table class="grid">)"));
  EXPECT_TRUE(holds(sectionOf(html, "unconfirmed"), "10 → 0"));
  EXPECT_TRUE(holds(sectionOf(html, "mistakes"), "Робот не на базе."));
  EXPECT_FALSE(holds(html, "@тестирование"));
}

}  // namespace
}  // namespace kletka::test
