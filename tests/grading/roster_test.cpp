#include "checker/grading/roster.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/grading/fixtures.h"

namespace kletka::test {
namespace {

using Names = std::vector<std::string>;

/// The pupils in order; with several tasks each is followed by ":TASK", or by ":?".
Names rosterOf(const Names& paths, const grading::TaskNames& tasks = {{"wall-gap", "Стена с проходом"}}) {
  Files files;
  for (const std::string& path : paths) files[path] = "";
  const grading::FileSet set = fileSetOf(files);
  Names names;
  for (const grading::Submission& submission : grading::makeRoster(set, tasks, nullptr)) {
    names.push_back(submission.pupil);
    if (tasks.size() > 1) names.back() += ':' + (submission.task ? tasks[*submission.task].front() : "?");
  }
  return names;
}

TEST(Roster, FilesInOneFolderNameTheirPupils) {
  EXPECT_EQ(rosterOf({"9А/ученик 10.kum", "9А/ученик 9.TXT", "9А/alpha.kum.txt", "9А/7.kum", "9А/beta 15.1"}),
            (Names{"7", "alpha", "beta 15.1", "ученик 9", "ученик 10"}));
}

TEST(Roster, AFolderWithOneAnswerNamesItsPupil) {
  EXPECT_EQ(rosterOf({"c/alpha/newfile.kum", "c/beta/стена.kum", "c/3/newfile.kum", "c/gamma/src/main.kum"}).front(),
            "3");
  EXPECT_EQ(rosterOf({"c/alpha/newfile.kum", "c/beta/стена.kum", "c/delta.kum"}), (Names{"alpha", "beta", "delta"}));
  EXPECT_EQ(rosterOf({"alpha/newfile.kum"}), (Names{"alpha"}));
  EXPECT_EQ(rosterOf({"class/alpha.kum"}), (Names{"alpha"}));
}

TEST(Roster, AFolderOfAGroupDoesNot) {
  EXPECT_EQ(rosterOf({"c/9А/alpha.kum", "c/вариант 2/beta.kum", "c/утро/gamma.kum", "c/утро/delta.kum"}),
            (Names{"alpha", "beta", "delta", "gamma"}));
}

TEST(Roster, ASurnameWinsWhereverItStands) {
  EXPECT_EQ(rosterOf({"c/Роботов/старое.kum", "c/Роботов/лучшее.kum", "c/опоздавшие/Клеткина А.Б..kum"}),
            (Names{"Клеткина А.Б.", "Роботов", "Роботов"}));
}

TEST(Roster, FoldersAboveTheClassNameNobody) {
  EXPECT_EQ(rosterOf({"/home/Роботова/c/1.kum", "/home/Роботова/c/newfile.kum"}), (Names{"1", "newfile"}));
}

TEST(Roster, NamesakesAreToldApart) {
  EXPECT_EQ(rosterOf({"c/9А/ученик 01.kum", "c/9Б/ученик 01/newfile.kum", "c/9Б/ученик 02.kum"}),
            (Names{"ученик 01 (9А)", "ученик 01 (9Б)", "ученик 02"}));
}

TEST(Roster, ReadsMoodlesNames) {
  EXPECT_EQ(rosterOf({"m/alpha beta_17_assignsubmission_file_/Роботов.kum", "m/gamma_18_assignsubmission_file_1.kum",
                      "m/gamma_19_assignsubmission_file/newfile.kum",
                      "m/delta_20_assignsubmission_onlinetext_/onlinetext.html"}),
            (Names{"alpha beta", "delta", "gamma (18)", "gamma (19)"}));
}

TEST(Roster, DecodesNamesLeftInACodePage) {
  EXPECT_EQ(rosterOf({"класс/" + encode("ученик 01.kum", Encoding::Cp866)}), (Names{"ученик 01"}));
}

TEST(Roster, FieldsAndReportsAreNoAnswersButAPupilWithNothingElseStays) {
  EXPECT_EQ(rosterOf({"c/alpha.kum", "c/field.fil", "c/task.toml", "c/reports/old.html", "c/ученик 01/1.fil",
                      "c/ученик 01/2.fil", "c/ученик 02/1.fil", "c/ученик 02/1.kum", "c/beta.jpg"}),
            (Names{"alpha", "beta", "ученик 01", "ученик 02"}));
}

TEST(Roster, MatchesTasksByFolderFileOrTitle) {
  const grading::TaskNames tasks{{"wall", "Стена"}, {"wall-gap", "Стена с проходом"}};
  EXPECT_EQ(rosterOf({"c/wall/alpha.kum", "c/alpha/Wall_Gap.kum", "c/beta - стена с проходом.kum", "c/wall.beta.kum",
                      "c/gamma/wall/newfile.kum", "c/gamma/wallpaper.kum"},
                     tasks),
            (Names{"alpha:wall", "alpha:wall-gap", "beta:wall", "beta:wall-gap", "gamma:?", "gamma:wall"}));
}

TEST(Roster, DoesNotGuessBetweenTasks) {
  EXPECT_EQ(rosterOf({"c/hill step.kum", "c/alpha.kum"}, {{"hill"}, {"step"}}), (Names{"alpha:?", "hill step:?"}));
}

TEST(Roster, APupilsNumberIsNotATasks) {
  EXPECT_EQ(rosterOf({"c/ученик 1.kum", "c/ученик 1 2.kum", "c/alpha/задача1.kum"}, {{"1"}, {"2"}}),
            (Names{"alpha:1", "ученик 1:?", "ученик 1:2"}));
}

TEST(Roster, OnePupilsFolderOfTasks) {
  EXPECT_EQ(rosterOf({"alpha/hill.kum", "alpha/step.kum"}, {{"hill"}, {"step"}}), (Names{"alpha:hill", "alpha:step"}));
}

}  // namespace
}  // namespace kletka::test
