#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interpreter/syntax/lexer.h"
#include "interpreter/syntax/messages.h"
#include "interpreter/syntax/parser.h"
#include "interpreter/syntax/recovery.h"
#include "interpreter/syntax/token.h"

namespace kletka::syntax {
namespace {

/// An operator of another language is no operator here, so it ends up inside a name.
Message withAdviceOnOperator(const Message& fault, std::string_view name) {
  const auto holds = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
  if (holds("^")) return fault.withHint(msg::kSyntaxAdvicePower);
  if (holds("%") || holds(" mod ")) return fault.withHint(msg::kSyntaxAdviceRemainder);
  if (holds(" div ")) return fault.withHint(msg::kSyntaxAdviceQuotient);
  return holds("&") ? fault.withHint(msg::kSyntaxAdviceAnd) : fault;
}

std::optional<Message> faultOfName(const Token& name) {
  const auto startsNumber = [&](std::size_t at) { return at < name.text.size() && isDigit(name.text[at]); };
  if (startsNumber(0) || name.text.front() == '$' || (name.text.front() == '.' && startsNumber(1))) {
    return withAdviceOnOperator({msg::kSyntaxNeitherNumberNorName, {{"text", shown(name)}}}, name.text);
  }
  for (std::string_view rest = name.text; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    if (!isForbiddenInNames(character)) continue;
    const Message fault(msg::kSyntaxBadCharacter, {{"character", toUtf8(character)}, {"text", shown(name)}});
    return withAdviceOnOperator(fault, name.text);
  }
  return std::nullopt;
}

std::optional<Message> faultOfToken(const Token& token) {
  if (isName(token.kind)) return faultOfName(token);
  if (token.kind == TokenKind::OpenText)
    return Message(msg::kSyntaxUnclosedQuote, {{"quote", token.text.substr(0, 1)}});
  if (token.kind == TokenKind::Integer && token.text.size() > 1 && token.text.front() == '0') {
    return Message(msg::kSyntaxLeadingZero, {{"number", shown(token)}});
  }
  if (isNumber(token.kind) && !numberOf(token)) return Message(msg::kSyntaxNumberTooLarge, {{"number", shown(token)}});
  return std::nullopt;
}

/// For a faulty statement that would start with a keyword but for the case of its letters.
std::optional<Error> findCapitalisedKeyword(const Token& first) {
  if (first.kind != TokenKind::Name) return std::nullopt;
  const std::string written = shortened(first.text.substr(0, first.text.find(' ')));
  const std::string lowered = toLower(written);
  const std::vector<Token> words = lex(lowered);
  if (words.size() != 1 || !opensStatement(words.front().kind)) return std::nullopt;
  return errorAt(first, {msg::kSyntaxCapitalisedKeyword, {{"found", written}, {"keyword", lowered}}});
}

std::string_view closerOf(const Token& opener) {
  if (opener.kind == TokenKind::LeftParen) return ")";
  return opener.kind == TokenKind::LeftBracket ? "]" : "}";
}

std::optional<Error> findUnpairedBracket(Sentence sentence) {
  std::vector<const Token*> open;
  for (const Token& token : sentence) {
    if (opensBracket(token.kind)) open.push_back(&token);
    if (!closesBracket(token.kind)) continue;
    if (open.empty()) return errorAt(token, {msg::kSyntaxUnopenedBracket, {{"bracket", token.text}}});
    if (closerOf(*open.back()) != token.text) break;
    open.pop_back();
  }
  if (open.empty()) return std::nullopt;
  const Token& opener = *open.back();
  return errorAt(opener, {msg::kSyntaxUnclosedBracket, {{"bracket", opener.text}, {"closer", closerOf(opener)}}});
}

/// Words the place where the grammar stopped. Each method knows one kind of fault; the last one fits any.
class Explainer {
 public:
  Explainer(Sentence sentence, Mismatch mismatch)
      : sentence_(sentence),
        mismatch_(std::move(mismatch)),
        first_(sentence.front()),
        found_(sentence[mismatch_.index]),
        previous_(sentence[mismatch_.index > 0 ? mismatch_.index - 1 : 0]) {}

  Error explain() const {
    std::optional<Message> message = mismatch_.index == 0 ? badStart() : misusedWord();
    if (!message) message = misusedEquals();
    if (!message) message = badDeclaration();
    if (!message) message = misplacedOperator();
    if (!message) message = missingPart();
    return errorAt(found_, message.value_or(extraPart()));
  }

