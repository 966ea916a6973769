#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/similar.h"
#include "base/utf.h"
#include "interpreter/mending/messages.h"
#include "interpreter/mending/rules.h"
#include "interpreter/mending/splitter.h"
#include "interpreter/mending/typography.h"

namespace kletka::mending::rules {
namespace {

/// The character of a mark; 0 for any other token.
char32_t markOf(const Token& token) {
  std::string_view text = token.text;
  return token.is(Kind::Mark) ? takeCharacter(text) : 0;
}

/// PDF files and macOS write й and ё as a letter and an accent, and dictionaries mark the stress.
std::string withAccentsJoined(std::string_view word) {
  std::u32string letters;
  for (const char32_t c : toUtf32(withComposedLetters(word))) {
    const bool isStress = c == 0x301 && !letters.empty() && isCyrillicLetter(letters.back());
    if (!isStress) letters += c;
  }
  return toUtf8(letters);
}

bool isMarginMark(const Token& token) {
  const char32_t mark = markOf(token);
  return isBullet(mark) || plainSignFor(mark) == "-" || token.isAny({".", "…", "-", "*", "**", ">"});
}

/// The end of a label such as `12`, `12.`, `12)`, `2.1.` or `(12)` at `i`; `i` itself if there is none.
std::size_t endOfLabel(const Draft& draft, std::size_t i) {
  if (draft[i].is("(") && draft[i + 1].is(Kind::Number) && draft[i + 2].is(")")) return i + 3;
  if (!draft[i].is(Kind::Number)) return i;
  std::size_t end = i + 1;
  while (draft[end].is(Kind::Number) && !draft[end].spaced && draft[end].text[0] == '.') ++end;
  if (draft[end].isAny({".", ")", ":"})) ++end;
  return end;
}

/// Whether the line above `begin` stops in an expression or a list. A sign or a number at `begin` then belongs to it,
/// unless that line had one in its margin too.
bool continuesExpression(const Draft& draft, std::size_t begin) {
  return draft[begin - 2].isAny({"+", "-", "*", "/", "**", ":=", "=", "<", "(", ","});
}

struct LineLabel {
  std::size_t begin;
  std::size_t end;
  std::optional<int> value;  ///< Unless it has several parts.
  bool bare;                 ///< No dot or bracket follows, so it may be a plain number.
};

std::optional<LineLabel> labelAt(const Draft& draft, std::size_t i) {
  const std::size_t end = endOfLabel(draft, i);
  if (end == i) return std::nullopt;
  const std::string& number = draft[draft[i].is("(") ? i + 1 : i].text;
  const std::size_t digits = std::min(number.find_first_not_of("0123456789"), number.size());
  LineLabel label{i, end, std::nullopt, end == i + 1 && number.find('.') == std::string::npos};
  if (digits > 0 && digits < 8 && digits + 1 >= number.size()) label.value = std::stoi(number);
  // `(3) раза` is a count.
  if (draft[i].is("(") && folded(draft[end].text).starts_with(U"раз")) return std::nullopt;
  return label;
}

bool labelsLineAbove(const Draft& draft, const std::vector<LineLabel>& labels, std::size_t i) {
  return !labels.empty() && draft[labels.back().begin].origin.line == draft[i].origin.line - 1;
}

/// `3 вправо` may mean three moves. Bare numbers are labels only if every line has one and they rise evenly.
bool areNumbering(const Draft& draft, const std::vector<LineLabel>& labels, std::size_t codeLines) {
  if (labels.size() < 2 || labels.size() + 2 < codeLines || labels.size() * 2 <= codeLines) return false;
  int step = 0;
  for (std::size_t i = 1; i < labels.size(); ++i) {
    const int rise = labels[i].value.value_or(0) - labels[i - 1].value.value_or(0);
    const int lines = draft[labels[i].begin].origin.line - draft[labels[i - 1].begin].origin.line;
    if (i == 1) step = rise == 10 ? 10 : 1;
    if (rise != step && rise != lines) return false;
  }
  return labels.size() > 2 || labels.front().value == 1;
}

bool spellsMode(const Token& word) {
  return among<std::u32string_view>(folded(word.text), {U"арг", U"рез", U"аргрез"});
}

struct ParameterList {
  std::size_t end;
  std::vector<std::size_t> semicolons{};  ///< None unless the list is closed.
  std::optional<std::size_t> unclear{};   ///< One after which the mode may end or go on.
};

/// In `(рез цел а; цел б)` Pascal passes `б` by value, while after a comma Kumir would make it a result too.
ParameterList parameterListAt(const Draft& draft, std::size_t opening) {
  std::vector<std::size_t> semicolons;
  std::optional<std::size_t> unclear;
  bool amongResults = false;
  int depth = 0;
  for (std::size_t i = opening;; ++i) {
    const Token& token = draft[i];
    const bool goesOnBelow = draft[i - 1].is(Kind::Break) || draft[i - 1].is(",");
    if (opensStatement(token.keyword) || (token.is(Kind::LineEnd) && !goesOnBelow)) return {i};
    if (token.is("(")) ++depth;
    if (token.is(")") && --depth == 0) return {i, std::move(semicolons), unclear};
    if (spellsMode(token)) amongResults = folded(token.text) != U"арг";
    if (!token.is(Kind::Break)) continue;
    if (amongResults && !spellsMode(draft[i + (draft[i + 1].is(Kind::LineEnd) ? 2 : 1)])) unclear = i;
    semicolons.push_back(i);
  }
}

struct OperatorPair {
  std::string_view first;
  std::string_view second;
  std::string_view meaning;
};

constexpr OperatorPair kOperatorPairs[] = {
    {"=", "=", "="},  {"!", "=", "<>"}, {"=", "<", "<="}, {"=", ">", ">="},
    {":", "=", ":="}, {"<", "=", "<="}, {">", "=", ">="}, {"&", "&", "и"},
};

}  // namespace

void invisibleCharacters(Draft& draft) {
  const auto isWordPiece = [&](std::size_t i) { return draft[i].isWordlike() || isZeroWidth(markOf(draft[i])); };
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (isOddBlank(markOf(draft[i]))) {
      draft.erase(i);
      draft.report(draft[i].origin);
    }
    if (!isWordPiece(i)) continue;
    const std::size_t begin = i;
    while (isWordPiece(i + 1) && !draft[i + 1].spaced) ++i;
    if (begin == i && !draft[i].is(Kind::Mark) && draft[i].text.find('\xCC') == std::string::npos) continue;
    std::string visible;
    for (std::size_t piece = begin; piece <= i; ++piece)
      if (draft[piece].isWordlike()) visible += draft[piece].text;
    visible = withAccentsJoined(visible);
    if (visible == textOf(draft.tokens(), begin, i + 1)) continue;

    const Span place = spanning(draft[begin].origin, draft[i].origin);
    draft.erase(begin, i + 1);
    for (Token& token : splitLiterally(visible)) {
      token.origin = place;
      if (!token.is(Kind::LineEnd)) draft.insert(begin, std::move(token));
    }
    draft.report(place);
  }
}

