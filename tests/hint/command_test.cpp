#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/hint/hinting.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string countedAnswer() { return laidOut(kUnderWall + "нц 2 раз | <b>\x1b[1m\nвправо; кц;" + kUnderWall); }

TEST(HintCommand, GivesNoMoreThanIsAskedFor) {
  const ScratchFolder folder;
  folder.write("p.kum", countedAnswer());
  const Finished whole = folder.kletka({"hint", "p.kum", "--task", "wall-gap", "--out", "fixed.kum"});
  EXPECT_EQ(whole.status, 0);
  EXPECT_THAT(whole.out, HasSubstr("+   нц пока сверху свободно"));
  EXPECT_THAT(whole.out, Not(HasSubstr("\x1b")));
  EXPECT_EQ(folder.kletka({"verify", "fixed.kum", "--task", "wall-gap", "--strict"}).status, 0);

  for (const char* format : {"--strict", "--json"}) {
    const std::string part = folder.kletka({"hint", "p.kum", "--task", "wall-gap", "--step", "3", format}).out;
    EXPECT_THAT(part, HasSubstr("Здесь задано число повторений"));
    EXPECT_THAT(part, Not(HasSubstr("сверху свободно")));
    EXPECT_THAT(folder.kletka({"verify", "p.kum", "--task", "wall-gap", format}).out,
                Not(HasSubstr("сверху свободно")));
  }
  EXPECT_THAT(folder.kletka({"hint", "p.kum", "--task", "wall-gap", "--json"}).out,
              HasSubstr(R"("edits":[{"line":8,"after":false,"code":"hint-fixed-count","message":)"));
}

TEST(HintCommand, SaysWhenThereIsNothingToGive) {
  const ScratchFolder folder;
  const auto hintFor = [&](const std::string& text) {
    return folder.kletka({"hint", "-", "--task", "wall-gap", "--json", "--out", "fixed.kum"}, {.input = text});
  };
  const Finished right = hintFor(laidOut(kUnderWall + kOverGap + kUnderWall));
  EXPECT_EQ(right.status, 0);
  EXPECT_THAT(right.out, testing::AllOf(HasSubstr(R"("fixed":null)"), HasSubstr("hint-not-needed")));
  const Finished blank = hintFor(laidOut(""));
  EXPECT_EQ(blank.status, 1);
  EXPECT_THAT(blank.out, HasSubstr("hint-no-fix"));
  const Finished garbled = hintFor(laidOut("х := ((("));
  EXPECT_EQ(garbled.status, 3);
  EXPECT_THAT(garbled.out, HasSubstr("hint-errors-first"));
  EXPECT_FALSE(folder.has("fixed.kum"));
}

TEST(HintsInReport, GroupPupilsByCauseAndLeaveTheMarksAlone) {
  const ScratchFolder folder;
  folder.write("class/ученик 01.kum", countedAnswer());
  folder.write("class/ученик 02.kum", laidOut(kUnderWall + "вправо;" + kUnderWall));
  folder.write("class/ученик 03.kum", laidOut(""));
  folder.write("class/ученик 04.kum",
               laidOut("нц 3 раз; закрасить; вправо; кц;" + kOverGap + kUnderWall + "закрасить"));
  folder.write("class/ученик 05.kum", laidOut("вниз"));
  const std::string marks = folder.kletka({"grade", "class", "--task", "wall-gap", "--json"}).out;
  EXPECT_EQ(folder.kletka({"grade", "class", "--task", "wall-gap", "--json", "--report", "r.html"}).out, marks);

  const std::string html = folder.read("r.html");
  EXPECT_THAT(html, HasSubstr("3 ученика</p><h3>Число шагов задано заранее</h3>"));
  EXPECT_THAT(html, HasSubstr("<ins>  нц пока сверху свободно | &lt;b&gt;"));
  for (const char* label : {"в одном шаге от верного", "нужно 2 исправления", "далеко от верного"}) {
    EXPECT_THAT(html, HasSubstr(label));
  }
}

TEST(HintsInReport, DoNotCallAnAnswerFarOffForLackOfAHelper) {
  const ScratchFolder folder;
  folder.write(
      "class/ученик 01.kum",
      laidOut("нц 8 раз; вправо; если сверху свободно то вверх; закрасить; вверх; закрасить; вниз; вниз; все; кц"));
  folder.kletka({"grade", "class", "--task", "three-niches", "--report", "r.html"});
  const std::string html = folder.read("r.html");
  EXPECT_THAT(html, HasSubstr("вспомогательный алгоритм"));
  EXPECT_THAT(html, testing::Not(HasSubstr("далеко от верного")));
}

}  // namespace
}  // namespace kletka::test
