#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"
#include "base/messages.h"
#include "base/utf.h"

namespace kletka {
namespace {

using std::string_view_literals::operator""sv;

/// How much of a file is looked at to tell UTF-16, a code page or binary data.
constexpr std::size_t kSampleBytes = 16384;

std::string_view sampleOf(std::string_view bytes) {
  // Zeros at the end are padding, but for one that may be half of a UTF-16 unit.
  return bytes.substr(0, std::min(bytes.find_last_not_of('\0') + 2, kSampleBytes));
}

/// The high byte of a Latin or Cyrillic unit is 0 or 4, and neither byte occurs in other text.
std::optional<Encoding> detectUtf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Le;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Be;
  const std::string_view sample = sampleOf(bytes);
  std::size_t high[2] = {};
  for (std::size_t at = 0; at < sample.size(); ++at) {
    if (sample[at] == 0 || sample[at] == 4) ++high[at % 2];
  }
  const std::size_t most = std::max(high[0], high[1]);
  if (most * 4 < sample.size() || most <= 2 * std::min(high[0], high[1])) return std::nullopt;
  return high[1] > high[0] ? Encoding::Utf16Le : Encoding::Utf16Be;
}

/// Latin-1, Cyrillic, punctuation, symbols and emoji. Code page text makes other characters by accident.
bool isFamiliar(char32_t c) {
  return (c >= 0xA0 && c <= 0xFF) || (c >= 0x400 && c <= 0x45F) || (c >= 0x2000 && c <= 0x27FF) ||
         (c >= 0x1F000 && c <= 0x1FAFF);
}

/// True also for UTF-8 with a few stray bytes, which any code page would turn wholly to nonsense.
bool looksLikeUtf8(std::string_view bytes) {
  if (bytes.starts_with(kUtf8Mark)) return true;
  std::size_t familiar = 0;
  std::size_t unfamiliar = 0;
  std::size_t stray = 0;
  while (!bytes.empty() && familiar < stray + kSampleBytes) {
    const std::size_t before = bytes.size();
    const char32_t character = takeCharacter(bytes);
    if (character < 0x80) continue;
    if (before - bytes.size() == 1) {
      ++stray;
    } else {
      ++(isFamiliar(character) || character == kReplacementCharacter ? familiar : unfamiliar);
    }
  }
  if (stray > 0) return familiar >= stray;
  return familiar > 0 || unfamiliar != 1;
}

constexpr int kBestLetterScore = 8;

int letterScore(char32_t letter) {
  constexpr std::u32string_view kByFrequency = U"оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё";
  const std::size_t rank = kByFrequency.find(toLower(letter));
  return rank == std::u32string_view::npos ? -10 : kBestLetterScore - static_cast<int>(rank / 4);
}

int wordScore(std::u32string_view word) {
  // These two letters serve as labels, and may be all the Cyrillic in a file.
  if (word == U"А" || word == U"Б") return kBestLetterScore;
  if (word.size() == 1) return std::min(letterScore(word[0]), 4);
  // The commonest words of the files that we read. They settle a text that is too short for counting letters.
  constexpr std::u32string_view kCommonWords[] = {U"алг",  U"нач",   U"кон",   U"нц",     U"кц",
                                                  U"пока", U"если",  U"то",    U"все",    U"цел",
                                                  U"вниз", U"вверх", U"влево", U"вправо", U"вывод"};
  int score = 0;
  std::u32string lower;
  for (std::size_t at = 0; at < word.size(); ++at) {
    lower += toLower(word[at]);
    score += letterScore(word[at]);
    if (at > 0 && word[at] != lower[at] && word[at - 1] == lower[at - 1]) score -= 10;
  }
  if (word.back() == lower.back()) ++score;
  if (std::u32string_view(U"ъыьй").find(lower.front()) != std::u32string_view::npos) score -= 10;
  return std::find(std::begin(kCommonWords), std::end(kCommonWords), lower) != std::end(kCommonWords) ? score + 20
                                                                                                      : score;
}

int signScore(char32_t sign) {
  if (sign < 0x80) return 0;
  if (isBlank(sign)) return kBestLetterScore;
  return std::u32string_view(U"·«»–—…№“”‘’•").find(sign) != std::u32string_view::npos ? 5 : -5;
}

/// How much the bytes look like Russian in this code page.
int codePageScore(std::string_view bytes, Encoding codePage) {
  int score = 0;
  std::u32string word;
  for (std::size_t at = 0; at <= bytes.size(); ++at) {
    const char32_t character = at < bytes.size() ? fromCodePage(static_cast<unsigned char>(bytes[at]), codePage) : U' ';
    if (isCyrillicLetter(character)) {
      word += character;
      continue;
    }
    score += signScore(character) + (word.empty() ? 0 : wordScore(word));
    word.clear();
  }
  return score;
}

Encoding likeliestCodePage(std::string_view bytes) {
  while (!bytes.empty() && static_cast<unsigned char>(bytes.front()) < 0x80) bytes.remove_prefix(1);
  bytes = bytes.substr(0, kSampleBytes);
  Encoding best = Encoding::Cp1251;
  int bestScore = codePageScore(bytes, best);
  for (const Encoding codePage : {Encoding::Cp866, Encoding::Koi8R}) {
    if (const int score = codePageScore(bytes, codePage); score > bestScore) {
      best = codePage;
      bestScore = score;
    }
  }
  return best;
}

struct NameReading {
  std::int64_t letters = 0;
  std::int64_t score = 0;
};

NameReading readName(std::string_view name, Encoding codePage) {
  NameReading reading;
  for (const char byte : name) {
    const char32_t letter = toLower(fromCodePage(static_cast<unsigned char>(byte), codePage));
    if ((letter < U'а' || letter > U'я') && letter != U'ё') continue;
    ++reading.letters;
    reading.score += letterScore(letter);
  }
  return reading;
}

struct Signature {
  std::string_view start;
  const Wording* wording;
  std::string_view format;
  std::string_view inside{};  ///< Must also occur in the file.
};

constexpr Signature kSignatures[] = {
    {"\xFF\xD8\xFF", &msg::kFileIsPicture, "JPEG"},
    {"\x89PNG", &msg::kFileIsPicture, "PNG"},
    {"GIF87a", &msg::kFileIsPicture, "GIF"},
    {"GIF89a", &msg::kFileIsPicture, "GIF"},
    {"RIFF", &msg::kFileIsPicture, "WebP", "WEBPVP8"},
    {"BM", &msg::kFileIsPicture, "BMP", "\0\0\0\0"sv},
    {"II*\0"sv, &msg::kFileIsPicture, "TIFF"},
    {"MM\0*"sv, &msg::kFileIsPicture, "TIFF"},
    {"\0\0\0"sv, &msg::kFileIsPicture, "HEIC", "ftyphei"},
    {"%PDF-", &msg::kFileIsDocument, "PDF"},
    {"{\\rtf", &msg::kFileIsDocument, "RTF"},
    {"\xD0\xCF\x11\xE0", &msg::kFileIsDocument, "Microsoft Office"},
    {"PK\3\4", &msg::kFileIsDocument, "Word, .docx", "word/document"},
    {"PK\3\4", &msg::kFileIsDocument, "Excel, .xlsx", "xl/workbook"},
    {"PK\3\4", &msg::kFileIsDocument, "PowerPoint, .pptx", "ppt/presentation"},
    {"PK\3\4", &msg::kFileIsDocument, "OpenDocument", "vnd.oasis.opendocument"},
    {"PK\3\4", &msg::kFileIsArchive, "ZIP"},
    {"PK\5\6", &msg::kFileIsArchive, "ZIP"},
    {"Rar!\x1A", &msg::kFileIsArchive, "RAR"},
    {"7z\xBC\xAF", &msg::kFileIsArchive, "7z"},
    {"\x1F\x8B", &msg::kFileIsArchive, "gzip"},
    {"L\0\0\0\1\x14\2"sv, &msg::kFileIsShortcut, ""},
};

/// Random bytes are one tenth control characters; a text has at most a stray few.
bool looksBinary(std::string_view bytes) {
  if (!bytes.empty() && bytes.find_first_not_of('\0') == std::string_view::npos) return true;
  const std::optional<Encoding> utf16 = detectUtf16(bytes);
  const std::string sample = utf16 ? decode(sampleOf(bytes), *utf16) : std::string(sampleOf(bytes));
  const auto controls = static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [](unsigned char byte) {
    return byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1B';
  }));
  return controls > 3 && controls * 25 > sample.size();
}

}  // namespace

Encoding detectEncoding(std::string_view bytes) {
  // First, since Cyrillic in UTF-16 is also valid UTF-8.
  if (const std::optional<Encoding> utf16 = detectUtf16(bytes)) return *utf16;
  return looksLikeUtf8(bytes) ? Encoding::Utf8 : likeliestCodePage(bytes);
}

Encoding codePageOfName(std::string_view name, std::optional<Encoding> usual) {
  const NameReading dos = readName(name, Encoding::Cp866);
  const NameReading windows = readName(name, Encoding::Cp1251);
  if (dos.letters != windows.letters) return windows.letters > dos.letters ? Encoding::Cp1251 : Encoding::Cp866;
  // The bytes of Cp1251's а to п are Cp866's р to я.
  return usual.value_or(windows.score > dos.score ? Encoding::Cp1251 : Encoding::Cp866);
}

std::optional<Message> whyNotText(std::string_view bytes) {
  for (const Signature& signature : kSignatures) {
    if (bytes.starts_with(signature.start) && bytes.find(signature.inside) != std::string_view::npos) {
      return Message(*signature.wording, {{"format", signature.format}});
    }
  }
  if (looksBinary(bytes)) return Message(msg::kFileIsBinary);
  return std::nullopt;
}

}  // namespace kletka
