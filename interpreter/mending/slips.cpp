#include "interpreter/mending/slips.h"

#include <algorithm>

#include "base/utf.h"
#include "interpreter/mending/typography.h"

namespace kletka::mending {
namespace {

bool sameGaps(std::u32string_view written, std::u32string_view form) {
  return std::equal(written.begin(), written.end(), form.begin(), form.end(),
                    [](char32_t a, char32_t b) { return (a == ' ') == (b == ' '); });
}

}  // namespace

Slip slipOf(const std::string& written, const Match& match) {
  const Entry& entry = *match.entry;
  if (match.typos() > 0) return Slip::Typo;
  if (entry.slip != Slip::None || written == entry.form) return entry.slip;
  const std::u32string letters = toUtf32(toLower(written));
  const std::u32string form = toUtf32(toLower(entry.form));
  if (!sameGaps(letters, form)) return Slip::Spacing;
  Slip slip = Slip::Case;
  for (std::size_t i = 0; i < form.size(); ++i) {
    if (letters[i] == form[i]) continue;
    slip = std::max(slip, isCyrillicLetter(letters[i]) && isCyrillicLetter(form[i]) ? Slip::Yo : Slip::LookAlike);
  }
  return slip;
}

bool differsVisibly(std::string_view written, std::string_view form) {
  while (!written.empty() && !form.empty()) {
    const char32_t first = takeCharacter(written);
    const char32_t second = takeCharacter(form);
    const auto [latin, russian] = std::minmax(first, second);
    if (isOneOf(latin, U"bhmt") && isCyrillicLetter(russian)) return true;
  }
  return false;
}

bool endsInLabel(std::string_view written) {
  const std::u32string letters = toUtf32(written);
  if (letters.size() < 2) return false;
  const char32_t before = letters[letters.size() - 2];
  return before == '_' || (toLower(letters.back()) != letters.back() && toUpper(before) != before);
}

bool differsInAxis(std::u32string_view written, std::u32string_view key) {
  return written.back() != key.back() && isOneOf(written.back(), U"хуz") && isOneOf(key.back(), U"хуz");
}

bool isEverydayWord(std::u32string_view word) {
  constexpr std::u32string_view kWords =
      U" без бы вас ведь весь во вот всем всех всю вся вход вы где два две дело день дно "
      U"его ее ей ему есть еще же за иди из изо им их как ко код кол кому конь кто куда ли лист мы на над нам нас наш "
      U"нее ней нем ни них но ну об обо он она они оно ось ох по под поле пола пол пора потом про пути ряд сам "
      U"свет сих со сто стол сюда та так там те тем той том топ тот три ту туда тут ты уж уже чем что шаги "
      U"шага шар эта эти это ";
  return kWords.find(U" " + std::u32string(word) + U" ") != std::u32string_view::npos;
}

}  // namespace kletka::mending
