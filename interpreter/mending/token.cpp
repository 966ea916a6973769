#include "interpreter/mending/token.h"

namespace kletka::mending {

std::span<const KeywordSpelling> keywordSpellings() {
  using K = Keyword;
  static constexpr KeywordSpelling kSpellings[] = {
      {"алг", K::Algorithm},
      {"нач", K::Begin},
      {"кон", K::End},
      {"исп", K::Module},
      {"кон_исп", K::EndModule},
      {"использовать", K::Use},
      {"ВКЛЮЧИТЬ", K::Include},
      {"дано", K::Given},
      {"надо", K::Required},
      {"утв", K::Assert},
      {"если", K::If},
      {"то", K::Then},
      {"иначе", K::Else},
      {"все", K::EndIf},
      {"всё", K::EndIf},
      {"выбор", K::Switch},
      {"при", K::Case},
      {"нц", K::Loop},
      {"кц", K::EndLoop},
      {"кц_при", K::EndLoopIf},
      {"выход", K::Exit},
      {"ввод", K::Input},
      {"вывод", K::Output},
      {"пауза", K::Pause},
      {"стоп", K::Stop},
      {"пока", K::While},
      {"для", K::For},
      {"от", K::From},
      {"до", K::To},
      {"шаг", K::Step},
      {"раз", K::Times},
      {"раза", K::Times},
      {"и", K::And},
      {"или", K::Or},
      {"не", K::Not},
      {"да", K::Constant},
      {"нет", K::Constant},
      {"нс", K::Constant},
      {"дс", K::Constant},
      {"знач", K::Result},
      {"арг", K::Mode},
      {"рез", K::Mode},
      {"аргрез", K::Mode},
      {"цел", K::Type},
      {"вещ", K::Type},
      {"лог", K::Type},
      {"сим", K::Type},
      {"лит", K::Type},
      {"файл", K::Type},
      {"целтаб", K::Type},
      {"вещтаб", K::Type},
      {"логтаб", K::Type},
      {"симтаб", K::Type},
      {"литтаб", K::Type},
      {"таб", K::Table},
  };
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
