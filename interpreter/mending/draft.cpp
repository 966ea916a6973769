#include "interpreter/mending/draft.h"

#include <algorithm>

#include "base/utf.h"
#include "interpreter/executors/executor.h"
#include "interpreter/mending/executors_in_play.h"

namespace kletka::mending {
namespace {

void sortByPlace(std::vector<Diagnostic>& diagnostics) {
  std::stable_sort(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::pair(a.span.line, a.span.column) < std::pair(b.span.line, b.span.column);
  });
}

}  // namespace

bool Draft::isMeantFor(Executor executor) const {
  const auto isOwn = [&](const Renaming& renaming) { return builtin(renaming.builtin).executor == executor; };
  return std::any_of(renamings_.begin(), renamings_.end(), isOwn) ||
         (allowedExecutors_ && std::count(allowedExecutors_->begin(), allowedExecutors_->end(), executor) > 0);
}

std::size_t Draft::lineEndFrom(std::size_t index) const {
  while (!(*this)[index].is(Kind::LineEnd)) ++index;
  return index;
}

Statements Draft::statements() {
  if (!statements_) statements_ = splitStatements(tokens_);
  return *statements_;
}

void Draft::apply(const Wording& message, void (*rule)(Draft&)) {
  message_ = &message;
  lastReport_ = {};
  rule(*this);
  commit();
}

void Draft::recogniseWords() {
  OwnNames names = findOwnNames(tokens_, namedFiles_, renamings_);
  const std::vector<Executor> executors = findExecutorsInPlay(tokens_, names, allowedExecutors_);
  if (std::any_of(executors.begin(), executors.end(), offersColours) && markColourTypes(tokens_)) {
    names = findOwnNames(tokens_, namedFiles_, renamings_);
  }
  tokens_ = recognise(tokens_, names_.emplace(std::move(names)), executors, doubts_);
  statements_.reset();
}

const Skimmer& Draft::skimmer() {
  if (!skimmer_) skimmer_ = names_ ? Skimmer(*names_) : Skimmer(findOwnNames(tokens_, namedFiles_, renamings_));
  return *skimmer_;
}

void Draft::erase(std::size_t begin, std::size_t end) {
  erased_.resize(tokens_.size());
  for (std::size_t i = begin; i < end; ++i) erased_[i] = true;
}

void Draft::eraseStatement(const Statement& statement) {
  erase(statement.begin, statement.end);
  insertBreak(statement.begin, first(statement).origin);
}

void Draft::insert(std::size_t before, Token token) { insertions_.emplace_back(before, std::move(token)); }

void Draft::insertStatement(std::size_t before, Tokens statement) {
  const Span origin = statement.front().origin;
  statement.front().spaced = true;
  insertBreak(before, origin);
  for (Token& token : statement) insert(before, std::move(token));
  insertBreak(before, origin);
}

void Draft::replace(std::size_t index, Token token) {
  erase(index);
  insert(index, std::move(token));
}

void Draft::rewrite(std::size_t index, std::string_view text) {
  Token token = tokens_[index];
  token.text = text;
  token.touched = true;
  replace(index, std::move(token));
}

Tokens Draft::copy(std::size_t begin, std::size_t end) const {
  return {tokens_.begin() + static_cast<std::ptrdiff_t>(begin), tokens_.begin() + static_cast<std::ptrdiff_t>(end)};
}

void Draft::report(Span place, std::string_view written, std::string_view meant) {
  std::pair<int, std::string> report{place.line, written};
  if (report == lastReport_) return;
  lastReport_ = std::move(report);
  mends_.push_back({Message(*message_, {{"written", shortened(written)}, {"meant", shortened(meant)}}), place});
}

void Draft::commit() {
  if (erased_.empty() && insertions_.empty()) return;
  erased_.resize(tokens_.size());
  const auto byPlace = [](const auto& a, const auto& b) { return a.first < b.first; };
  if (!std::is_sorted(insertions_.begin(), insertions_.end(), byPlace))
    std::stable_sort(insertions_.begin(), insertions_.end(), byPlace);

  Tokens edited;
  edited.reserve(tokens_.size() + insertions_.size());
  const auto append = [&edited](Token& token) {
    // Rules insert separators freely; drop those that stand next to another one.
    const bool afterSeparator = edited.empty() || edited.back().isSeparator();
    if (token.is(Kind::Break) && token.touched && afterSeparator) return;
    if (token.isSeparator() && !edited.empty() && edited.back().is(Kind::Break) && edited.back().touched)
      edited.pop_back();
    edited.push_back(std::move(token));
  };
  auto insertion = insertions_.begin();
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    bool replaced = false;
    for (; insertion != insertions_.end() && insertion->first == i; ++insertion, replaced = true)
      append(insertion->second);
    if (!erased_[i]) {
      tokens_[i].spaced = tokens_[i].spaced || replaced;
      append(tokens_[i]);
    } else if (!replaced && i + 1 < tokens_.size()) {
      tokens_[i + 1].spaced = true;
    }
  }
  tokens_ = std::move(edited);
  statements_.reset();
  erased_.clear();
  insertions_.clear();
}

MendedProgram Draft::finish(std::string_view rest) && {
  MendedProgram program{.mends = std::move(mends_), .doubts = std::move(doubts_)};
  sortByPlace(program.mends);
  sortByPlace(program.doubts);
  Span place{1, 1};
  for (std::size_t i = 0; i < tokens_.size(); ++i) {
    const Token& token = tokens_[i];
    const Token& previous = (*this)[i - 1];
    const bool wouldMerge = (token.touched || previous.touched) && token.isWordlike() && previous.isWordlike();
    if (place.column > 1 && !token.text.empty() && !token.is(Kind::Break) && (token.spaced || wouldMerge)) {
      program.text += ' ';
      ++place.column;
    }
    place.length = static_cast<int>(countCharacters(token.text));
    program.text += token.text;
    program.places.add(place, token.origin);
    place.column += place.length;
    if (token.is(Kind::LineEnd)) {
      program.text += '\n';
      place = {place.line + 1, 1};
    }
  }
  program.text += rest;
  return program;
}

}  // namespace kletka::mending
