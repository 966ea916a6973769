#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "base/utf.h"
#include "interpreter/mending/draft.h"
#include "interpreter/mending/messages.h"
#include "interpreter/mending/token.h"
#include "interpreter/mending/typography.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending {
namespace {

bool sameGaps(std::u32string_view written, std::u32string_view form) {
  return std::equal(written.begin(), written.end(), form.begin(), form.end(),
                    [](char32_t a, char32_t b) { return (a == ' ') == (b == ' '); });
}

/// The gravest way in which `written` departs from the entry that it matches.
Slip slipOf(const std::string& written, const Match& match) {
  const Entry& entry = *match.entry;
  if (match.typos() > 0) return Slip::Typo;
  if (entry.slip != Slip::None || written == entry.form) return entry.slip;
  const std::u32string letters = toUtf32(toLower(written));
  const std::u32string form = toUtf32(toLower(entry.form));
  if (!sameGaps(letters, form)) return Slip::Spacing;
  Slip slip = Slip::Case;
  for (std::size_t i = 0; i < form.size(); ++i) {
    if (letters[i] == form[i]) continue;
    slip = std::max(slip, isCyrillicLetter(letters[i]) && isCyrillicLetter(form[i]) ? Slip::Yo : Slip::LookAlike);
  }
  return slip;
}

/// Whether two names that fold alike look different. `h` and `н` fold alike only because `H` and `Н` are twins.
bool differsVisibly(std::string_view written, std::string_view form) {
  while (!written.empty() && !form.empty()) {
    const char32_t first = takeCharacter(written);
    const char32_t second = takeCharacter(form);
    const auto [latin, russian] = std::minmax(first, second);
    if (isOneOf(latin, U"bhmt") && isCyrillicLetter(russian)) return true;
  }
  return false;
}

/// Whether the last letter is a label: `точкаА` and `точкаБ` are two names, not a name and its typo.
bool endsInLabel(std::string_view written) {
  const std::u32string letters = toUtf32(written);
  if (letters.size() < 2) return false;
  const char32_t before = letters[letters.size() - 2];
  return before == '_' || (toLower(letters.back()) != letters.back() && toUpper(before) != before);
}

/// Whether two folded words end in the letters of different axes: `шагх` is no typo for `шагу`.
bool differsInAxis(std::u32string_view written, std::u32string_view key) {
  return written.back() != key.back() && isOneOf(written.back(), U"хуz") && isOneOf(key.back(), U"хуz");
}

/// Whether a folded word is everyday Russian that happens to be one letter from a keyword, as `на` is from `нц`.
bool isEverydayWord(std::u32string_view word) {
  constexpr std::u32string_view kWords =
      U" без бы вас ведь весь во вот всем всех всю вся вход вы где два две дело день дно "
      U"его ее ей ему есть еще же за иди из изо им их как ко код кол кому конь кто куда ли лист мы на над нам нас наш "
      U"нее ней нем ни них но ну об обо он она они оно ось ох по под поле пола пол пора потом про пути ряд сам "
      U"свет сих со сто стол сюда та так там те тем той том топ тот три ту туда тут ты уж уже чем что шаги "
      U"шага шар эта эти это ";
  return kWords.find(U" " + std::u32string(word) + U" ") != std::u32string_view::npos;
}

/// What the tokens recognised so far say about the next one. This is how `слево` comes to be `влево` as a command and
/// `слева` in a condition.
class Context {
 public:
  /// Moves past a recognised token.
  void advance(const Token& token);

  /// Whether `entry` makes sense here, with `next` after it.
  bool admits(const Entry& entry, const Token& next) const;

  /// Whether a word one typo away may be taken for `entry` here: a stricter test. `later` is the first token from
  /// `next` on that is not a separator, if any.
  bool invites(const Entry& entry, const Token& next, const Token& later) const;

 private:
  enum class Slot : std::uint8_t { Statement, Value, AfterValue, Executor, Any };

  Slot slotAfter(const Token& token) const;
  bool admitsKeyword(Keyword keyword, bool assigned) const;
  bool setsVariable(const Token& next) const;

