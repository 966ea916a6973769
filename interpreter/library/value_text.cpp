#include "interpreter/library/value_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <limits>

#include "base/utf.h"
#include "interpreter/library/colour.h"
#include "interpreter/library/table.h"
#include "interpreter/library/text.h"

namespace kletka::library {
namespace {

constexpr int kSignificantDigits = 14;

/// Removes a leading sign, and tells whether it was a minus.
bool takeSign(std::u32string_view& word) {
  const bool negative = word.starts_with(U'-');
  if (negative || word.starts_with(U'+')) word.remove_prefix(1);
  return negative;
}

bool areDigits(std::u32string_view text) { return std::all_of(text.begin(), text.end(), isDigit); }

/// 16 or more for a character that is no digit.
std::uint32_t digitValue(char32_t character) {
  if (isDigit(character)) return character - U'0';
  return isLatinLetter(character) ? toLower(character) - U'a' + 10 : 16;
}

/// Stops growing far beyond any цел and any exponent, so that it cannot overflow.
std::int64_t saturatedNumber(std::u32string_view digits, std::uint32_t base) {
  std::int64_t number = 0;
  for (const char32_t digit : digits) number = std::min(number * base + digitValue(digit), std::int64_t{1} << 40);
  return number;
}

/// Writes the elements of a table from `position` on, moving it.
void appendTableLevel(std::string& text, const Table& table, std::size_t level, std::size_t& position,
                      std::size_t longest) {
  text += "{ ";
  for (std::uint32_t index = 0; index < table.axes()[level].count; ++index) {
    if (index > 0) text += ", ";
    if (text.size() >= longest) {
      text += "…";
      break;
    }
    if (level + 1 < table.axes().size()) {
      appendTableLevel(text, table, level + 1, position, longest);
    } else if (const Slot element = table.nth(position++); element.isSet()) {
      text += literalOf(element, table.type(), longest);
    }
  }
  text += " }";
}

}  // namespace

std::string formatFixed(double value, int digits) {
  std::array<char, std::numeric_limits<double>::max_exponent10 + kMaxFractionDigits + 4> buffer;
  std::snprintf(buffer.data(), buffer.size(), "%.*f", digits, value);
  return buffer.data();
}

std::string formatReal(double value) {
  const double size = std::abs(value);
  if (size == 0 || (size >= 1e-4 && size < 1e6)) {
    const int magnitude = size == 0 ? 0 : static_cast<int>(std::floor(std::log10(size)));
    std::string text = formatFixed(value, kSignificantDigits - 1 - magnitude);
    text.erase(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
    return text;
  }
  std::array<char, 32> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*e", kSignificantDigits - 1, value);
  std::string text = buffer.data();
  const std::size_t exponent = text.find('e');
  std::size_t end = text.find_last_not_of('0', exponent - 1);
  if (text[end] != '.') ++end;
  return text.erase(end, exponent - end);
}

std::string literalOf(Slot value, Type type, std::size_t longest) {
  switch (type) {
    case Type::Real:
      return formatReal(value.asReal());
    case Type::Bool:
      return std::string(formatBool(value.asBool()));
    case Type::Colour:
      return std::string(factsOf(static_cast<kletka::Colour>(value.asInt())).name);
    case Type::Char:
      return "'" + toUtf8(value.asChar()) + "'";
    case Type::String: {
      const std::u32string_view text = value.asText().view();
      return "\"" + toUtf8(text.substr(0, longest)) + (text.size() > longest ? "…\"" : "\"");
    }
    default:
      return std::to_string(value.asInt());
  }
}

std::string literalOf(const Table& table, std::size_t longest) {
  std::string text;
  std::size_t position = 0;
  appendTableLevel(text, table, 0, position, longest);
  return text;
}

std::string boundsText(const Table& table) {
  std::string text;
  for (const Table::Axis& axis : table.axes()) {
    text += (text.empty() ? "" : ", ") + std::to_string(axis.lower) + ":" + std::to_string(axis.upper());
  }
  return text;
}

Parsed<std::int32_t> parseInt(std::u32string_view word) {
  const bool negative = takeSign(word);
  const std::uint32_t base = word.starts_with(U'$') ? 16 : 10;
  if (base == 16) word.remove_prefix(1);
  if (word.empty()) return {0, ParseError::Empty};
  for (const char32_t digit : word) {
    if (digitValue(digit) >= base) return {0, ParseError::Malformed};
  }
  const std::int64_t number = saturatedNumber(word, base) * (negative ? -1 : 1);
  const auto value = static_cast<std::int32_t>(number);
  if (value != number) return {0, ParseError::TooLarge};
  return {value};
}

Parsed<double> parseReal(std::u32string_view word) {
  if (word.empty()) return {0, ParseError::Empty};
  const bool negative = takeSign(word);
  const std::size_t letter = word.find_first_of(U"eEеЕ");
  const bool hasExponent = letter != std::u32string_view::npos;
  std::u32string_view exponent = hasExponent ? word.substr(letter + 1) : U"0";
  const bool negativeExponent = takeSign(exponent);
  const std::u32string_view mantissa = word.substr(0, letter);
  const std::u32string_view whole = mantissa.substr(0, mantissa.find(U'.'));
  const std::u32string_view fraction = mantissa.substr(std::min(whole.size() + 1, mantissa.size()));

  // Which of the two errors a faulty word gets follows Kumir 2.
  if (exponent.empty()) return {0, ParseError::BadExponent};
  if ((whole.empty() && fraction.empty()) || !areDigits(fraction)) {
    return {0, hasExponent ? ParseError::BadExponent : ParseError::Malformed};
  }
  if (!areDigits(whole) || !areDigits(exponent)) return {0, ParseError::Malformed};

  // Written without a point, which strtod would look up in the locale.
  const std::int64_t power =
      saturatedNumber(exponent, 10) * (negativeExponent ? -1 : 1) - static_cast<std::int64_t>(fraction.size());
  const std::string plain = toUtf8(whole) + toUtf8(fraction) + "e" + std::to_string(power);
  const double size = std::strtod(plain.c_str(), nullptr);
  if (!std::isfinite(size)) return {0, ParseError::TooLarge};
  return {negative ? 0 - size : size};
}

std::optional<bool> parseBool(std::u32string_view word) {
  constexpr std::string_view kTrue[] = {"да", "истина", "true", "yes", "1"};
  constexpr std::string_view kFalse[] = {"нет", "ложь", "false", "no", "0"};
  const std::string lower = toLower(toUtf8(word));
  if (std::find(std::begin(kTrue), std::end(kTrue), lower) != std::end(kTrue)) return true;
  if (std::find(std::begin(kFalse), std::end(kFalse), lower) != std::end(kFalse)) return false;
  return std::nullopt;
}

}  // namespace kletka::library
