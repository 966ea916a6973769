#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "grading/league/contest.h"
#include "grading/league/league_report.h"
#include "grading/league/maze_files.h"
#include "tests/support/scratch_folder.h"
#include "world/files/field_file.h"

namespace kletka::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using MazeFiles = std::map<std::string, std::string>;

// Of 3 by 2 cells.
constexpr const char* kFive = "4 5\n@@@@@\n@   @\n@ @ @\n@@@@@\n";
constexpr const char* kThree = "@@@@@\n@   @\n@   @\n@@@@@\n";
constexpr const char* kOtherThree = "@@@@@\n@ @ @\n@   @\n@@@@@\n";
constexpr const char* kShut = "@@@@@\n@ @ @\n@ @ @\n@@@@@\n";

grading::FileSet mazeSetOf(const MazeFiles& files) {
  std::vector<grading::InputFile> inputs;
  for (const auto& [path, bytes] : files) inputs.push_back(grading::fileInMemory(path, bytes));
  return grading::FileSet(std::move(inputs));
}

/// The titles, and under each "PLACE PUPIL MOVES NOTE".
std::vector<std::string> linesOf(const league::Contest& contest) {
  std::vector<std::string> lines;
  for (const league::Section& section : contest.table()) {
    lines.push_back(section.title.text(Language::English));
    for (const league::Entry& entry : section.entries) {
      lines.push_back(std::to_string(entry.place) + '|' + entry.pupil + '|' + entry.movesText() + '|' +
                      entry.note(Language::English));
    }
  }
  return lines;
}

std::vector<std::string> tableOf(const MazeFiles& files, league::Rules rules = {}) {
  league::Contest contest(mazeSetOf(files), rules);
  while (!contest.isOver()) contest.advance();
  return linesOf(contest);
}

TEST(League, RanksWithinOneSizeAndSharesTies) {
  EXPECT_THAT(tableOf({{"9А/Ким.txt", kThree},
                       {"9А/Ли.txt", kOtherThree},
                       {"9А/Иванов лабиринт.txt", kFive},
                       {"9А/Цой.txt", "@@@@@@@@@\n@       @\n@@@@@@@@@\n"}}),
              ElementsAre("Mazes of blocks, 3 × 2", "1|Иванов|5|", "2|Ким|3|", "2|Ли|3|", "Mazes of blocks, 7 × 1",
                          "1|Цой|6|"));
}

TEST(League, APupilHasOnePlace) {
  EXPECT_THAT(tableOf({{"9А/Иванов/1.txt", kThree}, {"9А/Иванов/2.txt", kFive}, {"9А/Петров/1.txt", kOtherThree}}),
              ElementsAre("Mazes of blocks, 3 × 2", "1|Иванов|5|", "0|Иванов|3|Another maze of this pupil's counts.",
                          "2|Петров|3|"));
}

TEST(League, ThinWallsAndAMovedStartCompeteApart) {
  EXPECT_THAT(tableOf({{"a.txt", kFive}, {"b.fil", "3 2\n1 0\n"}, {"c.fil", "3 2\n0 0\n0 1 2 0 0 0\n"}}),
              ElementsAre("Fields with thin walls, or their own start or finish, 3 × 2", "1|c|5|", "2|b|2|",
                          "Mazes of blocks, 3 × 2", "1|a|5|"));
}

TEST(League, TheSameMazeIsFlaggedInAnyFormat) {
  EXPECT_THAT(
      tableOf({{"a.txt", kFive}, {"b.fil", writeFil(readField(kFive))}, {"c.txt", "#####\n#...#\n#.#.#\n#####"}}),
      ElementsAre(testing::_, "1|a|5|The same maze: b, c.", "1|b|5|The same maze: a, c.",
                  "1|c|5|The same maze: a, b."));
}

TEST(League, AChangeThatTheBugNeverSeesHidesNoCopy) {
  const std::string maze = "@@@@@@@\n@   @X@\n@ @  @@\n@  @  @\n@  @@ @\n@   @ @\n@@@@@@@\n";
  const auto filled = [&maze](char corner) { return std::string(maze).replace(maze.find('X'), 1, 1, corner); };
  EXPECT_THAT(tableOf({{"a.txt", filled(' ')}, {"b.txt", filled('@')}}).at(1), HasSubstr("The same maze: b."));
}

TEST(League, NobodyIsLost) {
  EXPECT_THAT(tableOf({{"a.txt", kShut},
                       {"b.txt", "@@@@@\n@ @\n@@@@@\n"},
                       {"c.jpg", ""},
                       {"d.kum", "алг нач кон"},
                       {"e.fil", "4096 4096\n0 0\n"},
                       {"f.txt", "1 3\n4 4 4\n"},
                       {"g.zip", "PK"},
                       {"h.txt", ""}}),
              ElementsAre("Not ranked", "0|a||The exit cannot be reached.", HasSubstr("0|b||Line 2: "),
                          HasSubstr("a picture"), HasSubstr("a program"), HasSubstr("too large"), HasSubstr("entrance"),
                          HasSubstr("archive"), HasSubstr("empty")));
}

