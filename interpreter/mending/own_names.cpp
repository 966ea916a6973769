#include "interpreter/mending/own_names.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "interpreter/mending/splitter.h"

namespace kletka::mending {
namespace {

bool mayBeInName(const Token& token) { return token.is(Kind::Word) || token.is(Kind::Number); }

Type typeSpelt(const Entry& keyword) {
  for (const Type type : {Type::Int, Type::Real, Type::Bool, Type::Char, Type::String, Type::File, Type::Colour})
    if (keyword.meaning.starts_with(keywordOf(type))) return type;
  return Type::Void;
}

/// The keyword that one word is, or with `leeway` is the only one to resemble. Null if there is none.
const Entry* keywordLike(const Token& word, Leeway leeway = Leeway::None) {
  if (!word.is(Kind::Word) && !word.is(Kind::Keyword)) return nullptr;
  const std::u32string letters = folded(word.text);
  std::vector<Match> matches;
  standardVocabulary().match({&letters, 1}, leeway, matches);
  const Entry* found = nullptr;
  for (const Match& match : matches) {
    if (match.entry->role != Role::Keyword || (match.entry->isExecutorsType() && !word.is(Kind::Keyword))) continue;
    if (match.typos() == 0) return match.entry;
    if (!among(match.entry->keyword, {Keyword::Algorithm, Keyword::Type, Keyword::Begin})) continue;
    if (found != nullptr && !found->meansSameAs(*match.entry)) return nullptr;
    found = match.entry;
  }
  return found;
}

Keyword keywordOfWord(const Token& word) {
  if (!word.is(Kind::Word)) return word.keyword;
  const Entry* entry = keywordLike(word);
  return entry == nullptr ? Keyword::None : entry->keyword;
}

bool isLikeBegin(const Token& word) { return among(keywordOfWord(word), {Keyword::Begin, Keyword::LooseBegin}); }

class DeclarationScanner {
 public:
  DeclarationScanner(const Tokens& tokens, OwnNames& names, std::vector<Entry>& globals, int& declarations)
      : tokens_(tokens), names_(names), globals_(globals), declarations_(declarations), counts_(tokens) {}

  void scan() {
    names_.uses.assign(tokens_.size(), OwnNames::Use::None);
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (at(i).is(Keyword::Algorithm) || at(i).is(Keyword::Type))
        names_.spellings.insert(textOf(tokens_, i + 1, endOfWords(i + 1)));
    }
    for (std::size_t i = 0; i < tokens_.size();) i = scanFrom(i);
    closeScope();
  }

 private:
  const Token& at(std::size_t index) const { return tokenAt(tokens_, index); }

  std::size_t endOfWords(std::size_t index) const {
    while (mayBeInName(at(index))) ++index;
    return index;
  }

  std::size_t scanFrom(std::size_t i) {
    if (at(i).is(Kind::Word) && !mayBeInName(at(i - 1))) {
      const std::size_t end = endOfWords(i);
      if (names_.spellings.contains(textOf(tokens_, i, end))) return end;
    }
    if (at(i).is(Keyword::Module) || at(i).is(Keyword::ModuleEnd)) return scanModuleName(i + 1);
    const Entry* declarator = declaratorAt(i);
    if (declarator == nullptr) return i + 1;
    lenient_ = at(i).is(Kind::Word);
    if (declarator->keyword == Keyword::Algorithm) return scanHeader(i);
    names_.uses[i] = OwnNames::Use::Declarator;
    return scanVariables(i + 1, typeSpelt(*declarator));
  }

  /// Nothing refers to a module by its name, which only has to be kept from being mended.
  std::size_t scanModuleName(std::size_t i) {
    closeScope();
    for (; mayBeInName(at(i)); ++i) names_.uses[i] = OwnNames::Use::Name;
    return i;
  }

  /// The `алг` or the type that opens a statement at `i`, if any.
  const Entry* declaratorAt(std::size_t i) {
    const Token& word = at(i);
    if (!word.is(Kind::Word))
      return word.is(Keyword::Algorithm) || word.is(Keyword::Type) ? keywordLike(word) : nullptr;
    const bool first = at(i - 1).isSeparator();
    const Entry* entry = keywordLike(word);
    if (entry == nullptr) return first ? mistypedDeclaratorAt(i) : nullptr;
    if (entry->keyword == Keyword::Type)
      return at(i + 1).is(Kind::Word) || at(i + 1).is(Keyword::Table) ? entry : nullptr;
    if (entry->keyword != Keyword::Algorithm || (!first && entry->slip != Slip::None)) return nullptr;
    return at(i + 1).isAny({":=", "=", "["}) || at(i - 1).is(Kind::Sign) ? nullptr : entry;
  }

