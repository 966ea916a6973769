#include <optional>
#include <utility>
#include <vector>

#include "interpreter/mending/rules.h"

namespace kletka::mending::rules {
namespace {

/// Gives each `начало` and `конец` of one algorithm the meaning that its place leaves it.
class LooseWordResolver {
 public:
  LooseWordResolver(Draft& draft, Statements part) : draft_(draft), part_(part) {}

  void resolve() {
    for (std::size_t i = 0; i < part_.size(); ++i) {
      const Statement& statement = part_[i];
      if (statement.is(Keyword::Begin)) begun_ = true;
      if (statement.opensBlock()) open_.push_back(&statement);
      if (statement.closesBlock() && !open_.empty()) open_.pop_back();
      if (statement.is(Keyword::LooseBegin)) resolveBegin(i);
      if (statement.is(Keyword::LooseEnd)) resolveEnd(i);
    }
  }

 private:
  Keyword headAt(std::size_t i) const { return i < part_.size() ? part_[i].head : Keyword::None; }

  void resolveBegin(std::size_t i) {
    if (!open_.empty() && among(headAt(i - 1), {Keyword::Loop, Keyword::Then, Keyword::Else})) {
      drop(part_[i]);
    } else if (!begun_ && open_.empty()) {
      begun_ = true;
      write(part_[i], Keyword::Begin);
    } else if (headAt(i - 1) == Keyword::Begin) {
      open_.push_back(&part_[i]);  // The exam's text pasted into the editor's template.
      drop(part_[i]);
    }
  }

  void resolveEnd(std::size_t i) {
    const bool last = i + 1 == part_.size();
    // The last `конец` is the algorithm's, so a loop left open is an error; but with no `нач` it may close a `повтори`.
    const bool closesOnlyLoop =
        !begun_ && open_.size() == 1 && open_[0]->is(Keyword::Loop) && draft_.first(*open_[0]).slip == Slip::Synonym;
    if (open_.empty() || (last && !closesOnlyLoop && !open_.back()->is(Keyword::LooseBegin))) {
      write(part_[i], Keyword::Finish);
      return;
    }
    const Statement& block = *open_.back();
    if (block.opensBranch() && headAt(i + 1) == Keyword::Else &&
        draft_.first(part_[i + 1]).origin.column + 1 >= draft_.first(block).origin.column) {
      drop(part_[i]);
      return;
    }
    const bool endsPastedText = open_.front()->is(Keyword::LooseBegin) && i + 2 == part_.size();
    if (block.is(Keyword::LooseBegin) || endsPastedText) {
      drop(part_[i]);
    } else {
      write(part_[i], block.opensBranch() ? Keyword::Fi : Keyword::LoopEnd);
    }
    open_.pop_back();
  }

  void write(const Statement& word, Keyword keyword) {
    const Token& written = draft_.first(word);
    Token meant = makeKeyword(keyword, written.origin);
    draft_.report(written.origin, written.text, meant.text);
    draft_.erase(word.begin);
    draft_.insertStatement(word.begin, {std::move(meant)});
  }

  /// Leaves the word to `idleBeginAndEnd`.
  void drop(const Statement& word) {
    Token filler = draft_.first(word);
    filler.keyword = Keyword::Filler;
    filler.touched = true;
    draft_.replace(word.begin, std::move(filler));
  }

  Draft& draft_;
  Statements part_;
  std::vector<const Statement*> open_;
  bool begun_ = false;
};

struct OpenBranch {
  std::size_t statement;
  bool chained;  ///< It is the `если` of an `иначе если`.
};

bool isChainedIf(const Draft& draft, Statements part, std::size_t i) {
  return i > 0 && part[i].is(Keyword::If) && part[i - 1].is(Keyword::Else) &&
         draft.first(part[i]).origin.line == draft.first(part[i - 1]).origin.line;
}

/// Whether what follows the `все` at `end` is plainly outside the chain that starts at `first`.
bool chainEndsAt(const Draft& draft, Statements part, std::size_t first, std::size_t end) {
  if (end + 1 == part.size() || part[end + 1].closesLoop() ||
      among(part[end + 1].head, {Keyword::Finish, Keyword::Else}))
    return true;
  const auto placeOf = [&](std::size_t i) { return draft.first(part[i]).origin; };
  const Span head = placeOf(first);
  if (placeOf(end).line == head.line) return placeOf(end + 1).line != head.line;
  // One column is not indentation: in a numbered listing, the lines from 10 on start one column further right.
  const auto isIndented = [&](std::size_t i) { return placeOf(i).column > head.column + 1; };
  const bool showsNesting = isIndented(end - 1) && placeOf(end - 1).line != placeOf(end - 2).line;
  const bool branchPerLine =
      placeOf(end - 1).line == placeOf(end - 2).line && placeOf(end).line != placeOf(end - 1).line;
  return (showsNesting || branchPerLine) && !isIndented(end) && !isIndented(end + 1);
}

/// For each `все` that is missing, the one that the pupil wrote for the whole chain. Nothing if there is any doubt.
std::optional<std::vector<std::size_t>> chainEndsOf(const Draft& draft, Statements part) {
  std::vector<std::size_t> ends;
  std::vector<OpenBranch> open;
  for (std::size_t i = 0; i < part.size(); ++i) {
    if (part[i].opensBranch()) open.push_back({i, isChainedIf(draft, part, i)});
    if (!part[i].is(Keyword::Fi)) continue;
    const std::size_t known = ends.size();
    for (; !open.empty() && open.back().chained; open.pop_back()) ends.push_back(i);
    if (open.empty() || (ends.size() > known && !chainEndsAt(draft, part, open.back().statement, i)))
      return std::nullopt;
    open.pop_back();
  }
  return open.empty() ? std::optional(ends) : std::nullopt;
}

}  // namespace

void looseBeginAndEnd(Draft& draft) {
  for (const Statements part : draft.parts()) LooseWordResolver(draft, part).resolve();
}

void idleBeginAndEnd(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    const Token& word = draft.first(statement);
    if (!word.is(Keyword::Filler) || !word.touched) continue;
    draft.eraseStatement(statement);
    draft.report(word.origin, word.text);
  }
}

void elseIfChains(Draft& draft) {
  for (const Statements part : draft.parts()) {
    for (const std::size_t end : chainEndsOf(draft, part).value_or(std::vector<std::size_t>{})) {
      const Span place = draft.first(part[end]).origin;
      draft.insertStatement(part[end].end, {makeKeyword(Keyword::Fi, place)});
      draft.report(place);
    }
  }
}

}  // namespace kletka::mending::rules