 private:
  using K = TokenKind;

  bool expects(K kind) const {
    return std::find(mismatch_.expected.begin(), mismatch_.expected.end(), kind) != mismatch_.expected.end();
  }
  static bool holds(Sentence tokens, K kind) {
    return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) { return token.kind == kind; });
  }
  bool declares() const { return isType(first_.kind) || isAnyOf(first_.kind, K::Algorithm, K::Module); }
  Message about(const Wording& wording) const {
    return {wording, {{"found", shown(found_)}, {"previous", shown(previous_)}}};
  }

  Message badStart() const {
    if (isAnyOf(first_.kind, K::While, K::For) || holds(sentence_, K::Times)) return msg::kSyntaxLoopWithoutKeyword;
    if (first_.kind == K::Include) return msg::kSyntaxBadInclude;
    if (first_.kind == K::NegatedName) return msg::kSyntaxMisplacedNot;
    return about(holds(sentence_, K::Assign) ? msg::kSyntaxBadTarget : msg::kSyntaxBadStart);
  }

  std::optional<Message> misusedWord() const {
    if (found_.kind == K::NegatedName && declares()) return Message(msg::kSyntaxKeywordInName, {{"found", "не"}});
    if (found_.kind == K::Not && previous_.kind == K::Not) return msg::kSyntaxDoubleNot;
    if (found_.kind == K::Not && !declares()) return msg::kSyntaxMisplacedNot;
    if (found_.kind == K::Times && first_.kind == K::Name) return msg::kSyntaxLoopWithoutKeyword;
    if (!isKeyword(found_.kind)) return std::nullopt;
    if (found_.kind == K::Table && previous_.kind == K::ColourType) return msg::kSyntaxTableOfColours;
    if (first_.kind == K::Algorithm && found_.kind == K::Table && isType(previous_.kind) && mismatch_.index == 2) {
      return msg::kSyntaxTableResult;
    }
    if (first_.kind == K::Algorithm && isType(found_.kind) && mismatch_.index == 1) return msg::kSyntaxTableResult;
    const bool startsDeclarator = isType(found_.kind) || isAnyOf(found_.kind, K::In, K::Out, K::InOut);
    if (declares() && startsDeclarator && previous_.kind == K::Name) return about(msg::kSyntaxMissingComma);
    const bool wantsName = expects(K::Name) && !expects(K::Integer);
    if (wantsName || (declares() && (previous_.kind == K::Name || mismatch_.index == 1))) {
      return about(msg::kSyntaxKeywordInName);
    }
    return std::nullopt;
  }

  std::optional<Message> misusedEquals() const {
    const bool assigns = isAnyOf(first_.kind, K::Name, K::Result);
    if (found_.kind == K::Equal && assigns && !holds(sentence_, K::Assign)) return msg::kSyntaxEqualsForAssign;
    if (found_.kind == K::Equal && previous_.kind == K::Equal) return msg::kSyntaxDoubleEquals;
    if (found_.kind == K::Assign && isType(first_.kind)) return msg::kSyntaxAssignInDeclaration;
    if (found_.kind == K::Assign && !assigns && first_.kind != K::Loop) return msg::kSyntaxAssignInExpression;
    if (first_.kind == K::Name && holds(sentence_.subspan(mismatch_.index), K::Assign) &&
        !holds(sentence_.first(mismatch_.index), K::Assign) && !expects(K::Integer)) {
      return msg::kSyntaxBadTarget;
    }
    return std::nullopt;
  }

  std::optional<Message> badDeclaration() const {
    if (!declares()) return std::nullopt;
    if (first_.kind == K::Algorithm && found_.kind == K::LeftParen && previous_.kind != K::Name) {
      return about(msg::kSyntaxMissingName);
    }
    if (expects(K::IntType) && found_.kind != K::RightParen) return about(msg::kSyntaxMissingType);
    if (expects(K::Colon) || (expects(K::Integer) && isAnyOf(previous_.kind, K::LeftBracket, K::Colon))) {
      return msg::kSyntaxBadBounds;
    }
    if (isType(first_.kind) && insideInitializer()) return msg::kSyntaxInitializerNotLiteral;
    return std::nullopt;
  }

