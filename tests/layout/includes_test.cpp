#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace kletka::test {
namespace {

/// Each may include only itself and those before it.
const std::vector<std::string> kLayers{"base",     "grammar", "world", "interpreter",
                                       "verifier", "grading", "app",   "tests"};

bool mayInclude(std::string_view file, std::string_view included) {
  const auto layerOf = [](std::string_view path) {
    return std::find(kLayers.begin(), kLayers.end(), path.substr(0, path.find('/')));
  };
  const auto joins = [&](std::string_view from, std::string_view to) {
    return file.starts_with(from) && included.starts_with(to);
  };
  if (joins("app/cli/", "app/web/") || joins("app/web/", "app/cli/") || joins("world/", "grammar/")) return false;
  const std::vector<std::string_view> grading{"grading/intake/",  "grading/course/", "grading/homework/",
                                              "grading/marking/", "grading/report/", "grading/register/",
                                              "grading/league/"};
  for (auto lower = grading.begin(); lower != grading.end(); ++lower) {
    if (std::any_of(lower + 1, grading.end(), [&](std::string_view upper) { return joins(*lower, upper); }))
      return false;
  }
  return layerOf(included) <= layerOf(file);
}

std::vector<std::string> includesOf(const std::filesystem::path& file) {
  constexpr std::string_view kDirective = "#include \"";
  std::vector<std::string> paths;
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with(kDirective)) continue;
    paths.push_back(line.substr(kDirective.size(), line.find('"', kDirective.size()) - kDirective.size()));
  }
  return paths;
}

TEST(Includes, TheRuleRefusesTheWrongWay) {
  EXPECT_TRUE(mayInclude("grading/a.cpp", "base/b.h"));
  EXPECT_FALSE(mayInclude("base/a.cpp", "world/b.h"));
  EXPECT_FALSE(mayInclude("grading/intake/a.cpp", "grading/course/b.h"));
  EXPECT_FALSE(mayInclude("app/web/core/a.cpp", "app/cli/b.h"));
  EXPECT_FALSE(mayInclude("base/a.cpp", "../world/b.h"));
}

TEST(Includes, PointOneWay) {
  const std::set<std::filesystem::path> extensions{".h", ".cpp", ".def"};
  int seen = 0;
  for (const std::string folder : {"base", "world", "interpreter", "verifier", "grading", "app/cli", "app/web/core"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(folder))) {
      if (!extensions.contains(entry.path().extension())) continue;
      const std::string file = entry.path().lexically_relative(sourcePath("")).generic_string();
      for (const std::string& included : includesOf(entry.path())) {
        EXPECT_TRUE(mayInclude(file, included)) << file << " includes " << included;
        ++seen;
      }
    }
  }
  EXPECT_GT(seen, 500);
}

}  // namespace
}  // namespace kletka::test
