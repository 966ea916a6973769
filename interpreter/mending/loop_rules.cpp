#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "interpreter/mending/rules.h"

namespace kletka::mending::rules {
namespace {

/// `пока …`, `для …` or `… раз`, with no `нц` before it.
bool lacksLoopWord(const Draft& draft, const Statement& statement) {
  if (statement.is(Keyword::While) || statement.is(Keyword::For)) return true;
  return statement.is(Keyword::None) && draft.last(statement).is(Keyword::Times) &&
         !startsCommand(draft.tokens(), statement.begin);
}

bool isBareLoop(const Statement& statement) { return statement.is(Keyword::Loop) && statement.size() == 1; }

bool isLoopHeader(const Draft& draft, const Statement& statement) {
  return statement.is(Keyword::Loop) || lacksLoopWord(draft, statement);
}

/// How many more loops are opened than closed.
int unclosedLoops(const Draft& draft, Statements part) {
  int count = 0;
  for (const Statement& statement : part)
    count += (isLoopHeader(draft, statement) ? 1 : 0) - (statement.closesLoop() ? 1 : 0);
  return count;
}

/// Finds the loops of one algorithm that are written as the exam's `ПОКА <условие> команда`.
class OneLineLoopFinder {
 public:
  struct Loop {
    std::size_t header;
    std::size_t after;  ///< The statement after its one command.
  };

  OneLineLoopFinder(const Draft& draft, Statements part) : draft_(draft), part_(part), after_(part.size(), kNowhere) {
    for (std::size_t i = 0; i < part.size(); ++i)
      margins_.push_back(i > 0 && placeOf(i - 1).line == placeOf(i).line ? margins_.back() : placeOf(i).column);
  }

  /// The innermost and the last come first. Where a `кц` or a `конец` might belong to such a loop, it is one only if
  /// the count of closing words leaves no choice.
  std::vector<Loop> find() {
    std::vector<Loop> loops;
    std::size_t sure = 0;
    bool closerFollows = false;
    for (std::size_t i = part_.size(); i-- > 0;) {
      const Statement& statement = part_[i];
      closerFollows = closerFollows || statement.closesLoop() ||
                      (statement.is(Keyword::LooseEnd) && i + 1 < part_.size() && !part_[i + 1].is(Keyword::Finish));
      after_[i] = endOfCommand(i);
      if (!statement.is(Keyword::While) || after_[i] == kNowhere) continue;
      loops.push_back({i, after_[i]});
      if (!closerFollows) ++sure;
    }
    if (unclosedLoops(draft_, part_) - innerEnds() != static_cast<int>(loops.size())) loops.resize(sure);
    return loops;
  }

 private:
  static constexpr std::size_t kNowhere = std::numeric_limits<std::size_t>::max();

  Span placeOf(std::size_t i) const { return draft_.first(part_[i]).origin; }

  /// The `конец`s that are left for loops.
  int innerEnds() const {
    int ends = 0;
    for (const Statement& statement : part_) {
      if (statement.is(Keyword::LooseEnd) || statement.is(Keyword::Finish) || statement.is(Keyword::Fi)) ++ends;
      if (statement.opensBranch()) --ends;
    }
    return std::max(0, ends - 1);
  }

  /// The statement after the command, simple or compound, that starts at `i`.
  std::size_t endOfCommand(std::size_t i) const {
    const Statement& statement = part_[i];
    if (statement.is(Keyword::While)) return endOfOneLineLoop(i);
    if (lacksLoopWord(draft_, statement) || statement.closesBlock() ||
        among(statement.head, {Keyword::Finish, Keyword::LooseBegin, Keyword::LooseEnd}))
      return kNowhere;
    if (!statement.opensBlock()) return i + 1;
    for (++i; i < part_.size(); i = after_[i])
      if (part_[i].closesBlock()) return i + 1;
    return kNowhere;
  }

  std::size_t endOfOneLineLoop(std::size_t i) const {
    if (i + 1 == part_.size() || placeOf(i + 1).line != draft_.last(part_[i]).origin.line) return kNowhere;
    const std::size_t after = after_[i + 1];
    if (after >= part_.size()) return after;
    const Statement& next = part_[after];
    const bool sameLine = placeOf(after).line == draft_.last(part_[after - 1]).origin.line;
    if (among(next.head, {Keyword::Finish, Keyword::LooseEnd, Keyword::Fi, Keyword::Else})) return after;
    // A `пока` that needed no mending is not the exam's `ПОКА`: more likely the loop has lost its `нц` and its `кц`.
    if (!draft_.first(part_[i]).touched) return kNowhere;
    if (sameLine) return next.is(Keyword::While) && after_[after] != kNowhere ? after : kNowhere;
    // One column is not indentation: in a numbered listing, the lines from 10 on start one column further right.
    const bool indented = placeOf(after).column > margins_[i] + 1 && placeOf(after).column != placeOf(i).column;
    return indented ? kNowhere : after;
  }

  const Draft& draft_;
  Statements part_;
  std::vector<std::size_t> after_;  ///< `endOfCommand` of each statement.
  std::vector<int> margins_;        ///< The column at which each statement's line starts.
};

bool isCondition(const Draft& draft, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) {
    const Token& token = draft[i];
    if (token.is(Kind::Name) ? token.entry->type == Type::Bool : token.compares()) return true;
  }
  return false;
}

bool isCount(const Draft& draft, std::size_t begin, std::size_t end) {
  for (std::size_t i = begin; i < end; ++i) {
    const Token& token = draft[i];
    const bool isInteger = token.is(Kind::Number) || (token.is(Kind::Name) && token.entry->type == Type::Int);
    if (!isInteger && !token.isAny({"+", "-", "*", "(", ")", ","})) return false;
  }
  return endsValue(draft[end - 1]);
}

}  // namespace

