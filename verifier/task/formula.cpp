#include "verifier/task/formula.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/utf.h"
#include "verifier/task/messages.h"
#include "verifier/task/suggestion.h"

namespace kletka::task {
namespace {

bool startsName(char32_t c) { return isLatinLetter(c) || isCyrillicLetter(c) || c == '_'; }

/// Word processors turn a hyphen into a dash or a true minus.
char32_t plainSign(char32_t c) { return c == U'–' || c == U'—' || c == U'−' ? U'-' : c; }

class FormulaParser {
 public:
  FormulaParser(std::string_view text, Scope scope) : whole_(text), rest_(text), scope_(scope) {}

  Affine sum(int depth = 0) {
    Affine total = product(depth);
    while (peek() == '+' || peek() == '-') total = checked(total + product(depth));
    return total;
  }

  std::string newName() {
    std::string name(takeName());
    if (name.empty() || !take("=")) fail(msg::kTaskBadDefinition);
    if (std::find(scope_.unknowns.begin(), scope_.unknowns.end(), name) != scope_.unknowns.end()) {
      throw InputError(Message(msg::kTaskNameTaken, {{"name", shortened(name)}}));
    }
    definesName_ = true;
    return name;
  }

  bool take(std::string_view sign) {
    peek();
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  bool atEnd() { return peek() == 0 && rest_.empty(); }

  void expectEnd() {
    if (!atEnd()) failAtNext();
  }

 private:
  Affine product(int depth) {
    Affine total = signedAtom(depth);
    while (take("*")) {
      const Affine next = signedAtom(depth);
      if (!total.isConstant() && !next.isConstant()) fail(msg::kTaskNotLinear);
      total = checked(next.isConstant() ? scaled(total, next.constant()) : scaled(next, total.constant()));
    }
    return total;
  }

  Affine signedAtom(int depth) {
    bool negative = false;
    while (peek() == '+' || peek() == '-') negative = negative != (plainSign(takeCharacter(rest_)) == '-');
    const Affine value = atom(depth);
    return negative ? -value : value;
  }

  Affine atom(int depth) {
    if (isDigit(peek())) return number();
    if (startsName(peek())) return lookUp(takeName());
    if (!take("(")) failAtNext();
    if (depth == kMaxFormulaNesting) {
      throw InputError(Message(msg::kTaskBracketsTooDeep, {{"limit", kMaxFormulaNesting}}));
    }
    Affine inner = sum(depth + 1);
    if (!take(")")) failAtNext();
    return inner;
  }

  Affine number() {
    std::int64_t value = 0;
    for (; !rest_.empty() && isDigit(rest_.front()); rest_.remove_prefix(1)) {
      value = cappedSum(cappedProduct(value, 10), rest_.front() - '0');
    }
    return checked(std::min(value, kMaxValue + 1));
  }

  std::string_view takeName() {
    if (!startsName(peek())) return {};
    const std::string_view start = rest_;
    for (std::string_view after = rest_; !after.empty(); rest_ = after) {
      const char32_t next = takeCharacter(after);
      if (!startsName(next) && !isDigit(next)) break;
    }
    return start.substr(0, start.size() - rest_.size());
  }

  Affine lookUp(std::string_view name) const {
    if (name == scope_.counter) return Affine::of(kCounter);
    std::vector<std::string> known(scope_.unknowns.begin(), scope_.unknowns.end());
    const auto found = std::find(known.begin(), known.end(), name);
    if (found != known.end()) return unknownNumber(static_cast<std::size_t>(found - known.begin()));

    if (!scope_.counter.empty()) known.emplace_back(scope_.counter);
    const Message unknown(msg::kTaskUnknownName, {{"name", shortened(name)}, {"formula", shortened(whole_)}});
    if (definesName_) throw InputError(unknown.withHint(msg::kTaskOnlyEarlierNames));
    if (known.empty()) throw InputError(unknown);
    const Message listed = unknown.withHint(Message(msg::kTaskKnownNames, {{"names", joinedWithCommas(known)}}));
    // Every one-letter name is one slip away from every other.
    throw InputError(countCharacters(name) > 1 ? withNearNames(listed, name, known) : listed);
  }

  /// The next character that is not blank, or 0.
  char32_t peek() {
    for (std::string_view after = rest_; !after.empty(); rest_ = after) {
      const char32_t next = takeCharacter(after);
      if (!isBlank(next) && next != '\n') return plainSign(next);
    }
    return 0;
  }

  Affine scaled(const Affine& value, Integer scale) const {
    try {
      return value * scale;
    } catch (const Overflow&) {
      fail(msg::kTaskNumberTooLarge);
    }
  }

  Affine checked(Affine value) const {
    if (!isWithinLimits(value)) fail(msg::kTaskNumberTooLarge);
    return value;
  }

  [[noreturn]] void failAtNext() {
    const char32_t next = peek();
    if (rest_.empty()) fail(msg::kTaskFormulaCutShort);
    if (next == '/' || next == '^' || next == '%') fail(msg::kTaskNotLinear);
    if (rest_.starts_with("..")) fail(msg::kTaskMisplacedRange);
    fail(startsName(next) || next == '(' ? msg::kTaskMissingSign : msg::kTaskStrayInFormula);
  }

  [[noreturn]] void fail(const Wording& wording) const {
    throw InputError(Message(wording, {{"formula", shortened(whole_)},
                                       {"rest", shortened(rest_, 12)},
                                       {"value", kMaxValue},
                                       {"factor", kMaxFactor}}));
  }

  std::string_view whole_;
  std::string_view rest_;
  Scope scope_;
  bool definesName_ = false;
};

void appendTerm(std::string& text, std::int64_t factor, std::string_view name) {
  if (factor == 0) return;
  if (factor < 0 || !text.empty()) text += factor < 0 ? '-' : '+';
  const std::int64_t size = std::abs(factor);
  if (size != 1 || name.empty()) text += std::to_string(size) + (name.empty() ? "" : "*");
  text += name;
}

}  // namespace

Affine parseExpression(std::string_view text, Scope scope) {
  FormulaParser parser(text, scope);
  Affine value = parser.sum();
  parser.expectEnd();
  return value;
}

Range parseRange(std::string_view text, Scope scope) {
  FormulaParser parser(text, scope);
  const Affine low = parser.sum();
  Range range{low, parser.take("..") ? parser.sum() : low};
  parser.expectEnd();
  return range;
}

Unknown parseDefinition(std::string_view text, Scope scope) {
  FormulaParser parser(text, scope);
  Unknown unknown{parser.newName(), parser.sum()};
  if (!parser.take("..")) {
    unknown.high = unknown.low;
  } else if (!parser.atEnd()) {
    unknown.high = parser.sum();
  }
  parser.expectEnd();
  return unknown;
}

std::string toText(const Affine& expression, std::span<const std::string> unknownNames, std::string_view counterName) {
  // Terms that add come first, so that the text reads n-i rather than -i+n.
  std::string text;
  for (const bool adding : {true, false}) {
    const auto append = [&](std::int64_t factor, std::string_view name) {
      if ((factor > 0) == adding) appendTerm(text, factor, name);
    };
    for (std::size_t index = 0; index < unknownNames.size(); ++index) {
      append(expression.factorOf(static_cast<Symbol>(index)), unknownNames[index]);
    }
    append(expression.factorOf(kCounter), counterName);
    append(expression.constant(), "");
  }
  return text.empty() ? "0" : text;
}

}  // namespace kletka::task