  Slot slot_ = Slot::Statement;
  Keyword head_ = Keyword::None;      ///< The latest keyword that opened a statement or a loop's header.
  Keyword previous_ = Keyword::None;  ///< The keyword just passed, if it was one.
  bool afterCommand_ = false;
  bool afterCount_ = false;
  bool inInput_ = false;
  int openLoops_ = 0;
  int openBranches_ = 0;
};

bool awaitsCondition(Keyword keyword) {
  return among(keyword, {Keyword::If, Keyword::While, Keyword::And, Keyword::Or, Keyword::Not});
}

bool opensLoopHeader(const Token& token) {
  return token.is(Kind::Number) || among<std::u32string_view>(folded(token.text), {U"пока", U"для"});
}

void Context::advance(const Token& token) {
  const Keyword keyword = token.keyword;
  const bool headsLoop = keyword == Keyword::While || keyword == Keyword::For;
  const bool lacksLoopWord =
      headsLoop ? previous_ != Keyword::Loop : keyword == Keyword::Times && head_ != Keyword::Loop;
  if (keyword == Keyword::Loop || lacksLoopWord) ++openLoops_;
  if (keyword == Keyword::LoopEnd || keyword == Keyword::LoopUntil) openLoops_ = std::max(0, openLoops_ - 1);
  if (keyword == Keyword::If || keyword == Keyword::Switch) ++openBranches_;
  if (keyword == Keyword::Fi) openBranches_ = std::max(0, openBranches_ - 1);

  slot_ = slotAfter(token);
  if (opensStatement(keyword) || headsLoop || keyword == Keyword::Times) head_ = keyword;
  if (opensStatement(keyword) || token.isSeparator()) inInput_ = keyword == Keyword::Input;
  previous_ = keyword;
  afterCommand_ = hasRole(token, Role::Procedure);
  afterCount_ = token.is(Kind::Number) || keyword == Keyword::Times;
}

Context::Slot Context::slotAfter(const Token& token) const {
  using K = Keyword;
  switch (token.kind) {
    case Kind::LineEnd:
      return slot_ == Slot::Value && awaitsCondition(previous_) ? Slot::Value : Slot::Statement;
    case Kind::Break:
      return Slot::Statement;
    case Kind::Name:
      return hasRole(token, Role::Procedure) ? Slot::Statement : Slot::AfterValue;
    case Kind::Number:
    case Kind::String:
      return Slot::AfterValue;
    case Kind::Sign:
      if (token.closesBracket()) return Slot::AfterValue;
      if (token.is("[") && afterCount_) return Slot::Statement;
      return token.isAny({",", ":", ">"}) ? Slot::Any : Slot::Value;
    case Kind::Word:
    case Kind::Mark:
      return Slot::Any;
    case Kind::Keyword:
      break;
  }
  if (token.is(K::Use)) return Slot::Executor;
  if (token.is(K::Loop) || (token.is(K::And) && afterCommand_)) return Slot::Any;
  if (token.is(K::Constant) || token.is(K::Result)) return Slot::AfterValue;
  const bool valueFollows =
      awaitsCondition(token.keyword) || among(token.keyword, {K::Case, K::Assert, K::Given, K::Goal, K::LoopUntil,
                                                              K::Input, K::Output, K::For, K::From, K::To, K::Step});
  return valueFollows ? Slot::Value : Slot::Statement;
}

bool Context::admits(const Entry& entry, const Token& next) const {
  if (slot_ == Slot::Executor || entry.role == Role::Executor)
    return slot_ == Slot::Executor && entry.role == Role::Executor;
  const bool assigned = next.isAny({":=", "=", "["});
  const bool valueFits = slot_ == Slot::Value || slot_ == Slot::Any;
  switch (entry.role) {
    case Role::Procedure:
      return slot_ != Slot::Value && !assigned;
    case Role::Function:
      return valueFits && (!entry.hasParameters || next.is("("));
    case Role::Variable:
      return valueFits || assigned;
    default:
      return admitsKeyword(entry.keyword, assigned && !(entry.keyword == Keyword::Times && next.is("[")));
  }
}

bool Context::admitsKeyword(Keyword keyword, bool assigned) const {
  using K = Keyword;
  if (keyword == K::Result) return assigned || slot_ == Slot::Value || slot_ == Slot::Any;
  if (keyword == K::Not || keyword == K::Constant) return slot_ == Slot::Value || slot_ == Slot::Any;
  if (slot_ == Slot::Value || assigned) return false;
  if (keyword == K::Then) return head_ == K::If || head_ == K::While;
  if (keyword == K::From || keyword == K::To || keyword == K::Step) return head_ == K::For && slot_ != Slot::Statement;
  if (keyword == K::Times) return slot_ != Slot::Statement && !among(head_, {K::If, K::While, K::For});
  return true;
}

bool Context::setsVariable(const Token& next) const {
  return inInput_ || previous_ == Keyword::For || next.is(Keyword::From) || next.is(":=") ||
         (slot_ != Slot::Value && next.isAny({"=", "["}));
}

bool Context::invites(const Entry& entry, const Token& next, const Token& later) const {
  using K = Keyword;
  if (!admits(entry, next)) return false;
  // A name being assigned may be a new variable. Taking it for a typo would overwrite an existing one.
  if (entry.role == Role::Variable && setsVariable(next)) return false;
  if (entry.role != Role::Keyword) {
    // Latin built-ins are never guessed: `sqr` and `len` are one letter from `sqrt` and `ln`, but mean other things.
    const bool isLatinBuiltin = !entry.isOwn() && isLatinLetter(toUtf32(entry.form).front());
    const bool hasArguments = next.is("(") || (takesBareArguments(entry) && next.is(Kind::Number));
    return entry.key.size() >= kShortestNameWithTypo && !isLatinBuiltin && (!entry.hasParameters || hasArguments);
  }
  const bool inHeader = among(head_, {K::None, K::Use, K::Algorithm, K::Given, K::Goal});
  switch (entry.keyword) {
    case K::Begin:
    case K::Given:
    case K::Goal:
      return inHeader;
    case K::Use:
      return next.isWordlike() || next.is(Kind::String);
    case K::Finish:
      return later.is(Kind::LineEnd) || folded(later.text).starts_with(U"алг");
    case K::Loop:
      return opensLoopHeader(next) || (next.isWordlike() && slot_ == Slot::Statement && openLoops_ == 0);
    case K::LoopEnd:
      return openLoops_ > 0 && !opensLoopHeader(next);
    case K::Else:
    case K::Fi:
    case K::Case:
      return openBranches_ > 0;
    case K::While:
    case K::For:
    case K::If:
    case K::Input:
    case K::Output:
    case K::Assert:
    case K::And:
    case K::Or:
      return !next.isSeparator();
    case K::Exit:
    case K::Pause:
    case K::Stop:
    case K::Switch:
      return !next.is(Kind::String) && !next.is(Kind::Number) && !next.is("(");
    default:
      // These are a letter away from everyday names of variables: `знак`, `лет`, `на`.
      return !among(entry.keyword, {K::Result, K::Constant, K::Not, K::Module, K::Include, K::Filler});
  }
}

/// How many words may be run together, as in `нцпоканесправасвободно`.
constexpr int kMostGlued = 4;

bool isDeclaratorWord(const Entry& entry) {
  return among(entry.keyword, {Keyword::Algorithm, Keyword::Type, Keyword::Mode, Keyword::Table});
}

class Recogniser {
 public:
  Recogniser(const Tokens& tokens, const OwnNames& names, const std::vector<Executor>& executors,
             std::vector<Diagnostic>& doubts)
      : source_(tokens), names_(names), executors_(executors), doubts_(doubts), counts_(tokens) {}

