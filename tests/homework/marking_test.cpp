#include <gmock/gmock.h>

#include <string>

#include "base/encoding.h"
#include "base/random.h"
#include "grading/homework/packing.h"
#include "grading/report/paper.h"
#include "grading/report/report.h"
#include "tests/homework/round.h"
#include "tests/support/holds.h"
#include "verifier/json/results.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

using testing::ElementsAre;

std::string linkTo(const std::string& task, const std::string& program) {
  return "file:///kletka.html#v1=" + homework::pack(R"({"name":"Задача","program":)" + json::quoted(program) +
                                                    R"(,"task":{"name":")" + task + R"(","source":"edited"}})");
}

TEST(Marking, TakesFilesTextsLinksAndProgramsTogether) {
  const homework::Handout handout = handoutFor();
  const auto first = handIn(handout, "Ученик 1", {rightAnswer("wall-gap"), wrongAnswer()});
  EXPECT_EQ(first.fileName, "ученик 01 - ДЗ 1 - вариант 1.kletka");
  const std::string chat = "Здравствуйте!\n" + handIn(handout, "ученик 02", {"", rightAnswer("corridor", 2)}).message +
                           " спасибо\nученик 03: " + linkTo("wall-gap@180", rightAnswer("wall-gap", 3)) + "\n";
  const Marked marked = mark({{"9А/" + first.fileName, first.file},
                              {"9А/чат.txt", encode(chat, Encoding::Utf16Le)},
                              {"9А/ученик 04 corridor вариант 4.kum", rightAnswer("corridor", 4)}},
                             handout);
  EXPECT_THAT(marked.summary(), ElementsAre("ученик 01 wall-gap 2", "ученик 01 corridor 0", "ученик 02 corridor 2",
                                            "ученик 03 wall-gap 2", "ученик 04 corridor 2"));
  EXPECT_EQ(marked.rows.back().variant, 4);

  const std::string slips = report::writeSlips(*marked.grader, marked.rows, Language::Russian);
  EXPECT_EQ(countOf(slips, "class=\"slip\""), 4U);
  EXPECT_EQ(countOf(slips, "ученик 02"), 1U);
  EXPECT_EQ(countOf(slips, "<svg"), 1U);
}

TEST(Marking, AClaimedVariantIsNotTrusted) {
  const homework::Handout handout = handoutFor();
  const auto work = homework::writeHandIn(handout, {"ученик 01", 3}, {rightAnswer("wall-gap", 3)}, Language::Russian);
  const Marked marked = mark({{work.fileName, work.file}}, handout);
  ASSERT_THAT(marked.summary(), ElementsAre("ученик 01 wall-gap 0 ?"));
  EXPECT_TRUE(holds(marked.rows[0].reason.text(Language::Russian), "верно для варианта 3"));
}

TEST(Marking, WherePupilsChooseTheirVariantCounts) {
  const homework::Handout handout = handoutFor(homework::Deal::ByChoice);
  const auto work = handIn(handout, "ученик 01", {rightAnswer("wall-gap", 3)}, 3);
  const std::string nearlyRight = replaced(rightAnswer("wall-gap", 2), "нач\n", "нач\n вправо; закрасить; влево\n");
  const Marked marked =
      mark({{work.fileName, work.file},
            {"ученик 01 - corridor.kum", rightAnswer("corridor", 3)},
            {"вариант 2/ученик 11 - wall-gap.kum", rightAnswer("wall-gap", 2)},
            {"ученик 12 - wall-gap.kum", rightAnswer("wall-gap", 2)},
            {"ученик 13 - wall-gap.kum", replaced(nearlyRight, "вправо; закрасить; влево", "вверх; закрасить; вниз")}},
           handout);
  EXPECT_THAT(marked.summary(), ElementsAre("ученик 01 wall-gap 2", "ученик 01 corridor 2", "ученик 11 wall-gap 2",
                                            "ученик 12 wall-gap 0 ?", "ученик 13 wall-gap 0 ?"));
}

TEST(Marking, APlainFileForAnotherVariantGoesToTheTeacher) {
  for (const int set : {1, 2, 6}) {
    const Task task = homework::variantOf(task::libraryTask("wall-gap"), set).value_or(Task());
    const Marked marked =
        mark({{"a.kum", rightAnswer("wall-gap", 3)}, {"b.kum", wrongAnswer()}}, grading::Assignment{.tasks = {task}});
    EXPECT_TRUE(holds(report::jsonLine(marked.rows[0], Language::English),
                      R"("needs_review":true,"same_as":[],"right_for_variant":3)"));
    EXPECT_FALSE(marked.rows[1].needsHuman());
  }
}