  /// Many short words are one letter from a type, so a word counts as a mistyped type only if what follows agrees.
  const Entry* mistypedDeclaratorAt(std::size_t i) {
    const Entry* entry = keywordLike(at(i), Leeway::Typos);
    if (entry == nullptr || !among(entry->keyword, {Keyword::Algorithm, Keyword::Type})) return nullptr;
    if (entry->keyword == Keyword::Type) {
      const bool declaresUsedName = at(i + 1).is(Kind::Word) && counts_.repeats(at(i + 1)) &&
                                    !counts_.repeats(at(i), at(i + 1)) && !at(endOfWords(i)).isAny({":=", "("});
      return declaresUsedName ? entry : nullptr;
    }
    while (!at(i).isSeparator() && !isLikeBegin(at(i))) ++i;
    const Entry* next = keywordLike(at(skipSeparators(tokens_, i)), Leeway::Typos);
    return next != nullptr && among(next->keyword, {Keyword::Begin, Keyword::LooseBegin}) ? entry : nullptr;
  }

  /// A miscased `Цел` or `Рез` may also be the first word of a name.
  const Entry* innerDeclaratorAt(std::size_t i, std::initializer_list<Keyword> wanted, bool required) {
    const Entry* entry = keywordLike(at(i));
    if (entry == nullptr || !among(entry->keyword, wanted)) return nullptr;
    if (at(i).is(Kind::Word)) {
      if (!at(i + 1).is(Kind::Word) && !among(at(i + 1).keyword, {Keyword::Type, Keyword::Table})) return nullptr;
      if (!lenient_ && !required && counts_.repeats(at(i), at(i + 1))) return nullptr;
    }
    names_.uses[i] = OwnNames::Use::Declarator;
    return entry;
  }

  std::size_t scanHeader(std::size_t i) {
    closeScope();
    scopeStart_ = i;
    inAlgorithm_ = true;
    names_.uses[i++] = OwnNames::Use::Declarator;
    Entry algorithm{.role = Role::Procedure};
    if (const Entry* type = innerDeclaratorAt(i, {Keyword::Type}, false)) {
      algorithm = {.role = Role::Function, .type = typeSpelt(*type)};
      ++i;
    }
    // Kumir refuses `алг вправо до стены`, but it is the pupil's name all the same, and calls of it must stay whole.
    std::size_t end = i;
    while (
        (mayBeInName(at(end)) && !endsHeader(end)) ||
        (at(end).keyword >= Keyword::Table && !among(at(end).keyword, {Keyword::For, Keyword::While, Keyword::Type})))
      ++end;
    algorithm.hasParameters = at(end).is("(") && !at(end + 1).is(")");
    declare(i, end, std::move(algorithm), globals_);
    return at(end).is("(") ? scanVariables(end + 1, Type::Void) : end;
  }

  /// `алг Начало пути` has a name; `АЛГ НАЧАЛО ВПРАВО` has none.
  bool endsHeader(std::size_t i) {
    if (!isLikeBegin(at(i))) return false;
    if (keywordOfWord(at(i)) == Keyword::Begin) return true;
    return lenient_ && (at(i - 1).is(Kind::Keyword) || !counts_.repeats(at(i - 1), at(i))) &&
           !isLikeBegin(at(skipSeparators(tokens_, endOfLine(i))));
  }

  /// Looks no further than a name can reach.
  std::size_t endOfLine(std::size_t i) const {
    const std::size_t limit = i + kLongestNameWords;
    while (i < limit && !at(i).isSeparator()) ++i;
    return i;
  }

  std::size_t scanVariables(std::size_t i, Type type) {
    for (;; ++i) {
      while (const Entry* word = wordBeforeName(i, type)) {
        if (word->keyword == Keyword::Type) type = typeSpelt(*word);
        ++i;
      }
      const std::size_t end = endOfVariable(i);
      declare(i, end, {.role = Role::Variable, .type = type}, inAlgorithm_ ? locals_ : globals_);
      if (end == i || !at(end).isAny({"[", "=", ":=", ","})) return end;
      i = endOfItem(end);
      if (!at(i).is(",")) return i;
      // A list may go on from the next line, but a comma may also part the declaration from a command.
      if (at(i + 1).is(Kind::LineEnd) && !at(endOfWords(i + 2)).isSeparator() && !at(endOfWords(i + 2)).is(":=") &&
          at(i + 2).is(Kind::Word))
        ++i;
    }
  }