  Tokens run() && {
    result_.reserve(source_.size());
    for (std::size_t i = 0; i < source_.size();) {
      while (scopes_ < names_.locals.size() && names_.locals[scopes_].firstToken <= i) ++scopes_;
      if (source_[i].isWordlike()) {
        i = readWords(i);
      } else {
        emit(source_[i++]);
      }
    }
    return std::move(result_);
  }

 private:
  struct Reading {
    Match match;
    Slip slip;
    bool fits;
  };
  using Readings = std::vector<Reading>;

  /// Reads neighbouring words of one use, and returns the index after them.
  std::size_t readWords(std::size_t begin) {
    use_ = names_.uses[begin];
    words_.clear();
    letters_.clear();
    end_ = begin;
    do {
      words_.push_back(source_[end_]);
      letters_.push_back(folded(source_[end_].text));
    } while (tokenAt(source_, ++end_).isWordlike() && names_.uses[end_] == use_ && use_ != OwnNames::Use::Declarator);
    later_ = skipSeparators(source_, end_);
    if (use_ == OwnNames::Use::Name) {
      readDeclaredName();
    } else {
      for (std::size_t word = 0; word < words_.size();) word = readFrom(passLongName(word));
    }
    return end_;
  }

  void readDeclaredName() {
    Token name = joined(0, words_.size());
    name.declares = true;
    for (const Match& match : matchesAt(0, Leeway::None)) {
      if (name.entry == nullptr && match.entry->isOwn() && match.entry->form == name.text) name.entry = match.entry;
    }
    if (name.entry != nullptr) name.kind = Kind::Name;
    emit(std::move(name));
  }

