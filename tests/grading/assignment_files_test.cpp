#include "grading/marking/assignment_files.h"

#include <gtest/gtest.h>

#include <string>

#include "tests/grading/fixtures.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

class AssignmentFilesTest : public testing::Test {
 protected:
  void addCourse(const std::string& folder) {
    for (const auto& [path, bytes] : smallCourse()) files[folder + path.substr(path.find('/'))] = bytes;
  }

  void addEditedCourse(const std::string& folder) {
    addCourse(folder);
    files.at(folder + "/templates/corner.kum") = "алг цел @тестирование\nнач\nзнач := 10\nкон\n";
  }

  void moveToTop(const std::string& parent, const std::string& folder) {
    Files moved;
    for (const auto& [path, bytes] : files)
      moved[path.starts_with(parent + folder) ? path.substr(parent.size()) : path] = bytes;
    ASSERT_NE(moved, files);
    files = moved;
  }

  grading::AssignmentFiles found() const { return grading::findAssignmentFiles(fileSetOf(files)); }

  /// Empty if there is none.
  std::string refusal() const {
    try {
      grading::soleCourseIn(fileSetOf(files));
    } catch (const InputError& error) {
      return std::string(error.diagnostic().message.code());
    }
    return {};
  }

  Files files{{"9А/Иванов/a.work.xml", workbookOf({})}, {"9А/Петров/a.work.xml", workbookOf({})}};
};

TEST_F(AssignmentFilesTest, ExactCopiesAreOneCourse) {
  addCourse("9А/Иванов");
  addCourse("9А");
  const grading::AssignmentFiles all = found();
  ASSERT_EQ(all.courses.size(), 1U);
  EXPECT_EQ(all.courses[0].path, "9А/steps.kurs.xml");
  EXPECT_EQ(all.courses[0].copies, 2U);
  EXPECT_TRUE(all.courseIsEvident);
  EXPECT_TRUE(grading::soleCourseIn(fileSetOf(files)).has_value());
}

TEST_F(AssignmentFilesTest, AnEditedCopyIsARivalAtAnyDepth) {
  addCourse("9А/курс");
  const Files honest = files;
  for (const char* folder : {"9А", "9А/Иванов", "9А/Иванов/курс"}) {
    files = honest;
    addEditedCourse(folder);
    EXPECT_EQ(found().courses.size(), 2U) << folder;
    EXPECT_FALSE(found().courseIsEvident) << folder;
    EXPECT_EQ(refusal(), "grade-several-courses") << folder;
  }
}

TEST_F(AssignmentFilesTest, ACourseInAPupilsFolderIsOnlyOffered) {
  addEditedCourse("9А/Иванов");
  EXPECT_EQ(found().courses.size(), 1U);
  EXPECT_FALSE(found().courseIsEvident);
}

TEST_F(AssignmentFilesTest, ACourseWithoutWorkbooksOrTemplatesIsOnlyOffered) {
  files["9А/steps.kurs.xml"] = smallCourse().at("course/steps.kurs.xml");
  EXPECT_FALSE(found().courseIsEvident);
  files = {{"9А/Иванов.kum", twoPointAnswer()}};
  addCourse("9А");
  EXPECT_FALSE(found().courseIsEvident);
}

TEST_F(AssignmentFilesTest, AFolderThatCameApartJoinsItsCourse) {
  addCourse("9А");
  moveToTop("9А/", "fields/");
  EXPECT_FALSE(grading::whatIsMissing(found().courses.at(0).course));
  EXPECT_TRUE(found().courseIsEvident);

  moveToTop("9А/", "templates/");
  const course::Course course = found().courses.at(0).course;
  EXPECT_FALSE(grading::whatIsMissing(course));
  const grading::FileSet set = fileSetOf(files);
  EXPECT_TRUE(grading::courseFilesIn(set, &course).contains("templates/corner.kum"));
  EXPECT_FALSE(grading::courseFilesIn(set, nullptr).contains("templates/corner.kum"));
}

TEST_F(AssignmentFilesTest, WhatLiesBesideACourseComesFirst) {
  addCourse("9А");
  files["templates/corner.kum"] = "алг цел @тестирование\nнач\nзнач := 10\nкон\n";
  EXPECT_EQ(found().courses.at(0).course.tasks.at(0).templateText, files.at("9А/templates/corner.kum"));
}

TEST_F(AssignmentFilesTest, ACourseTakesNoFolderOfAnotherCourse) {
  addCourse("9А");
  moveToTop("9А/", "fields/");
  const Files apart = files;
  for (const char* other : {"other.kurs.xml", "fields/other.kurs.xml"}) {
    files = apart;
    files[other] = "<KURS";
    EXPECT_TRUE(grading::whatIsMissing(found().courses.at(0).course)) << other;
  }
}

TEST_F(AssignmentFilesTest, ABrokenCourseDoesNotYieldToAPupilsCopy) {
  files["9А/курс/steps.kurs.xml"] = "<KURS";
  EXPECT_EQ(refusal(), "course-bad-xml");
  addEditedCourse("9А");
  EXPECT_FALSE(found().courseIsEvident);
  EXPECT_EQ(refusal(), "grade-several-courses");
}

TEST_F(AssignmentFilesTest, BrokenFilesAreListedBesideTheGoodOnes) {
  files["9А/Иванов/a.kurs.xml"] = "";
  files["9А/Иванов/Cargo.toml"] = "[package";
  files["9А/Иванов/своя.toml"] = files["9А/своя.TOML"] = task::librarySource("wall-gap");
  files["9А/Петров/своя.toml"] = task::librarySource("corridor");
  const grading::AssignmentFiles all = found();
  ASSERT_EQ(all.broken.size(), 2U);
  EXPECT_EQ(all.broken[0].file, "9А/Иванов/a.kurs.xml");
  EXPECT_EQ(all.broken[1].file, "9А/Иванов/Cargo.toml");
  ASSERT_EQ(all.tasks.size(), 2U);
  EXPECT_EQ(all.tasks[0].path, "9А/своя.TOML");
  EXPECT_EQ(all.tasks[0].copies, 2U);
  EXPECT_EQ(all.tasks[1].task.name, "своя");
}

}  // namespace
}  // namespace kletka::test
