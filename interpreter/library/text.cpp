#include "interpreter/library/text.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <limits>
#include <new>
#include <string>

#include "base/utf.h"

namespace kletka::library {
namespace {

constexpr std::size_t kLeastTextCapacity = 8;
constexpr std::size_t kKeptTextCapacity = 64;
/// Lengths are цел, whatever the memory limit.
constexpr std::uint64_t kLongestText = std::numeric_limits<std::int32_t>::max();

}  // namespace

Text::Text(std::u32string_view constant) : isSet_(true) {
  if (constant.empty()) return;
  reallocate(constant.size());
  size_ = capacity_;
  std::copy(constant.begin(), constant.end(), chars_.get());
}

void Text::release(Meter& meter) {
  if (capacity_ > kKeptTextCapacity) discard(meter);
  reset(false);
}

void Text::discard(Meter& meter) {
  meter.release(capacity_ * sizeof(char32_t));
  *this = Text();
}

void Text::appendCopies(std::size_t count, char32_t character, Meter& meter) {
  reserve(std::uint64_t{size_} + count, meter);
  meter.spendOnBulk(count * sizeof(char32_t));
  std::fill_n(chars_.get() + size_, count, character);
  size_ += static_cast<std::uint32_t>(count);
}

void Text::appendUtf8(std::string_view text, Meter& meter) {
  reserve(std::uint64_t{size_} + text.size(), meter);
  meter.spendOnEach(text.size());
  while (!text.empty()) chars_[size_++] = takeCharacter(text);
}

void Text::splice(std::size_t offset, std::size_t count, std::u32string_view text, Meter& meter) {
  const std::less<> isBefore;
  if (!text.empty() && !isBefore(text.data(), chars_.get()) && isBefore(text.data(), chars_.get() + size_)) {
    meter.require(std::uint64_t{text.size()} * sizeof(char32_t));
    splice(offset, count, std::u32string(text), meter);
    return;
  }
  const std::size_t tail = size_ - offset - count;
  reserve(std::uint64_t{offset} + text.size() + tail, meter);
  char32_t* const place = chars_.get() + offset;
  if (tail != 0 && count != text.size()) {
    meter.spendOnBulk(tail * sizeof(char32_t));
    std::memmove(place + text.size(), place + count, tail * sizeof(char32_t));
  }
  meter.spendOnBulk(text.size() * sizeof(char32_t));
  std::copy(text.begin(), text.end(), place);
  size_ = static_cast<std::uint32_t>(offset + text.size() + tail);
  isSet_ = true;
}

// Doubles, but near the limit takes only half of what is left, so that one string's slack does not starve the rest.
void Text::reserve(std::uint64_t size, Meter& meter) {
  if (size <= capacity_) return;
  if (size > kLongestText) throw RunError(meter.outOfMemory());
  meter.require((size - capacity_) * sizeof(char32_t));
  const std::uint64_t most = std::min<std::uint64_t>(capacity_ + meter.spareBytes() / sizeof(char32_t), kLongestText);
  const std::uint64_t doubled = std::max<std::uint64_t>(std::uint64_t{capacity_} * 2, kLeastTextCapacity);
  const std::uint64_t capacity = std::clamp(doubled, size, size + (most - size) / 2);
  meter.claim((capacity - capacity_) * sizeof(char32_t));
  reallocate(static_cast<std::size_t>(capacity));
}

// realloc grows a large block without copying it, so memory does not peak above the limit.
void Text::reallocate(std::size_t capacity) {
  char32_t* const old = chars_.release();
  void* const moved = std::realloc(old, capacity * sizeof(char32_t));
  chars_.reset(moved ? static_cast<char32_t*>(moved) : old);
  if (!moved) throw std::bad_alloc();
  capacity_ = static_cast<std::uint32_t>(capacity);
}

}  // namespace kletka::library
