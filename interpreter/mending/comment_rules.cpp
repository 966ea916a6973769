// Rules for what only looks like a comment, and for comments in another language's form. `|` starts a comment in Kumir,
// while `||` joins conditions elsewhere.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/lines.h"
#include "base/utf.h"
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
  return draft[head].is(Keyword::Case) && draft[head - 1].is(Keyword::LoopEnd);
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
  return statement.size() > 1 && among(statement.head, {K::If, K::LoopUntil, K::Assert, K::Given, K::Goal});
}

/// A line of code, or a comment that looks like a line of an algorithm's frame.
struct FrameLine {
  Keyword word;  ///< Algorithm, Begin, Finish, Given for `дано` and `надо`, or None.
  bool live;
  std::size_t lineEnd;
};

Keyword frameWordOf(const Token& token) {
  const std::u32string word = folded(token.text);
  if (word == U"алг") return Keyword::Algorithm;
  if (word == U"нач" || word == U"начало") return Keyword::Begin;
  if (word == U"кон" || word == U"конец") return Keyword::Finish;
  return word == U"дано" || word == U"надо" ? Keyword::Given : Keyword::None;
}

std::vector<FrameLine> frameLinesOf(const Draft& draft) {
  std::vector<FrameLine> lines;
  for (std::size_t begin = 0, end = 0; begin < draft.size(); begin = ++end) {
    end = draft.lineEndFrom(begin);
    if (end > begin) {
      lines.push_back({frameWordOf(draft[begin]), true, end});
      if (end > begin + 1 && lines.back().word == Keyword::Algorithm && frameWordOf(draft[end - 1]) == Keyword::Begin)
        lines.push_back({Keyword::Begin, true, end});
      continue;
    }
    const Tokens code = commentAsCode(draft[end]);
    const Keyword word = code.empty() ? Keyword::None : code[0].keyword;
    if (word == Keyword::Algorithm || ((word == Keyword::Begin || word == Keyword::Finish) && code.size() == 1))
      lines.push_back({word, false, end});
  }
  return lines;
}

/// Whether the text of a comment starts as a divisor might. A short word by itself may be an undeclared variable.
bool startsWithDivisor(Draft& draft, const Tokens& code) {
  const Token& first = tokenAt(code, 0);
  if (first.is(Kind::Number) || first.isAny({"(", "-", "+"})) return true;
  if (const std::optional<Match> word = draft.skimmer().wordAt(code, 0))
    return among(word->entry->type, {Type::Int, Type::Real}) || word->entry->keyword == Keyword::Result;
  return first.is(Kind::Word) && folded(first.text).size() <= 2 && !tokenAt(code, 1).is(Kind::Word);
}

bool endsWithNumber(const Draft& draft, const Statement& statement) {
  const Token& last = draft.last(statement);
  const bool endsCall = hasRole(draft.first(statement), Role::Procedure) && (last.is(")") || statement.size() == 1);
  if (statement.is(Keyword::Algorithm) || last.declares || endsCall) return false;
  if (last.is(Kind::Name)) return last.entry->type == Type::Int || last.entry->type == Type::Real;
  return last.is(Kind::Number) || last.is(Kind::Word) || last.is(Keyword::Result) || last.closesBracket();
}

/// Makes a comment of the tokens from `begin` to the end of their line.
void commentOut(Draft& draft, std::size_t begin) {
  const std::size_t end = draft.lineEndFrom(begin);
  const std::string text = textOf(draft.tokens(), begin, end);
  draft.erase(begin, end);
  draft.rewrite(end, "| " + text + (draft[end].text.empty() ? "" : " ") + draft[end].text);
  draft.report(spanning(draft[begin].origin, draft[end - 1].origin), text);
}

/// Whether a line, not yet recognised, starts with nothing like a word of Kumir and holds no assignment or call.
bool isProse(const Draft& draft, std::size_t begin) {
  const std::u32string word = folded(draft[begin].text);
  std::vector<Match> matches;
  standardVocabulary().match({&word, 1}, Leeway::Typos, matches);
  for (std::size_t i = begin; !draft[i].is(Kind::LineEnd); ++i)
    if (draft[i].isAny({":=", "="}) || opensStatement(draft[i].keyword)) return false;
  return draft[begin].is(Kind::Word) && matches.empty();
}

}  // namespace

