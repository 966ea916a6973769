#include "base/similar.h"

#include <algorithm>
#include <utility>

#include "base/utf.h"

namespace kletka {
namespace {

char32_t russianTwin(char32_t letter) {
  constexpr std::u32string_view kLatin = U"aceëkopxyABCEËHKMOPTX";
  constexpr std::u32string_view kRussian = U"асеёкорхуАВСЕЁНКМОРТХ";
  const std::size_t at = kLatin.find(letter);
  return at == std::u32string_view::npos ? letter : kRussian[at];
}

std::u32string foldedName(std::string_view name) {
  std::u32string folded = toUtf32(toLower(name));
  std::replace(folded.begin(), folded.end(), U'ё', U'е');
  return folded;
}

}  // namespace

std::string withComposedLetters(std::string_view text) {
  constexpr char32_t kBreve = 0x306;
  constexpr char32_t kDiaeresis = 0x308;
  std::u32string letters;
  for (const char32_t next : toUtf32(text)) {
    const char32_t last = letters.empty() ? 0 : letters.back();
    if (next == kBreve && toLower(last) == U'и') {
      letters.back() = last == U'и' ? U'й' : U'Й';
    } else if (next == kDiaeresis && toLower(last) == U'е') {
      letters.back() = last == U'е' ? U'ё' : U'Ё';
    } else {
      letters += next;
    }
  }
  return toUtf8(letters);
}

std::u32string withoutLookAlikes(std::u32string text) {
  std::transform(text.begin(), text.end(), text.begin(), russianTwin);
  return text;
}

char32_t foldLookAlikes(char32_t character) {
  char32_t letter = toLower(character);
  // Some letters have a twin only when small, like y, and some only as capitals, like B.
  if (!isCyrillicLetter(letter)) letter = russianTwin(letter);
  if (!isCyrillicLetter(letter)) letter = toLower(russianTwin(toUpper(letter)));
  return letter == U'ё' ? U'е' : letter;
}

std::string foldLookAlikes(std::string_view text) {
  std::string folded;
  for (const char32_t character : toUtf32(withComposedLetters(text))) appendUtf8(folded, foldLookAlikes(character));
  return folded;
}

int editDistance(std::u32string_view first, std::u32string_view second, int limit) {
  if (first.size() > second.size()) std::swap(first, second);
  const auto band = static_cast<std::size_t>(limit);
  if (second.size() - first.size() > band) return limit + 1;

  // Three rows of the usual table, filled only within `limit` of the diagonal.
  std::vector<int> older(second.size() + 2, limit + 1);
  std::vector<int> previous = older;
  std::vector<int> current = older;
  for (std::size_t j = 0; j <= std::min(band, second.size()); ++j) previous[j] = static_cast<int>(j);
  for (std::size_t i = 1; i <= first.size(); ++i) {
    const std::size_t from = i > band ? i - band : 1;
    const std::size_t to = std::min(i + band, second.size());
    current[from - 1] = i > band ? limit + 1 : static_cast<int>(i);
    for (std::size_t j = from; j <= to; ++j) {
      const int replaced = previous[j - 1] + static_cast<int>(first[i - 1] != second[j - 1]);
      current[j] = std::min({replaced, previous[j] + 1, current[j - 1] + 1});
      if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
        current[j] = std::min(current[j], older[j - 2] + 1);
      }
    }
    older.swap(previous);
    previous.swap(current);
  }
  return std::min(previous[second.size()], limit + 1);
}

std::vector<std::string> similarNames(std::string_view written, const std::vector<std::string>& candidates,
                                      std::size_t count) {
  const std::u32string wanted = foldedName(written);
  // A slip spoils at most a third of a name; a name of two letters can still lose one.
  const int limit = static_cast<int>(std::min<std::size_t>((wanted.size() + 1) / 3, 4));
  std::vector<std::pair<int, std::size_t>> near;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    if (candidates[index] == written) continue;
    const int distance = editDistance(wanted, foldedName(candidates[index]), limit);
    if (distance <= limit) near.emplace_back(distance, index);
  }
  std::sort(near.begin(), near.end());

  std::vector<std::string> names;
  for (const auto& [distance, index] : near) {
    if (names.size() == count) break;
    if (std::find(names.begin(), names.end(), candidates[index]) == names.end()) names.push_back(candidates[index]);
  }
  return names;
}

}  // namespace kletka
