#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

TEST(RunDrawer, ReportsLinesCaptionsAndThePenAsJson) {
  const ScratchFolder folder;
  folder.write("p.kum",
               "использовать Чертежник; написать(2, '\"а'); выбрать чернила(синий); опустить перо\n"
               "сместиться на вектор(0.1, 0); сместиться на вектор(0.2, -1)");
  EXPECT_THAT(folder.kletka({"run", "p.kum", "--json"}).out,
              EndsWith(R"("pen":{"x":2.3,"y":-1,"position":"down"},)"
                       R"("lines":[[2,0,2.1,0,"#0000ff"],[2.1,0,2.3,-1,"#0000ff"]],)"
                       R"("captions":[{"x":0,"y":0,"width":2,"text":"\"а","colour":"#000000"}]})"
                       "\n"));
}

TEST(RunDrawer, LongJsonComesWhole) {
  const ScratchFolder folder;
  folder.write("p.kum", "Повтори 9000 [Вперёд 1]");
  std::string lines;
  for (int y = 0; y < 9000; ++y) {
    lines += (y > 0 ? ",[0," : "[0,") + std::to_string(y) + ",0," + std::to_string(y + 1) + R"(,"#000000"])";
  }
  EXPECT_TRUE(folder.kletka({"run", "p.kum", "--json"}).out.find("\"lines\":[" + lines + "],") != std::string::npos);
}

TEST(RunDrawer, ShowsBothPicturesWithTheRobotAndKeepsCaptionsText) {
  const ScratchFolder folder;
  folder.write("p.kum", "использовать Робот; использовать Чертежник; вправо; написать(5, '<b>' + юнисимвол(27))");
  const Finished run = folder.kletka({"run", "p.kum", "--picture", "p.svg"});
  EXPECT_THAT(run.err, HasSubstr("◆"));
  EXPECT_THAT(run.err, HasSubstr("Перо в точке (5, 0)"));
  EXPECT_THAT(run.err, HasSubstr("<b>"));
  EXPECT_THAT(run.err, Not(HasSubstr("\x1b")));
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("Робот"));
  EXPECT_THAT(folder.read("p.svg"), HasSubstr("&lt;b&gt;"));
}

TEST(RunDrawer, TheExamplesRun) {
  const ScratchFolder folder;
  for (const char* name : {"turtle-star", "turtle-snowflake", "draughtsman-house", "draughtsman-radiation"}) {
    const Finished run = folder.kletka({"run", sourcePath("programs/executors") / (std::string(name) + ".kum"),
                                        "--strict", "--field", sourcePath("programs/executors/radiation.fil")});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.err, HasSubstr("Отрезков: "));
  }
}

TEST(MeasureCommand, PicturesTheChosenRegionsPoints) {
  const ScratchFolder folder;
  const std::string program = sourcePath("programs/executors/exam-two-rectangles.kum");
  const Finished run = folder.kletka({"measure", program, "--points", "intersection", "--picture", "p.svg", "--json"});
  EXPECT_THAT(run.out, HasSubstr(R"("intersection":{"inside":12,"border":18,"area":20,"perimeter":18,)"));
  const std::string svg = folder.read("p.svg");
  int arcs = 0;
  for (auto at = svg.find(" 0 0 0 "); at != std::string::npos; at = svg.find(" 0 0 0 ", at + 1)) ++arcs;
  EXPECT_EQ(arcs, 2 * (12 + 18));
  EXPECT_EQ(folder.kletka({"measure", program, "--points", "3"}).status, 2);
}

TEST(MeasureCommand, GivesNoNumbersForAFailedRun) {
  struct Row {
    const char* program;
    int status;
    const char* error;
  };
  const ScratchFolder folder;
  for (const Row& row : {Row{"опустить хвост; вперед(1); утв нет", 1, "ошибка"}, Row{"вправо", 2, "Измерять нечего"},
                         Row{"опустить хвост; прыгнуть", 3, "Нет такой команды"},
                         Row{"Повтори 4 [Вперёд 5000000 Направо 90]", 4, "слишком велик"}}) {
    folder.write("p.kum", row.program);
    const Finished run = folder.kletka({"measure", "p.kum", "--picture", "p.svg"});
    EXPECT_EQ(run.status, row.status) << row.program;
    EXPECT_THAT(run.err, HasSubstr(row.error));
    EXPECT_EQ(run.out, "");
    EXPECT_FALSE(folder.has("p.svg"));
    EXPECT_THAT(folder.kletka({"measure", "p.kum", "--json"}).out, Not(HasSubstr("figures")));
  }
}

}  // namespace
}  // namespace kletka::test
