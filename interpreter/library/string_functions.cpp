#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.h"
#include "base/utf.h"
#include "interpreter/library/functions.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"

namespace kletka::library::functions {
namespace {

constexpr std::size_t kNoMatch = std::u32string_view::npos;

/// Finds a pattern in linear time (Knuth, Morris and Pratt), so that one search cannot outlast a step budget.
class PatternSearch {
 public:
  PatternSearch(std::u32string_view pattern, Meter& meter) : pattern_(pattern), meter_(meter) {
    meter.require(std::uint64_t{pattern.size()} * sizeof(char32_t));
    meter.spendOnEach(pattern.size());
    borders_.resize(pattern.size());
    for (std::size_t end = 1; end < pattern.size(); ++end) {
      borders_[end] = static_cast<std::uint32_t>(extended(borders_[end - 1], pattern[end]));
    }
  }

  std::size_t findIn(std::u32string_view text, std::size_t from) const {
    std::size_t matched = 0;
    std::size_t end = from;
    while (matched < pattern_.size() && end < text.size()) matched = extended(matched, text[end++]);
    meter_.spendOnEach(end - from + 1);
    return matched == pattern_.size() && end <= text.size() ? end - matched : kNoMatch;
  }

 private:
  std::size_t extended(std::size_t matched, char32_t next) const {
    while (matched > 0 && pattern_[matched] != next) matched = borders_[matched - 1];
    return pattern_[matched] == next ? matched + 1 : 0;
  }

  std::u32string_view pattern_;
  Meter& meter_;
  std::vector<std::uint32_t> borders_;
};

void givePosition(const Call& call, std::u32string_view pattern, std::u32string_view text, std::size_t from) {
  const std::size_t found = PatternSearch(pattern, call.meter()).findIn(text, from);
  call.give(found == kNoMatch ? 0 : static_cast<std::int32_t>(found + 1));
}

/// The first argument, paid for as read letter by letter.
std::u32string_view scannedString(const Call& call) {
  call.meter().spendOnEach(call.string(0).size());
  return call.string(0);
}

void giveRecased(const Call& call, char32_t (*recase)(char32_t)) {
  Text& result = call.resultString();
  result.assign(scannedString(call), call.meter());
  for (std::int32_t index = 0; index < result.length(); ++index) result.at(index + 1) = recase(result.at(index + 1));
}

template <typename Number>
void giveWithSuccess(const Call& call, Parsed<Number> parsed) {
  call.variable(1) = Slot::ofBool(parsed.error == ParseError::None);
  call.give(parsed.value);
}

template <typename Number>
void giveOrDefault(const Call& call, Parsed<Number> parsed, Number fallback) {
  call.give(parsed.error == ParseError::None ? parsed.value : fallback);
}

std::int32_t checkedCode(const Call& call, std::int32_t highest, const Wording& otherwise) {
  const std::int32_t code = call.integer(0);
  if (code < 0 || code > highest) throw Failure({otherwise, {{"value", code}}});
  return code;
}

/// A position in a string, as an offset from 0.
std::size_t checkedOffset(std::int64_t position) {
  if (position < 1) throw Failure({msg::kRunPositionBelowOne, {{"value", position}}});
  return static_cast<std::size_t>(position - 1);
}

}  // namespace

void windowsCode(const Call& call) {
  const std::optional<unsigned char> code = toCodePage(call.character(0), Encoding::Cp1251);
  if (!code) throw Failure({msg::kRunNotInCp1251, {{"character", toUtf8(call.character(0))}}});
  call.give(std::int32_t{*code});
}

void windowsSymbol(const Call& call) {
  const auto code = static_cast<unsigned char>(checkedCode(call, 0xFF, msg::kRunBadByteCode));
  call.give(fromCodePage(code, Encoding::Cp1251));
}

void unicodeCode(const Call& call) { call.give(static_cast<std::int32_t>(call.character(0))); }
void unicodeSymbol(const Call& call) {
  call.give(static_cast<char32_t>(checkedCode(call, 0xFFFF, msg::kRunBadUnicode)));
}

void intToString(const Call& call) { call.giveUtf8(std::to_string(call.integer(0))); }
void realToString(const Call& call) {
  call.meter().spend(kRealFormatSteps);
  call.giveUtf8(formatReal(call.real(0)));
}

void stringToInt(const Call& call) { giveWithSuccess(call, parseInt(scannedString(call))); }
void stringToReal(const Call& call) { giveWithSuccess(call, parseReal(scannedString(call))); }
void intOr(const Call& call) { giveOrDefault(call, parseInt(scannedString(call)), call.integer(1)); }
void realOr(const Call& call) { giveOrDefault(call, parseReal(scannedString(call)), call.real(1)); }
void boolOr(const Call& call) { call.give(parseBool(scannedString(call)).value_or(call.boolean(1))); }

void upperCase(const Call& call) { giveRecased(call, toUpper); }
void lowerCase(const Call& call) { giveRecased(call, toLower); }

void position(const Call& call) { givePosition(call, call.string(0), call.string(1), 0); }
void positionAfter(const Call& call) {
  givePosition(call, call.string(1), call.string(2), checkedOffset(std::int64_t{call.integer(0)} + 1));
}

void insertText(const Call& call) {
  Text& text = call.variableString(1);
  text.splice(std::min(checkedOffset(call.integer(2)), text.view().size()), 0, call.string(0), call.meter());
}

void eraseText(const Call& call) {
  Text& text = call.variableString(0);
  const std::size_t offset = checkedOffset(call.integer(1));
  const std::int32_t count = call.integer(2);
  if (count < 0) throw Failure({msg::kRunNegativeCount, {{"value", count}}});
  const std::size_t size = text.view().size();
  if (offset > size) throw Failure({msg::kRunCharIndexPastEnd, {{"index", call.integer(1)}, {"length", size}}});
  text.splice(offset, std::min(static_cast<std::size_t>(count), size - offset), {}, call.meter());
}

void replaceText(const Call& call) {
  Text& text = call.variableString(0);
  const std::u32string_view pattern = call.string(1);
  if (pattern.empty() && call.boolean(3)) return;
  const PatternSearch search(pattern, call.meter());
  Text result;
  std::size_t done = 0;
  for (std::size_t found = search.findIn(text.view(), 0); found != kNoMatch;) {
    result.append(text.view().substr(done, found - done), call.meter());
    result.append(call.string(2), call.meter());
    done = found + pattern.size();
    found = call.boolean(3) ? search.findIn(text.view(), done) : kNoMatch;
  }
  result.append(text.view().substr(done), call.meter());
  text.take(result);
  result.discard(call.meter());
}

}  // namespace kletka::library::functions
