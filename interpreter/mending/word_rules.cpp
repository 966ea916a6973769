#include <string>
#include <utility>

#include "interpreter/mending/rules.h"

namespace kletka::mending::rules {
namespace {

/// Neighbours with the same slip make one report, while it stays short enough to be quoted.
constexpr int kLongestReportedStretch = 32;

}  // namespace

void gluedWords(Draft& draft) {
  const auto isGlued = [&](std::size_t i) {
    const Token& word = draft[i];
    const Token& previous = draft[i - 1];
    // `2к` is a product or a slip in a name, but `2раза` is clear.
    return !word.spaced && word.isWordlike() && previous.isWordlike() &&
           (previous.entry != nullptr || (previous.is(Kind::Number) && word.is(Kind::Keyword)));
  };
  for (std::size_t i = 1; i < draft.size(); ++i) {
    if (!isGlued(i)) continue;
    const std::size_t begin = i - 1;
    std::string meant = draft[begin].text;
    for (; isGlued(i); ++i) {
      Token word = draft[i];
      word.spaced = true;
      meant += " " + word.text;
      draft.replace(i, std::move(word));
    }
    draft.report(spanning(draft[begin].origin, draft[i - 1].origin), textOf(draft.tokens(), begin, i), meant);
  }
}

void respell(Draft& draft, Slip slip) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (draft[i].slip != slip) continue;
    const std::size_t begin = i;
    const auto placeUpTo = [&](std::size_t last) { return spanning(draft[begin].origin, draft[last].origin); };
    std::string meant = draft[i].entry->meaning;
    draft.rewrite(i, meant);
    while (slip == Slip::Case && draft[i + 1].slip == slip && placeUpTo(i + 1).length <= kLongestReportedStretch) {
      ++i;
      draft.rewrite(i, draft[i].entry->meaning);
      meant += " " + draft[i].entry->meaning;
    }
    draft.report(placeUpTo(i), textOf(draft.tokens(), begin, i + 1), meant);
  }
}

}  // namespace kletka::mending::rules
