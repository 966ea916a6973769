#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/holds.h"
#include "tests/support/linear_tasks.h"
#include "tests/support/scratch_folder.h"
#include "verifier/task/library.h"

namespace kletka::test {
namespace {

class TaskCommands : public testing::Test {
 protected:
  ScratchFolder folder_;
};

TEST_F(TaskCommands, ListPrintsAnObjectForEachTask) {
  const Finished listed = folder_.kletka({"task", "list", "--json"});
  EXPECT_EQ(std::count(listed.out.begin(), listed.out.end(), '\n'), task::libraryNames().size());
  EXPECT_TRUE(listed.out.starts_with(R"({"name":"first-steps")")) << listed.out;
  EXPECT_TRUE(holds(listed.out, R"("topic":"Цикл «пока»")"));
}

TEST_F(TaskCommands, ShowFitsTheOtherUnknownsToThoseSet) {
  EXPECT_TRUE(holds(folder_.kletka({"task", "show", "wall-passage", "--set", "w=3"}).out, "w = 3, h = 6, a = 2"));
  EXPECT_TRUE(
      holds(folder_.kletka({"task", "show", "wall-passage", "--set", "a=20,h=4"}).out, "w = 21, h = 4, a = 20"));
  for (const char* bad : {"w=1", "z=3", "w", "w=3,a=3", "w=99999999999999999999"}) {
    EXPECT_EQ(folder_.kletka({"task", "show", "wall-passage", "--set", bad}).status, 2) << bad;
  }
}

TEST_F(TaskCommands, AnUnknownNameGetsNearOnes) {
  const Finished refused = folder_.kletka({"task", "show", "wall-pasage"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "wall-passage"));
}

TEST_F(TaskCommands, FlagsAndSuffixNameTheSameVariant) {
  folder_.write("p.kum", folder_.kletka({"task", "show", "step@mirror90", "--solution"}).out);
  EXPECT_EQ(folder_.kletka({"verify", "p.kum", "--task", "step", "--mirror", "--turn", "90"}).status, 0);
  EXPECT_EQ(folder_.kletka({"verify", "p.kum", "--task", "step@270", "--mirror"}).status, 0);
  EXPECT_EQ(folder_.kletka({"verify", "p.kum", "--task", "step"}).status, 1);
}

TEST_F(TaskCommands, AShownFieldBecomesATaskAgain) {
  folder_.write("p.kum",
                folder_.kletka({"task", "show", "arch", "--solution", "--out", "a.fil", "--picture", "a.svg"}).out);
  EXPECT_TRUE(holds(folder_.read("a.svg"), "Что должно получиться"));
  const Finished made =
      folder_.kletka({"task", "new", "a.fil", "--endless", "--solution", "p.kum", "--title", "\"А\""});
  EXPECT_TRUE(holds(made.err, "a = 1, b = 1"));
  folder_.write("a.toml", made.out);
  const Finished checked = folder_.kletka({"task", "check", "a.toml", "--json"});
  EXPECT_EQ(checked.status, 0);
  EXPECT_TRUE(holds(checked.out, "audit-reach-proved"));
}

TEST_F(TaskCommands, ADrawingWithoutAGoalIsRefused) {
  folder_.write("empty.fil", "3 3\n0 0\n");
  const Finished refused = folder_.kletka({"task", "new", "empty.fil", "--out", "t.toml"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "empty.fil"));
  EXPECT_FALSE(folder_.has("t.toml"));
}

TEST_F(TaskCommands, ANewTaskIsCheckedEvenWhenQuiet) {
  folder_.write("row.fil", "4 1\n0 0\n1 0 0 1 0 0 $ $ 0\n3 0 0 0 0 0 $ $ 1\n");
  const Finished made = folder_.kletka({"task", "new", "row.fil", "--quiet"});
  EXPECT_EQ(made.status, 0);
  for (const char* line : {"Что не меняется", "До клеток цели можно дойти"}) {
    EXPECT_TRUE(holds(made.err, line));
  }
  EXPECT_TRUE(holds(made.out, "painted = ["));
  folder_.write("wrong.kum", "вправо; вправо; вправо; закрасить");
  EXPECT_EQ(folder_.kletka({"task", "new", "row.fil", "--solution", "wrong.kum", "--out", "t.toml"}).status, 1);
  EXPECT_TRUE(folder_.has("t.toml"));

  folder_.write("shut.fil", "4 1\n0 0\n3 0 1 0 0 0 $ $ 1\n");
  const Finished refused = folder_.kletka({"task", "new", "row.fil", "shut.fil", "--out", "shut.toml"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "shut.fil"));
  EXPECT_FALSE(folder_.has("shut.toml"));
}

TEST_F(TaskCommands, SeveralDrawingsMakeAChainOrStayFixed) {
  folder_.write("any.kum", folder_.kletka({"task", "show", "doors-below", "--solution"}).out);
  folder_.write("two.kum",
                "нц пока справа свободно\nвправо\nкц\nвлево; закрасить; влево\n"
                "если снизу свободно то закрасить все\nнц пока справа свободно\nвправо\nкц");
  folder_.kletka({"task", "show", "doors-below", "--word", "first plain*3 door last", "--out", "a.fil"});
  folder_.kletka({"task", "show", "doors-below", "--word", "first plain door*2 last", "--out", "b.fil"});
  folder_.kletka({"task", "show", "doors-below", "--word", "first plain door plain door*2 last", "--out", "c.fil"});
  const auto verdictOn = [&](const char* program, const char* task) {
    return folder_.kletka({"verify", program, "--task", task, "--lang", "en"});
  };

  ASSERT_EQ(folder_.kletka({"task", "new", "a.fil", "b.fil", "c.fil", "--out", "chain.toml"}).status, 0);
  EXPECT_TRUE(holds(folder_.read("chain.toml"), "\nchain = "));
  EXPECT_EQ(verdictOn("any.kum", "chain.toml").status, 0);
  EXPECT_EQ(verdictOn("two.kum", "chain.toml").status, 1);

  ASSERT_EQ(folder_.kletka({"task", "new", "a.fil", "b.fil", "--fixed", "--out", "fixed.toml"}).status, 0);
  EXPECT_TRUE(holds(verdictOn("two.kum", "fixed.toml").out, "these 2 fields"));
  EXPECT_EQ(verdictOn("two.kum", "fixed.toml").status, 0);
}

TEST_F(TaskCommands, ASolutionSetsTheGoalsOfFixedFieldsOnly) {
  folder_.write("a.fil", "3 1\n0 0\n");
  folder_.write("b.fil", "5 1\n0 0\n");
  folder_.write("end.kum", "нц пока справа свободно\nвправо\nкц\nзакрасить");
  folder_.write("back.kum", "нц пока справа свободно\nвправо\nкц\nзакрасить; влево");
  std::vector<std::string> command{"task", "new", "a.fil", "b.fil", "--solution", "end.kum", "--out", "t.toml"};
  const Finished refused = folder_.kletka(command);
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "--fixed"));
  command.emplace_back("--fixed");
  ASSERT_EQ(folder_.kletka(command).status, 0);
  EXPECT_EQ(folder_.kletka({"verify", "back.kum", "--task", "t.toml"}).status, 0);
  command.insert(command.end(), {"--match", "paint,robot"});
  ASSERT_EQ(folder_.kletka(command).status, 0);
  EXPECT_EQ(folder_.kletka({"verify", "back.kum", "--task", "t.toml"}).status, 1);
}

