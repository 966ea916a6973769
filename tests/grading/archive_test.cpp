#include "grading/intake/file_set.h"

#include <gtest/gtest.h>
#include <zlib.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/random.h"
#include "grading/intake/zip.h"
#include "tests/grading/fixtures.h"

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

std::string lowBytesOf(std::uint64_t value, int count) {
  std::string bytes;
  for (; count > 0; --count, value >>= 8) bytes += static_cast<char>(value & 0xFF);
  return bytes;
}

std::string unicodePathField(const std::string& stored, const std::string& name) {
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(stored.data()), stored.size());
  return "up" + lowBytesOf(name.size() + 5, 2) + '\1' + lowBytesOf(checksum, 4) + name;
}

/// One entry, "1.kum". The bits of `wide` move its size, packed size and offset to the Zip64 field.
std::string zip64Of(const std::string& text, unsigned wide, std::optional<std::uint64_t> claimedSize = {}) {
  const std::string plain = zipOf({{"1.kum", text}});
  const std::size_t start = plain.rfind("PK\1\2");
  std::string record = plain.substr(start, plain.rfind("PK\5\6") - start);
  const std::pair<std::size_t, std::uint64_t> numbers[] = {
      {24, claimedSize.value_or(text.size())}, {20, start - 35}, {42, 0}};
  std::string field;
  for (const auto& [place, value] : numbers) {
    if ((wide & 1U) != 0) {
      record.replace(place, 4, 4, '\xFF');
      field += lowBytesOf(value, 8);
    }
    wide >>= 1;
  }
  const std::string extra = lowBytesOf(1, 2) + lowBytesOf(field.size(), 2) + field + "UT" + lowBytesOf(1, 2) + '\0';
  record.replace(30, 2, lowBytesOf(extra.size(), 2)).append(extra);
  const std::string end64 = "PK\6\6" + lowBytesOf(44, 8) + lowBytesOf(45, 2) + lowBytesOf(45, 2) + lowBytesOf(0, 8) +
                            lowBytesOf(1, 8) + lowBytesOf(1, 8) + lowBytesOf(record.size(), 8) + lowBytesOf(start, 8);
  const std::string locator = "PK\6\7" + lowBytesOf(0, 4) + lowBytesOf(start + record.size(), 8) + lowBytesOf(1, 4);
  return plain.substr(0, start) + record + end64 + locator + "PK\5\6" + std::string(16, '\xFF') + lowBytesOf(0, 2);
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
  EXPECT_EQ(opened(zipOf({{.name = "_/_.kum", .bytes = "x", .extra = unicodePathField("_/_.kum", name)}})), expected);
}

TEST(Archive, IgnoresTheUnicodeNameOfARenamedEntry) {
  EXPECT_EQ(opened(zipOf({{.name = "new.kum", .bytes = "x", .extra = unicodePathField("old.kum", "старое.kum")}})),
            (Files{{"a.zip/new.kum", "x"}}));
}

TEST(Archive, TellsTheCodePagesOfLowerCaseNames) {
  for (const Encoding codePage : {Encoding::Cp866, Encoding::Cp1251}) {
    for (const std::string name : {"иванов", "попова", "ким", "задание 1", "9а", "ёлкин", "стена", "№ 1 шаг"}) {
      EXPECT_EQ(opened(zipOf({{encode(name + ".kum", codePage), "x"}})), (Files{{"a.zip/" + name + ".kum", "x"}}));
    }
    // Each of «9б» and «рысь» alone reads better in the other code page.
    EXPECT_EQ(opened(zipOf({{encode("9б/иванов.kum", codePage), "x"}, {encode("рысь.kum", codePage), "y"}})),
              (Files{{"a.zip/9б/иванов.kum", "x"}, {"a.zip/рысь.kum", "y"}}));
  }
  EXPECT_EQ(
      opened(zipOf({{encode("Первый.kum", Encoding::Cp866), "x"}, {encode("Второй.kum", Encoding::Cp1251), "y"}})),
      (Files{{"a.zip/Первый.kum", "x"}, {"a.zip/Второй.kum", "y"}}));
}

TEST(Archive, ReadsZip64) {
  for (unsigned wide = 0; wide < 8; ++wide) {
    EXPECT_EQ(opened(zip64Of(std::string(500, 'x'), wide)), (Files{{"a.zip/1.kum", std::string(500, 'x')}})) << wide;
  }
  EXPECT_EQ(opened(zip64Of("x", 7, (std::uint64_t{1} << 32) + 1)), (Files{{"a.zip/1.kum", "grade-file-too-large"}}));
}

TEST(Archive, MayHaveAProgramBeforeItAndACommentAfter) {
  for (std::string archive : {zipOf({{"1.kum", "x"}}), zip64Of("x", 7)}) {
    archive.replace(archive.size() - 2, 2, lowBytesOf(7, 2) + "comment");
    EXPECT_EQ(opened("MZ self-extractor" + archive), (Files{{"a.zip/1.kum", "x"}}));
  }
}

TEST(Archive, ACutOneIsNotTakenForTheArchiveInsideIt) {
  const std::string whole = zipOf({{"1.kum", "x"}, {.name = "2.zip", .bytes = zipOf({{"2.kum", "y"}}), .method = 0}});
  EXPECT_EQ(opened(whole.substr(0, whole.size() - 30)), (Files{{"a.zip", "archive-broken"}}));
}

TEST(Archive, CountsEntriesPastSixteenBits) {
  EXPECT_EQ(grading::listZip(zipOf(manyItems(65537)), 70000).size(), 65537U);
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
  EXPECT_EQ(fileSetOf({{"a.zip", zipOf({{".old/1.kum", "-"}, {".old/2.kum", "-"}, {"1.kum", "x"}})}}).litter(),
            std::vector<std::string>{"a.zip/.old"});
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
  const std::string archives[] = {zipOf({{"1.kum", text}, {"in.zip", zipOf({{"2.kum", text}})}}), zip64Of(text, 7)};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = archives[round % 2];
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
