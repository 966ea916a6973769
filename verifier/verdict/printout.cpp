#include "verifier/verdict/printout.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>

#include "base/utf.h"
#include "interpreter/library/value_text.h"
#include "interpreter/phases.h"
#include "verifier/verdict/messages.h"

namespace kletka::verify {
namespace {

// Characters of private use. A program that prints them itself can only hide its own numbers.
constexpr char32_t kConstantBegins = 0xE000;
constexpr char32_t kTextBegins = 0xE001;
constexpr char32_t kTextEnds = 0xE002;
constexpr char32_t kPromptBegins = 0xE003;
constexpr char32_t kPromptEnds = 0xE004;

constexpr std::pair<std::string_view, std::string_view> kOpposites[] = {{"yes", "no"}, {"да", "нет"}};

bool isMarker(char32_t c) { return c >= kConstantBegins && c <= kPromptEnds; }
bool isWordLetter(char32_t c) { return isLatinLetter(c) || isCyrillicLetter(c); }
bool hasLetters(std::u32string_view text) { return std::any_of(text.begin(), text.end(), isWordLetter); }
bool isNegation(std::string_view word) { return word == "не" || word == "not"; }

bool isYesOrNo(std::string_view word) {
  return std::any_of(std::begin(kOpposites), std::end(kOpposites),
                     [&](const auto& pair) { return word == pair.first || word == pair.second; });
}

// Marking a program

checked::OutputItem markerItem(char32_t marker, Span span) {
  return {{Type::Char, span, checked::Constant{marker}}, {}, {}};
}

void appendMarked(checked::OutputItem item, std::vector<checked::OutputItem>& items) {
  const Span span = item.value.span;
  if (item.value.type != Type::String) {
    items.push_back(std::move(item));
  } else if (auto* joined = std::get_if<checked::Arithmetic>(&item.value.node)) {
    for (checked::Expression& part : joined->operands) appendMarked({std::move(part), {}, {}}, items);
  } else {
    const bool isConstant = std::holds_alternative<checked::Constant>(item.value.node);
    items.push_back(markerItem(isConstant ? kConstantBegins : kTextBegins, span));
    items.push_back(std::move(item));
    items.push_back(markerItem(kTextEnds, span));
  }
}

/// Words, or a sign that invites typing.
bool looksLikePrompt(const checked::OutputItem& item) {
  const auto* constant = std::get_if<checked::Constant>(&item.value.node);
  if (!constant) return item.value.type == Type::String;
  const auto invites = [](char32_t c) {
    return isWordLetter(c) || std::u32string_view(U":=>?)").find(c) != std::u32string_view::npos;
  };
  if (const auto* character = std::get_if<char32_t>(&constant->value)) return invites(*character);
  const auto* text = std::get_if<std::u32string>(&constant->value);
  return text != nullptr && std::any_of(text->begin(), text->end(), invites);
}

void markLabels(checked::Block& block) {
  bool inputFollows = false;
  for (auto statement = block.rbegin(); statement != block.rend(); ++statement) {
    if (auto* output = std::get_if<checked::Output>(&statement->node); output && !output->file) {
      const bool isPrompt = inputFollows && std::any_of(output->items.begin(), output->items.end(), looksLikePrompt);
      std::vector<checked::OutputItem> items;
      if (isPrompt) items.push_back(markerItem(kPromptBegins, statement->span));
      for (checked::OutputItem& item : output->items) appendMarked(std::move(item), items);
      if (isPrompt) items.push_back(markerItem(kPromptEnds, statement->span));
      output->items = std::move(items);
      inputFollows = inputFollows && !isPrompt;
      continue;
    }
    inputFollows = std::holds_alternative<checked::Input>(statement->node);
    if (auto* loop = std::get_if<checked::Loop>(&statement->node)) markLabels(loop->body);
    if (auto* choice = std::get_if<checked::Choice>(&statement->node)) {
      for (checked::Branch& branch : choice->branches) markLabels(branch.body);
      markLabels(choice->otherwise);
    }
  }
}

// Reading a printout

/// A number or a word.
struct Said {
  enum class Source : std::uint8_t { Computed, Text, Constant };

  std::string text;
  bool isNumber = false;
  Source source = Source::Computed;
  bool inPrompt = false;
  int line = 0;