void barsForOr(Draft& draft) {
  for (std::size_t begin = 0, end = 0; begin < draft.size(); begin = ++end) {
    end = draft.lineEndFrom(begin);
    if (!startsWithTwoBars(draft[end]) || !stopsShort(draft, begin, end)) continue;
    if (uncommentConditions(draft, end)) {
      draft.report(startOf(draft[end]), "||", "или");
    } else {
      draft.doubt(startOf(draft[end]), msg::kMendCommentOrCondition);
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
      draft.doubt(startOf(draft[i]), msg::kMendCommentOrCondition);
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

/// No command can stand above `использовать`, so what stands there is the pupil's name or the number of the task.
void heading(Draft& draft) {
  std::vector<std::size_t> lines;
  std::size_t i = skipSeparators(draft.tokens(), 0);
  for (; isProse(draft, i); i = skipSeparators(draft.tokens(), draft.lineEndFrom(i))) lines.push_back(i);
  if (folded(draft[i].text) != U"использовать") return;
  for (const std::size_t line : lines) commentOut(draft, line);
}

void contractsInWords(Draft& draft) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (!among(draft[i].keyword, {Keyword::Given, Keyword::Goal}) || !draft[i - 1].is(Kind::LineEnd)) continue;
    int unknownWords = 0;
    bool hasCode = false;
    for (std::size_t word = i + 1; !draft[word].is(Kind::LineEnd); ++word) {
      const Token& token = draft[word];
      unknownWords += token.is(Kind::Word) ? 1 : 0;
      hasCode =
          hasCode || token.is(Keyword::Begin) || hasRole(token, Role::Variable) || token.compares() || token.is(":=");
    }
    if (unknownWords >= 2 && !hasCode) commentOut(draft, i + (draft[i + 1].is(":") ? 2 : 1));
  }
}

/// A comment is taken for code only where live code needs it: an algorithm commented out whole stays so.
void commentedHeader(Draft& draft) {
  using K = Keyword;
  const std::vector<FrameLine> lines = frameLinesOf(draft);
  const auto lineAt = [&](std::size_t i) { return i < lines.size() ? lines[i] : FrameLine{K::Algorithm, false, 0}; };
  const auto isBody = [](const FrameLine& line) { return line.live && line.word == K::None; };
  K place = K::Finish;  // The last word of the frame that was passed.
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const FrameLine next = lineAt(i + 1);
    const K word = lines[i].word;
    bool needed = false;
    if (word == K::Algorithm) {
      const bool bodyFollows =
          next.live ? next.word == K::Begin || next.word == K::Given : next.word == K::Begin && isBody(lineAt(i + 2));
      needed = bodyFollows && place != K::Algorithm && (place == K::Finish || next.live);
    } else if (word == K::Begin) {
      needed = place == K::Algorithm && isBody(next);
    } else if (word == K::Finish) {
      const bool liveAlgorithmFollows = next.live || lineAt(i + 2).live || lineAt(i + 3).live;
      needed = place == K::Begin && next.word == K::Algorithm && (liveAlgorithmFollows || i + 1 == lines.size());
    }
    if (!lines[i].live && needed) {
      const Token& lineEnd = draft[lines[i].lineEnd];
      draft.insertStatement(lines[i].lineEnd, commentAsCode(lineEnd));
      draft.rewrite(lines[i].lineEnd, "");
      draft.report(lineEnd.origin, trimmed(commentBody(lineEnd)));
    }
    if ((lines[i].live || needed) && word != K::None && word != K::Given) place = word;
  }
}

/// Comes before the rules that add words, which would finish `нц н // 2 раз` without its second half.
void foreignComments(Draft& draft) {
  const Statements statements = draft.statements();
  std::size_t passed = 0;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    const Token& lineEnd = draft[i];
    if (!lineEnd.is(Kind::LineEnd) || lineEnd.text.empty() || lineEnd.text[0] == '|') continue;
    while (passed < statements.size() && statements[passed].end <= i) ++passed;
    const Statement* previous = passed > 0 ? &statements[passed - 1] : nullptr;
    if (lineEnd.text[0] == '#' && previous != nullptr && previous->is(Keyword::Algorithm)) continue;

    // In Python `а // 2` is a division, and dropping half of it would give a program that runs and is wrong.
    if (lineEnd.text.starts_with("//") && previous != nullptr && previous->end == i &&
        endsWithNumber(draft, *previous) && startsWithDivisor(draft, commentAsCode(lineEnd))) {
      draft.doubt({lineEnd.origin.line, lineEnd.origin.column, 2}, msg::kMendCommentOrDivision);
      continue;
    }
    const std::string_view opening = std::string_view(lineEnd.text).substr(0, lineEnd.text[0] == '/' ? 2 : 1);
    draft.rewrite(i, "| " + std::string(trimmed(commentBody(lineEnd))));
    draft.report({lineEnd.origin.line, lineEnd.origin.column, static_cast<int>(opening.size())}, opening, "|");
  }
}

}  // namespace kletka::mending::rules
