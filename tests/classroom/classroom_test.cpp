// `kletka classroom` with a stand-in page beside a copy of the binary. app/web/tests/ opens what it writes for real.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view kOpening = R"(<script type="application/json" id="lesson">)";

class Classroom : public ::testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directory(folder.path() / "bin");
    std::filesystem::copy_file(kletkaBinary(), folder.path() / "bin/kletka");
    folder.write("bin/kletka.html", "<p>before</p>" + std::string(kOpening) + "null</script><p>after</p>");
    addOpener("xdg-open", 0);
  }

  /// It notes what it was asked to open in NAME.log.
  void addOpener(const std::string& name, int status) const {
    folder.write("bin/" + name, "#!/bin/sh\nprintf '%s|' \"$@\" >" + name + ".log\nexit " + std::to_string(status));
    std::filesystem::permissions(folder.path() / "bin" / name, std::filesystem::perms::owner_all);
  }

  /// Nothing but the stand-ins is on the PATH, so no real browser can start.
  Finished classroom(std::vector<std::string> words, Launch launch = {}) const {
    launch.environment["PATH"] = folder.path() / "bin";
    words.insert(words.begin(), {folder.path() / "bin/kletka", "classroom"});
    return folder.run(words, launch);
  }

  nlohmann::json lessonIn(const std::string& name) const {
    const std::string page = folder.read(name);
    const std::size_t start = page.find(kOpening) + kOpening.size();
    return nlohmann::json::parse(page.substr(start, page.find("</script>", start) - start));
  }

  bool carriesItsOwnPage() const { return classroom({"--out", "-"}).out.starts_with("<!doctype html>"); }

  ScratchFolder folder;
};

TEST_F(Classroom, WritesTheLessonAndOpensIt) {
  folder.write("урок.txt", "\xE2\xED\xE8\xE7\r\n\xE2\xEF\xF0\xE0\xE2\xEE\r\n");
  const Finished finished = classroom({"урок.txt", "--task", "corridor", "--out", "lesson.html"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  const nlohmann::json files = lessonIn("lesson.html")["files"];
  EXPECT_EQ(files[0]["name"], "урок.kum");
  EXPECT_EQ(files[0]["text"], "вниз\nвправо\n");
  EXPECT_EQ(files[1]["name"], "corridor.toml");
  EXPECT_EQ(folder.read("xdg-open.log"), (folder.path() / "lesson.html").string() + "|");
}

TEST_F(Classroom, TakesAnEnvironmentForAField) {
  folder.write("два.vod", "3 5 0\n0 0 0\n4 4 4\n");
  ASSERT_EQ(classroom({"--field", "два.vod", "--out", "a.html"}).status, 0);
  EXPECT_EQ(lessonIn("a.html")["files"][0]["name"], "два.vod");
  folder.write("bad.kz", "3 2\nноль\n");
  EXPECT_THAT(classroom({"--field", "bad.kz", "--out", "b.html"}).err, HasSubstr("«ноль»"));
}

TEST_F(Classroom, AProgramCannotLeaveItsElement) {
  const std::string program = "вывод '</script><b>'  | <!-- <script>\n";
  folder.write("a.kum", program);
  ASSERT_EQ(classroom({"a.kum", "--out", "a.html"}).status, 0);
  EXPECT_EQ(lessonIn("a.html")["files"][0]["text"], program);
  EXPECT_THAT(folder.read("a.html"), Not(HasSubstr("</script><b>")));
}

TEST_F(Classroom, ThePathReachesTheBrowserAsOneWord) {
  const std::string name = "-9 А; $(echo x) 'урок'.html";
  ASSERT_EQ(classroom({"--out=" + name}).status, 0);
  EXPECT_EQ(folder.read("xdg-open.log"), (folder.path() / name).string() + "|");
}

TEST_F(Classroom, UsesTheChosenBrowserOrNone) {
  addOpener("my-browser", 0);
  classroom({"--out", "a.html", "--no-open"});
  classroom({"--out", "a.html"}, {.environment = {{"BROWSER", "my-browser"}}});
  EXPECT_TRUE(folder.has("my-browser.log"));
  EXPECT_FALSE(folder.has("xdg-open.log"));
}

TEST_F(Classroom, SaysSoWhenNoBrowserStarts) {
  addOpener("xdg-open", 3);
  const Finished finished = classroom({"--out", "a.html"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("откройте этот файл сами"));
}

TEST_F(Classroom, WithoutOutThePageGoesWhereASnapCanReadIt) {
  ASSERT_EQ(classroom({"--lang", "en"}, {.environment = {{"HOME", folder.path()}}}).status, 0);
  EXPECT_EQ(lessonIn("kletka-classroom/kletka.html")["language"], "en");
}

TEST_F(Classroom, ThePageStaysWhereItsWorkWasSavedUnlessTheBrowserIsASnap) {
  const Launch atHome{.environment = {{"HOME", folder.path()}}};
  std::filesystem::create_directories(folder.path() / ".cache/kletka");
  ASSERT_EQ(classroom({}, atHome).status, 0);
  EXPECT_EQ(folder.read("xdg-open.log"), (folder.path() / ".cache/kletka/kletka.html").string() + "|");
  std::filesystem::create_directories(folder.path() / "snap/firefox");
  ASSERT_EQ(classroom({}, atHome).status, 0);
  EXPECT_EQ(folder.read("xdg-open.log"), (folder.path() / "kletka-classroom/kletka.html").string() + "|");
}

TEST_F(Classroom, TheSameFilesMakeTheSameLesson) {
  classroom({"--task", "corridor", "--out", "a.html"});
  classroom({"--task", "corridor", "--out", "b.html"});
  classroom({"--task", "corridor", "--turn", "90", "--out", "c.html"});
  EXPECT_EQ(lessonIn("a.html")["id"], lessonIn("b.html")["id"]);
  EXPECT_NE(lessonIn("a.html")["id"], lessonIn("c.html")["id"]);
}

TEST_F(Classroom, BadInputWritesNothing) {
  folder.write("bad.fil", "3 3\n7 7\n");
  const Finished finished = classroom({"--field", "bad.fil", "--out", "a.html"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("bad.fil"));
  EXPECT_EQ(classroom({"--task", "coridor", "--out", "a.html"}).status, 2);
  EXPECT_EQ(classroom({"--task", "corridor", "--field", "bad.fil", "--out", "a.html"}).status, 2);
  EXPECT_FALSE(folder.has("a.html"));
}

TEST_F(Classroom, SaysHowToGetThePage) {
  if (carriesItsOwnPage()) GTEST_SKIP() << "this build was given KLETKA_PAGE";
  folder.write("bin/kletka.html", "<p>some other page</p>");
  EXPECT_THAT(classroom({}).err, HasSubstr("не страница Клетки"));
  std::filesystem::remove(folder.path() / "bin/kletka.html");
  const Finished finished = classroom({});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("scripts/web"));
}

}  // namespace
}  // namespace kletka::test
