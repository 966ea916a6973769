#include <gtest/gtest.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.h"
#include "tests/grading/fixtures.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

class GradeCommand : public testing::Test {
 protected:
  Finished grade(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"grade", "--lang", "en"});
    return folder.kletka(arguments);
  }

  /// The JSON line about a file; empty if there is none.
  static std::string rowAbout(const Finished& run, const std::string& file) {
    for (const std::string_view line : splitLines(run.out)) {
      if (line.find(R"("file":")" + file + '"') != std::string_view::npos) return std::string(line);
    }
    return {};
  }

  /// Runs a bash script in which $1 is the program under test.
  Finished shell(const std::string& script) const { return folder.run({"bash", "-c", script, "-", kletkaBinary()}); }

  /// Enough marking to outlast the signals and redraws that a test waits for.
  void writeLargeClass() const {
    const std::string answer = onePointAnswer();
    for (int i = 0; i < 3000; ++i) folder.write("c/" + std::to_string(i) + ".kum", answer);
  }

  ScratchFolder folder;
};

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

TEST_F(GradeCommand, PrintsATableAndWritesReports) {
  folder.write("c/ученик 01.kum", twoPointAnswer());
  folder.write("c/ученик 02/newfile.kum", onePointAnswer());
  folder.write("c/ученик 03.jpg", "");
  folder.write("c/more.zip", zipOf({{encode("ученик 04.txt", Encoding::Cp866), zeroPointAnswer()}}));
  const std::vector<std::string> arguments{"c",        "--task",  "wall-gap", "--report", "c/r.html",
                                           "--report", "c/r.CSV", "--report", "c/r.jsonl"};
  const Finished run = grade(arguments);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
  EXPECT_HAS(run.out, "ученик 01       2  proved  ");
  EXPECT_HAS(run.out, "Needs a teacher:\nученик 03       —  unreadable");
  EXPECT_HAS(run.out, "4 answers: right 1, partly right 1, wrong 1, need a teacher 1.");
  EXPECT_HAS(folder.read("c/r.html"), "<svg");
  EXPECT_HAS(folder.read("c/r.CSV"), "\r\nученик 02;wall-gap;");
  EXPECT_EQ(folder.read("c/r.jsonl"), grade({"c", "--task", "wall-gap", "--json"}).out);
  EXPECT_EQ(grade(arguments).out, run.out) << "its own reports were taken for answers";
}

TEST_F(GradeCommand, RowsDoNotDependOnJobs) {
  const std::string answers[] = {twoPointAnswer(), zeroPointAnswer(), onePointAnswer(), "кц", ""};
  for (int i = 0; i < 40; ++i) folder.write("c/" + std::to_string(i) + ".kum", answers[i % 5]);
  const std::string one = grade({"c", "--task", "wall-gap", "--json", "--jobs", "1"}).out;
  EXPECT_EQ(std::count(one.begin(), one.end(), '\n'), 40);
  for (const char* jobs : {"2", "64"}) EXPECT_EQ(grade({"c", "--task", "wall-gap", "--json", "--jobs", jobs}).out, one);
}

TEST_F(GradeCommand, AFileNamedTwiceIsMarkedOnce) {
  folder.write("c/a.kum", zeroPointAnswer());
  EXPECT_EQ(splitLines(grade({"c/", "./c/a.kum", "c", "--task", "wall-gap", "--json"}).out).size(), 1U);
}

