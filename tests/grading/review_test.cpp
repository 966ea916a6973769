#include "grading/marking/review.h"

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grading/marking/assignment_files.h"
#include "grading/marking/grader.h"
#include "tests/grading/fixtures.h"

namespace kletka::test {
namespace {

grading::Grader graderOfWorkbook(Files course, const std::string& workbook) {
  grading::Assignment assignment{.course = soleCourseIn(fileSetOf(course)), .keepDetails = true};
  course["a.work.xml"] = workbook;
  return {fileSetOf(course), std::move(assignment)};
}

TEST(Review, ARightAnswerToACourseIsReplayedOnOneOfItsFields) {
  const std::string answer = cornerAnswer("нц пока справа свободно; вправо; кц|@protected");
  const grading::Grader grader = graderOfWorkbook(smallCourse(), workbookOf({{"11", answer}}));
  const grading::Row row = grader.mark(0).at(0);
  ASSERT_EQ(row.points, 10);
  EXPECT_TRUE(grading::fieldToReplay(row).has_value());
  EXPECT_EQ(grading::programAsSeen(row).find("@protected"), std::string::npos);
}

TEST(Review, AMendedTextIsMarkedInPlaceOfThePupils) {
  const grading::Grader grader =
      graderOfWorkbook(smallCourse(), workbookOf({{"11", cornerAnswer("нц пока справа свободно; вправо")}}));
  const grading::Row row = grader.mark(0).at(0);
  ASSERT_EQ(row.verdict, grading::RowVerdict::CompileError);
  const grading::Row mended = grading::remarked(row, cornerAnswer("нц пока справа свободно; вправо; кц"));
  EXPECT_EQ(mended.points, 10);
  EXPECT_EQ(mended.pupil, row.pupil);
  EXPECT_EQ(mended.task, "11");
}

TEST(Review, KeepsTheFilesThatAProgramIncludes) {
  const std::string main = "ВКЛЮЧИТЬ \"шаг.kum\"\n" + twoPointAnswer();
  const std::vector<grading::Row> rows = markWallGap({{"ученик 01/a.kum", main}, {"ученик 01/шаг.kum", "| пусто\n"}});
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0].details->files.at("шаг.kum"), "| пусто\n");
  EXPECT_EQ(grading::remarked(rows[0], main).points, 2);
}

TEST(Review, ACourseWithoutItsFilesDisputesNoMarkAndSaysSoOnce) {
  const Files bare{{"course/steps.kurs.xml", smallCourse().at("course/steps.kurs.xml")}};
  const grading::Grader grader = graderOfWorkbook(bare, workbookOf({{"11", cornerAnswer("вниз")}}, {{"11", 10}}));
  EXPECT_FALSE(grader.mark(0).at(0).storedMarkDiffers());
  const auto missingFrom = [](const Files& files) {
    const std::optional<Message> missing =
        grading::whatIsMissing(findAssignmentFiles(fileSetOf(files)).courses.at(0).course);
    return missing ? missing->text(Language::English) : "";
  };
  EXPECT_NE(missingFrom(bare).find("2 tasks cannot be marked"), std::string::npos);
  EXPECT_EQ(missingFrom(smallCourse()), "");
}

}  // namespace
}  // namespace kletka::test
