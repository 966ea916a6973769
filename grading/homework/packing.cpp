#include "grading/homework/packing.h"

#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <new>

namespace kletka::homework {
namespace {

constexpr std::string_view kBase64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t digitValue(char byte) {
  if (byte == '-') return kBase64Digits.find('+');
  return kBase64Digits.find(byte == '_' ? '/' : byte);
}

std::string toBase64(std::string_view bytes) {
  std::string text;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += kBase64Digits[bits >> (count - 6) & 63];
  }
  if (count > 0) text += kBase64Digits[bits << (6 - count) & 63];
  return text;
}

std::string fromBase64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int count = 0;
  for (const char digit : text) {
    const std::size_t value = digitValue(digit);
    if (value == std::string_view::npos) continue;
    bits = bits << 6 | static_cast<std::uint32_t>(value);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count & 255);
  }
  return bytes;
}

/// Of the start of `packed` that holds so many bytes.
std::size_t lengthHolding(std::string_view packed, std::size_t bytes) {
  std::size_t length = 0;
  for (std::size_t bits = 0; bits < 8 * bytes; ++length) bits += isPackedDigit(packed[length]) ? 6U : 0U;
  return length;
}

}  // namespace

std::string pack(std::string_view text) {
  uLongf size = compressBound(static_cast<uLong>(text.size()));
  std::string bytes(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                static_cast<uLong>(text.size()), Z_BEST_COMPRESSION) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return toBase64(bytes);
}

bool isPackedDigit(char byte) { return digitValue(byte) != std::string_view::npos; }

std::optional<Unpacked> unpack(std::string_view packed, std::size_t maxBytes) {
  const std::string bytes = fromBase64(packed);
  for (std::size_t room = 8 * bytes.size() + 64;; room *= 4) {
    std::string text(std::min(room, maxBytes), '\0');
    auto size = static_cast<uLongf>(text.size());
    auto taken = static_cast<uLong>(bytes.size());
    const int status =
        uncompress2(reinterpret_cast<Bytef*>(text.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), &taken);
    if (status == Z_OK) return Unpacked{text.substr(0, size), lengthHolding(packed, taken)};
    if (status != Z_BUF_ERROR || room >= maxBytes) return std::nullopt;
  }
}

}  // namespace kletka::homework