  /// A declared name too long for the vocabulary is passed over whole, so that its words are not read one by one.
  std::size_t passLongName(std::size_t word) {
    if (word > 0 && !words_[word - 1].is(Kind::Keyword)) return word;
    std::size_t end = word;
    std::size_t letters = 0;
    for (; end < words_.size() && !words_[end].is(Kind::Keyword); ++end) letters += letters_[end].size();
    if (end - word <= kLongestNameWords && letters <= kLongestNameLetters) return word;
    Token name = joined(word, end - word);
    if (!names_.spellings.contains(name.text)) return word;
    emit(std::move(name));
    return end;
  }

  /// Takes the longest reading. Typos and glued words are tried only where a word would otherwise stay unknown.
  std::size_t readFrom(std::size_t word) {
    if (word == words_.size()) return word;
    Readings readings = words_[word].is(Kind::Number) ? Readings{} : readingsAt(word, Leeway::None);
    const std::size_t taken = readings.empty() ? 0 : readings.front().match.words;
    if (!isKnown(word + taken) || (taken == 0 && words_[word].is(Kind::Word))) {
      Readings bolder = readingsAt(word, Leeway::Typos);
      if (bolder.empty() || bolder.front().match.words <= taken) bolder = readingsAt(word, Leeway::Glued);
      if (!bolder.empty() && bolder.front().match.words > taken) readings = std::move(bolder);
    }
    // Half of a word is no typo, so `и` counts only as a rival to `или`.
    if (readings.size() == 1 && readings[0].slip == Slip::Typo && readings[0].match.entry->key.size() == 1)
      readings.clear();
    if (readings.empty()) {
      emit(words_[word]);
      return word + 1;
    }
    const Reading& best = readings.front();
    const Entry* rival = rivalOf(readings);
    const std::string second = rival != nullptr ? rival->meaning : readingWithLostWord(word, best.match);
    if (second.empty()) return accept(word, best);
    Token unread = joined(word, best.match.words);
    doubts_.push_back(
        {Message(msg::kMendTwoReadings,
                 {{"written", shortened(unread.text)}, {"first", best.match.entry->meaning}, {"second", second}}),
         unread.origin});
    emit(std::move(unread));
    return word + best.match.words;
  }

  /// Readings that are no worse than each other have the same rank. A name spelt exactly beats all of its length.
  static auto rankOf(const Reading& reading) {
    const Match& match = reading.match;
    const bool exact = reading.slip == Slip::None && !isLoose(*match.entry);
    return std::tuple(-static_cast<int>(match.words), match.lettersLeft, !exact, match.typos(), !reading.fits);
  }

  static bool isLoose(const Entry& entry) {
    return entry.keyword >= Keyword::LooseBegin && entry.keyword <= Keyword::Filler;
  }