  bool isLabel() const { return source != Source::Computed; }
};

std::size_t endOfNumber(std::u32string_view text, std::size_t at) {
  const auto isDigitAt = [&](std::size_t place) { return place < text.size() && isDigit(text[place]); };
  const auto skipDigits = [&] {
    while (isDigitAt(at)) ++at;
  };
  skipDigits();
  if (isDigitAt(at + 1) && text[at] == '.') {
    ++at;
    skipDigits();
  }
  if (isDigitAt(at + 2) && toLower(text[at]) == 'e' && (text[at + 1] == '+' || text[at + 1] == '-')) {
    at += 2;
    skipDigits();
  }
  return at;
}

/// Splits one line of one source. In a text with letters, the words before a colon or `=` and a number just before one
/// are a heading, and are dropped.
void splitLine(std::u32string_view text, Said said, bool dropsHeading, std::vector<Said>& all) {
  const std::size_t colon = dropsHeading && hasLetters(text) ? text.find_last_of(U":=") : std::u32string_view::npos;
  for (std::size_t at = 0; at < text.size();) {
    const bool isNegative =
        text[at] == '-' && at + 1 < text.size() && isDigit(text[at + 1]) && (at == 0 || !isDigit(text[at - 1]));
    said.isNumber = isNegative || isDigit(text[at]);
    std::size_t end = said.isNumber ? endOfNumber(text, at + 1) : at;
    while (!said.isNumber && end < text.size() && isWordLetter(text[end])) ++end;
    if (end == at) {
      ++at;
      continue;
    }
    const bool beforeColon = colon != std::u32string_view::npos && end <= colon;
    const char32_t next = beforeColon ? text[text.find_first_not_of(U' ', end)] : U' ';
    said.text = toUtf8(text.substr(at, end - at));
    if (!beforeColon || (said.isNumber && next != ':' && next != '=')) all.push_back(said);
    at = end;
  }
}

class PrintoutReader {
 public:
  explicit PrintoutReader(bool isExpected) : isExpected_(isExpected) {}

  std::vector<Said> read(std::string_view printed) && {
    for (const char32_t c : toUtf32(printed.substr(0, kMaxPrintoutBytes))) take(c);
    endText();
    flush(computed_, Said::Source::Computed);
    return std::move(all_);
  }

 private:
  void take(char32_t c) {
    if (!isMarker(c)) {
      (source_ == Said::Source::Computed ? computed_ : text_) += c;
      return;
    }
    endText();
    if (c == kConstantBegins || c == kTextBegins) {
      source_ = c == kTextBegins ? Said::Source::Text : Said::Source::Constant;
    } else if (c != kTextEnds) {
      flush(computed_, Said::Source::Computed);
      inPrompt_ = c == kPromptBegins;
    }
  }

  /// A text without letters is no label: `"-"` and `"0"` read as if computed.
  void endText() {
    if (hasLetters(text_)) {
      flush(computed_, Said::Source::Computed);
      flush(text_, source_);
    }
    computed_ += std::exchange(text_, {});
    source_ = Said::Source::Computed;
  }

  void flush(std::u32string& text, Said::Source source) {
    for (std::u32string_view rest = text;; ++line_) {
      const std::size_t end = rest.find(U'\n');
      splitLine(rest.substr(0, end), {"", false, source, inPrompt_, line_},
                isExpected_ || source != Said::Source::Computed, all_);
      if (end == std::u32string_view::npos) break;
      rest.remove_prefix(end + 1);
    }
    text.clear();
  }

  bool isExpected_;
  std::vector<Said> all_;
  std::u32string computed_;
  std::u32string text_;
  Said::Source source_ = Said::Source::Computed;
  bool inPrompt_ = false;
  int line_ = 0;
};

std::string foldedWord(std::string_view word) {
  std::u32string letters = toUtf32(toLower(word));
  std::replace(letters.begin(), letters.end(), U'ё', U'е');
  return toUtf8(letters);
}

/// Which numbers make up the answer. Only one reading is ever compared, so printing more never helps.
enum class Reading : std::uint8_t { Computed, WithLastOfLabels, WithLabels, WithPrompts };

/// The last number outside prompts, if it is in a label and does not merely follow another number there.
const Said* lastOfLabels(const std::vector<Said>& all) {
  const auto last =
      std::find_if(all.rbegin(), all.rend(), [](const Said& each) { return each.isNumber && !each.inPrompt; });
  if (last == all.rend() || !last->isLabel()) return nullptr;
  const auto before = std::next(last);
  return before != all.rend() && before->isNumber && before->isLabel() && !before->inPrompt ? nullptr : &*last;
}

template <typename IsAnswerWord>
std::vector<Said> answerBy(Reading reading, const std::vector<Said>& all, IsAnswerWord isAnswerWord) {
  const Said* last = reading == Reading::WithLastOfLabels ? lastOfLabels(all) : nullptr;
  std::vector<Said> answer;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Said& said = all[index];
    if (said.inPrompt && (reading != Reading::WithPrompts || said.isLabel())) continue;
    const bool negates = isNegation(foldedWord(said.text)) && index + 1 < all.size() && !all[index + 1].isNumber &&
                         isAnswerWord(all[index + 1]);
    const bool counts = said.isNumber ? !said.isLabel() || &said == last || reading == Reading::WithLabels
                                      : negates || isAnswerWord(said);
    if (counts) answer.push_back(said);
  }
  return answer;
}

std::ptrdiff_t countNumbers(const std::vector<Said>& answer) {
  return std::count_if(answer.begin(), answer.end(), [](const Said& each) { return each.isNumber; });
}

bool isSameNumber(const std::string& printed, const std::string& expected) {
  const std::size_t point = expected.find('.');
  if (printed == expected) return true;
  // A double cannot tell long whole numbers apart.
  if (point == std::string::npos && expected.size() > 15) return false;
  const library::Parsed<double> got = library::parseReal(toUtf32(printed));
  const library::Parsed<double> wanted = library::parseReal(toUtf32(expected));
  if (got.error != library::ParseError::None || wanted.error != library::ParseError::None) return false;
  const bool isRounded = point != std::string::npos && expected.find_first_of("eE") == std::string::npos;
  const double rounding = isRounded ? 0.5 * std::pow(10.0, -static_cast<double>(expected.size() - point - 1)) : 0;
  return std::abs(got.value - wanted.value) <= rounding + std::min(1e-6, 1e-9 * std::max(1.0, std::abs(wanted.value)));
}

bool isSameAnswer(const Said& printed, const Said& expected) {
  if (printed.isNumber != expected.isNumber) return false;
  return printed.isNumber ? isSameNumber(printed.text, expected.text)
                          : foldedWord(printed.text) == foldedWord(expected.text);
}

std::string spelled(const std::vector<Said>& answer) {
  std::string text;
  for (const Said& said : answer) text += (text.empty() ? "" : " ") + said.text;
  return text;
}

}  // namespace

