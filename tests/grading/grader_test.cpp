#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/grading/fixtures.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

using grading::Row;
using grading::RowVerdict;

Row markOne(const std::string& bytes, const std::string& name = "p.kum") { return markWallGap({{name, bytes}}).at(0); }

std::string including(const std::string& name) { return "ВКЛЮЧИТЬ \"" + name + "\"\n"; }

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
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(rows[0].file, "c/ученик 1/a.kum");
  EXPECT_EQ(rows[0].points, 2);
  EXPECT_EQ(rows[1].verdict, RowVerdict::CompileError);
  EXPECT_EQ(rows[2].verdict, RowVerdict::CompileError);
}

TEST(Grader, AClassmatesFileCannotBeIncluded) {
  for (const std::string name :
       {"ученик 1.kum", "УЧЕНИК 1.KUM", "x/../ученик 1.kum", "ученик 1.bak", "Ким/1.kum", "newfile.kum"}) {
    const std::vector<Row> rows = markWallGap({{"c/ученик 1.kum", twoPointAnswer()},
                                               {"c/ученик 1.bak", twoPointAnswer()},
                                               {"c/Ким/1.kum", twoPointAnswer()},
                                               {"c/newfile.kum", twoPointAnswer()},
                                               {"c/ученик 2.kum", including(name)}});
    ASSERT_EQ(rows.size(), 4U) << name;
    EXPECT_EQ(rows[3].points, std::nullopt) << name;
    EXPECT_EQ(rows[3].details->errors.at(0).message.code(), "grade-foreign-file") << name;
  }
}

TEST(Grader, AHelperFileHasNoRow) {
  const std::vector<Files> classes{{{"c/ученик 1/a.kum", including("B.kum")},
                                    {"c/ученик 1/b.kum", including("c.kum")},
                                    {"c/ученик 1/c.kum", twoPointAnswer()}},
                                   {{"c/ученик 1.kum", including("lib.kum")}, {"c/lib.kum", twoPointAnswer()}},
                                   {{"c/ученик 1_7_assignsubmission_file_a.kum", including("b.kum")},
                                    {"c/ученик 1_7_assignsubmission_file_b.kum", twoPointAnswer()}}};
  for (const Files& files : classes) {
    const std::vector<Row> rows = markWallGap(files);
    ASSERT_EQ(rows.size(), 1U) << files.begin()->first;
    EXPECT_EQ(rows[0].pupil, "ученик 1");
    EXPECT_EQ(rows[0].points, 2);
  }
}

TEST(Grader, IncludingLosesNoAnswer) {
  EXPECT_EQ(markWallGap({{"ученик 1/a.kum", including("b.kum")}, {"ученик 1/b.kum", including("a.kum")}}).size(), 2U);
  const std::vector<Row> rows = markAll({{"ученик 1/1.kum", twoPointAnswer()}, {"ученик 1/2.kum", including("1.kum")}},
                                        {.tasks = {task::libraryTask("wall-gap"), task::libraryTask("hill")}});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].points, 2);
}