  static const Entry* rivalOf(const Readings& readings) {
    const Reading& best = readings.front();
    for (const Reading& other : readings) {
      if (rankOf(other) != rankOf(best) || other.match.entry->meansSameAs(*best.match.entry)) continue;
      // The pupil's own name, merely miscased, beats a word that is not even Kumir's.
      const bool outranked = best.match.entry->isOwn() && best.slip < Slip::Typo && other.slip > Slip::Spacing;
      if (!outranked) return other.match.entry;
    }
    return nullptr;
  }

  /// What a typo means if the stray letter is the remnant of a `не`, or a variable. Empty if it can be neither.
  std::string readingWithLostWord(std::size_t word, const Match& match) const {
    using K = Keyword;
    if ((match.mistyped & 1U) == 0) return "";
    const Entry& entry = *match.entry;
    const std::u32string& letters = letters_[word];
    const Token& next = nextAfter(word, match);
    if (entry.role != Role::Keyword) {
      const bool addsLetter = isOneOf(letters[0], U"не") && entry.key.starts_with(letters.substr(1));
      const bool addsWord = (letters.starts_with(U"не") || letters == U"ни") && !entry.key.starts_with(U"не");
      return (addsLetter || addsWord) && (entry.type == Type::Bool || next.is(Kind::Sign)) ? "не " + entry.meaning : "";
    }
    if (letters.substr(0, letters.size() - 1) != entry.key) return "";
    const std::u32string last(1, letters.back());
    if (isOneOf(last[0], U"не") && among(entry.keyword, {K::If, K::While, K::Or, K::Assert, K::Case}))
      return entry.meaning + " не";
    for (const Match& name : matchesIn({&last, 1}, Leeway::None))
      if (name.entry->isOwn() && next.is(Kind::Sign)) return entry.meaning + " " + name.entry->meaning;
    return "";
  }

  /// The acceptable readings of the words from `word` on, the best first.
  Readings readingsAt(std::size_t word, Leeway leeway) {
    Readings readings;
    for (const Match& match : matchesAt(word, leeway)) {
      if (leeway == Leeway::Typos && match.typos() == 0) continue;
      const std::string written = writtenFor(word, match);
      const Reading reading{match, slipOf(written, match), context_.admits(*match.entry, nextAfter(word, match))};
      if (isAcceptable(word, reading, written)) readings.push_back(reading);
    }
    std::stable_sort(readings.begin(), readings.end(), [](const Reading& a, const Reading& b) {
      return std::pair(rankOf(a), a.slip) < std::pair(rankOf(b), b.slip);
    });
    return readings;
  }

  std::vector<Match> matchesIn(std::span<const std::u32string> letters, Leeway leeway) const {
    std::vector<Match> matches;
    if (scopes_ > 0) names_.locals[scopes_ - 1].names.match(letters, leeway, matches);
    names_.globals.match(letters, leeway, matches);
    standardVocabulary().match(letters, leeway, matches);
    const auto isOutOfPlay = [this](const Match& match) {
      return match.entry->role != Role::Executor &&
             std::find(executors_.begin(), executors_.end(), match.entry->executor) == executors_.end();
    };
    matches.erase(std::remove_if(matches.begin(), matches.end(), isOutOfPlay), matches.end());
    return matches;
  }

  std::vector<Match> matchesAt(std::size_t word, Leeway leeway) const {
    return matchesIn(std::span(letters_).subspan(word), leeway);
  }

  bool isKnown(std::size_t word) const {
    return word == words_.size() || !words_[word].is(Kind::Word) || !matchesAt(word, Leeway::None).empty();
  }

  /// The token after the match; for one that ends inside a word, that word.
  const Token& nextAfter(std::size_t word, const Match& match) const {
    const std::size_t after = word + match.words - (match.lettersLeft > 0 ? 1 : 0);
    return after == words_.size() ? tokenAt(source_, end_) : words_[after];
  }