TEST(League, AMazeThatOutlastsTheMovesComesFirst) {
  EXPECT_THAT(tableOf({{"a.txt", kThree}, {"b.txt", kFive}}, {.maxMoves = 3}),
              ElementsAre(testing::_, HasSubstr("1|b|> 3|"), "2|a|3|"));
}

TEST(League, AStoppedContestListsWhatIsLeft) {
  league::Contest contest(mazeSetOf({{"a.txt", kThree}, {"b.txt", kFive}}), {});
  contest.advance();
  EXPECT_THAT(linesOf(contest),
              ElementsAre(testing::_, "1|a|3|", "Not ranked", HasSubstr("0|b||Counting was stopped")));
}

TEST(League, NamesStayText) {
  league::Contest contest(mazeSetOf({{"=<b>.txt", kFive}, {"Ким.txt", kFive}}), {});
  while (!contest.isOver()) contest.advance();
  EXPECT_THAT(league::writeReport(contest, report::Format::Csv, "", Language::English), HasSubstr(";1;'=<b>;5;"));
  EXPECT_THAT(
      league::writeReport(contest, report::Format::Html, "<i>", Language::English),
      testing::AllOf(HasSubstr("=&lt;b&gt;"), Not(HasSubstr("=<b>")), Not(HasSubstr("<i>")), HasSubstr("<svg")));
}

TEST(League, TellsMazesFromAClassOfPrograms) {
  using enum league::Contents;
  const auto contents = [](const MazeFiles& files) { return league::contentsOf(mazeSetOf(files)); };
  const std::string fil = "3 2\n0 0\n";
  EXPECT_EQ(contents({{"a.txt", kFive}, {"b.txt", kThree}, {"c.kum", "алг"}}), Mazes);
  EXPECT_EQ(contents({{"a.fil", fil}, {"b.fil", fil}}), Mazes);
  EXPECT_EQ(contents({{"a.fil", fil}, {"b.fil", fil}, {"c.txt", "алг"}}), Programs);
  EXPECT_EQ(contents({{"a.fil", fil}, {"b.fil", fil}, {"c.kurs.xml", ""}}), Programs);
  EXPECT_EQ(contents({{"a.txt", kFive}, {"a.kum", "алг"}}), Programs);
  EXPECT_EQ(contents({{"a.fil", fil}, {"b.jpg", ""}}), Unclear);
  EXPECT_EQ(contents({{"a.txt", "Мой лабиринт\n@@@@@\n@   @\n@@@@@\n"}}), Unclear);
}

class LeagueCommand : public testing::Test {
 protected:
  LeagueCommand() {
    folder.write("c/Ким.txt", kFive);
    folder.write("c/Цой.txt", kShut);
  }

  ScratchFolder folder;
};

TEST_F(LeagueCommand, PrintsATableAndWritesReports) {
  const std::vector<std::string> arguments{"walk", "bug", "c", "--lang", "en", "--report", "c/r.csv"};
  const Finished run = folder.kletka(arguments);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out,
            "Mazes of blocks, 3 × 2:\nPlace  Pupil  Moves\n    1  Ким        5\n\n"
            "Not ranked:\nЦой  The exit cannot be reached. (c/Цой.txt)\nReport: c/r.csv\n");
  EXPECT_EQ(folder.kletka(arguments).out, run.out) << "its own report was taken for a maze";
  EXPECT_EQ(
      folder.kletka({"walk", "bug", "c/Ким.txt", "c/Цой.txt", "--json", "--lang", "en"}).out,
      R"({"pupil":"Ким","file":"c/Ким.txt","place":1,"status":"ok","moves":5,"kind":"blocks","width":3,"height":2,)"
      R"("same_as":[],"reason":null})"
      "\n"
      R"({"pupil":"Цой","file":"c/Цой.txt","place":null,"status":"no_exit","moves":-1,"kind":"blocks","width":3,)"
      R"("height":2,"same_as":[],"reason":"The exit cannot be reached."})"
      "\n");
}

TEST_F(LeagueCommand, SaysWhenTheMovesRanOut) {
  const Finished run = folder.kletka({"walk", "bug", "c", "--max-steps", "4"});
  EXPECT_EQ(run.status, 4);
  EXPECT_THAT(run.err, HasSubstr("--max-steps"));
}

TEST_F(LeagueCommand, RefusesWrongUsage) {
  folder.write("empty/r.csv", "");
  const std::vector<std::vector<std::string>> wrong{{"walk", "right", "c"},
                                                    {"walk", "bug", "empty"},
                                                    {"walk", "bug", "c", "--picture", "p.svg"},
                                                    {"walk", "bug", "c", "--report", "r.xlsx"}};
  for (const std::vector<std::string>& arguments : wrong) {
    const Finished run = folder.kletka(arguments);
    EXPECT_EQ(run.status, 2) << arguments.back();
    EXPECT_EQ(run.out, "") << arguments.back();
  }
}

}  // namespace
}  // namespace kletka::test
