#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"

namespace kletka::mending {

struct Entry;

enum class Kind : std::uint8_t {
  Word,     ///< A word that is not (yet) known to belong to a name.
  Keyword,  ///< Exactly spelt, or recognised.
  Name,     ///< All the words of a recognised name.
  Number,
  String,
  Sign,     ///< An operator, a bracket, a comma or a colon.
  Mark,     ///< A character that has no place in the language.
  Break,    ///< `;`
  LineEnd,  ///< Its text is the line's comment, if any.
};

/// The grammar's keywords as the rules see them: all types count as one, as do all modes and all constants.
enum class Keyword : std::uint8_t {
  None,
  // These open a statement.
  Algorithm,
  Begin,
  Finish,
  Module,
  ModuleEnd,
  Use,
  Given,
  Goal,
  Assert,
  If,
  Then,
  Else,
  Fi,
  Switch,
  Case,
  Loop,
  LoopEnd,
  LoopUntil,
  Input,
  Output,
  Exit,
  Pause,
  Stop,
  Include,
  // So do these, which are not Kumir: `начало` and `конец`, whose meaning depends on the blocks around, and `делать`.
  LooseBegin,
  LooseEnd,
  Filler,
  // These stand inside a statement.
  Table,
  For,
  From,
  To,
  Step,
  While,
  Times,
  And,
  Or,
  Not,
  Constant,
  Result,
  Mode,
  Type,
};

constexpr bool opensStatement(Keyword keyword) { return keyword >= Keyword::Algorithm && keyword <= Keyword::Filler; }

/// Whether all the words of this kind mean the same, as `все` and `всё` do and `да` and `нет` do not.
constexpr bool hasOneMeaning(Keyword keyword) {
  return keyword != Keyword::None && keyword != Keyword::Constant && keyword != Keyword::Mode &&
         keyword != Keyword::Type;
}

template <typename Value>
constexpr bool among(Value value, std::initializer_list<Value> values) {
  for (const Value& other : values)
    if (value == other) return true;
  return false;
}

struct KeywordSpelling {
  std::string_view text;
  Keyword keyword;
};

/// The grammar's table of keywords, the usual spelling of each first.
std::span<const KeywordSpelling> keywordSpellings();

/// How the spelling of a recognised word departs from the right one, from the slightest to the gravest.
enum class Slip : std::uint8_t { None, Case, Yo, LookAlike, Spacing, ExamWord, Synonym, WordOrder, Typo };

struct Token {
  std::string text{};
  Span origin{};                 ///< Where the pupil wrote it, or wrote what called for it.
  const Entry* entry = nullptr;  ///< What it was recognised as.
  Kind kind = Kind::LineEnd;
  Keyword keyword = Keyword::None;
  Slip slip = Slip::None;
  bool spaced = true;     ///< A blank stands before it.
  bool touched = false;   ///< A rule wrote or changed it.
  bool declares = false;  ///< A name, in the header or declaration that introduces it.

  bool is(Kind other) const { return kind == other; }
  bool is(Keyword other) const { return keyword == other; }
  /// Whether this is that sign or mark.
  bool is(std::string_view sign) const { return (kind == Kind::Sign || kind == Kind::Mark) && text == sign; }
  bool isAny(std::initializer_list<std::string_view> signs) const;
  bool isWordlike() const { return kind <= Kind::Number; }
  bool isSeparator() const { return kind == Kind::Break || kind == Kind::LineEnd; }
  bool compares() const { return isAny({"=", "<>", "<", ">", "<=", ">=", "≠", "≤", "≥"}); }
  bool opensBracket() const { return isAny({"(", "[", "{"}); }
  bool closesBracket() const { return isAny({")", "]", "}"}); }
};

using Tokens = std::vector<Token>;

/// The token at `index`; a bare line end if that is before the first or after the last.
const Token& tokenAt(const Tokens& tokens, std::size_t index);

/// The first index from `index` on that is not a separator; the size if there is none.
std::size_t skipSeparators(const Tokens& tokens, std::size_t index);

/// The text of the tokens from `begin` up to `end`, with one space for each gap.
std::string textOf(const Tokens& tokens, std::size_t begin, std::size_t end);

/// From the start of `first` to the end of `last`, if they follow each other on a line; otherwise `first`.
Span spanning(Span first, Span last);

/// Tokens that a rule writes.
Token makeToken(Kind kind, std::string_view text, Span origin);
Token makeKeyword(Keyword keyword, Span origin);

}  // namespace kletka::mending
