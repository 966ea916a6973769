#include "interpreter/mending/context.h"

#include <algorithm>

#include "base/utf.h"

namespace kletka::mending {
namespace {

bool awaitsCondition(Keyword keyword) {
  return among(keyword, {Keyword::If, Keyword::While, Keyword::And, Keyword::Or, Keyword::Not});
}

bool opensLoopHeader(const Token& token) {
  return token.is(Kind::Number) || among<std::u32string_view>(folded(token.text), {U"пока", U"для"});
}

}  // namespace

void Context::advance(const Token& token) {
  const Keyword keyword = token.keyword;
  const bool headsLoop = keyword == Keyword::While || keyword == Keyword::For;
  const bool lacksLoopWord =
      headsLoop ? previous_ != Keyword::Loop : keyword == Keyword::Times && head_ != Keyword::Loop;
  if (keyword == Keyword::Loop || lacksLoopWord) ++openLoops_;
  if (keyword == Keyword::EndLoop || keyword == Keyword::EndLoopIf) openLoops_ = std::max(0, openLoops_ - 1);
  if (keyword == Keyword::If || keyword == Keyword::Switch) ++openBranches_;
  if (keyword == Keyword::EndIf) openBranches_ = std::max(0, openBranches_ - 1);

  slot_ = slotAfter(token);
  if (opensStatement(keyword) || headsLoop || keyword == Keyword::Times) head_ = keyword;
  if (opensStatement(keyword) || token.isSeparator()) inInput_ = keyword == Keyword::Input;
  previous_ = keyword;
  afterCommand_ = hasRole(token, Role::Procedure);
  afterCount_ = token.is(Kind::Number) || keyword == Keyword::Times;
}

Context::Slot Context::slotAfter(const Token& token) const {
  using K = Keyword;
  switch (token.kind) {
    case Kind::LineEnd:
      return slot_ == Slot::Value && awaitsCondition(previous_) ? Slot::Value : Slot::Statement;
    case Kind::Break:
      return Slot::Statement;
    case Kind::Name:
      return hasRole(token, Role::Procedure) ? Slot::Statement : Slot::AfterValue;
    case Kind::Number:
    case Kind::String:
      return Slot::AfterValue;
    case Kind::Sign:
      if (token.closesBracket()) return Slot::AfterValue;
      if (token.is("[") && afterCount_) return Slot::Statement;
      return token.isAny({",", ":", ">"}) ? Slot::Any : Slot::Value;
    case Kind::Word:
    case Kind::Mark:
      return Slot::Any;
    case Kind::Keyword:
      break;
  }
  if (token.is(K::Use)) return Slot::Executor;
  if (token.is(K::Loop) || (token.is(K::And) && afterCommand_)) return Slot::Any;
  if (token.is(K::Constant) || token.is(K::Result)) return Slot::AfterValue;
  const bool valueFollows =
      awaitsCondition(token.keyword) || among(token.keyword, {K::Case, K::Assert, K::Given, K::Required, K::EndLoopIf,
                                                              K::Input, K::Output, K::For, K::From, K::To, K::Step});
  return valueFollows ? Slot::Value : Slot::Statement;
}

bool Context::admits(const Entry& entry, const Token& next) const {
  if (slot_ == Slot::Executor || entry.role == Role::Executor)
    return slot_ == Slot::Executor && entry.role == Role::Executor;
  const bool assigned = next.isAny({":=", "=", "["});
  const bool valueFits = slot_ == Slot::Value || slot_ == Slot::Any;
  switch (entry.role) {
    case Role::Procedure:
      return slot_ != Slot::Value && !assigned;
    case Role::Function:
      return valueFits && (!entry.hasParameters || next.is("("));
    case Role::Variable:
      return valueFits || assigned;
    default:
      return admitsKeyword(entry.keyword, assigned && !(entry.keyword == Keyword::Times && next.is("[")));
  }
}

bool Context::admitsKeyword(Keyword keyword, bool assigned) const {
  using K = Keyword;
  if (keyword == K::Result) return assigned || slot_ == Slot::Value || slot_ == Slot::Any;
  if (keyword == K::Not || keyword == K::Constant) return slot_ == Slot::Value || slot_ == Slot::Any;
  if (slot_ == Slot::Value || assigned) return false;
  if (keyword == K::Then) return head_ == K::If || head_ == K::While;
  if (keyword == K::From || keyword == K::To || keyword == K::Step) return head_ == K::For && slot_ != Slot::Statement;
  if (keyword == K::Times) return slot_ != Slot::Statement && !among(head_, {K::If, K::While, K::For});
  return true;
}

bool Context::setsVariable(const Token& next) const {
  return inInput_ || previous_ == Keyword::For || next.is(Keyword::From) || next.is(":=") ||
         (slot_ != Slot::Value && next.isAny({"=", "["}));
}

bool Context::invites(const Entry& entry, const Token& next, const Token& later) const {
  using K = Keyword;
  if (!admits(entry, next)) return false;
  // The pupil may mean a new variable, and the old one would lose its value.
  if (entry.role == Role::Variable && setsVariable(next)) return false;
  if (entry.role != Role::Keyword) {
    // Among `sqr`, `sqrt`, `ln` and `len` a letter makes another function.
    const bool isLatinBuiltin = !entry.isOwn() && isLatinLetter(toUtf32(entry.form).front());
    return entry.key.size() >= kShortestNameWithTypo && !isLatinBuiltin && (!entry.hasParameters || next.is("("));
  }
  const bool inHeader = among(head_, {K::None, K::Use, K::Algorithm, K::Given, K::Required});
  switch (entry.keyword) {
    case K::Begin:
    case K::Given:
    case K::Required:
      return inHeader;
    case K::Use:
      return next.isWordlike() || next.is(Kind::String);
    case K::End:
      return later.is(Kind::LineEnd) || folded(later.text).starts_with(U"алг");
    case K::Loop:
      return opensLoopHeader(next) || (next.isWordlike() && slot_ == Slot::Statement && openLoops_ == 0);
    case K::EndLoop:
      return openLoops_ > 0 && !opensLoopHeader(next);
    case K::Else:
    case K::EndIf:
    case K::Case:
      return openBranches_ > 0;
    case K::While:
    case K::For:
    case K::If:
    case K::Input:
    case K::Output:
    case K::Assert:
    case K::And:
    case K::Or:
      return !next.isSeparator();
    case K::Exit:
    case K::Pause:
    case K::Stop:
    case K::Switch:
      return !next.is(Kind::String) && !next.is(Kind::Number) && !next.is("(");
    default:
      // These are a letter away from everyday names of variables: `знак`, `лет`, `на`.
      return !among(entry.keyword, {K::Result, K::Constant, K::Not, K::Module, K::Include, K::Filler});
  }
}

}  // namespace kletka::mending
