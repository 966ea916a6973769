#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "base/utf.h"
#include "tests/support/holds.h"
#include "tests/support/scratch_folder.h"

// What other programs read: Kumir 2, browsers, spreadsheets and terminals.
namespace kletka::test {
namespace {

TEST(ForKumir, ASolutionHasAByteOrderMark) {
  EXPECT_TRUE(ScratchFolder().kletka({"task", "show", "step", "--solution"}).out.starts_with("\uFEFFиспользовать"));
}

TEST(ForKumir, EveryExampleHasAByteOrderMark) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("programs"))) {
    if (entry.path().extension() != ".kum") continue;
    EXPECT_TRUE(readBytes(entry.path()).starts_with(kUtf8Mark)) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 10);
}

class HiddenControls : public testing::Test {
 protected:
  HiddenControls() {
    folder_.write(program_, "использовать Робот\nалг\nнач\nвывод \"" + text_ + "\"\nвверх | " + text_ + "\nкон\n");
    folder_.write("class/broken.kum", "алг\nнач\nвывод @" + text_ + "(\nкон\n");
    folder_.write("t.toml",
                  "title = \"a\\u202E\\u009B\"\ntext = \"a\\u202E\\u009B\"\n"
                  "field = { width = 1, height = 1, robot = { x = 0, y = 0 } }");
    folder_.write("f.fil", "2 1\n0 0\n1 0 0 0 0 0 " + toUtf8(U'\x202E') + " " + toUtf8(U'\x9B') + "\n");
  }

  void expectNoneIn(const std::string& output) const {
    EXPECT_NE(output, "");
    EXPECT_EQ(toUtf32(output).find_first_of(controls_), std::u32string::npos) << output;
  }

  const std::u32string controls_{0x202E, 0x9B, 0x200F, 0x2067, 0x61C, 0x7F};
  const std::string text_ = "a" + toUtf8(controls_) + "b";
  const std::string program_ = "class/" + text_ + ".kum";
  ScratchFolder folder_;
};

TEST_F(HiddenControls, ReachNoOutput) {
  const std::vector<std::vector<std::string>> commands{
      {"check", program_, "class/broken.kum"},
      {"run", text_},
      {"walk", "right", "f.fil"},
      {"verify", program_, "--task", "t.toml", "--picture", "verify.svg"},
      {"task", "show", "t.toml", "--picture", "task.svg"},
      {"task", "check", "t.toml"},
      {"grade", "class", "--task", "t.toml", "--report", "r.html", "--report", "r.csv", "--report", "r.jsonl"},
  };
  for (std::vector<std::string> words : commands) {
    for (int pass = 0; pass < 2; ++pass, words.emplace_back("--json")) {
      const Finished finished = folder_.kletka(words);
      expectNoneIn(finished.out + finished.err);
    }
  }
  for (const char* judge : {"ejudge", "coderunner", "vpl"}) {
    const Finished finished = folder_.kletka({"verify", program_, "--task", "t.toml", "--judge", judge});
    expectNoneIn(finished.out + finished.err);
  }
  expectNoneIn(folder_.kletka({"run", program_, "--field", "f.fil", "--picture", "run.svg"}).err);
  for (const char* file : {"run.svg", "verify.svg", "task.svg", "r.html", "r.csv", "r.jsonl"}) {
    expectNoneIn(folder_.read(file));
  }
}

TEST_F(HiddenControls, SurviveInJsonAsEscapes) {
  const std::string line = folder_.kletka({"run", program_, "--json"}).out;
  EXPECT_TRUE(holds(line, "a\\u202e\\u009b"));
  EXPECT_EQ(nlohmann::json::parse(line)["output"], text_);
}

}  // namespace
}  // namespace kletka::test
