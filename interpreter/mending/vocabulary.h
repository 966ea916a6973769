#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/library/builtins.h"
#include "interpreter/mending/token.h"
#include "interpreter/type.h"

namespace kletka::mending {

/// Longer names are never mended. This bounds the work at each word of a program.
inline constexpr std::size_t kLongestNameWords = 12;
inline constexpr std::size_t kLongestNameLetters = 120;
/// A shorter name is one letter from too many other words.
inline constexpr std::size_t kShortestNameWithTypo = 4;

enum class Role : std::uint8_t { Keyword, Procedure, Function, Variable, Executor };

/// One way of writing a keyword or a name.
struct Entry {
  std::string form{};     ///< As it may be written.
  std::string meaning{};  ///< As Kumir wants it.
  Role role = Role::Keyword;
  Keyword keyword = Keyword::None;
  Type type = Type::Void;
  Executor executor = Executor::Standard;
  Slip slip = Slip::None;  ///< What is wrong with `form` itself.
  bool hasParameters = false;
  bool negated = false;  ///< `не` stands between its words.
  int declaration = 0;   ///< Numbers the pupil's own names from 1; 0 for the language's.
  std::u32string key{};  ///< `form` folded, without spaces.

  bool isOwn() const { return declaration != 0; }
  /// Such a word is a keyword only where `markColourTypes` has made it one.
  bool isExecutorsType() const { return keyword == Keyword::Type && executor != Executor::Standard; }
  bool meansSameAs(const Entry& other) const {
    return meaning == other.meaning || (keyword == other.keyword && hasOneMeaning(keyword));
  }
};

inline bool hasRole(const Token& token, Role role) { return token.entry != nullptr && token.entry->role == role; }

/// Whether a use of this name shows that its executor's import is missing. A lone `температура` does not: it may be a
/// variable that was never declared.
bool callsForImport(const Entry& entry);
/// Whether this is a command that textbooks write without brackets: `Вперёд 10`.
bool takesBareArguments(const Entry& entry);

/// `text` with the differences that the eye misses taken out: case, ё, and Latin letters that look Russian. Letter
/// for letter, so positions are kept.
std::u32string folded(std::string_view text);

/// Adds `entry`, and for a лог name each form with `не` between its words.
void addWithNegations(std::vector<Entry>& entries, Entry entry);

/// An entry that the first of some written words spell.
struct Match {
  const Entry* entry;
  std::size_t words;
  unsigned mistyped = 0;        ///< A bit for each word that holds a typo.
  std::size_t lettersLeft = 0;  ///< Of the last word, if the entry ends inside it.

  int typos() const { return std::popcount(mistyped); }
};

/// How far a written form may stray, beyond folding and the place of spaces.
enum class Leeway : std::uint8_t {
  None,
  Typos,  ///< One letter added, dropped or replaced, or two neighbours swapped, in each of at most two words.
  Glued,  ///< The entry ends inside a word.
};

/// Entries sorted by key, and searched letter by letter as if they were a trie.
class Vocabulary {
 public:
  Vocabulary() = default;
  explicit Vocabulary(std::vector<Entry> entries);

  /// Appends every entry that a beginning of `words`, which are folded, spells.
  void match(std::span<const std::u32string> words, Leeway leeway, std::vector<Match>& matches) const;

  std::span<const Entry> entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

/// The keywords, the built-ins, and the other words that pupils and textbooks use for them.
const Vocabulary& standardVocabulary();

/// The name of an executor, or of one of its built-ins, for a rule to write.
Token makeStandardName(std::string_view name, Executor executor, Span origin);

}  // namespace kletka::mending
