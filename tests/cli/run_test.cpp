#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "interpreter/compile.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

class RunCommand : public testing::Test {
 protected:
  Finished runBody(const std::string& body, std::vector<std::string> options = {},
                   const std::string& input = "") const {
    folder_.write("p.kum", "использовать Робот\nалг\nнач\n" + body + "\nкон\n");
    options.insert(options.begin(), {"run", "p.kum"});
    return folder_.kletka(options, {.input = input});
  }

  Finished shell(const std::string& script) const { return folder_.run({"bash", "-c", script, kletkaBinary()}); }

  std::ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator(folder_.path()), {}); }

  ScratchFolder folder_;
};

TEST_F(RunCommand, StandardOutputHoldsOnlyTheProgramsOwn) {
  const Finished finished = runBody("впарво; закрасить; вывод \"да\"");
  EXPECT_EQ(finished.out, "да");
  EXPECT_TRUE(holds(finished.err, "p.kum, строка 4: исправлено"));
  EXPECT_TRUE(holds(finished.err, "Робот сделал 1 шаг;"));
  EXPECT_EQ(runBody("впарво; вывод \"да\"", {"--quiet"}).err, "");
}

TEST_F(RunCommand, ExitStatusesTellTheOutcome) {
  EXPECT_EQ(runBody("вправо").status, 0);
  EXPECT_EQ(runBody("влево").status, 1);
  EXPECT_EQ(runBody("нц; кц").status, 1);
  EXPECT_EQ(runBody("утв нет").status, 1);
  EXPECT_EQ(runBody("впарво", {"--strict"}).status, 3);
  EXPECT_EQ(runBody("нц 1000 раз; закрасить; кц", {"--max-steps", "100"}).status, 4);
}

TEST_F(RunCommand, ACrashShowsTheLineACaretAndTheField) {
  const Finished finished = runBody("\tвправо; вверх");
  EXPECT_TRUE(holds(finished.err, "Робот разбился: сверху стена!\n   4 │  вправо; вверх\n     │          ^^^^^\n"));
  EXPECT_TRUE(holds(finished.err, "━"));
}

TEST_F(RunCommand, AQuotedLineIsCutAndCannotDriveTheTerminal) {
  const Finished finished = runBody("вывод \"" + std::string(5000, 'a') + "\x1b[2J\", икс");
  EXPECT_TRUE(holds(finished.err, "│ …aaa"));
  EXPECT_FALSE(holds(finished.err, "\x1b"));
  EXPECT_LT(finished.err.size(), 1000U);
}

TEST_F(RunCommand, TheSavedFieldContinuesTheRun) {
  ASSERT_EQ(runBody("вправо; закрасить", {"--out", "a.fil", "--picture", "a.svg"}).status, 0);
  EXPECT_TRUE(folder_.read("a.svg").starts_with("<svg"));
  EXPECT_TRUE(holds(runBody("вниз", {"--field", "a.fil", "--json"}).out,
                    R"("robot":{"x":1,"y":1},"moves":1,"painted":[[1,0]])"));
}

TEST_F(RunCommand, AnUnfinishedRunLeavesTheOldFileAndNoOther) {
  folder_.write("a.fil", "old");
  EXPECT_EQ(runBody("прыгнуть", {"--out", "a.fil"}).status, 3);
  folder_.write("p.kum", "вывод 1; ждать(60000)");
  const std::string killOnceRunning =
      R"(coproc { exec "$0" run p.kum --out a.fil; }; read -n 1 <&"$COPROC"; kill $!; wait $!)";
  EXPECT_EQ(shell(killOnceRunning).status, 128 + SIGTERM);
  EXPECT_EQ(folder_.read("a.fil"), "old");
  EXPECT_EQ(fileCount(), 2);
}

TEST_F(RunCommand, AClosedPipeOrAFullDiskEndsItWithoutASignal) {
  runBody("цел i; нц для i от 1 до 2000000000; вывод i, нс; кц", {"--max-steps", "1"});
  EXPECT_EQ(shell("\"$0\" run p.kum | head -n 1; exit ${PIPESTATUS[0]}").status, 2);
  EXPECT_TRUE(holds(shell("\"$0\" run p.kum > /dev/full").err, "нет места"));
}

