#include "interpreter/mending/vocabulary.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/similar.h"
#include "base/utf.h"

namespace kletka::mending {
namespace {

constexpr int kMostTypos = 2;
constexpr std::size_t kMostHomonyms = 8;

/// A search of sorted entries for those that some written words spell.
class VocabularyWalk {
 public:
  VocabularyWalk(std::span<const std::u32string> words, Leeway leeway, std::vector<Match>& matches)
      : words_(words), leeway_(leeway), matches_(matches) {}

  void start(std::span<const Entry> entries) { enterWord({entries, 0}, 0, 0); }

 private:
  /// The entries whose keys share their first `depth` letters.
  struct Node {
    std::span<const Entry> entries;
    std::size_t depth;

    char32_t nextLetterOf(const Entry& entry) const { return depth < entry.key.size() ? entry.key[depth] : 0; }
    auto firstFrom(char32_t letter) const {
      return std::partition_point(entries.begin(), entries.end(),
                                  [&](const Entry& entry) { return nextLetterOf(entry) < letter; });
    }
    Node child(char32_t letter) const {
      const Node from{entries.subspan(static_cast<std::size_t>(firstFrom(letter) - entries.begin())), depth};
      if (from.entries.empty() || letter == 0 || nextLetterOf(from.entries.front()) != letter) return {{}, depth + 1};
      const auto count = static_cast<std::size_t>(from.firstFrom(letter + 1) - from.entries.begin());
      return {from.entries.first(count), depth + 1};
    }
  };

  void enterWord(Node node, std::size_t word, unsigned mistyped) {
    if (word == words_.size()) return;
    const std::u32string_view letters = words_[word];
    // A word of one letter is never a typo: dropping or replacing it would lose a whole word.
    const bool mayErr = leeway_ == Leeway::Typos && std::popcount(mistyped) < kMostTypos && letters.size() > 1;
    for (std::size_t i = 0; !node.entries.empty(); ++i) {
      if (mayErr) tryTypos(node, letters.substr(i), word, mistyped | 1U << word);
      if (i == letters.size()) break;
      if (leeway_ == Leeway::Glued && i > 0) collect(node, {nullptr, word + 1, 0, letters.size() - i});
      node = node.child(letters[i]);
    }
    finishWord(node, {}, word, mistyped);
  }

  /// Digits tell names apart, so a digit is never a typo, except 0 and 3 typed for the letters о and з.
  void tryTypos(Node node, std::u32string_view rest, std::size_t word, unsigned mistyped) {
    const bool atLetter = !rest.empty() && !isDigit(rest[0]);
    if (atLetter) finishWord(node, rest.substr(1), word, mistyped);
    if (rest.starts_with(U'0')) finishWord(node.child(U'о'), rest.substr(1), word, mistyped);
    if (rest.starts_with(U'3')) finishWord(node.child(U'з'), rest.substr(1), word, mistyped);
    if (atLetter && rest.size() > 1 && rest[0] != rest[1] && !isDigit(rest[1]))
      finishWord(node.child(rest[1]).child(rest[0]), rest.substr(2), word, mistyped);
    for (auto next = node.firstFrom('_'); next != node.entries.end();) {
      const char32_t letter = node.nextLetterOf(*next);
      if (letter > U'я') break;
      const Node child = node.child(letter);
      finishWord(child, rest, word, mistyped);
      if (atLetter && letter != rest[0]) finishWord(child, rest.substr(1), word, mistyped);
      next += static_cast<std::ptrdiff_t>(child.entries.size());
    }
  }

  void finishWord(Node node, std::u32string_view rest, std::size_t word, unsigned mistyped) {
    for (; !rest.empty() && !node.entries.empty(); rest.remove_prefix(1)) node = node.child(rest[0]);
    if (node.entries.empty()) return;
    if (leeway_ != Leeway::Glued) collect(node, {nullptr, word + 1, mistyped});
    enterWord(node, word + 1, mistyped);
  }

  /// Gives up on a key that very many entries share: such a word is left as it is written.
  void collect(Node node, Match match) {
    const auto count = static_cast<std::size_t>(node.firstFrom(1) - node.entries.begin());
    if (count > kMostHomonyms) return;
    for (const Entry& entry : node.entries.first(count)) {
      match.entry = &entry;
      matches_.push_back(match);
    }
  }

  std::span<const std::u32string> words_;
  Leeway leeway_;
  std::vector<Match>& matches_;
};

/// `text` with `не` before its word number `word`, counted from 0; empty if it has no such word.
std::string negatedAt(const std::string& text, std::size_t word) {
  std::size_t position = 0;
  for (; word > 0; --word) {
    position = text.find(' ', position);
    if (position++ == std::string::npos) return "";
  }
  return text.substr(0, position) + "не " + text.substr(position);
}

}  // namespace

std::u32string folded(std::string_view text) {
  std::u32string letters = toUtf32(text);
  for (char32_t& letter : letters) letter = foldLookAlikes(letter);
  return letters;
}

void addWithNegations(std::vector<Entry>& entries, Entry entry) {
  for (std::size_t word = 1; entry.type == Type::Bool && word < kLongestNameWords; ++word) {
    Entry negation = entry;
    negation.form = negatedAt(entry.form, word);
    negation.meaning = negatedAt(entry.meaning, word);
    negation.negated = true;
    if (negation.form.empty() || negation.meaning.empty()) break;
    entries.push_back(std::move(negation));
  }
  entries.push_back(std::move(entry));
}

Vocabulary::Vocabulary(std::vector<Entry> entries) : entries_(std::move(entries)) {
  for (Entry& entry : entries_) {
    entry.key = folded(entry.form);
    entry.key.erase(std::remove(entry.key.begin(), entry.key.end(), U' '), entry.key.end());
  }
  const auto unfit = [](const Entry& entry) {
    return entry.key.size() > kLongestNameLetters || entry.key.find(U'\0') != std::u32string::npos;
  };
  entries_.erase(std::remove_if(entries_.begin(), entries_.end(), unfit), entries_.end());
  std::stable_sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) { return a.key < b.key; });
}

void Vocabulary::match(std::span<const std::u32string> words, Leeway leeway, std::vector<Match>& matches) const {
  VocabularyWalk(words.first(std::min(words.size(), kLongestNameWords)), leeway, matches).start(entries_);
}

}  // namespace kletka::mending
