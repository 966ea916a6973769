// The functions that builtins.def names.

#include "interpreter/library/functions.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.h"
#include "base/random.h"
#include "base/utf.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"

namespace kletka::library {
namespace {

// Numbers

void requireArgument(bool isValid, const Wording& otherwise, double argument) {
  if (!isValid) throw RunError({otherwise, {{"value", formatReal(argument)}}});
}

void giveFinite(const Call& call, double result, const Wording& otherwise) {
  requireArgument(std::isfinite(result), otherwise, call.real(0));
  call.give(result);
}

RunError intOverflowIn(const std::string& expression) {
  return RunError({msg::kRunIntOverflow, {{"expression", expression}}});
}

std::string powerText(const std::string& base, const std::string& exponent) {
  const auto bracketed = [](const std::string& number) { return number[0] == '-' ? "(" + number + ")" : number; };
  return bracketed(base) + " ** " + bracketed(exponent);
}

void giveRandomInt(const Call& call, std::int32_t low, std::int32_t high) {
  if (low > high) throw RunError({msg::kRunBadRange, {{"low", low}, {"high", high}}});
  if (std::int64_t{high} - low == std::numeric_limits<std::uint32_t>::max()) throw RunError(msg::kRunRangeTooWide);
  call.give(static_cast<std::int32_t>(Random(call.runtime().host.random()).between(low, high)));
}

void giveRandomReal(const Call& call, double low, double high) {
  if (low > high) throw RunError({msg::kRunBadRange, {{"low", formatReal(low)}, {"high", formatReal(high)}}});
  const double width = high - low;
  if (!std::isfinite(width)) throw RunError(msg::kRunRangeTooWide);
  call.give(std::min(high, low + width * Random(call.runtime().host.random()).fraction()));
}

void floorToInt(const Call& call) {
  const double floor = std::floor(call.real(0));
  if (floor < std::numeric_limits<std::int32_t>::min() || floor > std::numeric_limits<std::int32_t>::max()) {
    throw intOverflowIn("int(" + formatReal(call.real(0)) + ")");
  }
  call.give(static_cast<std::int32_t>(floor));
}

void realAbs(const Call& call) { call.give(std::abs(call.real(0))); }
void realMin(const Call& call) { call.give(std::min(call.real(0), call.real(1))); }
void realMax(const Call& call) { call.give(std::max(call.real(0), call.real(1))); }

void intAbs(const Call& call) {
  const std::int32_t value = call.integer(0);
  if (value == std::numeric_limits<std::int32_t>::min()) throw intOverflowIn("iabs(" + std::to_string(value) + ")");
  call.give(value < 0 ? -value : value);
}

void intMin(const Call& call) { call.give(std::min(call.integer(0), call.integer(1))); }
void intMax(const Call& call) { call.give(std::max(call.integer(0), call.integer(1))); }
void sign(const Call& call) { call.give((call.real(0) > 0 ? 1 : 0) - (call.real(0) < 0 ? 1 : 0)); }

// Adding zero turns the root of -0.0 into 0.0.
void squareRoot(const Call& call) { giveFinite(call, std::sqrt(call.real(0)) + 0.0, msg::kRunNegativeRoot); }
void exponential(const Call& call) { giveFinite(call, std::exp(call.real(0)), msg::kRunBadExponential); }
void naturalLog(const Call& call) { giveFinite(call, std::log(call.real(0)), msg::kRunBadLogarithm); }
void decimalLog(const Call& call) { giveFinite(call, std::log10(call.real(0)), msg::kRunBadLogarithm); }

void sine(const Call& call) { call.give(std::sin(call.real(0))); }
void cosine(const Call& call) { call.give(std::cos(call.real(0))); }
void tangent(const Call& call) { giveFinite(call, std::tan(call.real(0)), msg::kRunBadAngle); }
void cotangent(const Call& call) {
  const double sin = std::sin(call.real(0));
  requireArgument(sin != 0, msg::kRunBadAngle, call.real(0));
  giveFinite(call, std::cos(call.real(0)) / sin, msg::kRunBadAngle);
}

void arcSine(const Call& call) { giveFinite(call, std::asin(call.real(0)), msg::kRunBadArcArgument); }
void arcCosine(const Call& call) { giveFinite(call, std::acos(call.real(0)), msg::kRunBadArcArgument); }
void arcTangent(const Call& call) { call.give(std::atan(call.real(0))); }
void arcCotangent(const Call& call) { call.give(std::atan2(1.0, call.real(0))); }

void randomIntBetween(const Call& call) { giveRandomInt(call, call.integer(0), call.integer(1)); }
void randomIntUpTo(const Call& call) { giveRandomInt(call, 1, call.integer(0)); }
void randomBetween(const Call& call) { giveRandomReal(call, call.real(0), call.real(1)); }
void randomUpTo(const Call& call) { giveRandomReal(call, 0, call.real(0)); }

// Strings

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
  if (code < 0 || code > highest) throw RunError({otherwise, {{"value", code}}});
  return code;
}

/// A position in a string, as an offset from 0.
std::size_t checkedOffset(std::int64_t position) {
  if (position < 1) throw RunError({msg::kRunPositionBelowOne, {{"value", position}}});
  return static_cast<std::size_t>(position - 1);
}

void windowsCode(const Call& call) {
  const std::optional<unsigned char> code = toCodePage(call.character(0), Encoding::Cp1251);
  if (!code) throw RunError({msg::kRunNotInCp1251, {{"character", toUtf8(call.character(0))}}});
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
  if (count < 0) throw RunError({msg::kRunNegativeCount, {{"value", count}}});
  const std::size_t size = text.view().size();
  if (offset > size) throw RunError({msg::kRunCharIndexPastEnd, {{"index", call.integer(1)}, {"length", size}}});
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

// Files

struct KumirEncoding {
  std::string_view names;  ///< Each between spaces.
  Encoding encoding;
};

constexpr KumirEncoding kKumirEncodings[] = {
    {" cp1251 windows1251 windows ansi 1251 ", Encoding::Cp1251},
    {" cp866 ibm866 ibm oem oem866 dos ", Encoding::Cp866},
    {" koi8 koi8r кои8 кои8р ", Encoding::Koi8R},
    {" utf utf8 linux ", Encoding::Utf8},
    {" unicode utf16 utf16le юникод ", Encoding::Utf16Le},
    {" utf16be ", Encoding::Utf16Be},
};

/// The first argument without its outer blanks.
std::u32string_view trimmedName(const Call& call) {
  std::u32string_view name = call.string(0);
  call.meter().spendOnEach(name.size());
  while (!name.empty() && isBlank(name.front())) name.remove_prefix(1);
  while (!name.empty() && isBlank(name.back())) name.remove_suffix(1);
  return name;
}

/// Answers `question` about the path in the first argument. A forbidden place is not revealed: the answer is no.
template <typename Question>
void askAboutPath(const Call& call, Question question) {
  const std::string path = call.streams().absolutePath(call.string(0));
  FileSystem& files = call.runtime().host.files();
  call.give(!call.string(0).empty() && files.allows(path) && std::invoke(question, files, path));
  call.meter().require(0);
}

void assignInput(const Call& call) { call.streams().redirect(trimmedName(call), OpenMode::Read); }
void assignOutput(const Call& call) { call.streams().redirect(trimmedName(call), OpenMode::Write); }

void openForReading(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Read)); }
void openForWriting(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Write)); }
void openForAppending(const Call& call) { call.give(call.streams().open(call.string(0), OpenMode::Append)); }
void closeFile(const Call& call) { call.streams().close(call.integer(0)); }
void rewindFile(const Call& call) { call.streams().rewind(call.integer(0)); }
void consoleFile(const Call& call) { call.give(kConsoleHandle); }