TEST_F(RunCommand, InputComesInAnyEncoding) {
  const std::string echo = "лит с; ввод с; вывод с, длин(с)";
  EXPECT_EQ(runBody(echo, {}, "\uFEFFпривет\r\n").out, "привет6");
  EXPECT_EQ(runBody(echo, {}, encode("привет\n", Encoding::Cp1251)).out, "привет6");
  EXPECT_EQ(runBody(echo, {}, "\xFF\xFE" + encode("привет\n", Encoding::Utf16Le)).out, "привет6");
  std::string split = "a";  // The odd byte puts a character across each boundary between reads.
  for (int i = 0; i < 20000; ++i) split += "я";
  EXPECT_EQ(runBody(echo, {}, split).out, split + "20001");
}

TEST_F(RunCommand, ASeedFixesTheRandomNumbers) {
  const std::string draw = "вывод irnd(1000000000)";
  EXPECT_EQ(runBody(draw, {"--seed", "7"}).out, runBody(draw, {"--seed", "7"}).out);
  EXPECT_NE(runBody(draw, {"--seed", "7"}).out, runBody(draw, {"--seed", "8"}).out);
}

TEST_F(RunCommand, FilesStayBelowTheWorkingFolderUnlessAllowed) {
  const ScratchFolder other;
  std::filesystem::create_directory_symlink(other.path(), folder_.path() / "link");
  std::filesystem::create_symlink(other.path() / "f", folder_.path() / "dangling");
  const auto writeTo = [](const std::string& name) { return "файл ф; ф := открыть на запись(\"" + name + "\")"; };
  EXPECT_EQ(runBody(writeTo("own")).status, 0);
  for (const std::string& name : {(other.path() / "f").string(), std::string("link/f"), std::string("dangling")}) {
    EXPECT_EQ(runBody(writeTo(name)).status, 1) << name;
  }
  EXPECT_FALSE(other.has("f"));
  EXPECT_EQ(runBody(writeTo("link/f"), {"--allow", other.path()}).status, 0);
  EXPECT_TRUE(other.has("f"));
}

TEST_F(RunCommand, AnErrorInAnIncludedFileNamesIt) {
  folder_.write("lesson/p.kum", "использовать \"lib/m.kum\"\nалг\nнач\nп\nкон\n");
  folder_.write("lesson/lib/m.kum", "алг п\nнач\nутв 1 = 2\nкон\n");
  const Finished finished = folder_.kletka({"run", "lesson/p.kum"});
  EXPECT_TRUE(holds(finished.err, "lesson/lib/m.kum, строка 3"));
  EXPECT_TRUE(holds(finished.err, "│ утв 1 = 2"));
}

TEST_F(RunCommand, TheProgramSizeLimitHoldsOnBothSides) {
  const std::string largest = "|" + std::string(kMaxProgramBytes - 1, 'x');
  EXPECT_EQ(folder_.kletka({"check", "-"}, {.input = largest}).status, 0);
  const Finished refused = folder_.kletka({"check", "-"}, {.input = largest + "x"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(holds(refused.err, "4 МиБ"));
}

TEST_F(RunCommand, CheckGoesThroughEveryFileAndFixesOne) {
  folder_.write("a.txt", "Вправо.\nкон\n");
  folder_.write("b.kum", "алг\nнач\nпрыгнуть\nкон\n");
  const Finished both = folder_.kletka({"check", "b.kum", "a.txt", "--json"});
  EXPECT_EQ(both.status, 3);
  EXPECT_EQ(countOf(both.out, "\n"), 2U);
  EXPECT_EQ(folder_.kletka({"check", "none", "b.kum"}).status, 2);
  EXPECT_EQ(folder_.kletka({"check", "a.txt", "--fix"}).out, "\uFEFFиспользовать Робот\nалг\nнач\n  вправо\nкон\n");
}

}  // namespace
}  // namespace kletka::test
