#include "grading/intake/typed_text.h"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "base/utf.h"
#include "grading/intake/name_words.h"

namespace kletka::grading {
namespace {

template <std::size_t Count>
bool isListed(std::string_view word, const std::string_view (&list)[Count]) {
  return std::find(std::begin(list), std::end(list), word) != std::end(list);
}

/// `name` stands between `&` and `;`.
std::optional<char32_t> entityNamed(std::string_view name) {
  constexpr std::pair<std::string_view, char32_t> kEntities[] = {
      {"lt", U'<'},    {"gt", U'>'},    {"amp", U'&'},   {"quot", U'"'},  {"apos", U'\''}, {"nbsp", U' '},
      {"laquo", U'«'}, {"raquo", U'»'}, {"ldquo", U'“'}, {"rdquo", U'”'}, {"ndash", U'–'}, {"mdash", U'—'},
      {"minus", U'−'}, {"le", U'≤'},    {"ge", U'≥'},    {"ne", U'≠'}};
  for (const auto& [known, character] : kEntities) {
    if (name == known) return character;
  }
  if (!name.starts_with('#')) return std::nullopt;
  const bool isHex = name.starts_with("#x") || name.starts_with("#X");
  const std::string_view digits = name.substr(isHex ? 2 : 1);
  std::uint32_t code = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, isHex ? 16 : 10).ptr;
  if (end != digits.data() + digits.size() || code == 0) return std::nullopt;
  const bool isCharacter = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return isCharacter ? static_cast<char32_t>(code) : kReplacementCharacter;
}

class HtmlText {
 public:
  explicit HtmlText(std::string_view html) : rest_(html) {}

  std::string read() {
    while (!rest_.empty()) {
      if (rest_.starts_with("<!--")) {
        skipPast("-->");
      } else if (!takeTag() && !takeEntity()) {
        add(takeCharacter(rest_));
      }
    }
    endLine();
    return std::move(text_);
  }

 private:
  void skipPast(std::string_view end) {
    const std::size_t found = rest_.find(end);
    rest_.remove_prefix(found == std::string_view::npos ? rest_.size() : found + end.size());
  }

  bool takeTag() {
    constexpr std::string_view kBlocks[] = {"p",  "div", "pre", "li", "tr", "h1",
                                            "h2", "h3",  "h4",  "h5", "h6", "blockquote"};
    constexpr std::string_view kUnseen[] = {"title", "style", "script"};
    if (rest_.size() < 2 || rest_[0] != '<') return false;
    const bool closes = rest_[1] == '/';
    if (!closes && rest_[1] != '!' && !isLatinLetter(static_cast<unsigned char>(rest_[1]))) return false;
    rest_.remove_prefix(closes ? 2 : 1);
    const std::string name = toLower(rest_.substr(0, rest_.find_first_of(" \t\n/>")));
    skipPast(">");
    if (isListed(name, kUnseen)) unseen_ = !closes;
    if (name == "br") text_ += '\n';
    if (isListed(name, kBlocks)) endLine();
    afterTag_ = name == "br" || isListed(name, kBlocks) || text_.empty();
    return true;
  }

  bool takeEntity() {
    constexpr std::size_t kLongestEntity = 12;
    const std::size_t end = rest_.starts_with('&') ? rest_.substr(0, kLongestEntity).find(';') : std::string_view::npos;
    if (end == std::string_view::npos) return false;
    const std::optional<char32_t> character = entityNamed(rest_.substr(1, end - 1));
    if (!character) return false;
    rest_.remove_prefix(end + 1);
    add(*character);
    return true;
  }

  /// A bare line end is kept, as in <pre> and in plain text, unless it only follows a tag that ended the line.
  void add(char32_t character) {
    if (character == U'\r') return;
    const bool repeatsBreak = character == U'\n' && afterTag_;
    afterTag_ = false;
    if (!unseen_ && !repeatsBreak) appendUtf8(text_, isBlank(character) ? U' ' : character);
  }

  void endLine() {
    if (!text_.empty() && text_.back() != '\n') text_ += '\n';
  }

  std::string_view rest_;
  std::string text_;
  bool unseen_ = false;
  bool afterTag_ = false;
};

}  // namespace

std::string textOfHtml(std::string_view html) { return HtmlText(html).read(); }

bool resemblesProgram(std::string_view text) {
  constexpr std::string_view kProgramWords[] = {"алг",   "нач",  "нц",        "вправо", "влево",
                                                "вверх", "вниз", "закрасить", "вывод"};
  const std::vector<NameWord> words = wordsOf(text);
  return std::any_of(words.begin(), words.end(),
                     [&](const NameWord& word) { return isListed(word.folded, kProgramWords); });
}

}  // namespace kletka::grading
