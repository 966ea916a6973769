#include <gtest/gtest.h>

#include <string>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/authoring/judging.h"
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

TEST(Library, HasAtLeastThirtyTasks) { EXPECT_GE(task::libraryNames().size(), 30U); }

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

INSTANTIATE_TEST_SUITE_P(All, LibraryTask, testing::ValuesIn(task::libraryNames()));

}  // namespace
}  // namespace kletka::authoring