  bool insideInitializer() const {
    for (std::size_t i = mismatch_.index; i-- > 0;) {
      if (sentence_[i].kind == K::Equal) return !expects(K::Name);
      if (sentence_[i].kind == K::Name) break;
    }
    return false;
  }

  std::optional<Message> misplacedOperator() const {
    if (isAnyOf(found_.kind, K::Plus, K::Minus) && isArithmetic(previous_.kind)) {
      return about(msg::kSyntaxSignAfterOperator);
    }
    if (found_.kind == K::RightParen && previous_.kind == K::LeftParen) return msg::kSyntaxEmptyBrackets;
    if (found_.kind == K::LeftBracket && (isValue(previous_.kind) || closesBracket(previous_.kind))) {
      return msg::kSyntaxBadIndexing;
    }
    return std::nullopt;
  }

  std::optional<Message> missingPart() const {
    if (expects(K::From) || expects(K::To)) return msg::kSyntaxBadForLoop;
    if (expects(K::Colon)) return msg::kSyntaxMissingColon;
    if (expects(K::Assign)) return about(msg::kSyntaxMissingAssign);
    if (expects(K::Integer) || (first_.kind == K::Loop && mismatch_.index == 1)) {
      return about(found_.kind == K::End ? msg::kSyntaxMissingValue : msg::kSyntaxValueExpected);
    }
    if (expects(K::Name)) return about(msg::kSyntaxMissingName);
    return std::nullopt;
  }

  Message extraPart() const {
    const bool afterValue = isValue(previous_.kind) || closesBracket(previous_.kind);
    const bool startsValue = isValue(found_.kind) || found_.kind == K::LeftParen;
    const Message fault = about(afterValue && startsValue ? msg::kSyntaxMissingOperator : msg::kSyntaxUnexpected);
    const std::optional<Message> advice = adviseOnHabit();
    return advice ? fault.withHint(*advice) : fault;
  }

  /// For what is right in a maths lesson or in another language.
  std::optional<Message> adviseOnHabit() const {
    if (first_.kind == K::Name && mismatch_.index == 1 && isArithmetic(found_.kind)) {
      return Message(msg::kSyntaxAdviceChangeVariable, {{"name", shown(first_)}, {"sign", found_.text}});
    }
    if (found_.kind != K::Comma) return std::nullopt;
    if (isAnyOf(first_.kind, K::Input, K::Output) && sentence_[1].kind == K::LeftParen) {
      return Message(msg::kSyntaxAdviceListWithoutBrackets, {{"keyword", first_.text}});
    }
    const bool betweenIntegers = previous_.kind == K::Integer && sentence_[mismatch_.index + 1].kind == K::Integer;
    if (betweenIntegers) return msg::kSyntaxAdviceDecimalPoint;
    if (first_.kind == K::If || holds(sentence_, K::While)) return msg::kSyntaxAdviceJoinConditions;
    return std::nullopt;
  }

  Sentence sentence_;
  Mismatch mismatch_;
  const Token& first_;
  const Token& found_;
  const Token& previous_;
};

}  // namespace

std::optional<Error> findTokenFault(Sentence sentence) {
  int depth = 0;
  for (const Token& token : sentence) {
    if (std::optional<Message> fault = faultOfToken(token)) return errorAt(token, std::move(*fault));
    if (closesBracket(token.kind) && depth > 0) --depth;
    if (opensBracket(token.kind) && ++depth > kMaxNesting) {
      return errorAt(token, {msg::kSyntaxBracketsTooDeep, {{"limit", kMaxNesting}}});
    }
  }
  const Token& end = sentence.back();
  if (end.assumed) return errorAt(end, {msg::kSyntaxMissingSeparator, {{"found", end.text}}});
  return std::nullopt;
}

std::optional<Error> findFault(Sentence sentence) {
  std::optional<Error> fault = findTokenFault(sentence);
  std::optional<Mismatch> mismatch = fault ? std::nullopt : findMismatch(sentence);
  if (!fault && !mismatch) return std::nullopt;
  if (std::optional<Error> keyword = findCapitalisedKeyword(sentence.front())) return keyword;
  if (!mismatch) return fault;
  if (std::optional<Error> bracket = findUnpairedBracket(sentence)) return bracket;
  return Explainer(sentence, std::move(*mismatch)).explain();
}

}  // namespace kletka::syntax
