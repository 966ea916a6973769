#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.h"

namespace kletka {

/// Kumir 2 and Excel take a file for UTF-8 only if it starts with this.
inline constexpr std::string_view kUtf8Mark = "\uFEFF";

enum class Encoding { Utf8, Utf16Le, Utf16Be, Cp1251, Koi8R, Cp866 };

/// Knows the usual spellings, in any case: "utf-8", "UTF16LE", "windows-1251", "koi8-r", "dos", ...
std::optional<Encoding> encodingNamed(std::string_view name);

/// "utf-8", "utf-16le", "utf-16be", "cp1251", "koi8-r" or "cp866".
std::string_view encodingName(Encoding encoding);

/// The byte order mark decides; without one, the reading that looks most like Russian or English text.
Encoding detectEncoding(std::string_view bytes);

/// For a file's name that is not UTF-8: Cp866, in which Russian Windows names the entries of a zip, or Cp1251.
/// Where both give letters throughout, `usual` decides, or else the commoner letters.
Encoding codePageOfName(std::string_view name, std::optional<Encoding> usual = std::nullopt);

/// If the bytes are not plain text (a photo, a .docx, an .rtf, ...): what they are and what to do about it.
std::optional<Message> whyNotText(std::string_view bytes);

/// A file's bytes as valid UTF-8 with LF line ends and no byte order mark. No-break spaces are kept, since they may
/// stand in a string literal. Throws InputError with whyNotText().
std::string decodeText(std::string_view bytes, std::optional<Encoding> encoding = std::nullopt);

/// Plain conversions that keep line ends and never fail. A leading byte order mark is dropped, and none is written;
/// a character that the code page lacks becomes '?'.
std::string decode(std::string_view bytes, Encoding encoding);
std::string encode(std::string_view text, Encoding encoding);

/// One character of Cp1251, Koi8R or Cp866.
char32_t fromCodePage(unsigned char byte, Encoding codePage);
std::optional<unsigned char> toCodePage(char32_t character, Encoding codePage);

}  // namespace kletka
