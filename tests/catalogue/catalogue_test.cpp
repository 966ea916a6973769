#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/message.h"
#include "base/utf.h"
#include "catalogue_rows.h"

namespace kletka {
namespace {

constexpr Language kBothLanguages[] = {Language::Russian, Language::English};

/// Each placeholder's name, with the most word forms that it offers.
std::map<std::string_view, std::ptrdiff_t> placeholdersIn(std::string_view text) {
  std::map<std::string_view, std::ptrdiff_t> found;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::string_view inside = text.substr(open + 1, text.find('}', open) - open - 1);
    const std::string_view name = inside.substr(0, inside.find('|'));
    if (name.empty() || !std::all_of(name.begin(), name.end(), [](char c) { return isLatinLetter(c) || c == '_'; })) {
      continue;
    }
    found[name] = std::max(found[name], std::count(inside.begin(), inside.end(), '|'));
  }
  return found;
}

std::set<std::string_view> factsOf(const Wording& row, Language language) {
  std::set<std::string_view> names;
  for (const Phrase& phrase : {row.text, row.hint}) {
    for (const auto& [name, forms] : placeholdersIn(phrase.in(language))) names.insert(name);
  }
  return names;
}

TEST(Catalogue, CodesAreUniqueAndKebabCase) {
  ASSERT_GT(std::size(kCatalogue), 20U);
  std::set<std::string_view> seen;
  for (const Wording* row : kCatalogue) {
    EXPECT_TRUE(seen.insert(row->code).second) << row->code;
    EXPECT_EQ(row->code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos) << row->code;
  }
}

TEST(Catalogue, BothLanguagesSayTheSameFacts) {
  for (const Wording* row : kCatalogue) {
    EXPECT_FALSE(row->text.russian.empty() || row->text.english.empty()) << row->code;
    EXPECT_EQ(row->hint.russian.empty(), row->hint.english.empty()) << row->code;
    EXPECT_EQ(factsOf(*row, Language::Russian), factsOf(*row, Language::English)) << row->code;
  }
}

TEST(Catalogue, PluralsHaveEveryForm) {
  for (const Wording* row : kCatalogue) {
    for (const Language language : kBothLanguages) {
      const std::string text = std::string(row->text.in(language)).append(row->hint.in(language));
      for (const auto& [name, forms] : placeholdersIn(text)) {
        EXPECT_TRUE(forms == 0 || forms == (language == Language::Russian ? 3 : 2)) << row->code << ": " << name;
      }
    }
  }
}

TEST(Catalogue, EveryRowRendersWithNothingLeftOpen) {
  for (const Wording* row : kCatalogue) {
    std::vector<Fact> facts;
    for (const std::string_view name : factsOf(*row, Language::Russian)) facts.emplace_back(name, 3);
    const Message message(*row, facts);
    for (const Language language : kBothLanguages) {
      const std::string rendered = message.text(language) + message.hint(language);
      EXPECT_TRUE(isValidUtf8(rendered)) << row->code;
      EXPECT_TRUE(placeholdersIn(rendered).empty()) << rendered;
    }
  }
}

constexpr Wording kCells{"cells", {"{n} {n|клетка|клетки|клеток}", "{n} {n|cell|cells}"}, {"у {who}", "of {who}"}};

TEST(Message, WordFormsAgreeWithTheNumber) {
  const std::map<int, std::string> expected{{0, "0 клеток"},   {1, "1 клетка"},     {2, "2 клетки"},  {5, "5 клеток"},
                                            {11, "11 клеток"}, {112, "112 клеток"}, {21, "21 клетка"}};
  for (const auto& [count, text] : expected) EXPECT_EQ(Message(kCells, {{"n", count}}).text(Language::Russian), text);
  EXPECT_EQ(Message(kCells, {{"n", 1}}).text(Language::English), "1 cell");
  EXPECT_EQ(Message(kCells, {{"n", 21}}).text(Language::English), "21 cells");
}

TEST(Message, AFactIsNeverReadAsAPlaceholder) {
  EXPECT_EQ(Message(kCells, {{"n", 1}, {"who", "{n}"}}).hint(Language::English), "of {n}");
}

TEST(Message, NestedMessagesAndAdviceFollowTheLanguage) {
  const Message two(kCells, {{"n", 2}});
  EXPECT_EQ(Message(kCells, {{"who", two}}).hint(Language::English), "of 2 cells");
  EXPECT_EQ(Message(kCells).withHint(two).hint(Language::Russian), "2 клетки");
}

}  // namespace
}  // namespace kletka