Executable withLabelsMarked(const Executable& executable) {
  checked::Program program = *executable.program;
  markLabels(program.introduction);
  for (checked::Algorithm& algorithm : program.algorithms) markLabels(algorithm.body);
  return phases::generate(std::move(program));
}

std::string plainText(const Printout& printed) {
  std::u32string text = toUtf32(std::string_view(printed.text).substr(0, kMaxPrintoutBytes));
  std::erase_if(text, isMarker);
  return toUtf8(text);
}

bool isMereLabel(std::u32string_view item) {
  const auto isNumeric = [](char32_t c) { return isDigit(c) || c == '-'; };
  return hasLetters(item) || std::none_of(item.begin(), item.end(), isNumeric);
}

std::optional<Message> findMisprint(const Printout& printed, std::string_view expected,
                                    std::span<const std::string> words) {
  const std::vector<Said> wanted = PrintoutReader(true).read(expected);
  const std::vector<Said> all = PrintoutReader(false).read(printed.text);
  const bool wantsWords = countNumbers(wanted) < std::ssize(wanted);
  const auto isAnswerWord = [&](const Said& said) {
    const std::string word = foldedWord(said.text);
    return (wantsWords || isYesOrNo(word)) && std::binary_search(words.begin(), words.end(), word);
  };

  std::vector<Said> answer = answerBy(Reading::Computed, all, isAnswerWord);
  for (const Reading reading : {Reading::WithLastOfLabels, Reading::WithLabels, Reading::WithPrompts}) {
    if (countNumbers(answer) >= countNumbers(wanted)) break;
    std::vector<Said> fuller = answerBy(reading, all, isAnswerWord);
    if (countNumbers(fuller) == countNumbers(wanted)) answer = std::move(fuller);
  }
  const bool isFlood = printed.text.size() > kMaxPrintoutBytes;
  if (!isFlood && std::equal(answer.begin(), answer.end(), wanted.begin(), wanted.end(), isSameAnswer))
    return std::nullopt;

  const std::vector<Fact> facts{{"printed", shortened(spelled(answer))}, {"expected", shortened(spelled(wanted))}};
  if (answer.empty()) return Message(msg::kVerifyNothingPrinted, facts);
  if (isFlood || answer.size() > wanted.size()) return Message(msg::kVerifyFurtherOutput, facts);
  return Message(answer.size() < wanted.size() ? msg::kVerifyShortOutput : msg::kVerifyWrongOutput, facts);
}

std::string answerIn(const Printout& printed) {
  const std::vector<Said> all = PrintoutReader(false).read(printed.text);
  const auto saysYesOrNo = [](const Said& said) { return !said.inPrompt && isYesOrNo(foldedWord(said.text)); };
  const bool computes = countNumbers(answerBy(Reading::Computed, all, saysYesOrNo)) > 0;
  const Reading reading =
      computes || std::any_of(all.begin(), all.end(), saysYesOrNo) ? Reading::Computed : Reading::WithLastOfLabels;
  // Beside a number or a yes or no, the words of a constant are its label.
  const bool hasCore = !answerBy(reading, all, saysYesOrNo).empty();
  return spelled(answerBy(reading, all, [&](const Said& said) {
    return !hasCore || said.source == Said::Source::Text || saysYesOrNo(said);
  }));
}

bool hasAnswer(std::string_view expected) { return !PrintoutReader(true).read(expected).empty(); }

void addAnswerWords(std::string_view expected, std::vector<std::string>& words) {
  for (const Said& said : PrintoutReader(true).read(expected)) {
    if (said.isNumber) continue;
    const std::string word = foldedWord(said.text);
    words.push_back(word);
    for (const auto& [yes, no] : kOpposites) {
      if (word == yes || word == no) words.emplace_back(word == yes ? no : yes);
    }
  }
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
}

}  // namespace kletka::verify
