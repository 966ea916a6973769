#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/encoding.h"
#include "base/escape.h"
#include "base/lines.h"
#include "base/random.h"
#include "base/similar.h"
#include "base/terminal_style.h"
#include "base/utf.h"
#include "tests/support/holds.h"

namespace kletka::test {
namespace {

using std::string_literals::operator""s;

constexpr Encoding kEveryEncoding[] = {Encoding::Utf8,   Encoding::Utf16Le, Encoding::Utf16Be,
                                       Encoding::Cp1251, Encoding::Koi8R,   Encoding::Cp866};

TEST(Utf, ConvertsBothWays) {
  EXPECT_EQ(toUtf32("aё€😀"), U"aё€😀");
  EXPECT_EQ(toUtf8(U"aё€😀"), "aё€😀");
  EXPECT_EQ(countCharacters("aё€😀"), 4U);
}

TEST(Utf, ReplacesWhatIsMalformed) {
  EXPECT_EQ(toUtf32("a\xD0"), U"a�");
  EXPECT_EQ(toUtf32("\xC0\x80z"), U"��z");
  EXPECT_EQ(toUtf32("\xED\xA0\x80"), U"���");
  EXPECT_EQ(toUtf8(char32_t{0x110000}), "�");
}

TEST(Utf, ChangesCase) {
  EXPECT_EQ(toLower("ЁЖИК Abc ×É"), "ёжик abc ×é");
  EXPECT_EQ(toUpper("ёжик abc ÷é"), "ЁЖИК ABC ÷É");
}

TEST(LookAlikes, FoldToOneSpelling) {
  EXPECT_EQ(foldLookAlikes("CEMЁHOB Cеме\u0308нoв"), "семенов семенов");
  EXPECT_EQ(foldLookAlikes("Yy Bb Zz 1"), "уу вв zz 1");
  EXPECT_EQ(withComposedLetters("И\u0306и\u0306е\u0308a\u0306"), "Ййёa\u0306");
  EXPECT_EQ(withoutLookAlikes(U"Bb Yy"), U"Вb Yу");
}

TEST(Utf, MeasuresAndCuts) {
  EXPECT_EQ(displayWidth("и\u0306漢z"), 4);
  EXPECT_EQ(fitToWidth("да", 4), "да  ");
  EXPECT_EQ(fitToWidth("вправо", 4), "впр…");
  EXPECT_EQ(fitToWidth("漢漢漢", 4), "漢… ");
  EXPECT_EQ(shortened("вправо", 6), "вправо");
  EXPECT_EQ(shortened("вправо", 5), "впра…");
}

TEST(Lines, SplitsLinesAndWords) {
  EXPECT_EQ(splitLines("a\n\nb\n"), (std::vector<std::string_view>{"a", "", "b"}));
  std::string_view text = " \tраз\u00A0два\n";
  EXPECT_EQ(takeWord(text), "раз");
  EXPECT_EQ(takeWord(text), "два");
  EXPECT_EQ(takeWord(text), "");
  EXPECT_EQ(trimmed(" \n"), "");
}

TEST(Escape, KeepsTextText) {
  EXPECT_EQ(escapeXml("<a b=\"c\">&'\x01"), "&lt;a b=&quot;c&quot;&gt;&amp;&#39;�");
  EXPECT_EQ(escapeTerminal("\x1b[2J\r\xC2\x9B\n\t"), "␛[2J␍�\n\t");
  EXPECT_EQ(escapeTerminalLine("a\nb\tc"), "a b c");
}

TEST(Escape, LetsNoHiddenControlThrough) {
  for (const char32_t control : {0x80, 0x9B, 0x61C, 0x200E, 0x200F, 0x2028, 0x202A, 0x202E, 0x2066, 0x2069}) {
    EXPECT_EQ(escapeXml(toUtf8(control)), "�");
    EXPECT_EQ(escapeTerminal(toUtf8(control)), "�");
  }
  EXPECT_EQ(escapeControlsInJson(toUtf8(std::u32string{'"', U'я', 0x9B, 0x202E, '"'})), "\"я\\u009b\\u202e\"");
}

TEST(TerminalStyle, ColoursOnlyWhenAsked) {
  EXPECT_EQ(TerminalStyle{}(Ink::Green, "да"), "да");
  EXPECT_EQ(TerminalStyle{true}(Ink::Green, "да"), "\x1b[32mда\x1b[0m");
}

int fullEditDistance(const std::u32string& a, const std::u32string& b) {
  std::vector table(a.size() + 1, std::vector<int>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      int& cell = table[i][j] = static_cast<int>(i + j);
      if (i == 0 || j == 0) continue;
      cell = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cell = std::min(cell, table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

TEST(Similar, TheBandAgreesWithTheWholeTable) {
  Random random(1);
  const auto word = [&] {
    std::u32string letters(random.below(9), U'а');
    for (char32_t& letter : letters) letter += static_cast<char32_t>(random.below(3));
    return letters;
  };
  for (int round = 0; round < 3000; ++round) {
    const std::u32string first = word();
    const std::u32string second = word();
    const int limit = round % 5;
    ASSERT_EQ(editDistance(first, second, limit), std::min(fullEditDistance(first, second), limit + 1));
  }
}

TEST(Similar, OffersTheNearestFirst) {
  const std::vector<std::string> names{"вверх", "вниз", "влево", "вправо", "закрасить"};
  EXPECT_EQ(similarNames("покрасить", names), std::vector<std::string>{"закрасить"});
  EXPECT_EQ(similarNames("ВПАРВО", names).front(), "вправо");
  EXPECT_TRUE(similarNames("прыгнуть", names).empty());
}

TEST(Random, GivesTheSameNumbersEverywhere) {
  EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAFU);
  Random random(1);
  std::vector<int> seen(3);
  for (int round = 0; round < 300; ++round) ++seen.at(random.between(-1, 1) + 1);
  EXPECT_GT(*std::min_element(seen.begin(), seen.end()), 70);
}

TEST(Encoding, CodePagesHaveTheirKnownBytes) {
  EXPECT_EQ(encode("Ёжя", Encoding::Cp1251), "\xA8\xE6\xFF");
  EXPECT_EQ(encode("Ёжя", Encoding::Koi8R), "\xB3\xD6\xD1");
  EXPECT_EQ(encode("Ёжя漢", Encoding::Cp866), "\xF0\xA6\xEF?");
  EXPECT_EQ(encode("я😀", Encoding::Utf16Be), "\x04\x4F\xD8\x3D\xDE\x00"s);
  for (const Encoding page : {Encoding::Cp1251, Encoding::Koi8R, Encoding::Cp866}) {
    for (int byte = 0; byte < 256; ++byte) EXPECT_EQ(toCodePage(fromCodePage(byte, page), page), byte);
  }
}

TEST(Encoding, KnowsNames) {
  EXPECT_EQ(encodingNamed("Windows_1251"), Encoding::Cp1251);
  EXPECT_EQ(encodingNamed("KOI8R"), Encoding::Koi8R);
  EXPECT_EQ(encodingNamed("latin1"), std::nullopt);
  for (const Encoding encoding : kEveryEncoding) EXPECT_EQ(encodingNamed(encodingName(encoding)), encoding);
}

TEST(Encoding, IsDetectedEvenInVeryShortTexts) {
  for (const std::string text : {"использовать Робот\nалг\nнач\n  вправо\nкон\n",
                                 "НАЧАЛО\nПОКА <справа свободно> вправо\nКОНЕЦ",
                                 "вниз",
                                 "ВВЕРХ",
                                 "ВПРАВО",
                                 "закрасить",
                                 "Закрасить",
                                 "раз",
                                 "нц 5 раз",
                                 "кц",
                                 "все",
                                 "влево;вниз",
                                 "title = \"Коридор\"",
                                 "| Иванов Пётр",
                                 "7 7\n0 0\n1 1 0 0 0 0 $ Б\n",
                                 "1 1 0 0 0 0 А $",
                                 "7 7\n0 0\n",
                                 "a",
                                 "@@@\n@ @\n@@@",
                                 "x := 1 | ответ",
                                 "5\u00A05\n0\u00A00\n",
                                 "нач\n\u00A0\u00A0\u00A0\u00A0\u00A0\u00A0\u00A0\u00A0вниз\nкон"}) {
    for (const Encoding encoding : kEveryEncoding) {
      EXPECT_EQ(decodeText(encode(text, encoding)), text) << encodingName(encoding);
    }
  }
}

TEST(Encoding, DropsByteOrderMarks) {
  for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be}) {
    EXPECT_EQ(decodeText(encode("\uFEFFалг 漢😀", encoding)), "алг 漢😀");
    EXPECT_EQ(decodeText(encode("\uFEFF", encoding)), "");
  }
}

TEST(Encoding, OneStrayByteSpoilsOnlyItself) {
  EXPECT_EQ(decodeText("вниз | \x96\n"), "вниз | �\n");
  EXPECT_EQ(decodeText("вниз | \xD0"), "вниз | �");
  EXPECT_EQ(decodeText(encode("вниз\n", Encoding::Utf16Le) + "\n"), "вниз\n");
  EXPECT_EQ(decodeText(encode("вниз\nвверх\n", Encoding::Cp866) + "\x1A"), "вниз\nвверх\n");
  EXPECT_EQ(decodeText("вниз\n" + std::string(500, '\0')), "вниз\n");
  EXPECT_EQ(decodeText(encode("алг\nнач\0кон"s, Encoding::Cp1251)), "алг\nнач\0кон"s);
}

TEST(Encoding, UnifiesLineEnds) { EXPECT_EQ(decodeText("а\r\nб\rв\n\nг\r\r\nд\u2028е\r"), "а\nб\nв\n\nг\nд\nе\n"); }

TEST(Encoding, CanBeOverridden) { EXPECT_EQ(decodeText(encode("вниз", Encoding::Cp1251), Encoding::Koi8R), "БМХГ"); }

TEST(Encoding, NamesFilesThatAreNotText) {
  const auto complaint = [](const std::string& bytes) {
    const std::optional<Message> reason = whyNotText(bytes);
    return reason ? reason->text(Language::English) : "";
  };
  EXPECT_TRUE(holds(complaint("\xFF\xD8\xFF\xE0 JFIF"), "photo (JPEG)"));
  EXPECT_TRUE(holds(complaint("\x89PNG\r\n"), "PNG"));
  EXPECT_TRUE(holds(complaint("{\\rtf1\\ansi alg}"), "document (RTF)"));
  EXPECT_TRUE(holds(complaint("PK\3\4 [Content_Types].xml word/document.xml"), ".docx"));
  EXPECT_TRUE(holds(complaint("PK\3\4 a.kum"), "archive (ZIP)"));
  EXPECT_TRUE(holds(complaint(std::string(100, '\0')), "binary"));
  EXPECT_EQ(complaint("BMI := 20"), "");
  EXPECT_EQ(complaint(""), "");

  Random random(2);
  std::string noise(2000, ' ');
  for (char& byte : noise) byte = static_cast<char>(random.next());
  EXPECT_THROW(decodeText(noise), InputError);
}

}  // namespace
}  // namespace kletka::test
