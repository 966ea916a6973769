// Tasks made from a teacher's choices, and taken apart again.

#include "verifier/authoring/task_draft.h"

#include <gtest/gtest.h>

#include <string>

#include "base/diagnostic.h"
#include "tests/authoring/judging.h"
#include "verifier/authoring/orientation.h"
#include "verifier/authoring/task_writer.h"
#include "verifier/task/library.h"
#include "verifier/task/reader.h"

namespace kletka::authoring {
namespace {

constexpr const char* kDraftCounter = "цел к = 1\nнц пока справа свободно\nвправо; к := к + 1\nкц\nвывод к\n";

Task madeOf(const TaskDraft& draft) { return taskFromDraft(draft, Language::Russian).drawn.task; }

std::string refusalOfDraft(const TaskDraft& draft) {
  try {
    madeOf(draft);
  } catch (const InputError& error) {
    EXPECT_EQ(error.diagnostic().span.line, 0);
    return error.diagnostic().message.text(Language::English);
  }
  return "";
}

TaskDraft countingDraft() {
  return {.kind = TaskDraft::Kind::Solved,
          .title = "Длина",
          .text = "Напечатайте \"длину\".",
          .solution = kDraftCounter,
          .drawings = {{"", Field::room(3, 1)}, {"длинный", Field::room(5, 1)}},
          .match = {.output = true},
          .rules = {.use = {Construct::While}}};
}

TEST(TaskDrafts, TheSolutionSetsTheGoalsAndTheRulesHold) {
  const Task task = madeOf(countingDraft());
  EXPECT_EQ(task.title, "Длина");
  EXPECT_EQ(task.text, "Напечатайте \"длину\".");
  EXPECT_EQ(judge(task, kDraftCounter).points, 2);
  EXPECT_EQ(judge(task, "вывод 3").points, 0);
  EXPECT_EQ(judge(task, "вправо; вправо\nесли справа стена то вывод 3 иначе вывод 5 все").points, 1);
}

TEST(TaskDrafts, TheAuditKnowsTheRules) {
  TaskDraft draft = countingDraft();
  EXPECT_FALSE(hasFault(taskFromDraft(draft, Language::Russian).findings));
  draft.rules.avoid = {Construct::Variable};
  EXPECT_TRUE(hasFault(taskFromDraft(draft, Language::Russian).findings));
  draft.rules.avoid = {Construct::Loop};
  EXPECT_EQ(refusalOfDraft(draft), "A task cannot both require a «нц пока» loop and rule out a loop.");
}

TEST(TaskDrafts, AnEmptyAnswerComesFromTheSolution) {
  TaskDraft draft{.kind = TaskDraft::Kind::Tests, .tests = {{"2", "4"}, {"21", " "}}};
  EXPECT_EQ(refusalOfDraft(draft), "Test 2 has no answer.");
  draft.solution = "цел а\nввод а\nвывод 2 * а";
  const Task task = madeOf(draft);
  EXPECT_EQ(task.tests.at(1).output, "42");
  EXPECT_EQ(judge(task, "цел а\nввод а\nвывод а * а").points, 1);
  draft.tests.clear();
  EXPECT_EQ(refusalOfDraft(draft), "A task may have from 1 to 200 tests.");
}

TEST(TaskDrafts, ATaskTakenApartIsMadeAgain) {
  const auto expectAgain = [](const Task& task, TaskDraft::Kind kind) {
    const TaskDraft draft = draftOfTask(task);
    EXPECT_EQ(draft.kind, kind) << task.title;
    EXPECT_EQ(writeTask(madeOf(draft), Language::Russian), writeTask(task, Language::Russian));
  };
  expectAgain(madeOf(countingDraft()), TaskDraft::Kind::Solved);
  const Task corridor = task::libraryTask("corridor");
  const Field drawn = task::labelledField(corridor.family->instantiate(corridor.family->example()));
  expectAgain(madeOf({.kind = TaskDraft::Kind::Fixed, .drawings = {{"", drawn}}}), TaskDraft::Kind::Fixed);
  expectAgain(task::libraryTask("sum-of-multiples"), TaskDraft::Kind::Tests);
  expectAgain(corridor, TaskDraft::Kind::Same);
  expectAgain(task::libraryTask("any-exit"), TaskDraft::Kind::Same);
}

TEST(TaskDrafts, AChosenFieldBecomesTheExample) {
  const std::string row =
      "unknown = [\"длина = 1..\"] # своё\n[field]\nwidth = \"длина\"\nheight = 1\nrobot = { x = 0, y = 0 }\n";
  const auto expectExample = [](const std::string& source) {
    const FieldId field = task::readTask(source, "").family->spread(3).back();
    std::string written = withExample(source, field, Language::Russian);
    EXPECT_NE(written, source);
    EXPECT_EQ(task::readTask(written, "").family->example(), field) << written;
    return written;
  };
  EXPECT_NE(expectExample(row).find("# своё"), std::string::npos);
  expectExample(row + "[example]\n\"длина\" = 4\n");
  for (const char* name : {"wall-gap", "any-exit", "highest-radiation"})
    expectExample(std::string(task::librarySource(name)));
}

TEST(TaskDrafts, AStatementTurnedTwiceHasOneKey) {
  Task task = task::libraryTask("corridor");
  task.text = "Paint the left cell.";
  for (const Orientation first : kOrientations) {
    for (const Orientation second : kOrientations) {
      for (const Orientation whole : kOrientations) {
        const auto agrees = [&](Side side) { return whole.apply(side) == second.apply(first.apply(side)); };
        if (!agrees(Side::Right) || !agrees(Side::Down)) continue;
        EXPECT_EQ(oriented(oriented(task, first), second).text, oriented(task, whole).text);
      }
    }
  }
}

}  // namespace
}  // namespace kletka::authoring