  bool isAcceptable(std::size_t word, const Reading& reading, const std::string& written) {
    const Match& match = reading.match;
    const Entry& entry = *match.entry;
    const bool whole = match.lettersLeft == 0;
    if (use_ == OwnNames::Use::Declarator) return isDeclaratorWord(entry) && whole;
    if (entry.isExecutorsType()) return false;
    const bool needsFit = isLoose(entry) || entry.role == Role::Executor;
    if (reading.slip == Slip::None && whole && !isLoose(entry)) return reading.fits || !needsFit;

    // Nobody sees that `x` of this algorithm is Latin and `х` of the next one Russian.
    const bool looksTheSame = entry.isOwn() && reading.slip == Slip::LookAlike;
    const bool isSomeonesName = reading.slip != Slip::None && !looksTheSame && names_.spellings.contains(written);
    if (isDeclaratorWord(entry) || isSomeonesName || (match.words == 1 && words_[word].is(Kind::Keyword))) return false;
    if (looksTheSame && differsVisibly(written, entry.form)) return false;
    if (!whole) return reading.fits && mayCut(word, match);
    if (match.typos() > 0) return isLikelyTypo(word, match);
    // With a variable `т`, `не т` is not `нет`.
    if (reading.slip == Slip::Spacing && match.words > 1 && unknownWords(word, match) == 0) return false;
    return reading.fits || (reading.slip <= Slip::Spacing && !needsFit);
  }

  bool isLikelyTypo(std::size_t word, const Match& match) {
    // A word that has a meaning is not a typo: `не слево` is not `налево`.
    if ((match.mistyped & ~unknownWords(word, match)) != 0) return false;
    const Token& next = nextAfter(word, match);
    const bool opensLoop = match.entry->keyword == Keyword::Loop && (next.is(Keyword::While) || next.is(Keyword::For));
    if (match.words == 1 && match.entry->role == Role::Keyword && isEverydayWord(letters_[word]) && !opensLoop)
      return false;
    const Token& later = word + match.words == words_.size() ? tokenAt(source_, later_) : next;
    return context_.invites(*match.entry, next, later) && !mayBeAnotherName(word, match);
  }

  /// A bit for each of the matched words that means nothing by itself.
  unsigned unknownWords(std::size_t word, const Match& match) const {
    unsigned bits = 0;
    for (std::size_t i = word; i < word + match.words; ++i)
      if (words_[i].is(Kind::Word) && matchesIn({&letters_[i], 1}, Leeway::None).empty()) bits |= 1U << (i - word);
    return bits;
  }

  /// A word that recurs is more likely an undeclared variable, which is both set and read, than a typo.
  bool mayBeAnotherName(std::size_t word, const Match& match) {
    if (!match.entry->isOwn()) return false;
    const Token& last = words_[word + match.words - 1];
    const std::u32string& letters = letters_[word + match.words - 1];
    if (endsInLabel(last.text) || letters.size() < 3 || differsInAxis(letters, match.entry->key)) return true;
    if (match.entry->role != Role::Variable) return false;
    if (match.words == 1) return counts_.repeats(last);
    for (std::size_t i = word + 1; i < word + match.words; ++i)
      if (!counts_.repeats(words_[i - 1], words_[i])) return false;
    return true;
  }

  /// Whether the rest of the word in which `match` ends can be read too.
  bool mayCut(std::size_t word, const Match& match) const {
    const std::size_t last = word + match.words - 1;
    if (!words_[last].is(Kind::Word) || (match.entry->isOwn() && match.entry->key.size() < 3)) return false;
    const std::span<const std::u32string> following = std::span(letters_).subspan(last);
    std::vector<std::u32string> rest(following.begin(),
                                     following.begin() + std::min<std::ptrdiff_t>(4, std::ssize(following)));
    rest[0].erase(0, rest[0].size() - match.lettersLeft);
    if (!isDigit(rest[0][0])) return canRead(std::move(rest), kMostGlued - 1);
    const bool awaitsNumber = takesBareArguments(*match.entry) ||
                              among(match.entry->keyword, {Keyword::Loop, Keyword::From, Keyword::To, Keyword::Step});
    if (!awaitsNumber) return false;
    rest[0].erase(0, rest[0].find_first_not_of(U"0123456789"));
    return rest[0].empty() || canRead(std::move(rest), 1);
  }

