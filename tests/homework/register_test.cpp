#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "grading/register/editing.h"
#include "grading/register/slips.h"
#include "grading/register/totals.h"
#include "tests/homework/round.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

class Term : public testing::Test {
 protected:
  /// The register goes through its file each time.
  homework::Recorded receive(const std::string& pupil, const std::vector<std::string>& programs,
                             const std::string& day = "2026-09-02") {
    const Marked marked = mark({{"a.kletka", handIn(handout, pupil, programs, 1).file}}, handout);
    homework::Recorded recorded = homework::record(book, *marked.grader, marked.rows, {"", day});
    book = homework::readRegister(homework::writeRegister(book));
    return recorded;
  }

  homework::Total total(const std::string& pupil) const { return homework::totalOf(book, book.sheets.at(0), pupil); }

  const homework::Handout handout = handoutFor(homework::Deal::ByChoice);
  const std::string right = rightAnswer("wall-gap");
  homework::Register book;
};

TEST_F(Term, ShowsWhoHandedInNothing) {
  receive("ученик 01", {right, rightAnswer("corridor")});
  receive("ученик 02", {right});
  EXPECT_EQ(book.classList().size(), 4U);
  EXPECT_EQ(total("ученик 01").mark, 5);
  EXPECT_EQ(total("ученик 02").mark, 3);
  EXPECT_FALSE(total("ученик 03").handedIn);
  EXPECT_EQ(total("ученик 03").mark, std::nullopt);
  homework::setScale(book, "ДЗ 1", homework::Scale{20, 50, 90});
  EXPECT_EQ(total("ученик 02").mark, 4);
  EXPECT_EQ(causeOfRefusal([&] { homework::setScale(book, {50, 50, 90}); }), "register-bad-scale");
}

TEST_F(Term, KeepsEveryAttemptAndCountsTheBest) {
  receive("ученик 01", {right});
  homework::describeSheet(book, "1", "", "2026-09-01", "2026-09-05");
  EXPECT_EQ(receive("ученик 01", {right}, "2026-09-09").known, 1U);
  EXPECT_FALSE(total("ученик 01").late);
  EXPECT_EQ(receive("ученик 01", {wrongAnswer()}, "2026-09-09").notes.at(0).code(), "register-repeated");
  EXPECT_TRUE(total("ученик 01").late);
  EXPECT_EQ(total("ученик 01").points, 2);
  EXPECT_EQ(total("ученик 01").cells[0].work->attempts.size(), 2U);
}

TEST_F(Term, TheTeachersMarkOutlastsRemarkingAndLaterWorkIsFlagged) {
  receive("ученик 01", {wrongAnswer()});
  homework::setPoints(book, {"1", "ученик 01", "wall-gap"}, 1, "<i>старался");
  receive("ученик 01", {wrongAnswer()});
  EXPECT_EQ(total("ученик 01").points, 1);
  EXPECT_EQ(total("ученик 01").waiting, 0U);
  EXPECT_TRUE(holds(homework::slipsOf(book, book.sheets[0], Language::Russian), "&lt;i&gt;старался"));

  EXPECT_EQ(receive("ученик 01", {right}).notes.at(0).code(), "register-after-mark");
  EXPECT_EQ(total("ученик 01").points, 1);
  EXPECT_EQ(total("ученик 01").mark, std::nullopt);
  homework::setPoints(book, {"1", "ученик 01", "1"}, std::nullopt, "");
  EXPECT_EQ(total("ученик 01").points, 2);

  homework::setMark(book, {"1", "ученик 01"}, 4, "");
  receive("ученик 01", {right, rightAnswer("corridor")});
  EXPECT_EQ(total("ученик 01").mark, 4);
  EXPECT_EQ(total("ученик 01").waiting, 1U);
  EXPECT_EQ(causeOfRefusal([&] { homework::setPoints(book, {"1", "ученик 01", "1"}, 3, ""); }), "register-bad-points");
}

TEST_F(Term, GivesNoMarkWhileSomethingWaits) {
  receive("ученик 01", {"алг\nнач\nнц пока\nкон"});
  EXPECT_EQ(total("ученик 01").mark, std::nullopt);
  homework::amend(book, {"1", "ученик 01", "wall-gap"}, right, "2026-09-03");
  EXPECT_EQ(total("ученик 01").mark, 3);

  receive("ученик 02", {});
  EXPECT_EQ(total("ученик 02").waiting, 1U);
  homework::setPoints(book, {"1", "ученик 02"}, std::nullopt, "");
  EXPECT_EQ(total("ученик 02").mark, 2);
}

TEST_F(Term, AMendingCanBeTakenBack) {
  receive("ученик 01", {"алг\nнач\nнц пока\nкон"});
  homework::amend(book, {"1", "ученик 01", "1"}, right, "2026-09-03");
  homework::dropAmendments(book, {"1", "ученик 01", "1"});
  EXPECT_EQ(total("ученик 01").points, 0);
  EXPECT_EQ(total("ученик 01").waiting, 1U);
}

