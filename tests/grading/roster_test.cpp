#include "grading/intake/roster.h"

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
  const grading::Roster roster = grading::makeRoster(set, {tasks});
  EXPECT_EQ(roster.submissions.size() + roster.skipped.size(), paths.size());
  for (const grading::Submission& submission : roster.submissions) {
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
  EXPECT_EQ(rosterOf({"класс/" + encode("роботов.kum", Encoding::Cp1251)}), (Names{"роботов"}));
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

TEST(Roster, AFolderForEachPupilBeatsAnyFileName) {
  EXPECT_EQ(rosterOf({"c/Мельник Яна/исправленная.kum", "c/Мельник Яна/стена2.kum", "c/Ким/Робот один.kum",
                      "c/Цой/витрина.kum", "c/Пак/Стена.kum", "c/Пак/Угол.kum", "c/шульц/a1.kum", "c/шульц/лучше.kum",
                      "c/шульц/хуже.kum", "c/Черных/Стена - Вторая Попытка.kum"}),
            (Names{"Ким", "Мельник Яна", "Мельник Яна", "Пак", "Пак", "Цой", "Черных", "шульц", "шульц", "шульц"}));
  EXPECT_EQ(rosterOf({"c/Ким/старое.kum", "c/Ким/лучшее.kum", "c/Цой/стена.kum", "c/Цой/стена2.kum"}),
            (Names{"Ким", "Ким", "Цой", "Цой"}));
  EXPECT_EQ(rosterOf({"c/01/стена.kum", "c/02/стена.kum", "c/03/ход.kum"}), (Names{"01", "02", "03"}));
  EXPECT_EQ(rosterOf({"c/Роботов/старое.kum", "c/Роботов/лучшее.kum"}), (Names{"Роботов", "Роботов"}));
}

TEST(Roster, AFolderOfPupilsIsNotMergedAmongPupilsFolders) {
  EXPECT_EQ(rosterOf({"c/Роботов/1.kum", "c/Клеткин/1.kum", "c/Ходов/1.kum", "c/ещё/Ким.kum", "c/ещё/Цой.kum",
                      "c/поздно/Стенкин.kum"}),
            (Names{"Ким", "Клеткин", "Роботов", "Стенкин", "Ходов", "Цой"}));
  EXPECT_EQ(rosterOf({"c/pc1/Роботов.kum", "c/pc2/Ким.kum", "c/pc3/newfile.kum"}), (Names{"pc3", "Ким", "Роботов"}));
  EXPECT_EQ(rosterOf({"c/Лицей/9А/alpha.kum", "c/Лицей/9Б/beta.kum", "c/Гимназия/9А/gamma.kum"}),
            (Names{"alpha", "beta", "gamma"}));
  EXPECT_EQ(rosterOf({"Роботова/Ким.kum", "Роботова/Цой.kum"}), (Names{"Ким", "Цой"}));
}

TEST(Roster, NamesThatCouldBePupilsAreNeverMerged) {
  EXPECT_EQ(rosterOf({"c/Роботов/a.kum", "c/Клеткин/a.kum", "c/Ходов/a.kum", "c/Опоздали/Волков.kum",
                      "c/Опоздали/Мельник.kum", "c/С флешки/Бондарь.kum", "c/С флешки/Ким.kum", "c/Почта/Орлов.kum"}),
            (Names{"Бондарь", "Волков", "Ким", "Клеткин", "Мельник", "Орлов", "Роботов", "Ходов"}));
  EXPECT_EQ(rosterOf({"c/Роботов.kum", "c/Досдали/alpha.kum", "c/Досдали/beta.kum"}),
            (Names{"alpha", "beta", "Роботов"}));
  EXPECT_EQ(rosterOf({"c/Шульц - Вокруг Дома.kum", "c/Ким - Вокруг Дома.kum"}),
            (Names{"Ким - Вокруг Дома", "Шульц - Вокруг Дома"}));
  EXPECT_EQ(rosterOf({"c/Роботов/1.kum", "c/Мария Ивановна/Ким.kum", "c/Мария Ивановна/Цой.kum",
                      "c/Мария Ивановна/Ходов.kum"}),
            (Names{"Ким", "Роботов", "Ходов", "Цой"}));
  EXPECT_EQ(rosterOf({"9А Роботова/ким.kum", "9А Роботова/цой.kum"}), (Names{"ким", "цой"}));
  EXPECT_EQ(rosterOf({"c/Утро/Ким.kum", "c/Утро/Цой.kum", "c/Кружок/Ким.kum", "c/Кружок/Цой.kum"}),
            (Names{"Ким (Кружок)", "Ким (Утро)", "Цой (Кружок)", "Цой (Утро)"}));
  EXPECT_EQ(rosterOf({"Карантин/1.kum", "Карантин/2.kum"}), (Names{"1", "2"}));
  EXPECT_EQ(rosterOf({"c/12-09/Ким.kum", "c/12-09/Цой.kum", "c/19-09/Ким.kum", "c/19-09/Цой.kum"}),
            (Names{"Ким (12-09)", "Ким (19-09)", "Цой (12-09)", "Цой (19-09)"}));
}

TEST(Roster, OnePupilMaySpellTheNameInSeveralWays) {
  EXPECT_EQ(rosterOf({"c/hill/Клёткин Пётр.kum", "c/step/петр_клеткин.kum", "c/step/Клёткин Пётр - копия.kum"},
                     {{"hill"}, {"step"}}),
            (Names{"Клёткин Пётр:hill", "Клёткин Пётр:step", "Клёткин Пётр:step"}));
  EXPECT_EQ(rosterOf({"c/Роботов А.Б..kum", "c/Роботов Б.А..kum", "c/1-2.kum", "c/2-1.kum"}),
            (Names{"1-2", "2-1", "Роботов А.Б.", "Роботов Б.А."}));
}

TEST(Roster, MoodlesNumberTellsPupilsApartWithinADownload) {
  const grading::TaskNames tasks{{"hill"}, {"step"}};
  EXPECT_EQ(rosterOf({"m/alpha_1_assignsubmission_file_hill.kum", "m/alpha_1_assignsubmission_file_2.kum",
                      "m/alpha_2_assignsubmission_file_/step.kum", "m/Участник_3_assignsubmission_file_hill.kum"},
                     tasks),
            (Names{"alpha (1):hill", "alpha (1):step", "alpha (2):step", "Участник (3):hill"}));
  EXPECT_EQ(rosterOf({"m/9А-hill-71/alpha_1_assignsubmission_file_a.kum",
                      "m/9А-step-72/alpha_8_assignsubmission_file_/b.kum"},
                     tasks),
            (Names{"alpha:hill", "alpha:step"}));
}

TEST(Roster, ReadsGoogleFormsNames) {
  EXPECT_EQ(
      rosterOf({"f/newfile - Alpha Beta.kum", "f/стена - Alpha Beta(1).kum", "f/Роботов - Иван Роботов.kum",
                "f/Клеткин - вторая попытка.kum", "f/9А - Ходов.kum", "f/9Б - Ходов.kum"}),
      (Names{"Alpha Beta", "Alpha Beta", "Иван Роботов", "Клеткин - вторая попытка", "Ходов (9А)", "Ходов (9Б)"}));
  EXPECT_EQ(rosterOf({"f/hill - Alpha Beta.kum", "f/2 - Alpha Beta.kum"}, {{"hill"}, {"step"}}),
            (Names{"Alpha Beta:hill", "Alpha Beta:step"}));
}

TEST(Roster, APupilWhoHandsInNoProgramHasARow) {
  EXPECT_EQ(rosterOf({"c/Роботов.kum", "c/Роботов.fil", "c/Ким.fil", "c/Клеткин.xlsx", "c/ученик 3.md", "c/Цой/a.html",
                      "c/README.md", "c/поле.fil", "c/стена.fil", "c/Лестница.toml", "c/9А.html", "c/поля/1.fil"}),
            (Names{"Ким", "Клеткин", "Роботов", "ученик 3", "Цой"}));
  EXPECT_EQ(rosterOf({"c/Роботов/1.kum", "c/Ким/1.fil", "c/Клеткин/a.kurs.xml"}), (Names{"Ким", "Клеткин", "Роботов"}));
  EXPECT_EQ(rosterOf({"c/Ким/1.kum", "c/Цой/1.fil"}), (Names{"Ким", "Цой"}));
  EXPECT_EQ(rosterOf({"tasks/own.toml", "9А/1.kum", "9А/2.kum", "9А/3.fil"}), (Names{"1", "2", "3"}));
}

TEST(Roster, ANumberIsATasksPlaceInTheList) {
  const grading::TaskNames tasks{{"hill"}, {"step"}};
  EXPECT_EQ(rosterOf({"c/Ким/1.kum", "c/Ким/задача 2.kum", "c/Роботов_2.kum", "c/Цой 1.kum", "c/Задание 1/Пак.kum",
                      "c/Ходов/1 step.kum", "c/Яковлев/3.kum", "c/Яковлев/стена2.kum", "c/Яковлев/newfile (2).kum"},
                     tasks),
            (Names{"Ким:hill", "Ким:step", "Пак:hill", "Роботов:step", "Ходов:step", "Цой:hill", "Яковлев:?",
                   "Яковлев:?", "Яковлев:?"}));
  EXPECT_EQ(rosterOf({"c/Роботов/1.kum", "c/Ким/1.kum", "c/Ким/2.kum", "c/Ким/3.kum"}, tasks),
            (Names{"Ким:?", "Ким:hill", "Ким:step", "Роботов:hill"}));
  EXPECT_EQ(rosterOf({"c/1.kum", "c/2.kum", "c/3.kum"}, tasks), (Names{"1:?", "2:?", "3:?"}));
  EXPECT_EQ(rosterOf({"c/1/2.kum", "c/2/1.kum", "c/3/1.kum"}, tasks), (Names{"1:step", "2:hill", "3:hill"}));
}

TEST(Roster, OnePupilsFolderOfTasks) {
  EXPECT_EQ(rosterOf({"alpha/hill.kum", "alpha/step.kum"}, {{"hill"}, {"step"}}), (Names{"alpha:hill", "alpha:step"}));
}

}  // namespace
}  // namespace kletka::test
