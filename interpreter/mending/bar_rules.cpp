// `|` starts a comment in Kumir, and `||` joins conditions in other languages.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/utf.h"
#include "interpreter/mending/comments.h"
#include "interpreter/mending/messages.h"
#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"

namespace kletka::mending::rules {
namespace {

bool startsWithTwoBars(const Token& lineEnd) {
  return lineEnd.is(Kind::LineEnd) && lineEnd.text.starts_with("||") && !lineEnd.text.starts_with("|||");
}

Span startOf(const Token& comment) {
  return {comment.origin.line, comment.origin.column, startsWithTwoBars(comment) ? 2 : 1};
}

/// Whether Kumir takes the condition after the keyword at `head` for finished at `lineEnd`.
bool isLawfulUpTo(const Draft& draft, std::size_t head, std::size_t lineEnd) {
  if (draft[head + 1].is("<")) return false;
  if (draft[head].is(Keyword::If)) return draft[skipSeparators(draft.tokens(), lineEnd)].is(Keyword::Then);
  if (draft[head].is(Keyword::While)) return draft[head - 1].is(Keyword::Loop);
  return draft[head].is(Keyword::Case) && draft[head - 1].is(Keyword::EndLoop);
}

/// Whether a line, not yet recognised, stops within brackets or in a condition that Kumir refuses as it stands.
bool stopsShort(Draft& draft, std::size_t begin, std::size_t end) {
  std::size_t head = end;  // The keyword of the open condition, if there is one.
  int depth = 0;
  for (std::size_t i = begin; i < end;) {
    const Token& token = draft[i];
    const std::optional<Match> word = draft.skimmer().wordAt(draft.tokens(), i);
    if (token.is("(")) ++depth;
    if (token.is(")") && depth > 0) --depth;
    if (token.is(Kind::Break) || token.isAny({":=", ":"})) head = end;
    if (word && (word->entry->role == Role::Procedure || opensStatement(word->entry->keyword))) head = end;
    if (word && among(word->entry->keyword, {Keyword::If, Keyword::While, Keyword::Case})) head = i;
    i += word ? word->words : 1;
  }
  return depth > 0 || (head != end && !isLawfulUpTo(draft, head, end));
}

/// Makes code of the comment at `lineEnd`, up to the first `||` that no condition follows. False if that is its start.
bool uncommentConditions(Draft& draft, std::size_t lineEnd) {
  const Token& comment = draft[lineEnd];
  Tokens code = splitWithBars(comment.text);
  const auto joins = [&](std::size_t i) {
    const bool goesOnBelow = i == 0 && code.size() == 2;
    return !opensStatement(tokenAt(code, i - 1).keyword) && (goesOnBelow || draft.skimmer().isConditionAt(code, i + 1));
  };
  std::size_t end = 0;
  while (!code[end].is(Kind::LineEnd) && (!code[end].is("||") || joins(end))) ++end;
  if (end == 0) return false;

  Token rest = comment;
  rest.text = toUtf8(toUtf32(comment.text).substr(code[end].origin.column - 1));
  rest.origin = {comment.origin.line, comment.origin.column + code[end].origin.column - 1,
                 static_cast<int>(countCharacters(rest.text))};
  for (std::size_t i = 0; i < end; ++i) {
    Token& token = code[i];
    token.origin = {comment.origin.line, comment.origin.column + token.origin.column - 1, token.origin.length};
    draft.insert(lineEnd, token.is("||") ? makeKeyword(Keyword::Or, token.origin) : std::move(token));
  }
  draft.replace(lineEnd, std::move(rest));
  return true;
}

bool endsInCondition(const Draft& draft, const Statement& statement) {
  using K = Keyword;
  if (statement.is(K::Loop)) return draft[statement.begin + 1].is(K::While);
  return statement.size() > 1 && among(statement.head, {K::If, K::EndLoopIf, K::Assert, K::Given, K::Required});
}

}  // namespace

void barsForOr(Draft& draft) {
  for (std::size_t begin = 0, end = 0; begin < draft.size(); begin = ++end) {
    end = draft.lineEndFrom(begin);
    if (!startsWithTwoBars(draft[end]) || !stopsShort(draft, begin, end)) continue;
    if (uncommentConditions(draft, end)) {
      draft.report(startOf(draft[end]), "||", "или");
    } else {
      draft.doubt(startOf(draft[end]), msg::kRepairCommentOrCondition);
    }
  }
}

void doubtCommentedCondition(Draft& draft, const Statement& condition) {
  for (std::size_t i = condition.end; i < draft.size() && draft[i].isSeparator(); ++i) {
    if (!draft[i].text.starts_with('|')) continue;
    const Tokens code = commentAsCode(draft[i]);
    const std::optional<Skimmer::Expression> rest = draft.skimmer().expressionAt(code, 0);
    const bool holdsThen = rest && folded(tokenAt(code, rest->end).text) == U"то";
    const int signs = static_cast<int>(rest && rest->isCondition) + static_cast<int>(startsWithTwoBars(draft[i]));
    if (holdsThen || signs >= (i == condition.end ? 1 : 2))
      draft.doubt(startOf(draft[i]), msg::kRepairCommentOrCondition);
  }
}

std::vector<Diagnostic> barsLeftAsComments(Draft& draft) {
  std::vector<Diagnostic> warnings;
  for (const Statement& statement : draft.statements()) {
    const bool isCondition = endsInCondition(draft, statement);
    if (!isCondition && (!endsValue(draft.last(statement)) || hasRole(draft.first(statement), Role::Procedure) ||
                         !among(statement.head, {Keyword::None, Keyword::Output})))
      continue;
    for (std::size_t i = statement.end; i < draft.size() && draft[i].isSeparator(); ++i) {
      if (!startsWithTwoBars(draft[i])) continue;
      if ((isCondition && i == statement.end) || draft.skimmer().isConditionAt(commentAsCode(draft[i]), 0))
        warnings.push_back({msg::kWarningBarsStartComment, startOf(draft[i])});
    }
  }
  return warnings;
}

}  // namespace kletka::mending::rules
