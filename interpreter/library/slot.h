#pragma once

#include <cstdint>

namespace kletka::library {

class Table;
class Text;

/// One register or table element. It carries no type: the instruction that reads it knows.
///
/// цел, лог, сим, файл and references to scalars fill the low half; a лит or a table is a pointer; a вещ is always
/// finite. So no value has every bit set, and that pattern means "no value".
class Slot {
 public:
  static Slot ofInt(std::int32_t value) { return Slot(static_cast<std::uint32_t>(value)); }
  static Slot ofBool(bool value) { return Slot(value ? 1 : 0); }
  static Slot ofChar(char32_t value) { return Slot(value); }
  static Slot ofReal(double value) { return Slot(__builtin_bit_cast(std::uint64_t, value)); }
  static Slot ofText(const Text* text) { return Slot(reinterpret_cast<std::uintptr_t>(text)); }
  static Slot ofTable(const Table* table) { return Slot(reinterpret_cast<std::uintptr_t>(table)); }

  Slot() = default;

  std::uint64_t bits() const { return bits_; }
  bool isSet() const { return bits_ != kUnset; }
  std::int32_t asInt() const { return static_cast<std::int32_t>(bits_); }
  bool asBool() const { return bits_ != 0; }
  char32_t asChar() const { return static_cast<char32_t>(bits_); }
  double asReal() const { return __builtin_bit_cast(double, bits_); }
  // NOLINTBEGIN(performance-no-int-to-ptr): an untyped register is the design
  Text& asText() const { return *reinterpret_cast<Text*>(static_cast<std::uintptr_t>(bits_)); }
  Table& asTable() const { return *reinterpret_cast<Table*>(static_cast<std::uintptr_t>(bits_)); }
  // NOLINTEND(performance-no-int-to-ptr)

  bool operator==(const Slot&) const = default;

 private:
  static constexpr std::uint64_t kUnset = ~std::uint64_t{0};

  explicit Slot(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = kUnset;
};

}  // namespace kletka::library
