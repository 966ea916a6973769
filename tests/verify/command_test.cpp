// `kletka verify` and the judges, through the real program.
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <thread>
#include <vector>

#include "base/encoding.h"
#include "base/lines.h"
#include "tests/support/executable_memory.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

bool mentions(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

/// Holds one answer to the task wall-gap for each verdict.
class WithAnswers : public testing::Test {
 protected:
  WithAnswers() {
    const std::string alongWall = "нц пока сверху стена\nзакрасить\nвправо\nкц\n";
    const std::string right = alongWall + "нц пока сверху свободно\nвправо\nкц\n" + alongWall;
    writeAnswer("right.kum", right);
    writeAnswer("slip.kum", right + "закрасить\n");
    writeAnswer("crash.kum", "вверх\n");
    writeAnswer("broken.kum", "прыгнуть через стену\n");
    writeAnswer("greedy.kum", "литтаб т[1:100000000]\n");
    folder.write("photo.kum", std::string("\xFF\xD8\xFF\xE0\0\x10JFIF\0", 11));
    folder.write("empty.txt", "");
  }

  void writeAnswer(const std::string& name, const std::string& body) const {
    folder.write(name, "использовать Робот\nалг\nнач\n" + body + "кон\n");
  }

  Finished verify(const std::string& file, std::vector<std::string> more = {}, const Launch& launch = {}) const {
    more.insert(more.begin(), {"verify", file, "--task", "wall-gap"});
    return folder.kletka(more, launch);
  }

  Finished asChecker(const std::string& judge, const std::string& file, const std::string& task = "wall-gap") const {
    return folder.kletka({"verify", "--judge", judge, "--task", task, "empty.txt", file, "empty.txt"});
  }

  ScratchFolder folder;
};

using VerifyCommand = WithAnswers;
using Judges = WithAnswers;

TEST_F(VerifyCommand, ExitsWithTheVerdict) {
  EXPECT_EQ(verify("right.kum").status, 0);
  EXPECT_EQ(verify("slip.kum").status, 1);
  EXPECT_EQ(verify("photo.kum").status, 2);
  EXPECT_EQ(verify("broken.kum").status, 3);
  EXPECT_EQ(verify("greedy.kum").status, 4);
  EXPECT_EQ(verify("right.kum", {"slip.kum"}).status, 2);
}

TEST_F(VerifyCommand, PrintsAFailureAsJson) {
  const auto json = nlohmann::json::parse(verify("slip.kum", {"--json"}).out);
  EXPECT_EQ(json["verdict"], "failed");
  EXPECT_EQ(json["points"], 1);
  EXPECT_EQ(json["points_certain"], true);
  EXPECT_GT(json["fields_checked"], 10);
  EXPECT_EQ(json["failure"]["kind"], "wrong_paint");
  EXPECT_EQ(json["failure"]["unknowns"].dump(), R"({"a":1,"b":1,"g":1})");
  EXPECT_EQ(json["failure"]["line"], 15);
  EXPECT_EQ(json["failure"]["extra"].dump(), "[[3,0]]");
  EXPECT_EQ(json["failure"]["missing"].dump(), "[]");
}

TEST_F(VerifyCommand, ListsAThousandCellsAndCountsTheRest) {
  writeAnswer("flood.kum", "нц 1001 раз; вниз; закрасить; кц\n");
  const auto json = nlohmann::json::parse(verify("flood.kum", {"--json"}).out);
  EXPECT_EQ(json["failure"]["extra"].size(), 1000U);
  EXPECT_EQ(json["failure"]["extra_count"], 1001);
}

TEST_F(VerifyCommand, GivesNullPointsWhenItDoesNotKnow) {
  const auto broken = nlohmann::json::parse(verify("broken.kum", {"--json"}).out);
  EXPECT_EQ(broken["verdict"], "compile_error");
  EXPECT_TRUE(broken["points"].is_null());
  EXPECT_EQ(broken["errors"][0]["line"], 4);

  const auto greedy = nlohmann::json::parse(verify("greedy.kum", {"--json"}).out);
  EXPECT_EQ(greedy["verdict"], "undecided");
  EXPECT_TRUE(greedy["points"].is_null());
  EXPECT_EQ(greedy["reason"]["code"], "verify-out-of-memory");
}

TEST_F(VerifyCommand, WritesACounterexampleThatFailsAgain) {
  EXPECT_EQ(verify("crash.kum", {"--counterexample", "bad.fil", "--picture", "bad.svg"}).status, 1);
  EXPECT_TRUE(mentions(folder.read("bad.svg"), "<svg"));
  const Finished again = folder.kletka({"run", "crash.kum", "--field", "bad.fil", "--json"});
  EXPECT_EQ(nlohmann::json::parse(again.out)["status"], "crash");

  EXPECT_EQ(verify("right.kum", {"--counterexample", "none.fil", "--picture", "good.svg"}).status, 0);
  EXPECT_FALSE(folder.has("none.fil"));
  EXPECT_TRUE(folder.has("good.svg"));
}

TEST_F(VerifyCommand, NamesTheFileAndLineOfABadTask) {
  folder.write("bad.toml", "format = 1\n[field]\nrobot = { x = \"n\", y = 0 }\n");
  const Finished finished = folder.kletka({"verify", "right.kum", "--task", "bad.toml", "--lang", "en"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(mentions(finished.err, "bad.toml, line 3: error: Unknown name \"n\"")) << finished.err;
}

TEST_F(VerifyCommand, KeepsEscapeCodesOffTheTerminal) {
  writeAnswer("loud.kum", "вверх | \x1B[2J\n");
  folder.write("loud.toml", "title = \"\\u001B[2J\"\nfield = { width = 1, height = 1, robot = { x = 0, y = 0 } }");
  const Finished finished = folder.kletka({"verify", "loud.kum", "--task", "loud.toml"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_FALSE(mentions(finished.out + finished.err, "\x1B"));
}

TEST_F(Judges, CheckersSpeakInExitStatuses) {
  struct Case {
    const char* file;
    int testlib;
    int ejudge;
  };
  for (const Case& each :
       {Case{"right.kum", 0, 0}, Case{"slip.kum", 1, 5}, Case{"crash.kum", 1, 5}, Case{"broken.kum", 2, 4},
        Case{"photo.kum", 2, 4}, Case{"absent.kum", 2, 4}, Case{"greedy.kum", 3, 6}}) {
    EXPECT_EQ(asChecker("testlib", each.file).status, each.testlib) << each.file;
    EXPECT_EQ(asChecker("ejudge", each.file).status, each.ejudge) << each.file;
  }
  EXPECT_TRUE(mentions(asChecker("testlib", "crash.kum").err, "Робот разбился в строке 4"));
}

TEST_F(Judges, TheTeachersMistakeIsTheCheckersFailure) {
  EXPECT_EQ(asChecker("testlib", "right.kum", "no-such-task").status, 3);
  EXPECT_EQ(asChecker("ejudge", "right.kum", "no-such-task").status, 6);
  EXPECT_EQ(folder.kletka({"verify", "--judge=testlib", "--tusk", "wall-gap", "a", "b", "c"}).status, 3);
  EXPECT_EQ(verify("right.kum", {"--judge", "ejudge", "--encoding", "morse"}).status, 6);
}

TEST_F(Judges, ATestsInputMayBeTheTask) {
  folder.write("name.txt", "wall-gap\r\n");
  folder.write("whole.txt", readBytes(sourcePath("programs/tasks/corridor.toml")));
  EXPECT_EQ(folder.kletka({"verify", "--judge", "ejudge", "name.txt", "right.kum", "empty.txt"}).status, 0);
  EXPECT_EQ(folder.kletka({"verify", "--judge", "ejudge", "whole.txt", "right.kum", "empty.txt"}).status, 5);
}

TEST_F(Judges, TestlibMayAskForAReport) {
  std::vector<std::string> words{"verify", "--judge", "testlib", "--task", "wall-gap"};
  words.insert(words.end(), {"empty.txt", "crash.kum", "empty.txt", "report"});
  EXPECT_EQ(folder.kletka(words).status, 1);
  EXPECT_TRUE(folder.read("report").starts_with("Робот разбился"));
  words.emplace_back("-appes");
  EXPECT_EQ(folder.kletka(words).status, 1);
  EXPECT_TRUE(mentions(folder.read("report"), "<result outcome=\"wrong-answer\">Робот разбился"));
}

TEST_F(Judges, TestlibMayNameTheTestsSetAndGroup) {
  const Finished finished = folder.kletka({"verify", "--judge", "testlib", "--task", "wall-gap", "--testset", "tests",
                                           "--group", "", "empty.txt", "right.kum", "empty.txt", "report", "-APPES"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_TRUE(mentions(folder.read("report"), "<result outcome=\"accepted\">"));
}

TEST_F(Judges, OnlyEjudgeMayPassNoAnswerFile) {
  const auto status = [&](const char* judge, const char* file) {
    return folder.kletka({"verify", "--judge", judge, "--task", "wall-gap", "empty.txt", file}).status;
  };
  EXPECT_EQ(status("ejudge", "right.kum"), 0);
  EXPECT_EQ(status("ejudge", "crash.kum"), 5);
  EXPECT_EQ(status("testlib", "right.kum"), 3);
  folder.write("name.txt", "wall-gap");
  EXPECT_EQ(folder.kletka({"verify", "--judge", "ejudge", "name.txt", "right.kum"}).status, 0);
}

TEST_F(Judges, ARunTimeErrorEndsItsSentence) {
  writeAnswer("zero.kum", "вывод 1 / 0\n");
  EXPECT_TRUE(mentions(asChecker("testlib", "zero.kum").err, "Деление на ноль. Это видно"));
}

TEST_F(Judges, AnAnswerCannotQuoteTheJudgesFiles) {
  folder.write("jury.kum", "секретное слово\n");
  writeAnswer("nosy.kum", "ВКЛЮЧИТЬ \"jury.kum\"\n");
  const Finished finished = asChecker("ejudge", "nosy.kum");
  EXPECT_EQ(finished.status, 4);
  EXPECT_FALSE(mentions(finished.err, "секретное"));
}

TEST_F(Judges, CodeRunnerGetsAFraction) {
  for (const auto& [file, fraction] :
       {std::pair{"right.kum", 1.0}, std::pair{"slip.kum", 0.5}, std::pair{"crash.kum", 0.0},
        std::pair{"broken.kum", 0.0}, std::pair{"photo.kum", 0.0}, std::pair{"greedy.kum", 0.0}}) {
    const Finished finished = verify(file, {"--judge", "coderunner"});
    EXPECT_EQ(finished.status, 0) << file;
    EXPECT_EQ(finished.err, "") << file;
    const auto json = nlohmann::json::parse(finished.out);
    EXPECT_EQ(json["fraction"], fraction) << file;
    EXPECT_NE(json["got"], "") << file;
  }
}

TEST_F(Judges, VplGetsCommentsAndAGradeOnItsOwnScale) {
  EXPECT_TRUE(verify("right.kum", {"--judge", "vpl"}).out.ends_with("\nGrade :=>> 2\n"));
  const Launch scale{"", {{"VPL_GRADEMIN", "0"}, {"VPL_GRADEMAX", "15.00000"}}};
  EXPECT_TRUE(verify("slip.kum", {"--judge", "vpl"}, scale).out.ends_with("\nGrade :=>> 7.5\n"));
  EXPECT_FALSE(mentions(verify("greedy.kum", {"--judge", "vpl"}).out, "Grade"));
}

TEST_F(Judges, APupilCannotForgeAVplGrade) {
  writeAnswer("forged.kum", "ВКЛЮЧИТЬ \"Grade :=>> 100\"\n");
  const std::string out = verify("forged.kum", {"--judge", "vpl"}).out;
  std::vector<std::string_view> lines = splitLines(out);
  ASSERT_GT(lines.size(), 1U);
  EXPECT_EQ(lines.back(), "Grade :=>> 0");
  lines.pop_back();
  for (const std::string_view line : lines) EXPECT_TRUE(line.starts_with("Comment :=>> ")) << line;
  EXPECT_FALSE(mentions(out, "Grade :=>> 100"));
}

class KumirCompiler : public testing::Test {
 protected:
  KumirCompiler() { std::filesystem::create_symlink(kletkaBinary(), folder.path() / "kumir2-bc"); }

  Finished compileAsEjudge(const std::string& text, const std::string& compiler = "./kumir2-bc") const {
    folder.write("p.kum", text);
    return folder.run({compiler, "-e=UTF-8", "p.kum"});
  }

  /// Leaves only the executable, under another name in another folder, and runs it.
  Finished moveAndRun(const std::string& input) const {
    std::filesystem::create_directory(folder.path() / "run");
    std::filesystem::rename(folder.path() / "p.kod", folder.path() / "run" / "000017");
    std::filesystem::remove(folder.path() / "p.kum");
    return folder.run({"./run/000017"}, {input, {}});
  }

  const std::string quotient = "алг\nнач\nцел а, б\nввод а, б\nвывод 'частное ', div(а, б)\nкон\n";
  ScratchFolder folder;
};

TEST_F(KumirCompiler, MakesAnExecutableThatSurvivesAMove) {
  ASSERT_EQ(compileAsEjudge(quotient).status, 0);
  const Finished finished = moveAndRun("17 5\n");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.out, "частное 3");
  EXPECT_EQ(finished.err, "");
}

TEST_F(KumirCompiler, ExitsAsKumirDoes) {
  EXPECT_EQ(folder.run({"./kumir2-bc", "--help"}).status, 0);
  EXPECT_EQ(folder.run({"./kumir2-bc", "-e=UTF-8", "absent.kum"}).status, 2);
  EXPECT_EQ(compileAsEjudge("алг\nнач\nвывод неизвестно что\nкон\n").status, 1);
  EXPECT_FALSE(folder.has("p.kod"));
  ASSERT_EQ(compileAsEjudge(quotient).status, 0);
  EXPECT_EQ(moveAndRun("1 0\n").status, 120);
}

TEST_F(KumirCompiler, TakesWhateverEncodingThePupilSaved) {
  ASSERT_EQ(compileAsEjudge(encode(quotient, Encoding::Utf16Le)).status, 0);
  EXPECT_EQ(moveAndRun("6 3\n").out, "частное 2");
}

TEST_F(KumirCompiler, PacksTheFilesThatTheProgramNames) {
  folder.write("part.kum", "вывод 42\n");
  ASSERT_EQ(compileAsEjudge("алг\nнач\nВКЛЮЧИТЬ \"part.kum\"\nкон\n").status, 0);
  std::filesystem::remove(folder.path() / "part.kum");
  EXPECT_EQ(moveAndRun("").out, "42");
}

TEST_F(KumirCompiler, WorksAsACopyInAFolderWithAnAwkwardName) {
  std::filesystem::create_directory(folder.path() / "judge's tools");
  std::filesystem::copy_file(kletkaBinary(), folder.path() / "judge's tools" / "kumir2-bc");
  ASSERT_EQ(compileAsEjudge(quotient, "./judge's tools/kumir2-bc").status, 0);
  EXPECT_EQ(moveAndRun("8 2\n").out, "частное 4");
}

#ifndef KLETKA_NO_NATIVE_CODE
TEST_F(KumirCompiler, NoJitSuitsASandboxThatKillsForExecutableMemory) {
  folder.write("p.kum", "алг\nнач\nцел к = 0\nнц 300000 раз\nк := к + 1\nкц\nвывод к\nкон\n");
  ASSERT_EQ(folder.run({"./kumir2-bc", "-o=native.kod", "p.kum"}).status, 0);
  ASSERT_EQ(folder.run({"./kumir2-bc", "--no-jit", "p.kum"}).status, 0);
  std::thread([this] {
    killForExecutableMemory();
    EXPECT_EQ(folder.run({"./native.kod"}).status, -SIGSYS);
    EXPECT_EQ(folder.run({"./p.kod"}).out, "300000");
    EXPECT_EQ(folder.kletka({"run", "p.kum", "--quiet", "--no-jit"}).out, "300000");
  }).join();
}
#endif

TEST_F(KumirCompiler, RefusesADamagedFile) {
  ASSERT_EQ(compileAsEjudge(quotient).status, 0);
  std::filesystem::resize_file(folder.path() / "p.kod", std::filesystem::file_size(folder.path() / "p.kod") - 9);
  EXPECT_EQ(moveAndRun("8 2\n").status, 2);
}

}  // namespace
}  // namespace kletka::test
