#include "app/cli/host/input_decoder.h"

#include <algorithm>
#include <utility>

#include "base/utf.h"

namespace kletka::cli {
namespace {

/// The length of `bytes` without a UTF-8 sequence that is cut off at the end.
std::size_t wholeUtf8Length(std::string_view bytes) {
  for (std::size_t back = 1; back <= std::min<std::size_t>(3, bytes.size()); ++back) {
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - back]);
    if (byte < 0x80) break;
    if (byte < 0xC0) continue;
    const std::size_t needed = 2U + (byte >= 0xE0 ? 1U : 0U) + (byte >= 0xF0 ? 1U : 0U);
    return needed > back ? bytes.size() - back : bytes.size();
  }
  return bytes.size();
}

std::size_t wholeLength(std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be) return bytes.size() / 2 * 2;
  return encoding == Encoding::Utf8 ? wholeUtf8Length(bytes) : bytes.size();
}

bool isPlainAscii(std::string_view bytes) {
  return std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::string InputDecoder::feed(std::string_view bytes) {
  waiting_ += bytes;
  if (!encoding_) {
    const std::string_view whole = std::string_view(waiting_).substr(0, wholeUtf8Length(waiting_));
    if (!isPlainAscii(whole)) encoding_ = isValidUtf8(whole) ? Encoding::Utf8 : detectEncoding(waiting_);
  }
  const Encoding encoding = encoding_.value_or(Encoding::Utf8);
  const std::size_t length = wholeLength(waiting_, encoding);
  std::string text = decode(std::string_view(waiting_).substr(0, length), encoding);
  waiting_.erase(0, length);
  return text;
}

std::string InputDecoder::finish() {
  const std::string rest = std::exchange(waiting_, "");
  return rest.empty() ? "" : decode(rest, encoding_.value_or(detectEncoding(rest)));
}

}  // namespace kletka::cli
