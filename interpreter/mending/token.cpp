#include "interpreter/mending/token.h"

#include "interpreter/syntax/token.h"

namespace kletka::mending {
namespace {

Keyword keywordOf(syntax::TokenKind kind) {
  using T = syntax::TokenKind;
  // Each run of `Keyword` lists the same words in the same order as the grammar does.
  constexpr auto kInRun = [](T token, T first, Keyword start) {
    return static_cast<Keyword>(static_cast<int>(start) + static_cast<int>(token) - static_cast<int>(first));
  };
  static_assert(kInRun(T::Stop, T::Algorithm, Keyword::Algorithm) == Keyword::Stop);
  static_assert(kInRun(T::Not, T::Table, Keyword::Table) == Keyword::Not);
  if (opensStatement(kind)) return kInRun(kind, T::Algorithm, Keyword::Algorithm);
  if (kind >= T::Table && kind <= T::Not) return kInRun(kind, T::Table, Keyword::Table);
  if (isType(kind)) return Keyword::Type;
  if (isAnyOf(kind, T::In, T::Out, T::InOut)) return Keyword::Mode;
  if (isAnyOf(kind, T::LineFeed, T::Length, T::Yes, T::No)) return Keyword::Constant;
  return kind == T::Result ? Keyword::Result : Keyword::Include;
}

}  // namespace

std::span<const KeywordSpelling> keywordSpellings() {
  static const std::vector<KeywordSpelling> kSpellings = [] {
    std::vector<KeywordSpelling> spellings;
    for (const auto& [text, kind] : syntax::kKeywords) spellings.push_back({text, keywordOf(kind)});
    return spellings;
  }();
  return kSpellings;
}

bool Token::isAny(std::initializer_list<std::string_view> signs) const {
  return (kind == Kind::Sign || kind == Kind::Mark) && among<std::string_view>(text, signs);
}

const Token& tokenAt(const Tokens& tokens, std::size_t index) {
  if (index < tokens.size()) return tokens[index];
  static const Token kOutside;
  return kOutside;
}

std::size_t skipSeparators(const Tokens& tokens, std::size_t index) {
  while (index < tokens.size() && tokens[index].isSeparator()) ++index;
  return index;
}

std::string textOf(const Tokens& tokens, std::size_t begin, std::size_t end) {
  std::string text;
  for (std::size_t i = begin; i < end; ++i) {
    if (i > begin && tokens[i].spaced) text += ' ';
    text += tokens[i].text;
  }
  return text;
}

Span spanning(Span first, Span last) {
  if (first.line == last.line && first.column <= last.column) first.length = last.column + last.length - first.column;
  return first;
}

Token makeToken(Kind kind, std::string_view text, Span origin) {
  return {.text = std::string(text), .origin = origin, .kind = kind, .touched = true};
}

Token makeKeyword(Keyword keyword, Span origin) {
  Token token = makeToken(Kind::Keyword, "", origin);
  token.keyword = keyword;
  for (const KeywordSpelling& spelling : keywordSpellings())
    if (spelling.keyword == keyword && token.text.empty()) token.text = spelling.text;
  return token;
}

}  // namespace kletka::mending
