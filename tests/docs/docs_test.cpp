#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "base/lines.h"
#include "tests/support/scratch_folder.h"

// A ```console block shows commands after "$ ", each followed by its output. A line "…" stands for any lines.
namespace kletka::test {
namespace {

namespace fs = std::filesystem;

struct Example {
  std::string command;
  std::vector<std::string> output;
};

std::vector<std::string> pages() {
  std::vector<std::string> found;
  const auto add = [&](const fs::path& path) {
    if (path.extension() == ".md") found.push_back(fs::relative(path, sourcePath("")));
  };
  for (const auto& entry : fs::directory_iterator(sourcePath(""))) add(entry);
  for (const auto& entry : fs::recursive_directory_iterator(sourcePath("docs"))) add(entry);
  std::sort(found.begin(), found.end());
  return found;
}

std::string withoutTrailingBlanks(std::string_view line) {
  return std::string(line.substr(0, line.find_last_not_of(" \r") + 1));
}

std::vector<Example> examplesIn(std::string_view page) {
  std::vector<Example> examples;
  bool inConsole = false;
  for (const std::string_view line : splitLines(page)) {
    if (line.starts_with("```")) {
      inConsole = line == "```console";
    } else if (inConsole && line.starts_with("$ ")) {
      examples.push_back({std::string(line.substr(2)), {}});
    } else if (inConsole && !examples.empty() && !trimmed(line).empty()) {
      examples.back().output.push_back(withoutTrailingBlanks(line));
    }
  }
  return examples;
}

/// Whether the printed lines from `at` on are the shown lines from `from` on.
bool matches(const std::vector<std::string>& shown, std::size_t from, const std::vector<std::string>& printed,
             std::size_t at) {
  for (; from < shown.size() && shown[from] != "…"; ++from, ++at) {
    if (at == printed.size() || printed[at] != shown[from]) return false;
  }
  if (from == shown.size()) return at == printed.size();
  for (; at <= printed.size(); ++at) {
    if (matches(shown, from + 1, printed, at)) return true;
  }
  return false;
}

void expectAsShown(const Example& example, const Finished& finished) {
  if (example.output.empty()) {
    EXPECT_LE(static_cast<unsigned>(finished.status), 1U) << example.command << '\n' << finished.out;
    return;
  }
  std::vector<std::string> printed;
  for (std::string_view line : splitLines(finished.out)) {
    if (line.starts_with(kUtf8Mark)) line.remove_prefix(kUtf8Mark.size());  // A terminal is not sent one.
    if (!trimmed(line).empty()) printed.push_back(withoutTrailingBlanks(line));
  }
  EXPECT_TRUE(matches(example.output, 0, printed, 0)) << "$ " << example.command << '\n' << finished.out;
}

class Page : public testing::TestWithParam<std::string> {};

TEST_P(Page, CommandsPrintWhatItShows) {
  const ScratchFolder folder;
  fs::copy(sourcePath("programs"), folder.path() / "programs", fs::copy_options::recursive);
  // scripts/run is the program itself once it is built, and no test may open a real browser.
  folder.write("scripts/xdg-open", "#!/bin/sh\n");
  fs::permissions(folder.path() / "scripts/xdg-open", fs::perms::owner_all);
  for (const char* name : {"run", "kletka"}) fs::create_symlink(kletkaBinary(), folder.path() / "scripts" / name);
  const Launch launch{.environment = {{"PATH", (folder.path() / "scripts").string() + ":" + std::getenv("PATH")}}};
  const bool hasClassroom = fs::exists(kletkaBinary().parent_path() / "kletka.html");

  for (const Example& example : examplesIn(readBytes(sourcePath(GetParam())))) {
    const bool needsPage =
        example.command.starts_with("kletka classroom") || example.command.starts_with("kletka assignment");
    if (needsPage && !hasClassroom) continue;
    expectAsShown(example, folder.run({"bash", "-c", "exec 2>&1; " + example.command}, launch));
  }
}

TEST_P(Page, ShowsNoCommandOutsideAConsoleBlock) {
  const std::string page = readBytes(sourcePath(GetParam()));
  bool inShell = false;
  for (const std::string_view line : splitLines(page)) {
    if (line.starts_with("```")) inShell = line == "```sh" || line == "```bash";
    EXPECT_FALSE(inShell && line.starts_with("kletka ")) << line;
  }
}

TEST_P(Page, LinksLeadToFiles) {
  const std::string page = readBytes(sourcePath(GetParam()));
  for (std::size_t open = page.find("]("); open != std::string::npos; open = page.find("](", open + 1)) {
    const std::string target = page.substr(open + 2, page.find_first_of(")#", open) - open - 2);
    if (target.empty() || target.starts_with("http")) continue;
    EXPECT_TRUE(fs::exists(sourcePath(GetParam()).parent_path() / target)) << target;
  }
}

TEST(Gallery, ShowsTodaysLibrary) {
  const ScratchFolder folder;
  ASSERT_EQ(folder.run({sourcePath("scripts/gallery"), kletkaBinary(), "."}).status, 0);
  for (const char* name : {"gallery.md", "gallery"}) {
    EXPECT_EQ(folder.run({"diff", "-rq", name, sourcePath("docs") / name}).out, "")
        << "run scripts/gallery build/kletka";
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, testing::ValuesIn(pages()));

}  // namespace
}  // namespace kletka::test