TEST_F(Term, AnotherAssignmentsWorkInTheSameFolderSpoilsNoMark) {
  const homework::Handout other = handoutFor(homework::Deal::ByChoice, "ДЗ 2");
  const Marked marked = mark({{"a.kletka", handIn(handout, "ученик 01", {right}, 1).file},
                              {"b.kletka", handIn(other, "ученик 01", {right}, 1).file},
                              {"c.kletka", handIn(other, "ученик 02", {right}, 1).file}},
                             handout);
  homework::keepHandout(book, handout);
  homework::Register unaware = book;
  homework::record(unaware, *marked.grader, marked.rows, {"", "2026-09-02"});
  EXPECT_EQ(homework::totalOf(unaware, unaware.sheets.at(0), "ученик 02").waiting, 1U);

  homework::keepHandout(book, other);
  const homework::Recorded recorded = homework::record(book, *marked.grader, marked.rows, {"", "2026-09-02"});
  ASSERT_EQ(recorded.notes.size(), 1U);
  EXPECT_EQ(recorded.notes[0].code(), "register-other-assignment");
  EXPECT_EQ(total("ученик 01").mark, 3);
  EXPECT_FALSE(total("ученик 02").handedIn);
}

TEST_F(Term, ANameOffTheListHasItsOwnLineUntilItIsMerged) {
  receive("ученик 01", {wrongAnswer()});
  EXPECT_EQ(receive("учиник 01", {right}).notes.at(0).code(), "register-not-listed");
  EXPECT_EQ(book.pupils.size(), 5U);
  homework::renamePupil(book, "учиник 01", "ученик 01");
  EXPECT_EQ(receive("учиник 01", {right}).added, 0U);
  EXPECT_EQ(book.pupils.size(), 4U);
  EXPECT_EQ(total("ученик 01").points, 2);

  homework::moveWork(book, "1", "ученик 01", "учиник 01", "ученик 02");
  EXPECT_EQ(receive("учиник 01", {right}).added, 0U);
  EXPECT_EQ(total("ученик 01").points, 0);
  EXPECT_EQ(total("ученик 02").points, 2);

  homework::setClassList(book, {"ученик 03", "Ученик 01"});
  ASSERT_EQ(book.pupils.size(), 3U);
  EXPECT_FALSE(book.pupils[2].listed);
  EXPECT_EQ(total("ученик 02").points, 2);
  EXPECT_TRUE(total("Ученик 01").handedIn);
}

TEST_F(Term, ADamagedFileIsRefused) {
  receive("ученик 01", {right});
  const std::string text = homework::writeRegister(book);
  const auto reading = [](const std::string& bytes) { return causeOfRefusal([&] { homework::readRegister(bytes); }); };
  EXPECT_EQ(reading(text.substr(0, text.size() - 9)), "register-damaged");
  EXPECT_EQ(reading(replaced(text, R"("pupil":"ученик 01")", R"("pupil":"никто")")), "register-damaged");
  EXPECT_EQ(reading(replaced(text, R"("points":2)", R"("points":1e99)")), "register-damaged");
  EXPECT_EQ(reading(replaced(text, R"("format":1)", R"("format":2)")), "register-newer");
  EXPECT_EQ(reading(homework::writeHandout(handout)), "register-damaged");
}

TEST(RegisterCommands, KeepATerm) {
  const ScratchFolder folder;
  const auto run = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--lang", "en"});
    const Finished finished = folder.kletka(arguments);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  };
  const std::string book = "9a.kletka-register";
  const homework::Handout handout = handoutFor();
  folder.write("dz.json", homework::writeHandout(handout));
  folder.write("names.txt", "ученик 01\n007\n01.09\n=1+1\n");
  folder.write("in/a.kletka", handIn(handout, "ученик 01", {rightAnswer("wall-gap")}).file);
  folder.write("late/a.kletka", handIn(handout, "ученик 01", {"", rightAnswer("corridor")}).file);
  run({"register", "class", book, "--list", "names.txt", "--scale", "50,70,90"});
  run({"grade", "in", "--assignment", "dz.json", "--register", book, "--slips", "slips.html", "--date", "2026-09-02"});
  run({"register", "assignment", book, "--assignment", "1", "--due", "2026-09-05"});
  run({"grade", "late", "--register", book, "--date", "2026-09-06"});
  run({"register", "mark", book, "--assignment", "ДЗ 1", "--pupil", "007", "--mark", "3", "--note", "01.09"});
  EXPECT_TRUE(holds(run({"register", "show", book, "--assignment", "1"}), "Late: ученик 01."));
  EXPECT_TRUE(holds(folder.read("slips.html"), "points: 2 of 4"));

  const std::string before = folder.read(book);
  EXPECT_EQ(folder.kletka({"register", "class", book, "--title", "x", "--scale", "9,8,7"}).status, 2);
  EXPECT_EQ(folder.read(book), before);
  EXPECT_EQ(folder.kletka({"grade", "in", "--assignment", "dz.json", "--register", "names.txt"}).status, 2);
  EXPECT_TRUE(holds(folder.read("names.txt"), "007\n01.09"));

  // app/web/tests/homework.test.ts opens the workbooks of both front ends in LibreOffice.
  run({"register", "show", book, "--xlsx", "9a.xlsx"});
  EXPECT_TRUE(holds(folder.read("9a.xlsx"), "xl/worksheets/sheet3.xml"));
}

}  // namespace
}  // namespace kletka::test
