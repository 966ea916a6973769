#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "checker/task/library.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/grading/fixtures.h"

namespace kletka::test {
namespace {

using grading::Row;
using grading::RowVerdict;

Row markOne(const std::string& bytes, const std::string& name = "p.kum") { return markWallGap({{name, bytes}}).at(0); }

std::string mistakeIn(const std::string& program) {
  const Row row = markOne(program);
  return row.mistake ? std::string(row.mistake->code()) : "none";
}

TEST(Grader, GivesTheExamsPoints) {
  const std::vector<Row> rows =
      markWallGap({{"a.kum", twoPointAnswer()}, {"b.kum", onePointAnswer()}, {"c.kum", zeroPointAnswer()}});
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0].verdict, RowVerdict::Proved);
  EXPECT_EQ(rows[0].points, 2);
  EXPECT_EQ(rows[1].points, 1);
  EXPECT_EQ(rows[2].points, 0);
  EXPECT_EQ(rows[2].line, 4);
  for (const Row& row : rows) {
    EXPECT_EQ(row.task, "wall-gap");
    EXPECT_EQ(row.maxPoints, 2);
    EXPECT_FALSE(row.needsHuman());
  }
}

TEST(Grader, RepairsSlipsUnlessStrict) {
  std::string sloppy = twoPointAnswer();
  sloppy.replace(sloppy.find("вправо"), std::string("вправо").size(), "в право");
  const Files files{{"p.txt", encode(sloppy, Encoding::Cp1251)}};
  const Row repaired = markWallGap(files).at(0);
  EXPECT_EQ(repaired.points, 2);
  EXPECT_EQ(repaired.repairs, 1);
  EXPECT_EQ(markAll(files, {.tasks = {task::libraryTask("wall-gap")}, .strict = true}).at(0).verdict,
            RowVerdict::CompileError);
}

TEST(Grader, WhatNeedsAHumanGetsNoPoints) {
  const std::string png("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
  for (const Row& row : {markOne(robotProgram("нц пока сверху стена\nзакрасить\nвправо\nвниз")), markOne(png),
                         markOne(png, "p.jpg"), markOne("PK", "p.zip"), markOne(workbookOf({}), "p.work.xml")}) {
    EXPECT_TRUE(row.needsHuman()) << row.file;
    EXPECT_EQ(row.points, std::nullopt) << row.file;
  }
}

TEST(Grader, AnEmptyFileIsListedForAHuman) {
  const Row row = markOne(" \r\n");
  EXPECT_EQ(row.verdict, RowVerdict::NotAnswered);
  EXPECT_EQ(row.points, 0);
  EXPECT_TRUE(row.needsHuman());
}

TEST(Grader, ProgramSizeLimit) {
  std::string program = twoPointAnswer() + '|';
  program.resize(grading::kMaxSubmissionBytes, '-');
  EXPECT_EQ(markOne(program).points, 2);
  EXPECT_EQ(markOne(program + '-').reason.code(), "grade-file-too-large");
}

TEST(Grader, RunawayProgramsCostOneRowEach) {
  const std::vector<Row> rows = markWallGap({
      {"1.kum", robotProgram("нц пока да\nкц")},
      {"2.kum", robotProgram("лит с = \"xx\"\nнц пока да\nс := с + с\nкц")},
      {"3.kum", robotProgram("вещтаб т[1:30000, 1:30000]")},
      {"4.kum", robotProgram("нц пока irand(1, 2) > 0\nвывод \"" + std::string(1000, 'x') + "\"\nждать(60000)\nкц")},
      {"5.kum", twoPointAnswer()},
  });
  ASSERT_EQ(rows.size(), 5U);
  EXPECT_EQ(rows[0].points, 0);
  for (const Row& row : {rows[1], rows[2], rows[3]}) EXPECT_EQ(row.verdict, RowVerdict::Undecided) << row.file;
  EXPECT_EQ(rows[4].points, 2);
}

TEST(Grader, AProgramNamesFilesOnlyInItsOwnFolder) {
  const std::vector<Row> rows = markWallGap({{"c/ученик 1/lib/x.kum", twoPointAnswer()},
                                             {"c/ученик 1/a.kum", "ВКЛЮЧИТЬ \"lib/x.kum\"\n"},
                                             {"c/ученик 2/a.kum", "ВКЛЮЧИТЬ \"../ученик 1/lib/x.kum\"\n"},
                                             {"c/ученик 3/a.kum", "ВКЛЮЧИТЬ \"c/ученик 1/lib/x.kum\"\n"}});
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_EQ(rows[0].file, "c/ученик 1/a.kum");
  EXPECT_EQ(rows[0].points, 2);
  EXPECT_EQ(rows[2].verdict, RowVerdict::CompileError);
  EXPECT_EQ(rows[3].verdict, RowVerdict::CompileError);
}

TEST(Grader, MarksEachFileByItsOwnTask) {
  const Task hill = task::libraryTask("hill");
  const std::vector<Row> rows =
      markAll({{"a/hill.kum", hill.solution}, {"a/wall-gap.kum", twoPointAnswer()}, {"b/what.kum", twoPointAnswer()}},
              {.tasks = {task::libraryTask("wall-gap"), hill}});
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0].task, "wall-gap");
  EXPECT_EQ(rows[0].points, 2);
  EXPECT_EQ(rows[1].task, "hill");
  EXPECT_EQ(rows[1].points, 2);
  EXPECT_EQ(rows[2].verdict, RowVerdict::Unmatched);
  EXPECT_EQ(rows[2].points, std::nullopt);
}