void endOfFile(const Call& call) {
  Reader* const reader = call.streams().readerToAsk(call.integer(0));
  call.give(reader == nullptr || reader->isAtEnd());
}

void hasData(const Call& call) {
  Reader* const reader = call.streams().readerToAsk(call.integer(0));
  call.give(reader != nullptr && reader->hasData());
}

void setEncoding(const Call& call) {
  const std::string written = toUtf8(trimmedName(call));
  if (written.empty()) {
    call.streams().setEncoding(std::nullopt);
    return;
  }
  std::string name = toLower(written);
  if (const std::size_t dash = name.find('-'); dash != std::string::npos) name.erase(dash, 1);
  for (const auto& [names, encoding] : kKumirEncodings) {
    if (name.find(' ') == std::string::npos && names.find(' ' + name + ' ') != std::string_view::npos) {
      call.streams().setEncoding(encoding);
      return;
    }
  }
  throw RunError({msg::kRunUnknownEncoding, {{"name", shortened(written)}}});
}

void pathExists(const Call& call) {
  askAboutPath(call,
               [](FileSystem& files, const std::string& path) { return files.kindOf(path) != PathKind::Missing; });
}

void isFolder(const Call& call) {
  askAboutPath(call, [](FileSystem& files, const std::string& path) { return files.kindOf(path) == PathKind::Folder; });
}

