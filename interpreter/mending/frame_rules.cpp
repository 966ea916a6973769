#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"

namespace kletka::mending::rules {
namespace {

/// The index of the first statement with one of these heads; the size if there is none.
std::size_t findHead(Statements part, std::initializer_list<Keyword> heads) {
  const auto found = std::find_if(part.begin(), part.end(), [&](const Statement& s) { return among(s.head, heads); });
  return static_cast<std::size_t>(found - part.begin());
}

/// The index of the first statement from `i` on with none of these heads.
std::size_t skipHeads(Statements part, std::size_t i, std::initializer_list<Keyword> heads) {
  while (i < part.size() && among(part[i].head, heads)) ++i;
  return i;
}

bool hasHead(Statements part, Keyword head) { return findHead(part, {head}) < part.size(); }
bool isAlgorithm(Statements part) { return !part.empty() && part[0].is(Keyword::Algorithm); }

/// The first statement of an introduction that may stand only in an algorithm.
std::size_t firstMisfit(Statements introduction) {
  return findHead(introduction, {Keyword::Loop, Keyword::If, Keyword::Switch, Keyword::Exit, Keyword::Finish});
}

template <typename Predicate>
bool mentions(const Draft& draft, Statements part, Predicate matches) {
  for (const Statement& statement : part) {
    for (std::size_t i = statement.begin; i < statement.end && !statement.is(Keyword::Finish); ++i)
      if (draft[i].is(Kind::Name) && !draft[i].declares && matches(*draft[i].entry)) return true;
  }
  return false;
}

bool calls(const Draft& draft, Statements part, const Statement& header) {
  const Token& name = draft[header.begin + (draft[header.begin + 1].is(Keyword::Type) ? 2 : 1)];
  if (!name.declares || name.entry == nullptr) return false;
  return mentions(draft, part, [&](const Entry& entry) { return entry.declaration == name.entry->declaration; });
}

/// Whether the first algorithm, `parts[1]`, is there to be called rather than to be the main one.
bool firstIsHelper(const Draft& draft, const std::vector<Statements>& parts) {
  if (parts.size() < 2 || !isAlgorithm(parts[1])) return false;
  for (std::size_t i = 0; i < parts.size(); ++i)
    if (i != 1 && calls(draft, parts[i], parts[1][0])) return true;
  return false;
}

/// Whether the statements before the first `алг` are the main algorithm without its header.
bool isHeadlessMain(const Draft& draft, const std::vector<Statements>& parts) {
  const Statements introduction = parts[0];
  if (hasHead(introduction, Keyword::Finish)) return true;
  if (firstMisfit(introduction) < introduction.size()) return parts.size() == 1 || firstIsHelper(draft, parts);
  // Calls alone are a lawful introduction, but a listing that lacks even `использовать Робот` has simply lost its top.
  const auto isRobots = [](const Entry& entry) { return entry.executor == Executor::Robot; };
  return parts.size() > 1 && isAlgorithm(parts[1]) && calls(draft, introduction, parts[1][0]) &&
         !hasHead(introduction, Keyword::Use) &&
         std::any_of(parts.begin(), parts.end(), [&](Statements part) { return mentions(draft, part, isRobots); });
}

void insertWord(Draft& draft, std::size_t before, Keyword keyword, Span origin) {
  draft.insertStatement(before, {makeKeyword(keyword, origin)});
}

void moveStatement(Draft& draft, const Statement& statement, std::size_t before) {
  draft.eraseStatement(statement);
  draft.insertStatement(before, draft.copy(statement.begin, statement.end));
}

bool isLegalName(const std::string& name) {
  const Tokens words = splitLiterally(name);
  const auto isLegal = [](const Token& word) {
    return word.is(Kind::Word) || word.is(Kind::LineEnd) ||
           (word.is(Kind::Number) && word.text.find_first_of(".$+-") == std::string::npos);
  };
  return tokenAt(words, 0).is(Kind::Word) && std::all_of(words.begin(), words.end(), isLegal);
}

}  // namespace

void missingHeader(Draft& draft) {
  const std::vector<Statements> parts = draft.parts();
  const Statements introduction = parts[0];
  const bool begun = hasHead(introduction, Keyword::Begin);
  if (!begun && !isHeadlessMain(draft, parts)) return;
  // Leading declarations stay global if other algorithms may use them.
  std::size_t first = skipHeads(introduction, 0, {Keyword::Use, Keyword::Include});
  if (parts.size() > 1) first = skipHeads(introduction, first, {Keyword::Type});
  if (begun) first = findHead(introduction, {Keyword::Given, Keyword::Goal, Keyword::Begin});
  if (first == introduction.size()) return;

  const Span place = draft.first(introduction[first]).origin;
  insertWord(draft, introduction[first].begin, Keyword::Algorithm, place);
  const bool addsBegin = !begun && !among(introduction[first].head, {Keyword::Given, Keyword::Goal});
  if (addsBegin) insertWord(draft, introduction[first].begin, Keyword::Begin, place);
  draft.report(place, "", addsBegin ? "алг … нач" : "алг");
}

void missingBegin(Draft& draft) {
  for (const Statements part : draft.parts()) {
    if (!isAlgorithm(part) || hasHead(part, Keyword::Begin)) continue;
    const std::size_t body = skipHeads(part, 1, {Keyword::Given, Keyword::Goal});
    // A header with nothing under it is an algorithm not yet written, not an empty one.
    if (body == part.size()) continue;
    insertWord(draft, part[body].begin, Keyword::Begin, draft.first(part[body]).origin);
    draft.report(draft.spanOf(part[0]));
  }
}

/// Pascal declares variables between the header and `begin`.
void misplacedBegin(Draft& draft) {
  for (const Statements part : draft.parts()) {
    if (!isAlgorithm(part)) continue;
    const std::size_t declarations = skipHeads(part, 1, {Keyword::Given, Keyword::Goal});
    const std::size_t begin = skipHeads(part, declarations, {Keyword::Type});
    if (begin == declarations || begin == part.size() || !part[begin].is(Keyword::Begin)) continue;
    moveStatement(draft, part[begin], part[declarations].begin);
    draft.report(draft.spanOf(part[declarations]));
  }
}

/// Nothing calls the main algorithm, so a name such as `Задача 15.1` can simply go.
void illegalTitle(Draft& draft) {
  const std::vector<Statements> parts = draft.parts();
  if (parts.size() < 2 || !isAlgorithm(parts[1]) || parts[1][0].size() == 1) return;
  const Statement& header = parts[1][0];
  const std::size_t begin = skipHeads(parts[1], 1, {Keyword::Given, Keyword::Goal});
  if (begin == parts[1].size() || !parts[1][begin].is(Keyword::Begin)) return;
  for (std::size_t i = header.begin; i < header.end; ++i)
    if (draft[i].is(Keyword::Type) || draft[i].is(":=") || hasRole(draft[i], Role::Variable)) return;
  const std::string title = textOf(draft.tokens(), header.begin + 1, header.end);
  if (isLegalName(title) || calls(draft, draft.statements(), header)) return;
  draft.erase(header.begin + 1, header.end);
  draft.report(spanning(draft[header.begin + 1].origin, draft.last(header).origin), title);
}

/// The introduction runs just before the main algorithm, so the header can move up over its loops.
void blocksInIntroduction(Draft& draft) {
  const std::vector<Statements> parts = draft.parts();
  const Statements introduction = parts[0];
  const std::size_t misfit = firstMisfit(introduction);
  if (misfit == introduction.size() || parts.size() < 2 || !isAlgorithm(parts[1])) return;
  const Statements main = parts[1];
  if (main.size() < 2 || main[0].size() > 2 || !main[1].is(Keyword::Begin)) return;
  // Moving the header is unsafe if it would make a global local, or if the loops may call the first algorithm.
  const auto isOwnAlgorithm = [](const Entry& entry) { return entry.isOwn() && entry.role != Role::Variable; };
  if (hasHead(introduction.subspan(misfit), Keyword::Type)) return;
  if (main[0].size() > 1 && mentions(draft, introduction, isOwnAlgorithm)) return;
  moveStatement(draft, main[0], introduction[misfit].begin);
  moveStatement(draft, main[1], introduction[misfit].begin);
  draft.report(draft.spanOf(introduction[misfit]));
}

void missingEnd(Draft& draft) {
  const std::vector<Statements> parts = draft.parts();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Statements part = parts[i];
    if (!isAlgorithm(part) || !hasHead(part, Keyword::Begin) || hasHead(part, Keyword::Finish)) continue;
    // If the next algorithm has a second `кон`, it was written inside this one, whose `кон` is then not missing.
    const auto isEnd = [](const Statement& statement) { return statement.is(Keyword::Finish); };
    if (i + 1 < parts.size() && std::count_if(parts[i + 1].begin(), parts[i + 1].end(), isEnd) > 1) continue;
    const Span place = draft.last(part.back()).origin;
    insertWord(draft, part.back().end, Keyword::Finish, place);
    draft.report(place);
  }
}

}  // namespace kletka::mending::rules