TEST(Marking, ABadHandInCostsOneRowWithTheCause) {
  const homework::Handout handout = handoutFor();
  const auto of = [&](const char* pupil) { return handIn(handout, pupil, {wrongAnswer(), wrongAnswer()}); };
  const std::string cut = of("ученик 06").message;
  const Marked marked = mark(
      {{of("ученик 01").fileName, of("ученик 01").file.substr(0, 200)},
       {"b.kletka", replaced(of("ученик 02").file, "вверх", "вниз")},
       {"c.kletka", replaced(of("ученик 03").file, "\"format\": 1", "\"format\": 2")},
       {"d.kletka", handIn(handoutFor(homework::Deal::ByName, "ДЗ 2"), "ученик 04", {wrongAnswer()}).file},
       {"e.kletka", handIn(handout, "ученик 05", {"", "использовать Робот\nалг\nнач\n  \nкон\n"}).file},
       {"f.txt", cut.substr(0, cut.size() - 30) + "\n" + replaced(of("ученик 07").message, "kletka1:", "kletka2:") +
                     "\nученик 08: x#v1=eJw9\nученик 09: " + linkTo("hill", wrongAnswer()) + "\n" +
                     handIn(handout, "ученик 10", {wrongAnswer()}).message}},
      handout);
  EXPECT_THAT(marked.summary(), ElementsAre("ученик 01 - hand-in-damaged ?", "ученик 02 - hand-in-edited ?",
                                            "ученик 03 - hand-in-newer ?", "ученик 04 - hand-in-foreign ?",
                                            "ученик 05 - hand-in-empty ?", "ученик 06 - hand-in-damaged ?",
                                            "ученик 07 - hand-in-newer ?", "ученик 08 - hand-in-link-damaged ?",
                                            "ученик 09 - hand-in-other-tasks ?", "ученик 10 wall-gap 0"));
}

TEST(Marking, AClassmatesFileSentThroughMoodleIsTheSenders) {
  const homework::Handout handout = handoutFor();
  const std::string file = handIn(handout, "Петров Пётр", {wrongAnswer()}).file;
  const Marked marked = mark({{"Иванов Иван_11_assignsubmission_file_/a.kletka", file},
                              {"Пётр Петров_12_assignsubmission_file_/a.kletka", file}},
                             handout);
  EXPECT_THAT(marked.summary(), ElementsAre("Иванов Иван wall-gap 0 ?", "Пётр Петров wall-gap 0"));
}

TEST(Marking, ASharedFirstNameDoesNotHideAClassmatesFile) {
  const homework::Handout handout = homework::makeHandout({task::libraryTask("corridor")}, {.date = "2026-09-01"},
                                                          {"Петров Иван", "Петров Олег"}, Language::Russian);
  const auto isDoubted = [&](const std::string& sender, const std::string& signedAs) {
    const std::string file = handIn(handout, signedAs, {wrongAnswer()}).file;
    return mark({{sender + "_11_assignsubmission_file_/a.kletka", file}}, handout).rows.at(0).doubted;
  };
  EXPECT_TRUE(isDoubted("Сидоров Иван", "Петров Иван"));
  EXPECT_TRUE(isDoubted("Петров Олег", "Петров Иван"));
  EXPECT_TRUE(isDoubted("ученик 01", "ученик 02"));
  EXPECT_FALSE(isDoubted("Петров Иван", "Ваня Петров"));
  EXPECT_FALSE(isDoubted("Ким Олег", "Ким"));
}

TEST(Marking, APlainProgramInAChatIsNotLost) {
  const homework::Handout handout = handoutFor();
  const std::string message = "Вот алгоритм, начало:\n" + handIn(handout, "ученик 01", {wrongAnswer()}).message;
  EXPECT_EQ(mark({{"чат.txt", message}}, handout).rows.size(), 1U);
  EXPECT_THAT(mark({{"чат.txt", message + "\nПетров: " + wrongAnswer()}}, handout).summary(),
              ElementsAre("ученик 01 wall-gap 0", "чат #2 - hand-in-loose-program ?"));
}

TEST(Marking, TheTeachersOwnPagesAreNoPupils) {
  const homework::Handout handout = handoutFor(homework::Deal::ByName, "Робот Вася");
  const std::string page = R"(<script type="application/json" id="assignment">{}</script>)";
  const std::string paper = report::writeSlips({}, "", Language::Russian);
  const Marked marked = mark({{"Иванов Иван - corridor.kum", wrongAnswer()},
                              {"Робот Вася (1).html", page},
                              {"Цикл пока.html", page},
                              {"Цикл пока - для печати.html", paper},
                              {"Петров Пётр.html", page},
                              {"Сидоров Олег/Робот Вася.html", page}},
                             handout);
  EXPECT_THAT(marked.summary(), ElementsAre("Иванов Иван corridor 0", "Петров Пётр - hand-in-is-page ?",
                                            "Сидоров Олег - hand-in-is-page ?"));
  EXPECT_EQ(marked.grader->skipped().size(), 3U);
}

TEST(Marking, AProgramSavedFromThePupilsPageFindsItsTaskAndVariant) {
  EXPECT_THAT(mark({{"Иванов Иван - задача 2 - вариант 4.kum", rightAnswer("corridor", 4)}},
                   handoutFor(homework::Deal::ByChoice))
                  .summary(),
              ElementsAre("Иванов Иван corridor 2"));
}

