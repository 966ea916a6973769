#include "checker/grading/archive.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tests/grading/fixtures.h"
#include "world/random.h"

namespace kletka::test {
namespace {

/// Each file's bytes, or the code of the error in reading it.
Files opened(const std::string& archive) {
  Files files;
  const grading::FileSet set = fileSetOf({{"a.zip", archive}});
  for (const grading::InputFile& file : set.files()) {
    try {
      files[file.path] = file.read(kMaxProgramBytes);
    } catch (const InputError& error) {
      files[file.path] = error.diagnostic().message.code();
    }
  }
  return files;
}

std::vector<ZipItem> manyItems(std::size_t count) {
  std::vector<ZipItem> items;
  for (std::size_t i = 0; i < count; ++i) items.push_back({.name = std::to_string(i) + ".kum", .method = 0});
  return items;
}

TEST(Archive, ReadsStoredAndDeflatedEntries) {
  const std::string longText(5000, 'x');
  EXPECT_EQ(
      opened(zipOf({{"d/", ""}, {"d/1.kum", longText}, {.name = "2.kum", .bytes = "два", .method = 0}, {"3.kum", ""}})),
      (Files{{"a.zip/d/1.kum", longText}, {"a.zip/2.kum", "два"}, {"a.zip/3.kum", ""}}));
}

TEST(Archive, ReadsNamesFromEverySystem) {
  const Files expected{{"a.zip/ученик 01/Зелёный.kum", "x"}};
  const std::string name = "ученик 01/Зелёный.kum";
  EXPECT_EQ(opened(zipOf({{name, "x", 0x800}})), expected);
  EXPECT_EQ(opened(zipOf({{encode(name, Encoding::Cp866), "x"}})), expected);
  EXPECT_EQ(opened(zipOf({{encode(name, Encoding::Cp1251), "x"}})), expected);
  EXPECT_EQ(opened(zipOf({{"ученик 01\\Зеле\u0308ныи\u0306.kum", "x"}})), expected);
  const std::string unicodePath = std::string("up") + static_cast<char>(name.size() + 5) + '\0' + "\1crc." + name;
  EXPECT_EQ(opened(zipOf({{.name = "_/_.kum", .bytes = "x", .extra = unicodePath}})), expected);
}

TEST(Archive, NamesCannotLeaveIt) {
  EXPECT_EQ(opened(zipOf({{"../../1.kum", "x"}, {"/etc/./2.kum", "y"}})),
            (Files{{"a.zip/1.kum", "x"}, {"a.zip/etc/2.kum", "y"}}));
}

TEST(Archive, LeavesOutLitter) {
  EXPECT_EQ(opened(zipOf({{"__MACOSX/d/1.kum", "-"},
                          {"d/._1.kum", "-"},
                          {"d/.DS_Store", "-"},
                          {"d/Thumbs.db", "-"},
                          {"d/1.kum~", "-"},
                          {".git/config", "-"},
                          {"d/1.kum", "x"}})),
            (Files{{"a.zip/d/1.kum", "x"}}));
}

TEST(Archive, AFaultyEntryCostsOnlyItself) {
  EXPECT_EQ(opened(zipOf({{.name = "locked.kum", .bytes = "x", .flags = 1},
                          {.name = "lzma.kum", .bytes = "x", .method = 14},
                          {.name = "damaged.kum", .bytes = "x", .wrongChecksum = true},
                          {.name = "longer.kum", .bytes = std::string(1000, 'x'), .claimedSize = 10},
                          {.name = "shorter.kum", .bytes = "x", .claimedSize = 10},
                          {.name = "huge.kum", .bytes = "x", .claimedSize = 4'000'000'000},
                          {"inner.zip", "not an archive"},
                          {"fine.kum", "x"}})),
            (Files{{"a.zip/locked.kum", "archive-encrypted"},
                   {"a.zip/lzma.kum", "archive-method"},
                   {"a.zip/damaged.kum", "archive-broken"},
                   {"a.zip/longer.kum", "archive-broken"},
                   {"a.zip/shorter.kum", "archive-broken"},
                   {"a.zip/huge.kum", "grade-file-too-large"},
                   {"a.zip/inner.zip", "archive-broken"},
                   {"a.zip/fine.kum", "x"}}));
}

TEST(Archive, ABrokenOrEmptyOneIsOneFile) {
  const std::string whole = zipOf({{"1.kum", "x"}});
  EXPECT_EQ(opened(whole.substr(0, whole.size() - 30)), (Files{{"a.zip", "archive-broken"}}));
  EXPECT_EQ(opened(""), (Files{{"a.zip", "archive-broken"}}));
  EXPECT_EQ(opened(zipOf({})), (Files{{"a.zip", "archive-empty"}}));
}

TEST(Archive, DamageNeverYieldsOtherBytes) {
  const std::string text = twoPointAnswer();
  const std::string whole = zipOf({{"1.kum", text}, {"in.zip", zipOf({{"2.kum", text}})}});
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    std::string damaged = whole;
    damaged[random.next() % damaged.size()] = static_cast<char>(random.next());
    for (const auto& [path, bytes] : opened(damaged)) {
      EXPECT_TRUE(bytes == text || bytes.starts_with("archive-") || bytes.starts_with("grade-") ||
                  bytes.starts_with("PK"))
          << path;
    }
  }
}

TEST(ArchiveLimits, Depth) {
  std::string archive = zipOf({{"1.kum", "x"}});
  for (int depth = 1; depth < grading::kMaxArchiveDepth; ++depth) archive = zipOf({{"a.zip", archive}});
  EXPECT_EQ(opened(archive), (Files{{"a.zip/a.zip/a.zip/1.kum", "x"}}));
  EXPECT_EQ(opened(zipOf({{"a.zip", archive}})), (Files{{"a.zip/a.zip/a.zip/a.zip", "archive-too-deep"}}));
}

TEST(ArchiveLimits, EntriesOfAnInnerArchive) {
  const std::size_t limit = grading::kInnerArchiveLimits.entries;
  EXPECT_EQ(opened(zipOf({{"in.zip", zipOf(manyItems(limit))}})).size(), limit);
  EXPECT_EQ(opened(zipOf({{"in.zip", zipOf(manyItems(limit + 1))}, {"1.kum", "x"}})),
            (Files{{"a.zip/in.zip", "archive-too-many-entries"}, {"a.zip/1.kum", "x"}}));
}

TEST(ArchiveLimits, EntriesOfInnerArchivesAddUp) {
  std::vector<ZipItem> litter = manyItems(grading::kInnerArchiveLimits.entries - 1);
  for (std::size_t i = 1; i < litter.size(); ++i) litter[i].name += '~';
  const std::string inner = zipOf(litter);
  std::vector<ZipItem> items;
  while (items.size() < grading::kArchiveLimits.entries / grading::kInnerArchiveLimits.entries) {
    items.push_back({.name = std::to_string(items.size()) + ".zip", .bytes = inner, .method = 0});
  }
  EXPECT_EQ(opened(zipOf(items)).at("a.zip/19.zip/0.kum"), "");
  items.push_back({"one more.kum", "x"});
  EXPECT_EQ(opened(zipOf(items)).at("a.zip/19.zip"), "archive-too-many-entries");
}

/// Entries that claim to unpack to `total` bytes. The limit is applied before anything is unpacked.
std::vector<ZipItem> claiming(std::size_t total) {
  constexpr std::uint32_t kEach = 8 << 20;
  std::vector<ZipItem> items = manyItems(total / kEach + 1);
  for (ZipItem& item : items) item.claimedSize = kEach;
  items.back().claimedSize = total % kEach;
  return items;
}

TEST(ArchiveLimits, UnpackedSize) {
  const std::size_t limit = grading::kArchiveLimits.bytes;
  EXPECT_TRUE(opened(zipOf(claiming(limit))).contains("a.zip/0.kum"));
  EXPECT_EQ(opened(zipOf(claiming(limit + 1))), (Files{{"a.zip", "archive-too-large"}}));
}

TEST(ArchiveLimits, OnePupilsBombLeavesTheOthers) {
  const std::size_t limit = grading::kInnerArchiveLimits.bytes;
  EXPECT_TRUE(opened(zipOf({{"in.zip", zipOf(claiming(limit))}})).contains("a.zip/in.zip/0.kum"));
  EXPECT_EQ(opened(zipOf({{"bomb.zip", zipOf(claiming(limit + 1))}, {"fine.zip", zipOf({{"1.kum", "x"}})}})),
            (Files{{"a.zip/bomb.zip", "archive-too-large"}, {"a.zip/fine.zip/1.kum", "x"}}));
}

}  // namespace
}  // namespace kletka::test
