// Водолей and Кузнечик by themselves: their files, runs and slips, and courses that use any executor.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/diagnostic.h"
#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "interpreter/executors/grasshopper/grasshopper.h"
#include "interpreter/executors/vessels/vessels.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"
#include "world/picture/display_list.h"
#include "world/picture/list_text.h"

namespace kletka::test {
namespace {

constexpr std::string_view kFenced = "; jumps\n5 3\n; start\n2\n; borders\n-4 12\n; flags\n4 \n";

std::string withImport(const std::string& executor, const std::string& body) {
  return "использовать " + executor + "\nалг\nнач\n" + body + "\nкон\n";
}

/// "status: output summary", or the first error's code.
std::string played(const std::string& program, std::string_view file = "", std::string_view environment = "") {
  ExecutorStates states;
  states.addEnvironment(file, environment);
  const Compilation compilation = compile(program, {.renamings = states.renamings()});
  if (!compilation.ok()) return std::string(compilation.errors.front().message.code());
  Sandbox host;
  Machine machine(*compilation.bytecode, std::move(states), host, {.limits = {.steps = 100'000}});
  while (!machine.isFinished()) machine.resume();
  const Outcome& outcome = machine.outcome();
  if (outcome.status == RunStatus::Endless) return "endless";
  if (outcome.error) return std::string(outcome.error->message.code());
  return host.output() + machine.states().pictured()->summary().value().text(Language::English);
}

std::string faultIn(std::string_view file, std::string_view text) {
  try {
    ExecutorStates().addEnvironment(file, text);
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostic();
    return fault.file + ':' + std::to_string(fault.span.line) + ' ' + std::string(fault.message.code());
  }
  return "none";
}

TEST(Vessels, PourUntilTheSourceIsEmptyOrTheTargetFull) {
  EXPECT_EQ(played(withImport("Водолей",
                              "наполни C; перелей из C в A; перелей из C в B; вылей A; вылей A\n"
                              "вывод размер B, в сосуде B")),
            "54In the vessels: A = 0, B = 4, C = 0. Commands: 5.");
  EXPECT_EQ(played(withImport("Водолей", "наполни C; перелей из A в C"), "a.vod", "4, 9, 0\n1 0 0 ; start\n6 6 6"),
            "In the vessels: A = 1, B = 0. Commands: 2.");
}

TEST(Vessels, ALoopIsEndlessOnceTheAmountsRepeat) {
  const std::string pass = "\nнаполни A; перелей из A в B; если в сосуде B = 5 то вылей B; перелей из A в B все\nкц";
  EXPECT_EQ(played(withImport("Водолей", "нц пока в сосуде B <> 6" + pass)), "endless");
  EXPECT_TRUE(holds(played(withImport("Водолей", "нц пока в сосуде B <> 2" + pass)), "B = 2"));
}

TEST(Grasshopper, IsCommandedByTheLengthsOfItsJumps) {
  EXPECT_EQ(played(withImport("Кузнечик", "вперед 5; перекрасить; назад 3; перекрасить; перекрасить"), "a.kz", kFenced),
            "The Grasshopper is at 4. Points painted: 1. Commands: 5. Flags visited: 1 of 1.");
  EXPECT_EQ(played(withImport("Кузнечик", "вперед 3"), "a.kz", kFenced), "check-unknown-command");
  EXPECT_EQ(played(withImport("Кузнечик", "вперед 5")), "check-unknown-command");
}

TEST(Grasshopper, MayStandOnABorderButNotPassIt) {
  EXPECT_TRUE(holds(played(withImport("Кузнечик", "вперед 5; вперед 5"), "a.kz", kFenced), "is at 12."));
  EXPECT_EQ(played(withImport("Кузнечик", "нц 3 раз назад 3 кц"), "a.kz", kFenced), "grasshopper-past-border");
}

TEST(Grasshopper, ALoopIsEndlessUnlessABorderWillEndIt) {
  EXPECT_EQ(played(withImport("Кузнечик", "нц вперед 3; перекрасить кц")), "endless");
  EXPECT_EQ(played(withImport("Кузнечик", "нц вперед 3; назад 2 кц"), "a.kz", "3 2\n0\n-1000 1000"),
            "grasshopper-past-border");
  EXPECT_EQ(played(withImport("Кузнечик", "нц вперед 2; назад 2 кц"), "a.kz", "2 2\n0\n-9 9"), "endless");
}

TEST(Grasshopper, ItsPictureStaysSmallHoweverFarItGoes) {
  grasshopper::Grasshopper state;
  for (int jump = 0; jump < 20'000; ++jump) {
    state.jumpBy(1000);
    state.repaint();
  }
  std::size_t shapes = 0;
  for (const picture::Layer& layer : state.draw().layers) shapes += layer.shapes.size();
  EXPECT_LT(shapes, 1500U);
}

TEST(TerminalPictures, NumberTheLineAndKeepTheVesselsOnOneScreen) {
  const std::string line = picture::drawText(grasshopper::Grasshopper().draw(), {.columns = 80});
  for (const char* number : {" -7 ", " 0 ", " 6 "}) EXPECT_TRUE(holds(line, number));
  const std::string shelf = picture::drawText(vessels::Vessels().draw());
  EXPECT_LE(std::count(shelf.begin(), shelf.end(), '\n'), 18);
  EXPECT_TRUE(holds(shelf, "0 / 7"));
}

TEST(SlipsOfVesselsAndGrasshopper, AreMended) {
  const std::string water = "In the vessels: A = 3, B = 0, C = 4. Commands: 4.";
  for (const std::string body :
       {"наполни В; вылей В; наполни С; перелей из С в А", "Наполни b; вылей b; наполни c; перелей из c в a",
        "наполнить B; вылить B; налей С; перелить из C в A", "наполни в; вылей в; наполни с; перелей из с в а",
        "наполниB; вылей B; напони C; перелей из C в A"}) {
    EXPECT_EQ(played(withImport("Водолей", body)), water) << body;
    EXPECT_EQ(played("алг\nнач\n" + body + "\nкон\n"), water) << body;
  }
  for (const std::string body : {"вперёд 5; Назад 3; перекрасить", "вперед5; назад3; перекрась"}) {
    EXPECT_TRUE(holds(played(withImport("Кузнечик", body), "a.kz", kFenced), "at 4. Points painted: 1")) << body;
    EXPECT_TRUE(holds(played("алг\nнач\n" + body + "\nкон\n", "a.kz", kFenced), "at 4. Points painted: 1")) << body;
  }
  EXPECT_TRUE(holds(played(withImport("Кузнечик", "вперед(5); Назад (3)"), "a.kz", kFenced), "Grasshopper is at 4."));
  EXPECT_TRUE(holds(played("алг\nнач\nвперёд 3; назад 2\nкон\n"), "Grasshopper is at 1."));
}

TEST(SlipsOfVesselsAndGrasshopper, NeverChangeAVesselOrAJump) {
  for (const std::string body : {"наполни D", "наполни", "перелей из A в A", "перелей из A", "наполни AB"})
    EXPECT_TRUE(played(withImport("Водолей", body)).find("In the vessels") == std::string::npos) << body;
  for (const std::string body : {"вперед 4", "вперед", "вперед(4)", "вперед 33", "назад 3", "вперед(3 + 1)"})
    EXPECT_TRUE(played(withImport("Кузнечик", body)).find("is at") == std::string::npos) << body;
}

TEST(EnvironmentFiles, FaultsNameTheFileAndTheLine) {
  EXPECT_EQ(faultIn("a.vod", ""), "a.vod:1 environment-ends-early");
  EXPECT_EQ(faultIn("a.vod", "; c\n3 5\n"), "a.vod:2 environment-count");
  EXPECT_EQ(faultIn("a.vod", "3 5 7\n\n0 х 0\n"), "a.vod:3 environment-not-number");
  EXPECT_EQ(faultIn("a.vod", "3 5 -7\n"), "a.vod:1 environment-range");
  EXPECT_EQ(faultIn("a.vod", "3 5 7\n0 6 0\n1 1 1"), "a.vod:2 vessels-overfull");
  EXPECT_EQ(faultIn("a.vod", "3 5 7\n0 0 0\n1 1 1\n2"), "a.vod:4 environment-extra-line");
  EXPECT_EQ(faultIn("a.kz", "3 0\n"), "a.kz:1 environment-range");
  EXPECT_EQ(faultIn("a.kz", "3 2\n99999999999999999999999\n"), "a.kz:2 environment-range");
  EXPECT_EQ(faultIn("a.kz", "3 2\n0\n5 -5\n"), "a.kz:3 grasshopper-start-outside");
  std::string flags;
  for (int count = 0; count < 3000; ++count) flags += " 1";
  EXPECT_EQ(faultIn("a.kz", "3 2\n0\n-5 5\n" + flags), "a.kz:4 environment-too-many");
}

TEST(EnvironmentFiles, ReadBackAsWritten) {
  const vessels::Setup water{{4, 9, 0}, {1, 2, 0}, {6, 5, 4}};
  EXPECT_EQ(vessels::readVod(vessels::writeVod(water)), water);
  for (const grasshopper::Setup& line : {grasshopper::Setup{}, grasshopper::readKz(kFenced)})
    EXPECT_EQ(grasshopper::readKz(grasshopper::writeKz(line)), line);
  EXPECT_FALSE(grasshopper::readKz("3 2\n0\n-5 1001\n").borders);
}

TEST(CheckCommand, TakesTheNamesOfCommandsFromTheField) {
  const ScratchFolder folder;
  folder.write("p.kum", withImport("Кузнечик", "вперед 5"));
  folder.write("f.kz", kFenced);
  EXPECT_EQ(folder.kletka({"check", "p.kum"}).status, 3);
  EXPECT_EQ(folder.kletka({"check", "p.kum", "--strict", "--field", "f.kz"}).status, 0);
}

class ExecutorCourse : public testing::Test {
 protected:
  /// The row of `answer` in a course of one task, whose test calls `Решение` and then does `test`.
  std::string rowOf(const std::string& executor, const std::string& files, const std::string& test,
                    const std::string& answer) const {
    folder.write("c/c.kurs.xml", R"(<KURS><T id="1" name="t"><PROGRAM>t.kum</PROGRAM><ISP ispname=")" + executor +
                                     "\">" + files + "</ISP></T></KURS>");
    folder.write("c/t.kum", "использовать " + executor + "\nалг Решение\nнач\nкон\nалг цел @тестирование|@hidden\n" +
                                "нач|@hidden\nРешение|@hidden\n" + test + "|@hidden\nкон|@hidden\n");
    folder.write("class/ученик 01.kum", answer);
    const Finished graded =
        folder.kletka({"grade", "class", "--course", "c", "--task", "1", "--json", "--report", "r.html"});
    return graded.out + graded.err;
  }

  ScratchFolder folder;
};

TEST_F(ExecutorCourse, OfVesselsIsTriedOnEachFile) {
  folder.write("c/1.vod", "3 5 0\n0 0 0\n2 2 2");
  folder.write("c/2.vod", "7 4 0\n0 0 0\n3 3 3");
  const auto row = [&](const std::string& answer) {
    return rowOf("Водолей", "<ENV>1.vod</ENV><ENV>2.vod</ENV>", "если @решено то знач := 10 иначе знач := 0 все",
                 answer);
  };
  const std::string first = "наполни B; перелей из B в A";
  EXPECT_TRUE(holds(
      row(withImport("Водолей", "если размер A < размер B то " + first + " иначе наполни A; перелей из A в B все")),
      "\"points\":10,"));
  EXPECT_TRUE(holds(row(withImport("Водолей", first)), "2.vod"));
  EXPECT_TRUE(holds(folder.read("r.html"), ">4 / 7<"));
  EXPECT_TRUE(holds(row("алг Решение\nнач\nвывод 1\nкон\n"), "\"points\":0,"));
  EXPECT_TRUE(holds(row("алг Решение\nнач\nкон\nалг лог @решено\nнач\nзнач := да\nкон\n"), "\"points\":0,"));
  EXPECT_TRUE(holds(row(withImport("Кузнечик", "перекрасить")), "compile_error"));
}

TEST_F(ExecutorCourse, OfTheGrasshopperTakesItsJumpsFromTheFile) {
  folder.write("c/1.kz", kFenced);
  folder.write("c/2.kz", "3 2\n0\n-9 9");
  const auto row = [&](const std::string& files, const std::string& body) {
    return rowOf("Кузнечик", files, "знач := 10", withImport("Кузнечик", body));
  };
  EXPECT_TRUE(holds(row("<ENV>1.kz</ENV>", "вперед 5"), "\"points\":10,"));
  EXPECT_TRUE(holds(row("<ENV>1.kz</ENV>", "нц 3 раз вперед 5 кц"), "\"points\":1,"));
  EXPECT_TRUE(holds(row("<ENV>1.kz</ENV><ENV>2.kz</ENV>", "перекрасить"), "разные команды"));
}

TEST_F(ExecutorCourse, OfADrawerNeedsNoFile) {
  const auto row = [&](const std::string& target) {
    return rowOf("Чертежник", "", "если @есть отрезок в области(2, 2, 0.1) то знач := 10 иначе знач := 0 все",
                 withImport("Чертежник", "опустить перо; сместиться в точку(" + target + ")"));
  };
  EXPECT_TRUE(holds(row("4, 4"), "\"points\":10,"));
  EXPECT_TRUE(holds(row("4, 0"), "\"points\":0,"));
  EXPECT_TRUE(holds(rowOf("Черепаха", "", "знач := 10", withImport("Черепаха", "вперед(1)")), "\"points\":10,"));
}

}  // namespace
}  // namespace kletka::test