TEST(Marking, EveryKindOfTaskGoesOutAndComesBack) {
  std::vector<Task> tasks;
  for (const char* name : {"many-gaps", "small-maze", "sum-until-zero", "turtle-star", "water-two", "hop-fence"}) {
    tasks.push_back(task::libraryTask(name));
  }
  const homework::Handout handout = homework::readHandout(homework::writeHandout(homework::makeHandout(
      tasks, {.date = "2026-09-01", .variants = 8, .deal = homework::Deal::ByChoice}, {}, Language::Russian)));
  std::vector<std::string> right;
  std::vector<std::string> wrong;
  for (const Task& task : tasks) {
    right.push_back(homework::variantOf(task, 6).value_or(task).solution);
    wrong.push_back(replaced(right.back(), "нач\n", "нач\nвыход\n"));
  }
  const Marked marked = mark({{"a.kletka", handIn(handout, "ученик 01", right, 6).file},
                              {"b.txt", handIn(handout, "ученик 02", wrong, 6).message}},
                             handout);
  ASSERT_EQ(marked.rows.size(), 2 * tasks.size());
  for (const grading::Row& row : marked.rows) {
    EXPECT_EQ(row.points, row.pupil == "ученик 01" ? 2 : 0) << row.task;
    EXPECT_FALSE(row.needsHuman()) << row.task;
  }
  EXPECT_EQ(countOf(report::writeSlips(*marked.grader, marked.rows, Language::Russian), "<svg"), tasks.size() - 1);
}

TEST(Marking, ALinkIsMarkedWithTheFilesThatItCarries) {
  const std::string lesson =
      R"({"task":{"name":"wall-gap"},"program":"ВКЛЮЧИТЬ \"всё.kum\"","files":{"x":1,"всё.kum":)" +
      json::quoted(rightAnswer("wall-gap")) + "}}";
  const Marked marked = mark({{"чат.txt", "ученик 01: x#v1=" + homework::pack(lesson)}}, handoutFor());
  EXPECT_THAT(marked.summary(), ElementsAre("ученик 01 wall-gap 2"));
}

TEST(HandIn, ALinkSurvivesWrappingAndWhatFollowsIt) {
  const std::string link = linkTo("wall-gap", wrongAnswer());
  std::string wrapped = replaced(link, "#v", "#v\n");
  for (std::size_t at = 40; at < wrapped.size(); at += 40) wrapped.insert(at, "\r\n> ");
  const std::string chat = "ученик 01: " + wrapped + "\nIvanov Ivan: " + link + ".\nученик 03: " + link.substr(0, 60) +
                           "\nученик 04: " + wrapped + " thanks\n";
  std::vector<std::string> found;
  for (const homework::Received& one : homework::findHandIns(chat)) {
    found.push_back(one.pupil + (!one.fault && one.answers.at(0).program == wrongAnswer() ? " whole" : " damaged"));
  }
  EXPECT_THAT(found, ElementsAre("ученик 01 whole", "Ivanov Ivan whole", "ученик 03 damaged", "ученик 04 whole"));
}

TEST(HandIn, ALinkSurvivesTheEscapingOfItsSigns) {
  const std::string link = linkTo("wall-gap", wrongAnswer());
  const std::string chat =
      "ученик 01: " + replaced(link, "#v1=", "#v1%3D") + "\nученик 02: " + replaced(link, "#v1=", "%23v1%3d") +
      "&from=mail\nученик 03, [01.09]\nfile:///a%20b/" + std::string(link).insert(link.size() - 20, "%0D%0A") + " 100%";
  std::vector<std::string> found;
  for (const homework::Received& one : homework::findHandIns(chat)) {
    if (!one.fault && one.answers.at(0).program == wrongAnswer()) found.push_back(one.pupil);
  }
  EXPECT_THAT(found, ElementsAre("ученик 01", "ученик 02", "ученик 03"));
}

TEST(HandIn, AMessageSurvivesQuotingAndNoDamageChangesItsPrograms) {
  const std::string program = "алг\nнач\n  | #v1=abc kletka1:x:end </script>\nкон\n";
  const auto work = handIn(handoutFor(), "../<ученик>", {program});
  EXPECT_EQ(work.fileName.find_first_of("/<>"), std::string::npos);
  std::string quoted = work.message;
  quoted.insert(quoted.size() - 50, "\n> ");
  for (const std::string& text : {quoted, work.file}) {
    const std::vector<homework::Received> found = homework::findHandIns(text);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].answers.at(0).program, program);
  }
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    std::string text = round % 2 == 0 ? work.file : work.message;
    text[random.below(text.size())] = static_cast<char>(random.below(128));
    const std::vector<homework::Received> found = homework::findHandIns(text, "a.kletka");
    ASSERT_FALSE(found.empty());
    EXPECT_TRUE(found[0].fault || (found[0].answers.at(0).program == program && found[0].pupil == "../<ученик>"));
  }
}

}  // namespace
}  // namespace kletka::test
