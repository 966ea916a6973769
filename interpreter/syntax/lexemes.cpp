#include "interpreter/syntax/lexemes.h"

#include "interpreter/syntax/lexer.h"

namespace kletka::syntax {
namespace {

LexemeKind lexemeKindOf(TokenKind kind) {
  if (isType(kind) || kind == TokenKind::Table) return LexemeKind::Type;
  if (isKeyword(kind)) return LexemeKind::Keyword;
  if (isOperator(kind)) return LexemeKind::Operator;
  if (isNumber(kind)) return LexemeKind::Number;
  if (isNamePiece(kind)) return LexemeKind::Word;
  if (kind == TokenKind::Text) return LexemeKind::String;
  return kind == TokenKind::OpenText ? LexemeKind::Invalid : LexemeKind::Comment;
}

}  // namespace

std::vector<std::string_view> suggestedKeywords() {
  using K = TokenKind;
  std::vector<std::string_view> words;
  for (const auto& [text, kind] : kKeywords) {
    // School programs seldom need these; `использовать` is offered with each executor's name instead.
    const bool isRare = isAnyOf(kind, K::Module, K::ModuleEnd, K::Use, K::Include, K::FileType, K::Length);
    if (!isRare && kind != K::And && text != "всё") words.push_back(text);
  }
  return words;
}

std::vector<Lexeme> splitIntoLexemes(std::string_view text) {
  std::vector<Lexeme> lexemes;
  for (const Token& token : lex(text)) {
    if (token.kind != TokenKind::NewLine) lexemes.push_back({lexemeKindOf(token.kind), token.span, token.text});
  }
  return lexemes;
}

}  // namespace kletka::syntax
