// The exam writes `Вперёд 10` for `вперед(10)`, and starts with the tail down. Кузнечик goes the other way: its
// `вперед 3` has no brackets.

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "interpreter/mending/rules.h"
#include "interpreter/mending/vocabulary.h"

namespace kletka::mending::rules {
namespace {

constexpr std::string_view kLowerTail = "опустить хвост";

bool isTurtleCommand(const Token& token) {
  return hasRole(token, Role::Procedure) && token.entry->executor == Executor::Turtle;
}

/// No move has brackets, and the text has the exam's `Повтори N […]` or lacks Kumir's `алг`. A Kumir program with a
/// slip or two is not such a text: there the tail starts up.
bool isInExamNotation(const Draft& draft) {
  bool moves = false;
  bool repeats = false;
  bool hasHeader = false;
  for (std::size_t i = 0; i < draft.size(); ++i) {
    if (isTurtleCommand(draft[i]) && draft[i].entry->hasParameters) {
      if (draft[i + 1].is("(")) return false;
      moves = true;
    }
    repeats = repeats || (draft[i].is("[") && (draft[i - 2].is(Keyword::Loop) || draft[i - 1].is(Keyword::Times)));
    hasHeader = hasHeader || draft[i].is(Keyword::Algorithm);
  }
  return moves && (repeats || !hasHeader);
}

bool mayBeInArguments(const Token& token) {
  return among(token.kind, {Kind::Number, Kind::String, Kind::Name}) || token.is(Keyword::Result) ||
         token.isAny({"+", "-", "*", "/", "**", "(", ")", "[", "]", ","});
}

/// Whether the tokens from `first` are `2,5` and no more. Every move of Черепаха takes one number.
bool isDecimalWithComma(const Draft& draft, std::size_t first, std::size_t end) {
  const auto isWhole = [](const Token& token) {
    return token.is(Kind::Number) && token.text.find_first_not_of("0123456789") == std::string::npos;
  };
  return first + 3 == end && isWhole(draft[first]) && draft[first + 1].is(",") && !draft[first + 1].spaced &&
         isWhole(draft[first + 2]) && !draft[first + 2].spaced;
}

}  // namespace

void examNotation(Draft& draft) {
  const Tokens& tokens = draft.tokens();
  const auto isHeader = [](const Token& token) { return token.is(Keyword::Algorithm); };
  if (!isInExamNotation(draft) || std::any_of(tokens.begin(), tokens.end(), isHeader)) return;
  draft.report(
      std::find_if(tokens.begin(), tokens.end(), [](const Token& token) { return token.isWordlike(); })->origin);
}

void tailDownAtStart(Draft& draft) {
  if (!isInExamNotation(draft)) return;
  // Whoever lowers the tail before ever lifting it takes it to start up.
  const auto movesTail = [](const Token& token) {
    return isTurtleCommand(token) && token.entry->meaning.ends_with("хвост");
  };
  const auto first = std::find_if(draft.tokens().begin(), draft.tokens().end(), movesTail);
  if (first != draft.tokens().end() && first->entry->meaning == kLowerTail) return;
  for (const Statement& statement : draft.statements()) {
    if (!statement.is(Keyword::None) && !statement.opensBlock()) continue;
    const Span place = draft.first(statement).origin;
    draft.insertStatement(statement.begin, {makeStandardName(kLowerTail, Executor::Turtle, place)});
    draft.report(place);
    return;
  }
}

void jumpBrackets(Draft& draft) {
  const auto isWord = [](const Token& token, std::u32string_view word) {
    return token.is(Kind::Word) && folded(token.text) == word;
  };
  const auto isJump = [&](const Token& token) { return isWord(token, U"вперед") || isWord(token, U"назад"); };
  bool imports = draft.isMeantFor(Executor::Grasshopper);
  for (std::size_t i = 0; i < draft.size(); ++i) {
    // Черепаха, a named file or the pupil's own algorithm may give those words an argument.
    const bool namesFile =
        draft[i].is(Keyword::Include) || (draft[i].is(Keyword::Use) && draft[i + 1].is(Kind::String));
    if (namesFile || isWord(draft[i], U"черепаха") || (draft[i].is(Keyword::Algorithm) && isJump(draft[i + 1]))) return;
    imports = imports || isWord(draft[i], U"кузнечик");
  }
  for (std::size_t i = 0; imports && i < draft.size(); ++i) {
    const bool startsName = !draft[i - 1].is(Kind::Word);
    if (!draft[i + 1].is("(") || !draft[i + 2].is(Kind::Number) || !draft[i + 3].is(")")) continue;
    if (!startsName || !isJump(draft[i])) continue;
    Token length = draft[i + 2];
    length.spaced = true;
    draft.report(spanning(draft[i].origin, draft[i + 3].origin), textOf(draft.tokens(), i, i + 4),
                 draft[i].text + " " + length.text);
    draft.erase(i + 1);
    draft.replace(i + 2, std::move(length));
    draft.erase(i + 3);
  }
}

void bareArguments(Draft& draft) {
  for (const Statement& statement : draft.statements()) {
    const Token& name = draft.first(statement);
    const std::size_t begin = statement.begin + 1;
    if (name.entry == nullptr || !takesBareArguments(*name.entry) || begin == statement.end) continue;
    const auto arguments = std::span(draft.tokens()).subspan(begin, statement.end - begin);
    if (draft[begin].isAny({"(", "["}) || !std::all_of(arguments.begin(), arguments.end(), mayBeInArguments)) continue;
    Token opening = makeToken(Kind::Sign, "(", draft[begin].origin);
    Token closing = makeToken(Kind::Sign, ")", draft.last(statement).origin);
    Token argument = draft[begin];
    std::string meant = textOf(draft.tokens(), begin, statement.end);
    if (isTurtleCommand(name) && isDecimalWithComma(draft, begin, statement.end)) {
      argument.text = meant = draft[begin].text + "." + draft[begin + 2].text;
      draft.erase(begin + 1, statement.end);
    }
    opening.spaced = closing.spaced = argument.spaced = false;
    draft.insert(begin, std::move(opening));
    draft.replace(begin, std::move(argument));
    draft.insert(statement.end, std::move(closing));
    draft.report(draft.spanOf(statement), textOf(draft.tokens(), statement.begin, statement.end),
                 name.text + "(" + meant + ")");
  }
}

}  // namespace kletka::mending::rules
