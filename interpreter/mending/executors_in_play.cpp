#include "interpreter/mending/executors_in_play.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <unordered_set>
#include <utility>

#include "interpreter/executors/executor.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {
namespace {

/// How well an executor accounts for some commands: the words that it knows, and then how well they are written for it.
using Credit = std::pair<std::size_t, int>;
/// One command of the text, with the executors that know it.
using Sighting = std::map<Executor, Credit>;

const Entry* entryFor(const Token& word, Leeway leeway, bool (*isWanted)(const Entry&)) {
  const std::u32string letters = folded(word.text);
  std::vector<Match> matches;
  standardVocabulary().match({&letters, 1}, leeway, matches);
  const auto found = std::find_if(matches.begin(), matches.end(), [&](const Match& m) { return isWanted(*m.entry); });
  return found == matches.end() ? nullptr : found->entry;
}

/// The keyword that a word is, whatever its case.
Keyword keywordMeant(const Token& token) {
  if (!token.is(Kind::Word)) return token.keyword;
  const auto isPlain = [](const Entry& entry) { return entry.role == Role::Keyword && entry.executor == Executor{}; };
  const Entry* entry = entryFor(token, Leeway::None, isPlain);
  return entry == nullptr ? Keyword::None : entry->keyword;
}

std::vector<Executor> importedBy(const Tokens& tokens) {
  constexpr std::size_t kShortestUseBytes = 16;
  std::vector<Executor> imported;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (!tokens[i].isWordlike() || tokens[i].text.size() < kShortestUseBytes || !tokens[i + 1].is(Kind::Word)) continue;
    if (entryFor(tokens[i], Leeway::Typos, [](const Entry& entry) { return entry.keyword == Keyword::Use; }) == nullptr)
      continue;
    const Entry* name =
        entryFor(tokens[i + 1], Leeway::Typos, [](const Entry& entry) { return entry.role == Role::Executor; });
    if (name != nullptr && std::count(imported.begin(), imported.end(), name->executor) == 0) {
      imported.push_back(name->executor);
    }
  }
  return imported;
}

/// `after` is the index that follows the match.
Credit creditFor(const Match& match, const Tokens& tokens, std::size_t after) {
  const Entry& entry = *match.entry;
  const Token& next = tokenAt(tokens, after);
  const bool hasBrackets = next.is("(") && !tokenAt(tokens, after + 1).is(")");
  const bool hasNumber = next.is(Kind::Number) || next.is("-");
  const int spelling = entry.slip == Slip::None ? 1 : 0;
  if (entry.hasParameters && hasNumber) return {match.words + 1, 1 + spelling};
  const bool fits = entry.hasParameters ? hasBrackets : !hasBrackets && !hasNumber;
  return {match.words, fits ? 3 + spelling : 0};
}

std::vector<Sighting> sightingsIn(const Tokens& tokens, const OwnNames& names) {
  std::vector<Sighting> sightings;
  std::vector<std::u32string> run;
  std::vector<Match> matches;
  for (std::size_t begin = 0; begin < tokens.size(); begin += run.size() + 1) {
    run.clear();
    for (std::size_t i = begin; tokenAt(tokens, i).isWordlike() && names.uses[i] == OwnNames::Use::None; ++i) {
      run.push_back(folded(tokens[i].text));
    }
    for (std::size_t word = 0, longest = 1; word < run.size(); word += std::exchange(longest, 1)) {
      matches.clear();
      names.globals.match(std::span(run).subspan(word), Leeway::None, matches);
      standardVocabulary().match(std::span(run).subspan(word), Leeway::None, matches);
      Sighting sighting;
      std::size_t ownWords = 0;
      for (const Match& match : matches) {
        const Entry& entry = *match.entry;
        longest = std::max(longest, match.words);
        if (entry.isOwn()) ownWords = std::max(ownWords, match.words);
        if (!callsForImport(entry)) continue;
        Credit& credit = sighting[entry.executor];
        credit = std::max(credit, creditFor(match, tokens, begin + word + match.words));
      }
      if (!sighting.empty() && ownWords < longest) sightings.push_back(std::move(sighting));
    }
  }
  return sightings;
}