  bool canRead(std::vector<std::u32string> letters, int pieces) const {
    for (const Match& match : matchesIn(letters, Leeway::None))
      if (match.entry->key.size() > 1 || match.entry->keyword == Keyword::And) return true;
    if (pieces == 1) return false;
    for (const Match& match : matchesIn(letters, Leeway::Glued)) {
      if (match.entry->isOwn() && match.entry->key.size() < 3) continue;
      std::vector<std::u32string> rest(letters.begin() + static_cast<std::ptrdiff_t>(match.words) - 1, letters.end());
      rest[0].erase(0, rest[0].size() - match.lettersLeft);
      if (canRead(std::move(rest), pieces - 1)) return true;
    }
    return false;
  }

  std::string writtenFor(std::size_t word, const Match& match) const {
    std::string text = textOf(words_, word, word + match.words);
    if (match.lettersLeft == 0) return text;
    const std::u32string letters = toUtf32(text);
    return toUtf8(std::u32string_view(letters).substr(0, letters.size() - match.lettersLeft));
  }

  Token joined(std::size_t word, std::size_t count) const {
    return {.text = textOf(words_, word, word + count),
            .origin = spanning(words_[word].origin, words_[word + count - 1].origin),
            .kind = Kind::Word,
            .spaced = words_[word].spaced};
  }

  /// Emits the reading, and returns the next word to read.
  std::size_t accept(std::size_t word, const Reading& reading) {
    const Match& match = reading.match;
    Token token = joined(word, match.words);
    token.text = writtenFor(word, match);
    token.origin.length -= static_cast<int>(match.lettersLeft);
    token.entry = match.entry;
    token.kind = match.entry->role == Role::Keyword ? Kind::Keyword : Kind::Name;
    token.keyword = match.entry->keyword;
    token.slip = isLoose(*match.entry) ? Slip::None : reading.slip;
    emit(std::move(token));
    if (match.lettersLeft == 0) return word + match.words;

    const std::size_t last = word + match.words - 1;
    keepEndOf(last, match.lettersLeft);
    const std::size_t digits = std::min(letters_[last].find_first_not_of(U"0123456789"), letters_[last].size());
    if (digits == 0) return last;
    Token number = words_[last];
    number.kind = Kind::Number;
    number.text.resize(digits);
    number.origin.length = static_cast<int>(digits);
    emit(std::move(number));
    keepEndOf(last, letters_[last].size() - digits);
    return letters_[last].empty() ? last + 1 : last;
  }

  void keepEndOf(std::size_t word, std::size_t letters) {
    const std::size_t dropped = letters_[word].size() - letters;
    Token& token = words_[word];
    token.text = toUtf8(toUtf32(token.text).substr(dropped));
    token.origin.column += static_cast<int>(dropped);
    token.origin.length = static_cast<int>(letters);
    token.spaced = false;
    letters_[word].erase(0, dropped);
  }

  void emit(Token token) {
    context_.advance(token);
    result_.push_back(std::move(token));
  }

  const Tokens& source_;
  const OwnNames& names_;
  const std::vector<Executor>& executors_;
  std::vector<Diagnostic>& doubts_;
  WordCounts counts_;
  Context context_;
  Tokens result_;
  std::size_t scopes_ = 0;  ///< How many algorithms have begun.

  // The neighbouring words being read.
  OwnNames::Use use_ = OwnNames::Use::None;
  Tokens words_;
  std::vector<std::u32string> letters_;  ///< The same, folded.
  std::size_t end_ = 0;                  ///< The token after them.
  std::size_t later_ = 0;                ///< The first token after them that is not a separator.
};

}  // namespace

Tokens recognise(const Tokens& tokens, const OwnNames& names, const std::vector<Executor>& executors,
                 std::vector<Diagnostic>& doubts) {
  return Recogniser(tokens, names, executors, doubts).run();
}

}  // namespace kletka::mending
