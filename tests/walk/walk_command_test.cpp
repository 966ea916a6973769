#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/encoding.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

class WalkCommand : public testing::Test {
 protected:
  Finished walk(const std::string& rule, const std::string& maze, std::vector<std::string> options = {}) const {
    folder_.write("m.txt", maze);
    options.insert(options.begin(), {"walk", rule, "m.txt"});
    return folder_.kletka(options);
  }

  static constexpr const char* kBugMaze = "4 5\n@@@@@\n@   @\n@ @ @\n@@@@@\n";
  static constexpr const char* kCutOff = "@@@@@\n@ @ @\n@ @ @\n@@@@@\n";
  ScratchFolder folder_;
};

TEST_F(WalkCommand, TheBugPrintsOnlyItsCount) {
  const Finished done = walk("bug", kBugMaze);
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.out, "5\n");
  EXPECT_TRUE(holds(done.err, "██..██◆.██"));
  EXPECT_EQ(walk("bug", kBugMaze, {"--quiet"}).err, "");
  EXPECT_EQ(walk("bug", kBugMaze, {"--json"}).out, "{\"status\":\"ok\",\"moves\":5}\n");
}

TEST_F(WalkCommand, AnUnreachableExitIsAnAnswer) {
  const Finished done = walk("bug", kCutOff);
  EXPECT_EQ(done.status, 0);
  EXPECT_EQ(done.out, "-1\n");
  EXPECT_EQ(walk("right", kCutOff).out, "1 1\n2 1\n1 1\n2 1\nno_exit\n");
  EXPECT_EQ(walk("left", kCutOff, {"--json"}).out,
            "{\"path\":[[1,1],[2,1],[1,1],[2,1]],\"status\":\"no_exit\",\"moves\":-1}\n");
}

TEST_F(WalkCommand, EachTriangularFormatGetsItsOwnOutput) {
  EXPECT_EQ(walk("right", "1 3\n1 1 2\n1 2 1\n").out, "1 1\n1 2\n1 3\nout\n");
  EXPECT_EQ(walk("left", "1 3\n4 4 4\n", {"--from", "1,3"}).out, "1,3\n1,2\n1,1\n");
}

TEST_F(WalkCommand, AnIzpMazeNeedsItsEntrance) {
  const Finished done = walk("left", "1 3\n4 4 4\n");
  EXPECT_EQ(done.status, 2);
  EXPECT_TRUE(holds(done.err, "--from"));
  EXPECT_TRUE(holds(done.err, "1,1; 1,3"));
}

TEST_F(WalkCommand, ReadsNotepadsFilesAndStandardInput) {
  EXPECT_EQ(walk("bug", encode("\uFEFF@@@@\r\n@  @\r\n@@@@\r\n\r\n", Encoding::Utf16Le)).out, "1\n");
  EXPECT_EQ(folder_.kletka({"walk", "bug", "-"}, {.input = kBugMaze}).out, "5\n");
}

TEST_F(WalkCommand, BadInputNamesFileLineAndCause) {
  const Finished done = walk("bug", "@@@@@\n@ @\n@@@@@\n", {"--lang", "en"});
  EXPECT_EQ(done.status, 2);
  EXPECT_EQ(done.out, "");
  EXPECT_TRUE(holds(done.err, "m.txt, line 2"));
  EXPECT_TRUE(holds(done.err, "collapsed"));
  EXPECT_EQ(walk("up", kBugMaze).status, 2);
}

TEST_F(WalkCommand, StopsAtMaxSteps) {
  EXPECT_EQ(walk("bug", kBugMaze, {"--max-steps", "5"}).status, 0);
  const Finished cut = walk("bug", kBugMaze, {"--max-steps", "4"});
  EXPECT_EQ(cut.status, 4);
  EXPECT_EQ(cut.out, "");
  EXPECT_TRUE(holds(walk("right", kBugMaze, {"--max-steps", "1", "--json"}).out, R"("status":"limit","moves":1)"));
}

TEST_F(WalkCommand, SavesAHeatMap) {
  ASSERT_EQ(walk("bug", kBugMaze, {"--picture", "m.svg"}).status, 0);
  EXPECT_TRUE(holds(folder_.read("m.svg"), "посещений"));
}

}  // namespace
}  // namespace kletka::test
