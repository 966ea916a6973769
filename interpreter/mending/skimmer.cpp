#include "interpreter/mending/skimmer.h"

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace kletka::mending {
namespace {

Vocabulary namesOfAllScopes(const OwnNames& names) {
  std::vector<Entry> entries;
  std::set<std::pair<std::string, Type>> seen;
  const auto add = [&](const Vocabulary& scope) {
    for (const Entry& entry : scope.entries())
      if (seen.emplace(entry.form, entry.type).second) entries.push_back(entry);
  };
  add(names.globals);
  for (const OwnNames::Scope& scope : names.locals) add(scope.names);
  return Vocabulary(std::move(entries));
}

}  // namespace

Skimmer::Skimmer(const OwnNames& names) : own_(namesOfAllScopes(names)) {}

std::optional<Match> Skimmer::wordAt(const Tokens& tokens, std::size_t index) const {
  std::vector<std::u32string> words;
  for (; words.size() < kLongestNameWords && tokenAt(tokens, index).isWordlike(); ++index)
    words.push_back(folded(tokens[index].text));
  std::vector<Match> matches;
  own_.match(words, Leeway::Typos, matches);
  standardVocabulary().match(words, Leeway::Typos, matches);

  std::optional<Match> best;
  for (const Match& match : matches) {
    const Entry& entry = *match.entry;
    if (match.typos() > 0 && (entry.role == Role::Keyword || entry.key.size() < kShortestNameWithTypo)) continue;
    // «справа свободно то» is no misspelling of «справа свободно».
    if (match.typos() > 0 && match.words > 1 && words[match.words - 1] == U"то") continue;
    if (!best || std::pair(match.words, best->typos()) > std::pair(best->words, match.typos())) best = match;
  }
  return best;
}

std::optional<Skimmer::Expression> Skimmer::expressionAt(const Tokens& tokens, std::size_t begin) const {
  Expression expression{begin, false};
  bool hasValue = false;
  for (std::size_t& i = expression.end; !tokenAt(tokens, i).isSeparator() && !tokens[i].is("||");) {
    const Token& token = tokens[i];
    if (!token.is(Kind::Word) && !token.is(Kind::Keyword)) {
      hasValue = hasValue || token.is(Kind::Number) || token.is(Kind::String);
      expression.isCondition = expression.isCondition || token.compares();
      ++i;
      continue;
    }
    const std::optional<Match> word = wordAt(tokens, i);
    if (!word) return std::nullopt;
    const Entry& entry = *word->entry;
    if (entry.role == Role::Procedure || opensStatement(entry.keyword)) break;
    hasValue = hasValue || entry.type != Type::Void || entry.keyword == Keyword::Result;
    expression.isCondition = expression.isCondition || entry.type == Type::Bool;
    i += word->words;
  }
  return hasValue ? std::optional(expression) : std::nullopt;
}

}  // namespace kletka::mending
