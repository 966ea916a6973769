#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <utility>

#include "interpreter/library/meter.h"

namespace kletka::library {

/// The home of one лит: a variable, an element, a constant or an intermediate result. It is changed in place, and every
/// change pays the meter. The text handed to a change may be part of this one.
class Text {
 public:
  /// The length up to which work on a string is free.
  static constexpr std::size_t kShort = 16;

  /// Where the parts of a string lie, for native code.
  struct Parts {
    const void* chars;
    const std::uint32_t* size;
    const std::uint32_t* capacity;
    const bool* isSet;
  };

  Text() = default;
  /// A constant, which belongs to no run and must not be changed.
  explicit Text(std::u32string_view constant);

  bool isSet() const { return isSet_; }
  std::int32_t length() const { return static_cast<std::int32_t>(size_); }
  std::u32string_view view() const { return {chars_.get(), size_}; }
  /// Going through it takes no longer than a step, so the meter need not be paid.
  bool isShort() const { return size_ <= kShort; }
  /// `position` counts from 1.
  bool has(std::int32_t position) const { return static_cast<std::uint32_t>(position) - 1 < size_; }
  char32_t& at(std::int32_t position) { return chars_[position - 1]; }
  Parts parts() const {
    static_assert(sizeof(chars_) == sizeof(char32_t*));
    return {&chars_, &size_, &capacity_, &isSet_};
  }

  /// Makes it empty, with or without a value. The buffer is kept.
  void reset(bool isSet) {
    size_ = 0;
    isSet_ = isSet;
  }
  /// Leaves it without a value, and gives back a buffer that is too large to keep for the next use.
  void release(Meter& meter);
  /// Gives back the buffer.
  void discard(Meter& meter);
  /// Takes the value of an intermediate result, which is left empty.
  void take(Text& other) {
    std::swap(chars_, other.chars_);
    std::swap(capacity_, other.capacity_);
    size_ = std::exchange(other.size_, 0);
    isSet_ = true;
  }

  void assign(std::u32string_view text, Meter& meter) { splice(0, size_, text, meter); }
  void append(std::u32string_view text, Meter& meter) {
    if (!tryAppend(text)) splice(size_, 0, text, meter);
  }
  /// Appends if that is free: a short text that fits the buffer.
  bool tryAppend(std::u32string_view text) {
    if (text.size() > kShort || text.size() > capacity_ - size_) return false;
    char32_t* end = chars_.get() + size_;
    for (const char32_t character : text) *end++ = character;
    size_ += static_cast<std::uint32_t>(text.size());
    return true;
  }
  bool tryAppend(char32_t character) {
    if (size_ == capacity_) return false;
    chars_[size_++] = character;
    return true;
  }
  void appendCopies(std::size_t count, char32_t character, Meter& meter);
  void appendUtf8(std::string_view text, Meter& meter);
  /// Replaces `count` characters from `offset`, which counts from 0.
  void splice(std::size_t offset, std::size_t count, std::u32string_view text, Meter& meter);

 private:
  struct Free {
    void operator()(char32_t* chars) const { std::free(chars); }
  };

  void reserve(std::uint64_t size, Meter& meter);
  void reallocate(std::size_t capacity);

  std::unique_ptr<char32_t[], Free> chars_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
  bool isSet_ = false;
};

}  // namespace kletka::library
