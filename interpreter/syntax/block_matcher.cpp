#include "interpreter/syntax/block_matcher.h"

#include <algorithm>

#include "interpreter/syntax/messages.h"

namespace kletka::syntax {

bool BlockMatcher::admit(const Token& first) {
  completeHead(first);
  switch (first.kind) {
    case TokenKind::Loop:
      open_.push_back({&first, Stage::Body});
      return true;
    case TokenKind::If:
    case TokenKind::Switch:
      open_.push_back({&first, Stage::Opened});
      return true;
    case TokenKind::Then:
      return admitThen(first);
    case TokenKind::Case:
    case TokenKind::Else:
      return admitBranch(first);
    case TokenKind::Fi:
    case TokenKind::LoopEnd:
    case TokenKind::LoopUntil:
      return admitCloser(first);
    default:
      return true;
  }
}

void BlockMatcher::excuse(Sentence faulty) {
  using K = TokenKind;
  const auto holds = [&](auto... kinds) {
    return std::any_of(faulty.begin(), faulty.end(), [&](const Token& word) { return isAnyOf(word.kind, kinds...); });
  };
  if (faulty.front().kind != K::Loop && holds(K::Loop, K::While, K::For, K::Times)) ++excusedLoops_;
  if (!isAnyOf(faulty.front().kind, K::If, K::Switch) && holds(K::If, K::Switch)) ++excusedChoices_;
  thenExcused_ = &faulty.back() + 1;
}

void BlockMatcher::closeAll() {
  while (!open_.empty()) closeUnfinished();
  excusedLoops_ = excusedChoices_ = 0;
}

/// `если` must be followed by `то`, and `выбор` by `при`.
void BlockMatcher::completeHead(const Token& next) {
  if (open_.empty() || open_.back().stage != Stage::Opened) return;
  Open& block = open_.back();
  const bool isIf = block.keyword->kind == TokenKind::If;
  const TokenKind wanted = isIf ? TokenKind::Then : TokenKind::Case;
  if (next.kind == wanted) return;
  const Token& place = isIf && next.kind == TokenKind::Else ? next : *block.keyword;
  errors_.add(place, isIf ? msg::kSyntaxMissingThen : msg::kSyntaxMissingCase);
  mended_.assume(wanted, next);
  block.stage = Stage::HeadAssumed;
}

bool BlockMatcher::admitThen(const Token& then) {
  const Stage stage = !open_.empty() && open_.back().keyword->kind == TokenKind::If ? open_.back().stage : Stage::Body;
  if (stage == Stage::Opened || stage == Stage::HeadAssumed) {
    open_.back().stage = Stage::Body;
  } else {
    if (&then != thenExcused_) errors_.add(then, msg::kSyntaxStrayThen);
    ++excusedChoices_;
  }
  return stage == Stage::Opened;
}

bool BlockMatcher::admitBranch(const Token& word) {
  const bool isElse = word.kind == TokenKind::Else;
  const bool found = unwindTo([&](const Open& block) {
    const TokenKind kind = block.keyword->kind;
    return block.stage != Stage::Otherwise && (kind == TokenKind::Switch || (isElse && kind == TokenKind::If));
  });
  if (found) {
    open_.back().stage = isElse ? Stage::Otherwise : Stage::Body;
  } else if (excusedChoices_ == 0) {
    errors_.add(word, isElse ? msg::kSyntaxStrayElse : msg::kSyntaxStrayCase);
    ++excusedChoices_;
  }
  return found;
}

bool BlockMatcher::admitCloser(const Token& closer) {
  const bool ofLoop = closer.kind != TokenKind::Fi;
  if (!unwindTo([&](const Open& block) { return (block.keyword->kind == TokenKind::Loop) == ofLoop; })) {
    int& excused = ofLoop ? excusedLoops_ : excusedChoices_;
    if (excused > 0) {
      --excused;
    } else if (!open_.empty() && !open_.back().wrongCloser) {
      open_.back().wrongCloser = &closer;
    } else {
      reportStray(closer);
    }
    return false;
  }
  const Open closed = open_.back();
  open_.pop_back();
  if (closed.wrongCloser) reportStray(*closed.wrongCloser);
  if (open_.empty() || open_.back().outdented) return true;
  Open& outer = open_.back();
  const int column = outer.keyword->span.column;
  const bool alike = (outer.keyword->kind == TokenKind::Loop) == ofLoop;
  if (alike && closer.span.column == column && closed.keyword->span.column > column) {
    outer.outdented = closed.outdented ? closed.outdented : closed.keyword;
  }
  return true;
}

/// Makes the nearest block that `accepts` the innermost one. False, with nothing changed, if there is none.
template <typename Accepts>
bool BlockMatcher::unwindTo(Accepts accepts) {
  if (std::none_of(open_.rbegin(), open_.rend(), accepts)) return false;
  while (!accepts(open_.back())) closeUnfinished();
  return true;
}

void BlockMatcher::closeUnfinished() {
  const Open block = open_.back();
  open_.pop_back();
  const Token& keyword = *block.keyword;
  const bool isLoop = keyword.kind == TokenKind::Loop;
  const Token& culprit = block.outdented ? *block.outdented : keyword;
  Message error = isLoop ? msg::kSyntaxUnclosedLoop : Message(msg::kSyntaxUnclosedChoice, {{"word", culprit.text}});
  if (const Token* wrong = block.wrongCloser) {
    error = error.withHint({msg::kSyntaxAdviceWrongCloser,
                            {{"line", wrong->span.line}, {"found", wrong->text}, {"closer", isLoop ? "кц" : "все"}}});
  }
  errors_.add(culprit, error);
  if (block.stage == Stage::Opened) {
    mended_.assume(keyword.kind == TokenKind::If ? TokenKind::Then : TokenKind::Case, keyword);
  }
  mended_.assume(isLoop ? TokenKind::LoopEnd : TokenKind::Fi, keyword);
  ++(isLoop ? excusedLoops_ : excusedChoices_);
}

void BlockMatcher::reportStray(const Token& word) {
  errors_.add(word, word.kind == TokenKind::Fi ? msg::kSyntaxStrayFi : msg::kSyntaxStrayLoopEnd);
}

}  // namespace kletka::syntax