  /// The mode, the type or the `таб` at `i`, before a variable's name.
  const Entry* wordBeforeName(std::size_t i, Type type) {
    const bool afterType = names_.uses[i - 1] == OwnNames::Use::Declarator && keywordOfWord(at(i - 1)) != Keyword::Mode;
    if (afterType) return innerDeclaratorAt(i, {Keyword::Table}, false);
    return innerDeclaratorAt(i, {Keyword::Mode, Keyword::Type}, type == Type::Void);
  }

  /// Where a command follows on the line, as in `цел к к := 0`, the name is as long as its later uses show.
  std::size_t endOfVariable(std::size_t begin) {
    std::size_t end = std::max(begin, lenient_ ? scannedUpTo_ : 0);
    while (mayBeInName(at(end)) && !(lenient_ && end > begin && opensStatement(keywordOfWord(at(end))) &&
                                     !counts_.repeats(at(end - 1), at(end))))
      ++end;
    if (lenient_) scannedUpTo_ = end;
    const bool commandFollows =
        at(end).isAny({":=", "("}) || opensStatement(keywordOfWord(at(end))) || at(end).is(Keyword::While);
    if (!commandFollows || end - begin < 2 || !counts_.repeats(at(begin))) return end;
    for (std::size_t i = begin + 1; i < end; ++i)
      if (at(i).spaced && at(i).is(Kind::Word) && !counts_.repeats(at(i - 1), at(i))) return i;
    return end;
  }

  /// Passes over the bounds and the initial value.
  std::size_t endOfItem(std::size_t i) const {
    for (int depth = 0; !at(i).isSeparator() && !opensStatement(at(i).keyword); ++i) {
      if (at(i).opensBracket()) ++depth;
      if (at(i).closesBracket() && --depth < 0) break;
      if (depth == 0 && (at(i).is(",") || (lenient_ && opensStatement(keywordOfWord(at(i)))))) break;
    }
    return i;
  }

  void declare(std::size_t begin, std::size_t end, Entry entry, std::vector<Entry>& scope) {
    if (begin == end) return;
    for (std::size_t i = begin; i < end; ++i) names_.uses[i] = OwnNames::Use::Name;
    entry.form = entry.meaning = textOf(tokens_, begin, end);
    entry.declaration = ++declarations_;
    names_.spellings.insert(entry.form);
    const bool isLocal = &scope == &locals_;
    if ((isLocal ? localSpellings_ : globalSpellings_).insert(entry.form).second)
      addWithNegations(scope, std::move(entry));
  }

  void closeScope() {
    if (inAlgorithm_) names_.locals.push_back({scopeStart_, Vocabulary(std::exchange(locals_, {}))});
    localSpellings_ = std::unordered_set<std::string>();  // `clear` would keep, and sweep, all the old buckets.
    inAlgorithm_ = false;
  }

  const Tokens& tokens_;
  OwnNames& names_;
  std::vector<Entry>& globals_;
  int& declarations_;
  WordCounts counts_;
  std::vector<Entry> locals_;
  std::unordered_set<std::string> globalSpellings_;
  std::unordered_set<std::string> localSpellings_;
  std::size_t scopeStart_ = 0;
  std::size_t scannedUpTo_ = 0;  ///< Declarations that share one run of words look for its end once.
  bool inAlgorithm_ = false;
  bool lenient_ = false;  ///< The statement's first keyword is misspelt, so its others may well be.
};

}  // namespace

int WordCounts::count(const std::u32string& words) {
  if (counts_.empty()) {
    std::u32string previous;
    for (const Token& token : tokens_) {
      std::u32string word = token.isWordlike() ? folded(token.text) : U"";
      ++counts_[word];
      if (!previous.empty() && !word.empty()) ++counts_[previous.append(U" ").append(word)];
      previous = std::move(word);
    }
  }
  const auto found = counts_.find(words);
  return found == counts_.end() ? 0 : found->second;
}

OwnNames findOwnNames(const Tokens& tokens, const std::vector<std::string>& namedFiles,
                      const std::vector<Renaming>& renamings) {
  OwnNames names;
  std::vector<Entry> globals;
  for (const Renaming& renaming : renamings) {
    const Builtin& row = builtin(renaming.builtin);
    globals.push_back({.form = renaming.name,
                       .meaning = renaming.name,
                       .role = row.result == Type::Void ? Role::Procedure : Role::Function,
                       .type = row.result,
                       .executor = row.executor,
                       .hasParameters = !row.parameters().empty()});
  }
  int declarations = 0;
  for (const std::string& file : namedFiles) {
    OwnNames unseen;
    DeclarationScanner(splitLiterally(file), unseen, globals, declarations).scan();
  }
  DeclarationScanner(tokens, names, globals, declarations).scan();
  names.globals = Vocabulary(std::move(globals));
  return names;
}

}  // namespace kletka::mending
