#include "base/encoding.h"

#include <algorithm>
#include <cstddef>

#include "base/diagnostic.h"
#include "base/utf.h"

namespace kletka {
namespace {

constexpr std::u16string_view kCp1251UpperHalf =
    u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\x98™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr std::u16string_view kKoi8RUpperHalf =
    u"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\u00A0⌡°²·÷═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©"
    u"юабцдефгхийклмнопярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";
constexpr std::u16string_view kCp866UpperHalf =
    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00A0";

std::u16string_view upperHalf(Encoding codePage) {
  if (codePage == Encoding::Cp1251) return kCp1251UpperHalf;
  return codePage == Encoding::Koi8R ? kKoi8RUpperHalf : kCp866UpperHalf;
}

struct EncodingSpelling {
  std::string_view name;
  Encoding encoding;
};

/// The first spelling of each is its name.
constexpr EncodingSpelling kEncodingSpellings[] = {
    {"utf-8", Encoding::Utf8},          {"utf", Encoding::Utf8},        {"utf-16le", Encoding::Utf16Le},
    {"utf-16", Encoding::Utf16Le},      {"unicode", Encoding::Utf16Le}, {"utf-16be", Encoding::Utf16Be},
    {"cp1251", Encoding::Cp1251},       {"1251", Encoding::Cp1251},     {"win1251", Encoding::Cp1251},
    {"windows-1251", Encoding::Cp1251}, {"windows", Encoding::Cp1251},  {"ansi", Encoding::Cp1251},
    {"koi8-r", Encoding::Koi8R},        {"koi8", Encoding::Koi8R},      {"кои8", Encoding::Koi8R},
    {"кои8-р", Encoding::Koi8R},        {"cp866", Encoding::Cp866},     {"866", Encoding::Cp866},
    {"ibm866", Encoding::Cp866},        {"dos", Encoding::Cp866},       {"oem", Encoding::Cp866},
};

std::string withoutDashes(std::string_view name) {
  std::string bare = toLower(name);
  std::erase_if(bare, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return bare;
}

std::string decodeUtf16(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](std::size_t at) {
    const auto first = static_cast<char32_t>(static_cast<unsigned char>(bytes[at]));
    const auto second = static_cast<char32_t>(static_cast<unsigned char>(bytes[at + 1]));
    return static_cast<char32_t>(bigEndian ? first << 8 | second : second << 8 | first);
  };
  std::string text;
  text.reserve(bytes.size());
  // An odd last byte is dropped: it is a line end added by a tool that does not know UTF-16.
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unitAt(at);
    if ((character & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(at) & 0x3FF);
    }
    appendUtf8(text, character);
  }
  return text;
}

void appendUtf16(std::string& bytes, char32_t character, bool bigEndian) {
  const auto appendUnit = [&](char32_t unit) {
    bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
  };
  if (character > 0xFFFF) appendUnit(0xD800 + ((character - 0x10000) >> 10));
  appendUnit(character > 0xFFFF ? 0xDC00 + (character & 0x3FF) : character);
}

bool isUtf16(Encoding encoding) { return encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be; }

/// The length of the line end that starts `text`, or 0. CR CR LF comes from converting a file to CR LF twice.
std::size_t lineEndLength(std::string_view text) {
  for (const std::string_view end : {"\r\r\n", "\r\n", "\r", "\xC2\x85", "\u2028", "\u2029"}) {
    if (text.starts_with(end)) return end.size();
  }
  return 0;
}

void unifyLineEnds(std::string& text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char byte = text[at];
    const bool mayEndLine = byte == '\r' || byte == '\xC2' || byte == '\xE2';
    const std::size_t length = mayEndLine ? lineEndLength(std::string_view(text).substr(at)) : 0;
    text[kept++] = length > 0 ? '\n' : byte;
    at += std::max<std::size_t>(length, 1);
  }
  text.resize(kept);
}

}  // namespace

std::optional<Encoding> encodingNamed(std::string_view name) {
  const std::string bare = withoutDashes(name);
  for (const EncodingSpelling& spelling : kEncodingSpellings) {
    if (withoutDashes(spelling.name) == bare) return spelling.encoding;
  }
  return std::nullopt;
}

std::string_view encodingName(Encoding encoding) {
  for (const EncodingSpelling& spelling : kEncodingSpellings) {
    if (spelling.encoding == encoding) return spelling.name;
  }
  return {};
}

char32_t fromCodePage(unsigned char byte, Encoding codePage) {
  return byte < 0x80 ? char32_t{byte} : char32_t{upperHalf(codePage)[byte - 0x80]};
}

std::optional<unsigned char> toCodePage(char32_t character, Encoding codePage) {
  if (character < 0x80) return static_cast<unsigned char>(character);
  const std::size_t index = upperHalf(codePage).rfind(static_cast<char16_t>(character));
  if (character > 0xFFFF || index == std::u16string_view::npos) return std::nullopt;
  return static_cast<unsigned char>(0x80 + index);
}

std::string decode(std::string_view bytes, Encoding encoding) {
  std::string text;
  if (isUtf16(encoding)) {
    text = decodeUtf16(bytes, encoding == Encoding::Utf16Be);
  } else if (encoding != Encoding::Utf8) {
    for (const char byte : bytes) appendUtf8(text, fromCodePage(static_cast<unsigned char>(byte), encoding));
  } else if (isValidUtf8(bytes)) {
    text = bytes;
  } else {
    while (!bytes.empty()) appendUtf8(text, takeCharacter(bytes));
  }
  std::string_view rest = text;
  while (rest.starts_with(kUtf8Mark)) rest.remove_prefix(kUtf8Mark.size());
  text.erase(0, text.size() - rest.size());
  return text;
}

std::string encode(std::string_view text, Encoding encoding) {
  if (encoding == Encoding::Utf8) return std::string(text);
  std::string bytes;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (isUtf16(encoding)) {
      appendUtf16(bytes, character, encoding == Encoding::Utf16Be);
    } else {
      bytes += static_cast<char>(toCodePage(character, encoding).value_or('?'));
    }
  }
  return bytes;
}

std::string decodeText(std::string_view bytes, std::optional<Encoding> encoding) {
  if (std::optional<Message> reason = whyNotText(bytes)) throw InputError(*reason);
  std::string text = decode(bytes, encoding ? *encoding : detectEncoding(bytes));
  unifyLineEnds(text);
  // DOS editors end a file with Ctrl+Z, and some programs pad it with zeros.
  while (!text.empty() && (text.back() == '\x1A' || text.back() == '\0')) text.pop_back();
  return text;
}

}  // namespace kletka