void repeatBrackets(Draft& draft) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (draft[i].is("[")) open.push_back(i);
    if (!draft[i].is("]") || open.empty()) continue;
    const std::size_t opening = open.back();
    open.pop_back();
    const Token& count = draft[opening - 1];
    if (!count.is(Keyword::Times) && !(count.is(Kind::Number) && draft[opening - 2].is(Keyword::Loop))) continue;
    draft.erase(opening);
    if (count.is(Kind::Number)) draft.insert(opening, makeKeyword(Keyword::Times, count.origin));
    draft.erase(i);
    draft.insertStatement(i, {makeKeyword(Keyword::LoopEnd, draft[i].origin)});
    draft.report(draft[opening].origin);
  }
}

void fillerWords(Draft& draft) {
  const Statements statements = draft.statements();
  for (std::size_t i = 1; i < statements.size(); ++i) {
    const Statement& word = statements[i];
    const bool afterLoop = isLoopHeader(draft, statements[i - 1]);
    const bool afterBranch = among(statements[i - 1].head, {Keyword::If, Keyword::Then, Keyword::Else});
    if (word.is(Keyword::Filler) ? !afterLoop && !afterBranch : !word.is(Keyword::Then) || !afterLoop) continue;
    draft.eraseStatement(word);
    draft.report(draft.first(word).origin, draft.first(word).text);
  }
}

/// Older textbooks put `нц` on the line after `пока …`. It is the same loop if there is no `кц` for a second one.
void misplacedLoopWord(Draft& draft) {
  for (const Statements part : draft.parts()) {
    int unclosed = unclosedLoops(draft, part);
    for (std::size_t i = 1; i < part.size() && unclosed > 0; ++i) {
      const bool wordFirst = isBareLoop(part[i - 1]);
      const Statement& word = wordFirst ? part[i - 1] : part[i];
      const Statement& header = wordFirst ? part[i] : part[i - 1];
      const bool wordy =
          header.is(Keyword::Loop) && header.end == word.begin && draft.first(word).slip == Slip::Synonym;
      if (!isBareLoop(word) || !(lacksLoopWord(draft, header) || wordy)) continue;
      draft.eraseStatement(word);
      if (!wordy) draft.insert(header.begin, makeKeyword(Keyword::Loop, draft.first(header).origin));
      draft.report(draft.first(word).origin);
      --unclosed;
      ++i;
    }
  }
}

void oneLineLoops(Draft& draft) {
  for (const Statements part : draft.parts()) {
    const std::vector<OneLineLoopFinder::Loop> loops = OneLineLoopFinder(draft, part).find();
    // One loop may end just where the next begins, so all the ends go in first.
    for (const auto& loop : loops) {
      const Statement& last = part[loop.after - 1];
      draft.insertStatement(last.end, {makeKeyword(Keyword::LoopEnd, draft.last(last).origin)});
    }
    for (const auto& loop : loops) {
      const Statement& header = part[loop.header];
      const Span place = draft.first(header).origin;
      draft.insert(header.begin, makeKeyword(Keyword::Loop, place));
      if (!part[loop.header + 1].is(Keyword::While)) draft.insertBreak(header.end, place);
      draft.report(place);
    }
  }
}

void missingLoopWord(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    if (!lacksLoopWord(draft, statement)) continue;
    // In `вправо пока справа свободно кц` the body may be the command before the header.
    const bool isEmpty = draft[skipSeparators(draft.tokens(), statement.end)].is(Keyword::LoopEnd);
    if (isEmpty && followsCommand(draft.tokens(), statement)) continue;
    draft.insert(statement.begin, makeKeyword(Keyword::Loop, draft.first(statement).origin));
    draft.report(draft.spanOf(statement));
  }
}

/// `нц 3`, `нц справа свободно`, `нц к от 1 до 5` and `нц для к := 1 до 5` each lack one word.
void unfinishedLoopHeader(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    if (!statement.is(Keyword::Loop) || statement.size() == 1 || draft.last(statement).is(Keyword::Times)) continue;
    const std::size_t rest = statement.begin + 1;
    const auto add = [&](Keyword keyword, std::size_t before, std::size_t beside) {
      Token word = makeKeyword(keyword, draft[beside].origin);
      draft.report(draft.spanOf(statement), "", word.text);
      draft.insert(before, std::move(word));
    };
    if (draft[rest].is(Keyword::While)) continue;
    if (draft[rest].is(Keyword::For)) {
      if (rest + 2 >= statement.end || !draft[rest + 2].isAny({":=", "="})) continue;
      draft.erase(rest + 2);
      add(Keyword::From, rest + 2, rest + 2);
    } else if (draft[rest + 1].is(Keyword::From)) {
      add(Keyword::For, rest, rest);
    } else if (isCondition(draft, rest, statement.end)) {
      add(Keyword::While, rest, rest);
    } else if (isCount(draft, rest, statement.end)) {
      add(Keyword::Times, statement.end, statement.end - 1);
    }
  }
}

}  // namespace kletka::mending::rules