TEST(Grader, RefusesASenselessAssignment) {
  const Task hill = task::libraryTask("hill");
  EXPECT_THROW(markAll({{"a.kum", ""}}, {}), InputError);
  EXPECT_THROW(markAll({{"a.kum", ""}}, {.tasks = {hill, hill}}), InputError);
  EXPECT_THROW(markAll({{"a.fil", ""}}, {.tasks = {hill}}), InputError);
}

TEST(Grader, GivesARowForWhatTheCallerCouldNotMark) {
  const grading::Grader grader(fileSetOf({{"a.kum", ""}}), {.tasks = {task::libraryTask("hill")}});
  const Row row = grader.giveUp(0, markOne("").reason);
  EXPECT_EQ(row.pupil, "a");
  EXPECT_EQ(row.task, "hill");
  EXPECT_TRUE(row.needsHuman());
}

TEST(Grader, EvidenceReplaysTheFailure) {
  const Row row = markOne(zeroPointAnswer());
  ASSERT_TRUE(row.evidence && row.evidence->failure);
  Field field = row.evidence->failure->start;
  Sandbox host;
  const Outcome outcome = run(*compile(row.evidence->program).bytecode, field, host);
  EXPECT_EQ(outcome.crashSide, Side::Up);
  EXPECT_EQ(row.evidence->failure->end.crash, Side::Up);
}

TEST(Grader, NamesTheKindOfMistake) {
  const std::string gap = "нц пока сверху свободно; вправо; кц\n";
  const std::string wall = "нц пока сверху стена; закрасить; вправо; кц\n";
  const std::string shifted = "нц пока сверху стена; вправо; закрасить; кц\n";
  EXPECT_EQ(mistakeIn(twoPointAnswer()), "none");
  EXPECT_EQ(mistakeIn(onePointAnswer()), "mistake-extra-paint");
  EXPECT_EQ(mistakeIn(robotProgram("закрасить; вправо | здесь стена")), "mistake-blind");
  EXPECT_EQ(mistakeIn(robotProgram(wall)), "mistake-missed-paint");
  EXPECT_EQ(mistakeIn(robotProgram(wall + gap + "вправо\n" + wall)), "mistake-one-cell-short");
  EXPECT_EQ(mistakeIn(robotProgram(shifted + gap + shifted)), "mistake-shifted-paint");
  EXPECT_EQ(mistakeIn(robotProgram(wall + gap + "вверх")), "mistake-crash");
  EXPECT_EQ(mistakeIn(robotProgram(wall + gap + wall + gap)), "mistake-endless");
  EXPECT_EQ(mistakeIn(robotProgram("утв сверху свободно")), "mistake-run-time");
}

}  // namespace
}  // namespace kletka::test
