#include <string>
#include <utility>
#include <vector>

#include "interpreter/mending/rules.h"

namespace kletka::mending::rules {
namespace {

bool opensCondition(const Token& token) {
  return among(token.keyword, {Keyword::If, Keyword::While, Keyword::Case, Keyword::LoopUntil});
}

bool isLogical(const Token& token) { return among(token.keyword, {Keyword::And, Keyword::Or, Keyword::Not}); }

bool isVariableAndEquals(const Draft& draft, std::size_t i) {
  return hasRole(draft[i], Role::Variable) && draft[i + 1].is("=");
}

/// In `<к > 0>` the first `>` compares, since a value follows it.
bool closesAngle(const Draft& draft, std::size_t i) {
  const Token& next = draft[i + 1];
  if (next.is(Kind::Word)) return !draft[i + 2].is(Kind::Sign) || draft[i + 2].is(":=");
  if (startsCommand(draft.tokens(), i + 1)) return !draft[i + 2].is("[") || !draft[i + 5].is(">");
  return !(endsValue(next) && !next.closesBracket()) && !next.isAny({"(", "-", "+"});
}

/// Whether the punctuation at `i` may mean something, and so must stay.
bool mayBeOperator(const Draft& draft, const Statement& statement, std::size_t i) {
  if (draft[i].is(":")) return statement.is(Keyword::Case);
  if (draft[i].is("!")) {
    // A `!` may be a factorial, a negation, or the start of a comment as Kumir 1 wrote it.
    const Token& previous = draft[i - 1];
    const bool afterNumber = previous.is(Kind::Number) || hasRole(previous, Role::Variable) || previous.closesBracket();
    return (afterNumber && !hasRole(draft.first(statement), Role::Procedure)) ||
           (draft[i].spaced && !draft[i + 1].isSeparator());
  }
  // What follows `пока а > 0,` or `вывод а,` may be a comparison as well as an assignment.
  const bool isWhile = statement.is(Keyword::While) || draft[statement.begin + 1].is(Keyword::While);
  if (!draft[i].is(",") || !(isWhile || statement.is(Keyword::Output))) return false;
  return isVariableAndEquals(draft, isWhile ? i + 1 : skipSeparators(draft.tokens(), i + 1));
}

/// Erases the punctuation that `matches` at either end of each statement, and returns whether there was any.
template <typename Predicate>
bool erasePauses(Draft& draft, Predicate matches) {
  bool found = false;
  for (const Statement& statement : draft.statements()) {
    const bool isCall = hasRole(draft.first(statement), Role::Procedure);
    const auto isLoose = [&](std::size_t i) { return isPause(draft[i]) || (isCall && draft[i].is(Keyword::And)); };
    std::size_t begin = statement.begin;
    std::size_t end = statement.end;
    while (begin < end && isPause(draft[begin])) ++begin;
    while (end > begin && isLoose(end - 1)) --end;
    for (std::size_t i = statement.begin; i < statement.end; ++i) {
      if ((i >= begin && i < end) || !matches(draft[i]) || mayBeOperator(draft, statement, i)) continue;
      draft.erase(i);
      if (i + 1 == statement.end) draft.insertBreak(i, draft[i].origin);
      draft.report(draft[i].origin, draft[i].text);
      found = true;
    }
  }
  return found;
}

/// Whether a real number at the end of this statement would be an error.
bool needsInteger(const Draft& draft, const Statement& statement) {
  const Token& first = draft.first(statement);
  if (first.is(Keyword::Loop)) return !draft[statement.begin + 1].is(Keyword::While);
  if (first.is(Keyword::Type)) return first.text == keywordOf(Type::Int);
  return first.is(Keyword::For) || (hasRole(first, Role::Variable) && first.entry->type == Type::Int);
}

bool continuesStatement(const Draft& draft, const Statement& statement, const Statement& next) {
  if (!draft[statement.end].is(Kind::LineEnd) || opensStatement(next.head)) return false;
  if (draft.first(next).is(Kind::Word)) return false;  // It may be a command that does not exist: a second error.
  const Token& last = draft.last(statement);
  const Token& first = draft.first(next);
  if (first.is(Keyword::And) || first.is(Keyword::Or))
    return endsValue(last) && !hasRole(last, Role::Procedure) && !startsCommand(draft.tokens(), next.begin + 1);
  if (hasRole(first, Role::Procedure) || draft[next.begin + 1].is(":=") ||
      hasRole(draft.first(statement), Role::Procedure))
    return false;
  if (last.is(",")) {
    if (statement.is(Keyword::Output) && isVariableAndEquals(draft, next.begin)) return false;
    const bool isList = among(statement.head, {Keyword::Output, Keyword::Input, Keyword::Type, Keyword::Algorithm});
    const bool isItem = next.is(Keyword::None) || next.is(Keyword::Constant) || statement.is(Keyword::Algorithm);
    return isList && isItem && (first.declares || !statement.is(Keyword::Type));
  }
  return last.is(Keyword::If) || last.is(Keyword::While) || isLogical(last) || last.isAny({"+", "-", "*", "/", ":="});
}

/// The index of the first `sign` outside brackets, from `begin` up to `end`; `end` if there is none.
std::size_t findOutsideBrackets(const Draft& draft, std::size_t begin, std::size_t end, std::string_view sign) {
  for (int depth = 0; begin < end && (depth > 0 || !draft[begin].is(sign)); ++begin) {
    if (draft[begin].opensBracket()) ++depth;
    if (draft[begin].closesBracket()) --depth;
  }
  return begin;
}

}  // namespace

/// They become round brackets, or go if they hold the whole condition.
void angleBrackets(Draft& draft) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    const Token& previous = draft[i - 1];
    if (draft[i].is(Kind::LineEnd) ? !isLogical(previous) : opensStatement(draft[i].keyword)) open.clear();
    if (draft[i].is("<") && (opensCondition(previous) || isLogical(previous) || previous.isAny({"(", "<"})))
      open.push_back(i);
    if (!draft[i].is(">") || open.empty() || !closesAngle(draft, i)) continue;
    const std::size_t opening = open.back();
    open.pop_back();
    if (opensCondition(draft[opening - 1]) && !isLogical(draft[i + 1])) {
      draft.erase(opening);
      draft.erase(i);
    } else {
      draft.replace(opening, makeToken(Kind::Sign, "(", draft[opening].origin));
      draft.replace(i, makeToken(Kind::Sign, ")", draft[i].origin));
    }
    // The brackets show that a `пока` is the exam's, which `oneLineLoops` needs to know.
    const std::size_t head = opening - (draft[opening - 1].is(Keyword::Not) ? 2 : 1);
    if (draft[head].is(Keyword::While)) draft.rewrite(head, draft[head].text);
    draft.report(spanning(draft[opening].origin, draft[i].origin));
  }
}

