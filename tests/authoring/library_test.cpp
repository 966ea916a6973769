#include <gtest/gtest.h>

#include <map>
#include <string>
#include <vector>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/authoring/judging.h"
#include "tests/support/linear_tasks.h"
#include "verifier/authoring/audit.h"
#include "verifier/authoring/from_drawing.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/family.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"
#include "world/files/field_file.h"

namespace kletka::authoring {
namespace {

/// Tasks that one picture cannot say; docs/tasks.md gives the reasons.
bool isBeyondOnePicture(std::string_view name) { return name == "wall-twice" || name == "corridor-stripes"; }

task::Instance exampleOf(const Task& task) { return task.family->instantiate(task.family->example()); }

/// The example as a teacher would draw it in Kumir, through a .fil file.
DrawnTask redrawn(const Task& task) {
  const Field drawing = readField(writeFil(task::labelledField(exampleOf(task))));
  return taskFromDrawing(drawing, {.endless = task.family->overview().endless});
}

class LibraryTask : public testing::TestWithParam<std::string_view> {
 protected:
  const Task task_ = task::libraryTask(GetParam());
};

/// The other tasks of the Robot's course and of the exam.
class CourseTask : public LibraryTask {};

std::vector<std::string_view> courseTaskNames() {
  std::vector<std::string_view> names = task::libraryNames();
  std::erase_if(names, [](std::string_view name) {
    const std::string_view source = task::librarySource(name);
    const auto has = [source](std::string_view text) { return source.find(text) != std::string_view::npos; };
    return source.starts_with("format = 1") || !(has("использовать Робот") || has("[[test]]"));
  });
  return names;
}

TEST(Library, IsAYearsCourse) {
  std::vector<std::string> topics;
  std::map<std::string, int> counts;
  for (const Task& task : task::libraryInTeachingOrder()) {
    if (topics.empty() || topics.back() != task.topic) topics.push_back(task.topic);
    ++counts[task.topic];
  }
  EXPECT_EQ(topics.size(), counts.size()) << "a topic is in one piece";
  for (const auto& [topic, count] : counts) EXPECT_GE(count, 5) << "a misspelt or missing topic? " << topic;
  ASSERT_GE(topics.size(), 10U);
  EXPECT_EQ(topics[0], "Линейные программы");
  EXPECT_EQ(topics[9], "ОГЭ, задание 16");
  EXPECT_GE(courseTaskNames().size() + test::linearTaskNames().size(), 80U);
}

TEST_P(CourseTask, IsSoundAndCanBeTurned) {
  for (const Finding& finding : auditTask(task_)) {
    EXPECT_EQ(finding.soundness, Soundness::Sound) << finding.what.message.text(Language::English);
  }
  EXPECT_TRUE(compile(task_.solution, {.strict = true}).ok());
  if (!task_.tests.empty()) return;
  for (const Orientation orientation : kOrientations) {
    EXPECT_TRUE(turnStatement(task_.title + ". " + task_.text, orientation)) << suffixOf(orientation);
  }
  const Task turned = task::readTask(writeTask(oriented(task_, {true, 1}), Language::Russian), "turned");
  const Verdict verdict = judge(turned, turned.solution);
  EXPECT_EQ(verdict.points, kFullPoints);
  // A greatest, least or average reading is no sum over pieces, so no chain can ask for it.
  const bool isBeyondProof = task_.topic == "Радиация и температура" && !task_.family->overview().isChain;
  EXPECT_EQ(verdict.kind, isBeyondProof ? VerdictKind::Passed : VerdictKind::Proved);
}

/// On a task with one field it is right, and only the task's rules take a point away.
TEST_P(CourseTask, GivesNoFullPointsForFittingThePicture) {
  if (!task_.tests.empty()) return;
  const int onOneField = task_.rules.empty() ? 2 : 1;
  EXPECT_EQ(judge(task_, programForPicture(exampleOf(task_))).points, task_.family->overview().varies ? 0 : onOneField);
}

TEST_P(LibraryTask, IsSound) {
  for (const Finding& finding : auditTask(task_)) {
    EXPECT_EQ(finding.soundness, Soundness::Sound) << finding.what.message.text(Language::English);
  }
  EXPECT_TRUE(compile(task_.solution, {.strict = true}).ok());
}

TEST_P(LibraryTask, IsProvedInEveryOrientation) {
  for (const Orientation orientation : kOrientations) {
    const Task variant = oriented(task_, orientation);
    EXPECT_EQ(judge(variant, variant.solution).kind, VerdictKind::Proved) << variant.name;
    EXPECT_TRUE(turnStatement(task_.title + ". " + task_.text, orientation)) << variant.name;
  }
}

TEST_P(LibraryTask, GivesNothingForFittingThePicture) {
  task::Instance example = exampleOf(task_);
  const std::string program = programForPicture(example);
  Sandbox host;
  ASSERT_EQ(run(*compile(program).bytecode, example.field, host).status, RunStatus::Ok);
  EXPECT_EQ(judge(task_, program).points, 0);
}

TEST_P(LibraryTask, ReadsBackAsWritten) {
  const std::string file = writeTask(oriented(task_, {true, 1}), Language::Russian);
  const Task again = task::readTask(file, "again");
  EXPECT_EQ(writeTask(again, Language::Russian), file);
  EXPECT_TRUE(judge(again, again.solution).isRight());
}

TEST_P(LibraryTask, IsRecoveredFromItsPicture) {
  for (const Orientation orientation : {Orientation{}, Orientation{true, 0}, Orientation{false, 1}}) {
    const Task variant = oriented(task_, orientation);
    const auto [drawn, file, warnings, fixed] = redrawn(variant);
    const bool isRecovered = judge(drawn, variant.solution).kind == VerdictKind::Proved &&
                             !judge(drawn, programForPicture(exampleOf(variant))).isRight();
    EXPECT_EQ(isRecovered, !isBeyondOnePicture(GetParam())) << variant.name << file;
    EXPECT_EQ(warnings.empty(), GetParam() != "wall-twice") << variant.name << file;
  }
}

INSTANTIATE_TEST_SUITE_P(All, LibraryTask, testing::ValuesIn(test::linearTaskNames()));
INSTANTIATE_TEST_SUITE_P(All, CourseTask, testing::ValuesIn(courseTaskNames()));

}  // namespace
}  // namespace kletka::authoring