bool goesWith(Executor executor, const std::vector<Executor>& others) {
  return std::none_of(others.begin(), others.end(),
                      [&](Executor other) { return other == executor || conflict(executor, other); });
}

/// The executor that best accounts for the commands which none of `inPlay` knows.
std::optional<Executor> nextInPlay(const std::vector<Sighting>& sightings, const std::vector<Executor>& inPlay,
                                   const std::optional<std::vector<Executor>>& allowed) {
  std::map<Executor, Credit> totals;
  for (const Sighting& sighting : sightings) {
    if (std::any_of(inPlay.begin(), inPlay.end(), [&](Executor known) { return sighting.contains(known); })) continue;
    for (const auto& [executor, credit] : sighting) {
      totals[executor].first += credit.first;
      totals[executor].second += credit.second;
    }
  }
  // Beside Кузнечик, `вперед 4` is a wrong jump, and no call for Черепаха.
  const bool hasPicture = std::any_of(inPlay.begin(), inPlay.end(), isPictured);
  std::erase_if(totals, [&](const auto& total) { return hasPicture && isPictured(total.first); });
  std::optional<Executor> best;
  for (const auto& [executor, credit] : totals) {
    const bool isAllowed = !allowed || !descriptorOf(executor).needsPermission ||
                           std::count(allowed->begin(), allowed->end(), executor) > 0;
    // A bare `вперед` is more likely a guess at the Robot's commands than a program for Черепаха.
    const bool isLikely = credit.second > 0 || executor == Executor::Robot;
    if (isAllowed && isLikely && goesWith(executor, inPlay) && (!best || credit > totals.at(*best))) best = executor;
  }
  return best;
}

}  // namespace

std::vector<Executor> findExecutorsInPlay(const Tokens& tokens, const OwnNames& names,
                                          const std::optional<std::vector<Executor>>& allowed) {
  std::vector<Executor> inPlay = importedBy(tokens);
  const std::vector<Sighting> sightings = sightingsIn(tokens, names);
  // In a task for Черепаха, a bare `вправо` lacks its angle, and is no call for the Robot.
  for (const Executor executor : allowed.value_or(std::vector<Executor>())) {
    const auto knows = [&](const Sighting& sighting) { return sighting.contains(executor); };
    if (isPictured(executor) && goesWith(executor, inPlay) && std::any_of(sightings.begin(), sightings.end(), knows))
      inPlay.push_back(executor);
  }
  while (const std::optional<Executor> next = nextInPlay(sightings, inPlay, allowed)) inPlay.push_back(*next);
  inPlay.push_back(Executor::Standard);
  for (const Executor executor : importableExecutors()) {
    if (!isPictured(executor) && goesWith(executor, inPlay)) inPlay.push_back(executor);
  }
  return inPlay;
}

// As syntax::markColourWords does, on words that may be miscased.
bool markColourTypes(Tokens& tokens) {
  using K = Keyword;
  const std::u32string word = folded(keywordOf(Type::Colour));
  std::unordered_set<std::string> declared;
  bool found = false;
  K head = K::None;
  K previous = K::None;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& before = tokenAt(tokens, i - 1);
    const bool isFirst = before.isSeparator() || among(previous, {K::Begin, K::LooseBegin, K::Then, K::Else});
    if (tokens[i].is(Kind::Word) && tokenAt(tokens, i + 1).is(Kind::Word) && folded(tokens[i].text) == word) {
      std::size_t end = i;
      while (end < i + kLongestNameWords && among(tokenAt(tokens, end).kind, {Kind::Word, Kind::Number})) ++end;
      const std::string name = textOf(tokens, i, end);
      const bool inList = among(head, {K::Algorithm, K::Type}) && before.isAny({"(", ","});
      if (isFirst ? !declared.contains(name) : inList || among(previous, {K::Algorithm, K::Mode})) {
        tokens[i].kind = Kind::Keyword;
        tokens[i].keyword = K::Type;
        found = true;
      } else if (previous == K::Type) {
        declared.insert(name);
      }
    }
    previous = keywordMeant(tokens[i]);
    if (isFirst) head = previous;
  }
  return found;
}

}  // namespace kletka::mending