TEST_F(GradeCommand, SurvivesLinksAndPipes) {
  namespace fs = std::filesystem;
  folder.write("c/a.kum", zeroPointAnswer());
  folder.write("elsewhere/b.kum", zeroPointAnswer());
  const fs::path c = folder.path() / "c";
  fs::create_directory_symlink(".", c / "loop");
  fs::create_directory_symlink("..", c / "up");
  fs::create_directory_symlink("../elsewhere", c / "away");
  fs::create_symlink("../elsewhere/b.kum", c / "linked.kum");
  fs::create_symlink("self.kum", c / "self.kum");
  ASSERT_EQ(mkfifo((c / "pipe.kum").c_str(), 0600), 0);
  const Finished run = grade({"c", "c/pipe.kum", "--task", "wall-gap", "--json"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(splitLines(run.out).size(), 5U);
  EXPECT_HAS(rowAbout(run, "c/linked.kum"), R"("points":0)");
  for (const char* file : {"c/away", "c/self.kum", "c/pipe.kum"}) EXPECT_HAS(rowAbout(run, file), "unreadable");
}

TEST_F(GradeCommand, ProgramsReachNeitherTheDiskNorEachOther) {
  folder.write("c/a/right.kum", twoPointAnswer());
  folder.write("c/a/own.kum", "ВКЛЮЧИТЬ \"right.kum\"\n");
  folder.write("c/b/up.kum", "ВКЛЮЧИТЬ \"../a/right.kum\"\n");
  folder.write("c/b/link.kum", "ВКЛЮЧИТЬ \"x.fil\"\n");
  std::filesystem::create_symlink("../a/right.kum", folder.path() / "c/b/x.fil");
  folder.write("c/b/write.kum", robotProgram("файл ф\nф := открыть на запись(\"made.txt\")\nвывод ф, 1\nзакрыть(ф)"));
  const Finished run = grade({"c/a/own.kum", "c/b", "--task", "wall-gap", "--json"});
  EXPECT_HAS(rowAbout(run, "c/a/own.kum"), R"("points":2)");
  EXPECT_HAS(rowAbout(run, "c/b/up.kum"), "compile_error");
  EXPECT_HAS(rowAbout(run, "c/b/link.kum"), "compile_error");
  EXPECT_HAS(rowAbout(run, "c/b/write.kum"), "mistake-blind");
  EXPECT_FALSE(folder.has("made.txt") || folder.has("c/b/made.txt"));
}

TEST_F(GradeCommand, AClassmatesFileIsOutOfReachUnderAnyName) {
  folder.write("c/ученик 1.kum", twoPointAnswer());
  folder.write("c/ученик 1.kum~", twoPointAnswer());
  folder.write("c/.old/a.kum", twoPointAnswer());
  const std::string absolute = (folder.path() / "c/ученик 1.kum").string();
  for (const std::string name :
       {"ученик 1.kum", "../c/ученик 1.kum", "ученик 1.kum~", ".old/a.kum", absolute.c_str()}) {
    folder.write("c/ученик 2.kum", "ВКЛЮЧИТЬ \"" + name + "\"\n");
    EXPECT_HAS(rowAbout(grade({"c", "--task", "wall-gap", "--json"}), "c/ученик 2.kum"), "compile_error") << name;
  }
  folder.write("c/ученик 2.kum", "ВКЛЮЧИТЬ \"ученик 1.kum\"\n");
  EXPECT_HAS(grade({"c/ученик 2.kum", "--task", "wall-gap"}).out, "another pupil's work");
}

TEST_F(GradeCommand, ListsSkippedFiles) {
  for (const char* name : {"c/a.kum", "c/<i>.toml", "c/.hidden/b.kum"}) folder.write(name, zeroPointAnswer());
  const std::string list =
      "\nSkipped files (2):\nNot a program: a field, a task, a report or a note:\n  c/<i>.toml\n"
      "A hidden, system or temporary file:\n  c/.hidden\n";
  EXPECT_HAS(grade({"c", "--task", "wall-gap", "--report", "r.html"}).out, list);
  EXPECT_HAS(folder.read("r.html"), "<li>c/&lt;i&gt;.toml</li>");
  const Finished json = grade({"c", "--task", "wall-gap", "--json"});
  EXPECT_EQ(splitLines(json.out).size(), 1U);
  EXPECT_EQ(json.err, list);
}

TEST_F(GradeCommand, WritesReportsThoughTheReaderLeaves) {
  for (int i = 0; i < 600; ++i) folder.write("c/" + std::to_string(i) + ".kum", "");
  shell(R"sh("$1" grade c --task wall-gap --json --report r.csv | head -1)sh");
  EXPECT_EQ(splitLines(folder.read("r.csv")).size(), 601U);
}

TEST_F(GradeCommand, NamesCannotSteerTheTerminal) {
  folder.write("c/\x1b[2Ja\nb.kum", zeroPointAnswer());
  const Finished run = grade({"c", "--task", "wall-gap"});
  EXPECT_EQ(run.out.find('\x1b'), std::string::npos);
  EXPECT_HAS(run.out, "[2Ja b ");
}

TEST_F(GradeCommand, TakesACourseAsAFileAFolderOrAnArchive) {
  std::vector<ZipItem> items;
  for (const auto& [path, bytes] : smallCourse()) {
    folder.write(path, bytes);
    items.push_back({path, bytes});
  }
  folder.write("course.zip", zipOf(items));
  folder.write("a.work.xml", workbookOf({{"11", cornerAnswer("вниз")}, {"12", "алг"}}, {{"11", 10}}));
  for (const char* course : {"course/steps.kurs.xml", "course", "course.zip"}) {
    const Finished run = grade({"a.work.xml", "--course", course});
    EXPECT_HAS(run.out, "a      Угол        0    10 ≠  failed");
    EXPECT_HAS(run.out, "not confirmed (≠): 1.");
  }
}

TEST_F(GradeCommand, DoesNotChooseBetweenCourses) {
  for (const auto& [path, bytes] : smallCourse()) {
    folder.write("c/teacher/" + path, bytes);
    folder.write("c/pupil/" + path, bytes + "\n");
  }
  folder.write("a.work.xml", workbookOf({}));
  const Finished run = grade({"a.work.xml", "--course", "c"});
  EXPECT_EQ(run.status, 2);
  EXPECT_HAS(run.err, "c/pupil/course/steps.kurs.xml");
}

TEST_F(GradeCommand, RefusesWrongUsageBeforeMarking) {
  folder.write("c/a.kum", zeroPointAnswer());
  folder.write("empty/notes.md", "");
  const std::vector<std::vector<std::string>> wrong{
      {"c"},
      {"missing", "--task", "wall-gap"},
      {"empty", "--task", "wall-gap"},
      {"c", "--task", "wall-gab"},
      {"c", "--course", "c/a.kum"},
      {"c", "--course", "c"},
      {"c", "--task", "wall-gap", "--jobs", "0"},
      {"c", "--task", "wall-gap", "--report", "r.xlsx"},
      {"c", "--task", "wall-gap", "--report", "r.csv", "--report", "missing/r.html"},
  };
  for (const std::vector<std::string>& arguments : wrong) {
    const Finished run = grade(arguments);
    EXPECT_EQ(run.status, 2) << arguments.back();
    EXPECT_EQ(run.out, "") << arguments.back();
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(GradeCommand, AnInterruptLeavesTheOldReport) {
  writeLargeClass();
  folder.write("out/r.csv", "old");
  const Finished run = shell(R"sh(
    "$1" grade c --task wall-gap --jobs 1 --report out/r.csv --report out/r.html &
    until [ "$(ls -A out | wc -l)" = 3 ] || ! kill -0 $!; do sleep 0.02; done
    kill -TERM $!; wait $!)sh");
  EXPECT_NE(run.status, 0);
  EXPECT_EQ(folder.read("out/r.csv"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path() / "out"), {}), 1);
}

TEST_F(GradeCommand, ShowsProgressOnATerminal) {
  writeLargeClass();
  const Finished run = shell(R"sh(
    TERM=xterm script -qfc "echo \$\$ > pid; exec '$1' grade c --task wall-gap --jobs 1 --lang en" screen > /dev/null &
    until grep -qs 'of 3000' screen || ! kill -0 $!; do sleep 0.02; done
    kill -TERM $(cat pid); wait)sh");
  EXPECT_HAS(folder.read("screen"), "░");
  EXPECT_HAS(folder.read("screen"), "Marking was interrupted");
}

#undef EXPECT_HAS

}  // namespace
}  // namespace kletka::test