void emptyBrackets(Draft& draft) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    const Token& name = draft[i];
    if (!name.is(Kind::Name) || hasRole(name, Role::Variable) || name.entry->hasParameters) continue;
    if (!draft[i + 1].is("(") || !draft[i + 2].is(")")) continue;
    draft.erase(i + 1, i + 3);
    draft.report(spanning(draft[i + 1].origin, draft[i + 2].origin), name.text + "()", name.text);
  }
}

/// The line ends move to the end of the joined line, so that later lines keep their numbers.
void brokenLines(Draft& draft) {
  const Statements statements = draft.statements();
  for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
    const std::size_t firstEnd = statements[i].end;
    Statement whole = statements[i];
    for (; i + 1 < statements.size() && continuesStatement(draft, whole, statements[i + 1]); ++i) {
      whole.end = statements[i + 1].end;
      draft.report(draft.first(statements[i + 1]).origin);
    }
    if (whole.end == firstEnd) continue;
    const std::size_t lineEnd = draft.lineEndFrom(whole.end);
    for (std::size_t gap = firstEnd; gap < whole.end; ++gap) {
      if (!draft[gap].isSeparator()) continue;
      draft.erase(gap);
      draft.insert(lineEnd, draft[gap]);
    }
  }
}

void fullStops(Draft& draft) {
  const bool habitual = erasePauses(draft, [](const Token& token) { return token.isAny({".", "…", "!"}); });
  for (const Statement& statement : draft.statements()) {
    // `5.` is a real number in Kumir.
    const Token& last = draft.last(statement);
    if (!last.is(Kind::Number) || last.text.back() != '.' || !(habitual || needsInteger(draft, statement))) continue;
    draft.rewrite(statement.end - 1, last.text.substr(0, last.text.size() - 1));
    draft.report({last.origin.line, last.origin.column + last.origin.length - 1, 1}, ".");
  }
}