TEST_F(TaskCommands, ExportSaysThatKumirChecksNoRules) {
  EXPECT_TRUE(holds(folder_.kletka({"task", "export", "diagonal", "--course", "a"}).err, "не проверяет"));
  EXPECT_EQ(folder_.kletka({"task", "export", "first-steps", "--course", "b"}).err, "");
}

/// A workbook that answers every library task of format 1, in the library's order.
std::string libraryWorkbook(bool solved) {
  std::string book = "<COURSE><FILE fileName=\"c.kurs.xml\"/>";
  int id = 0;
  for (const std::string_view name : linearTaskNames()) {
    std::string program = solved ? task::libraryTask(name).solution : "использовать Робот\nалг\nнач\nзакрасить\nкон\n";
    program.replace(program.find("алг"), std::string("алг").size(), "алг Решение");
    for (std::size_t at = 0; (at = program.find('\n')) != std::string::npos;) program.replace(at, 1, "&#10;");
    book += "<USER_PRG testId=\"" + std::to_string(++id) + "\" prg=\"" + program + "\"/>";
  }
  return book + "</COURSE>";
}

TEST_F(TaskCommands, AnExportedCourseIsMarkedByGrade) {
  std::vector<std::string> command{"task", "export", "--course", "c/"};
  for (const std::string_view name : linearTaskNames()) command.emplace_back(name);
  ASSERT_EQ(folder_.kletka(command).status, 0);
  EXPECT_EQ(folder_.kletka(command).status, 2) << "a course is never overwritten";
  EXPECT_EQ(folder_.kletka({"check", "--strict", "c/task-01/template.kum"}).status, 0);
  for (const bool solved : {true, false}) {
    folder_.write("p.work.xml", libraryWorkbook(solved));
    const std::string rows = folder_.kletka({"grade", "p.work.xml", "--course", "c/c.kurs.xml", "--json"}).out;
    EXPECT_EQ(countOf(rows, solved ? "\"points\":10," : "\"points\":0,"), linearTaskNames().size()) << rows;
  }
}

}  // namespace
}  // namespace kletka::test
