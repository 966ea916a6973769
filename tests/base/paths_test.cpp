#include "base/paths.h"

#include <gtest/gtest.h>

#include <string_view>

namespace kletka::test {
namespace {

TEST(Paths, AreResolvedByTheirTextAlone) {
  constexpr std::string_view kCases[][3] = {
      {"", "a/./b//c", "a/b/c"},
      {"a/b", "..\\c", "a/c"},
      {"a", "../../c", "../c"},
      {"..", "../c", "../../c"},
      {".", "../c", "./../c"},
      {"a/", "..", ""},
      {"/a/", "", "/a"},
      {"/a", "../../c", "/c"},
      {"/", "..", "/"},
      {"a", "\\b\\c", "/b/c"},
      {"a", R"(C:\b\..\..\c)", "C:/c"},
      {"C:/a", "..", "C:/"},
      {"a", "//host/share/../c", "//host/c"},
      {"/odd\\name", "c", "/odd\\name/c"},
  };
  for (const auto& [folder, written, expected] : kCases) {
    EXPECT_EQ(paths::resolved(folder, written), expected) << folder << " + " << written;
  }
}

TEST(Paths, NamesFromOtherSystemsBecomeText) { EXPECT_EQ(paths::inUtf8("9А/И\u0306.kum"), "9А/Й.kum"); }

}  // namespace
}  // namespace kletka::test
