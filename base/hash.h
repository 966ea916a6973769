#pragma once

#include <cstdint>
#include <string_view>

namespace kletka {

/// FNV-1a over a sequence of texts. The same on every platform.
class SequenceHash {
 public:
  void add(std::string_view text) {
    for (const char c : text) addByte(static_cast<unsigned char>(c));
    addByte(0xFF);  // Not a byte of UTF-8.
  }
  std::uint64_t value() const { return value_; }

 private:
  void addByte(unsigned char byte) { value_ = (value_ ^ byte) * 0x100000001B3; }

  std::uint64_t value_ = 0xCBF29CE484222325;
};

inline std::uint64_t hashOf(std::string_view text) {
  SequenceHash hash;
  hash.add(text);
  return hash.value();
}

}  // namespace kletka