void commandSeparators(Draft& draft) {
  erasePauses(draft, [](const Token& token) { return !token.is(":"); });
}

void colons(Draft& draft) {
  erasePauses(draft, [](const Token& token) { return token.is(":"); });
}

void equalsForAssignment(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    if (!startsCommand(draft.tokens(), statement.begin) || hasRole(draft.first(statement), Role::Procedure)) continue;
    const std::size_t sign = findOutsideBrackets(draft, statement.begin, statement.end, "=");
    if (sign == statement.end || findOutsideBrackets(draft, statement.begin, statement.end, ":=") < statement.end)
      continue;
    // `а = б = 0` assigns both in other languages, and would compare here.
    if (findOutsideBrackets(draft, sign + 1, statement.end, "=") < statement.end) continue;
    // `нц к = 0` may lack its `пока`.
    if (draft[statement.begin - 1].is(Keyword::Loop) && draft[statement.end].is(Kind::LineEnd)) continue;
    draft.rewrite(sign, ":=");
    draft.report(draft[sign].origin, "=", ":=");
  }
}

void assignmentForEquals(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    const std::size_t head = statement.begin + (statement.is(Keyword::Loop) ? 1 : 0);
    if (!opensCondition(draft[head]) && !statement.is(Keyword::LoopUntil)) continue;
    for (std::size_t i = head; i < statement.end; ++i) {
      if (!draft[i].is(":=")) continue;
      draft.rewrite(i, "=");
      draft.report(draft[i].origin, ":=", "=");
    }
  }
}

void missingThen(Draft& draft) {
  const Statements statements = draft.statements();
  for (std::size_t i = 0; i < statements.size(); ++i) {
    const Statement& condition = statements[i];
    if (!condition.is(Keyword::If) || condition.size() == 1) continue;
    // If a `то` comes further down, it is not missing: the lines before it are at fault.
    std::size_t next = i + 1;
    while (next < statements.size() && among(statements[next].head, {Keyword::None, Keyword::Input, Keyword::Output}))
      ++next;
    if (next < statements.size() && statements[next].is(Keyword::Then)) continue;
    // In `закрасить если клетка чистая все` the condition is that of the command before it.
    if (i + 1 < statements.size() && statements[i + 1].is(Keyword::Fi) && followsCommand(draft.tokens(), condition))
      continue;
    doubtCommentedCondition(draft, condition);
    draft.insert(condition.end, makeKeyword(Keyword::Then, draft.last(condition).origin));
    draft.report(draft.spanOf(condition));
  }
}

void missingColon(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    if (!statement.is(Keyword::Case) || !endsValue(draft.last(statement))) continue;
    draft.insert(statement.end, makeToken(Kind::Sign, ":", draft.last(statement).origin));
    draft.report(draft.spanOf(statement));
  }
}

void severalCommands(Draft& draft) {
  const Statements statements = draft.statements();
  for (std::size_t i = 1; i < statements.size(); ++i) {
    const Statement& previous = statements[i - 1];
    const Statement& next = statements[i];
    if (previous.end != next.begin || partsWithoutSeparator(draft.tokens(), previous, next)) continue;
    draft.insertBreak(next.begin, draft.first(next).origin);
    draft.report(draft.first(next).origin);
  }
}

}  // namespace kletka::mending::rules