void canRead(const Call& call) { askAboutPath(call, &FileSystem::canRead); }
void canWrite(const Call& call) { askAboutPath(call, &FileSystem::canWrite); }
void makeFolder(const Call& call) { askAboutPath(call, &FileSystem::makeFolder); }
void removeFile(const Call& call) { askAboutPath(call, &FileSystem::removeFile); }
void removeFolder(const Call& call) { askAboutPath(call, &FileSystem::removeFolder); }

void fullPath(const Call& call) { call.giveUtf8(call.streams().absolutePath(call.string(0))); }
void workingFolder(const Call& call) { call.giveUtf8(call.runtime().host.files().workingFolder()); }
void programFolder(const Call& call) { call.giveUtf8(call.runtime().host.files().programFolder()); }

// Time and marks

void timeOfDay(const Call& call) { call.give(call.runtime().host.millisecondsSinceMidnight()); }

void waitFor(const Call& call) {
  if (call.integer(0) < 0) throw RunError({msg::kRunNegativeTime, {{"value", call.integer(0)}}});
  call.runtime().host.sleep(call.integer(0));
}

void setMark(const Call& call) {
  constexpr int kBestMark = 10;
  call.runtime().mark = std::clamp(call.integer(0), 0, kBestMark);
}

// The table

using enum Type;
using enum Mode;

constexpr Builtin kLibraryBuiltins[] = {
#define BUILTIN KLETKA_BUILTIN_ROW
#include "interpreter/library/builtins.def"
#undef BUILTIN
};

constexpr std::span<const Builtin> builtinsOf(Executor executor) {
  const auto isIts = [executor](const Builtin& row) { return row.executor == executor; };
  const Builtin* const first = std::find_if(std::begin(kLibraryBuiltins), std::end(kLibraryBuiltins), isIts);
  return {first, static_cast<std::size_t>(std::count_if(first, std::end(kLibraryBuiltins), isIts))};
}

}  // namespace

Text& Call::variableString(int index) const {
  Text& text = arguments_[index].asText();
  if (!text.isSet()) throw RunError(Message(msg::kRunUnsetVariable).withHint(msg::kRunUnsetArgumentAdvice));
  return text;
}

std::int32_t checkedInt(std::int64_t number) {
  const auto value = static_cast<std::int32_t>(number);
  if (value != number) throw intOverflowIn(std::to_string(number));
  return value;
}

void inlined(const Call& /*call*/) { throw std::logic_error("this built-in is an instruction"); }

std::int32_t intPower(std::int32_t base, std::int32_t exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (base == -1) return exponent % 2 == 0 ? 1 : -1;
  const auto expression = [&] { return powerText(std::to_string(base), std::to_string(exponent)); };
  if (exponent < 0) {
    throw RunError({base == 0 ? msg::kRunDivisionByZero : msg::kRunPowerNotWhole, {{"expression", expression()}}});
  }
  std::int32_t power = base;
  // Any other base overflows within 31 rounds.
  for (std::int32_t round = 1; round < exponent && base != 0; ++round) {
    if (__builtin_mul_overflow(power, base, &power)) throw intOverflowIn(expression());
  }
  return power;
}

double realPower(double base, double exponent) {
  const double power = std::pow(base, exponent);
  if (std::isfinite(power)) return power;
  throw RunError({msg::kRunBadPower, {{"expression", powerText(formatReal(base), formatReal(exponent))}}});
}

}  // namespace kletka::library

namespace kletka {

using library::builtinsOf;

constexpr ExecutorDescriptor kStandardExecutor{
    .builtins = builtinsOf(Executor::Standard), .needsImport = false, .needsPermission = false};
constexpr ExecutorDescriptor kStringsExecutor{
    .name = "Строки", .builtins = builtinsOf(Executor::Strings), .needsImport = false, .needsPermission = false};
constexpr ExecutorDescriptor kFilesExecutor{
    .name = "Файлы", .builtins = builtinsOf(Executor::Files), .needsImport = false, .needsPermission = false};

}  // namespace kletka