void marginMarks(Draft& draft) {
  const auto isSign = [&](std::size_t i) { return draft[i].is(Kind::Sign) || plainSignFor(markOf(draft[i])) == "-"; };
  int lastLineWithSign = -1;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (!draft[i - 1].is(Kind::LineEnd)) continue;
    const int line = draft[i].origin.line;
    const bool keepsSigns = continuesExpression(draft, i) && lastLineWithSign != line - 1;
    const auto isMargin = [&](std::size_t at) {
      const bool isNegativeNumber = draft[at].is("-") && !draft[at + 1].spaced && draft[at + 1].is(Kind::Number);
      return isMarginMark(draft[at]) && !isNegativeNumber && !(keepsSigns && isSign(at));
    };
    for (bool labelPassed = false;; labelPassed = true) {
      for (; isMargin(i); ++i) {
        if (isSign(i)) lastLineWithSign = line;
        draft.erase(i);
        draft.report(draft[i].origin, draft[i].text);
      }
      const std::optional<LineLabel> label = labelAt(draft, i);
      if (labelPassed || !label || (label->bare && !isBullet(markOf(draft[label->end])))) break;
      i = label->end;
    }
  }
}

void lineNumbers(Draft& draft) {
  std::vector<LineLabel> labels;
  std::size_t codeLines = 0;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    const bool opensLine = draft[i - 1].is(Kind::LineEnd);
    if (opensLine && !draft[i].is(Kind::LineEnd)) ++codeLines;
    const std::optional<LineLabel> label = opensLine || draft[i].spaced ? labelAt(draft, i) : std::nullopt;
    if (!label || (opensLine && continuesExpression(draft, i) && !labelsLineAbove(draft, labels, i))) continue;
    // A list pasted into one line: `1. вправо 2. вниз`.
    const bool continuesList =
        !labels.empty() && !label->bare && !draft[i].is("(") &&
        draft[labels.back().begin].origin.line == draft[i].origin.line &&
        label->value == labels.back().value.value_or(-2) + 1 &&
        textOf(draft.tokens(), i, label->end).back() == draft[labels.back().end - 1].text.back() &&
        (!draft[i - 1].is(Kind::Sign) || draft[i - 1].isAny({")", "]", ">"})) && draft[label->end].isWordlike();
    if (!opensLine && !continuesList) continue;
    labels.push_back(*label);
    i = label->end - 1;
  }
  const bool numbered = areNumbering(draft, labels, codeLines);
  for (const LineLabel& label : labels) {
    if (label.bare && !numbered) continue;
    draft.erase(label.begin, label.end);
    draft.report(spanning(draft[label.begin].origin, draft[label.end - 1].origin),
                 textOf(draft.tokens(), label.begin, label.end));
  }
}