TEST(Grader, IncludedTextCountsTowardsTheLimit) {
  const auto markIncluding = [](int times) {
    std::string middle;
    for (int i = 0; i < times; ++i) middle += including("c.kum");
    return markWallGap({{"ученик 1/a.kum", including("b.kum") + including("b.kum") + twoPointAnswer()},
                        {"ученик 1/b.kum", middle},
                        {"ученик 1/c.kum", '|' + std::string(10'000, '-') + '\n'}})
        .at(0);
  };
  EXPECT_EQ(markIncluding(50).points, 2);
  EXPECT_EQ(markIncluding(53).reason.code(), "grade-includes-too-large");
}

TEST(Grader, AnUntouchedEditorIsNoAnswer) {
  for (const char* text :
       {"использовать Робот\nалг\nнач\n\nкон\n", "алг нач кон", "алг Моё решение | не успел\nнач\nкон", "| вправо"}) {
    const Row row = markOne(text);
    EXPECT_EQ(row.verdict, RowVerdict::NotAnswered) << text;
    EXPECT_EQ(row.points, 0) << text;
    EXPECT_FALSE(row.mistake || row.gist) << text;
  }
  EXPECT_EQ(markOne(robotProgram("вправо")).verdict, RowVerdict::Failed);
}

TEST(Grader, MarksTextTypedIntoMoodle) {
  const Row row = markOne(
      "<!DOCTYPE html><html><head><title>Ответ</title></head><body><p dir=\"ltr\">алг</p>\r\n"
      "<p>нач<br />\n&nbsp; <b>нц</b> пока 1 &lt; 2 и 1 < 2 и сверху&#160;стена<br>закрасить; "
      "вправо<!-- <p> --></p><pre>кц\nкон</pre></body></html>",
      "ученик 1_5_assignsubmission_onlinetext_/onlinetext.html");
  EXPECT_EQ(row.pupil, "ученик 1");
  EXPECT_EQ(row.details->program, "алг\nнач\n  нц пока 1 < 2 и 1 < 2 и сверху стена\nзакрасить; вправо\nкц\nкон\n");
  EXPECT_EQ(row.verdict, RowVerdict::Failed);
}

TEST(Grader, ListsEveryFileThatHasNoRow) {
  const grading::Grader grader(fileSetOf({{"c/ученик 1/a.kum", including("b.kum")},
                                          {"c/ученик 1/b.kum", twoPointAnswer()},
                                          {"c/ученик 1/b.fil", ""},
                                          {"c/ученик 2_5_assignsubmission_file_a.kum", ""},
                                          {"c/ученик 2_5_assignsubmission_onlinetext_onlinetext.html", "Здравствуйте!"},
                                          {"c/ученик 3_6_assignsubmission_onlinetext_onlinetext.html", "Не успел."},
                                          {"c/.git/HEAD", ""},
                                          {"c/.git/config", ""},
                                          {"c/Thumbs.db", ""},
                                          {"c/k.kurs.xml", ""}}),
                               {.tasks = {task::libraryTask("wall-gap")}});
  std::vector<std::string> skipped;
  for (const grading::SkippedFile& file : grader.skipped())
    skipped.push_back(std::string(file.reason.code()) + ' ' + file.file);
  EXPECT_EQ(grader.size(), 3U);
  EXPECT_EQ(skipped, (std::vector<std::string>{
                         "skipped-companion c/ученик 1/b.fil", "skipped-course-file c/k.kurs.xml",
                         "skipped-helper c/ученик 1/b.kum", "skipped-litter c/.git", "skipped-litter c/Thumbs.db",
                         "skipped-remark c/ученик 2_5_assignsubmission_onlinetext_onlinetext.html"}));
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

TEST(Grader, ACourseAmongTheFilesIsSkippedWhenTasksAreMarked) {
  Files files = smallCourse();
  files["Иванов.kum"] = twoPointAnswer();
  const grading::Grader grader(fileSetOf(files), {.tasks = {task::libraryTask("wall-gap")}});
  ASSERT_EQ(grader.size(), 1U);
  EXPECT_EQ(grader.mark(0).at(0).pupil, "Иванов");
  ASSERT_EQ(grader.skipped().size(), smallCourse().size());
  for (const grading::SkippedFile& file : grader.skipped()) EXPECT_EQ(file.reason.code(), "skipped-course-file");
}

TEST(Grader, AnAnswerWrittenInACopyOfATemplateIsMarked) {
  const std::string test = "алг цел @тестирование|@hidden\nнач|@hidden\nзнач := 10|@hidden\nкон|@hidden\n";
  const std::string course = "<KURS><T id='1'><PROGRAM>t/a.kum</PROGRAM></T></KURS>";
  const std::vector<grading::Row> rows = markWallGap({{"c/course/a.kurs.xml", course},
                                                      {"c/course/t/a.kum", robotProgram("") + test},
                                                      {"c/Ким/a.kurs.xml", course},
                                                      {"c/Ким/t/a.kum", twoPointAnswer() + test},
                                                      {"c/Петров/a.kum", twoPointAnswer()}});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].pupil, "Ким");
  EXPECT_EQ(rows[0].points, 2);
}

TEST(Grader, ACourseThatNobodyChoseCannotHideAClassmate) {
  const std::vector<grading::Row> rows =
      markWallGap({{"c/a.kurs.xml",
                    "<KURS><T id='1'><PROGRAM>Иванов.kum</PROGRAM></T><T id='2'><PROGRAM>a.kum</PROGRAM></T></KURS>"},
                   {"c/a.kum", smallCourse().at("course/templates/corner.kum")},
                   {"c/Иванов.kum", twoPointAnswer()},
                   {"c/Петров.kum", twoPointAnswer()}});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].pupil, "Иванов");
  EXPECT_EQ(rows[0].points, 2);
}

TEST(Grader, DetailsReplayTheFailure) {
  const Row row = markOne(zeroPointAnswer());
  ASSERT_TRUE(row.details && row.details->failure);
  Field field = row.details->failure->start;
  Sandbox host;
  const Outcome outcome = run(*compile(row.details->program).bytecode, field, host);
  EXPECT_EQ(outcome.crashSide, Side::Up);
  EXPECT_EQ(row.details->failure->end.crash, Side::Up);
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