void curlyQuotes(Draft& draft) {
  const auto isQuote = [](char32_t c) { return isCurlyQuote(c) || c == '"' || c == '\''; };
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (!draft[i].is(Kind::String)) continue;
    const std::u32string text = toUtf32(draft[i].text);
    if (text.size() < 2 || !isQuote(text.back()) || !(isCurlyQuote(text.front()) || isCurlyQuote(text.back())))
      continue;
    const std::string content = toUtf8(text.substr(1, text.size() - 2));
    const std::string quote = content.find('"') == std::string::npos ? "\"" : "'";
    if (content.find(quote) != std::string::npos) continue;
    const std::string plain = std::string(quote).append(content).append(quote);
    draft.rewrite(i, plain);
    draft.report(draft[i].origin, draft[i].text, plain);
  }
}

void typographicSigns(Draft& draft) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    const std::string_view sign = plainSignFor(markOf(draft[i]));
    if (sign.empty()) continue;
    draft.replace(i, makeToken(Kind::Sign, sign, draft[i].origin));
    draft.report(draft[i].origin, draft[i].text, sign);
  }
}

void foreignOperators(Draft& draft) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (draft[i].is("^")) {
      draft.replace(i, makeToken(Kind::Sign, "**", draft[i].origin));
      draft.report(draft[i].origin, "^", "**");
    }
    if (!draft[i].is(Kind::Sign) && !draft[i].is(Kind::Mark)) continue;
    for (const OperatorPair& pair : kOperatorPairs) {
      if (!draft[i].is(pair.first) || !draft[i + 1].is(pair.second)) continue;
      const Span place = spanning(draft[i].origin, draft[i + 1].origin);
      draft.erase(i + 1);
      draft.replace(
          i, pair.meaning == "и" ? makeKeyword(Keyword::And, place) : makeToken(Kind::Sign, pair.meaning, place));
      draft.report(place, textOf(draft.tokens(), i, i + 2), pair.meaning);
      ++i;
      break;
    }
  }
}

/// Declarations are found before words are recognised, so this pair cannot wait for `gluedWords`.
void gluedHeader(Draft& draft) {
  std::vector<std::size_t> headers;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (!draft[i].is(Kind::Word) || draft[i].origin.length != 6 || folded(draft[i].text) != U"алгнач") continue;
    if (!draft[i - 1].isSeparator() && !draft[i - 1].is(Keyword::Finish)) return;  // It is the pupil's own name.
    headers.push_back(i);
  }
  for (const std::size_t i : headers) {
    const Span place = draft[i].origin;
    draft.replace(i, makeKeyword(Keyword::Algorithm, {place.line, place.column, 3}));
    draft.insert(i, makeKeyword(Keyword::Begin, {place.line, place.column + 3, 3}));
    draft.report(place, draft[i].text, "алг нач");
  }
}

void parameterSeparators(Draft& draft) {
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (!draft[i].is("(") || !draft[i - 1].is(Kind::Word)) continue;
    const ParameterList list = parameterListAt(draft, i);
    for (const std::size_t semicolon : list.semicolons) {
      Token comma = makeToken(Kind::Sign, ",", draft[semicolon].origin);
      comma.spaced = false;
      draft.replace(semicolon, std::move(comma));
      draft.report(draft[semicolon].origin);
    }
    if (list.unclear) draft.doubt(draft[*list.unclear].origin, msg::kMendUnclearMode);
    i = list.end;
  }
}

}  // namespace kletka::mending::rules
