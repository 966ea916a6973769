#include "interpreter/library/table.h"

#include <algorithm>
#include <limits>

#include "interpreter/library/messages.h"

namespace kletka::library {
namespace {

/// The memory limit counts a лит element alike on every platform.
constexpr std::size_t kTextElementBytes = 24;

std::size_t elementBytes(Type type) { return sizeof(Slot) + (type == Type::String ? kTextElementBytes : 0); }

void checkTableBounds(std::span<const Slot> bounds) {
  for (std::size_t index = 0; index < bounds.size(); index += 2) {
    const std::int32_t lower = bounds[index].asInt();
    const std::int32_t upper = bounds[index + 1].asInt();
    if (upper < lower) throw RunError({msg::kRunBadTableSize, {{"lower", lower}, {"upper", upper}}});
  }
}

}  // namespace

void Table::create(Type type, std::span<const Slot> bounds, Meter& meter) {
  checkTableBounds(bounds);
  release(meter);
  type_ = type;
  dimensions_ = bounds.size() / 2;
  for (std::size_t axis = 0; axis < dimensions_; ++axis) {
    const std::int32_t lower = bounds[2 * axis].asInt();
    const std::int64_t count = std::int64_t{bounds[2 * axis + 1].asInt()} - lower + 1;
    if (count > std::numeric_limits<std::int32_t>::max()) throw RunError(meter.outOfMemory());
    axes_[axis] = {lower, static_cast<std::uint32_t>(count)};
  }
  allocate(meter);
}

void Table::allocate(Meter& meter) {
  std::uint64_t count = 1;
  for (std::size_t axis = dimensions_; axis-- > 0;) {
    axes_[axis].stride = static_cast<std::size_t>(count);
    count *= axes_[axis].count;
    if (count > std::numeric_limits<std::uint32_t>::max()) throw RunError(meter.outOfMemory());
  }
  meter.claim(count * elementBytes(type_));
  const auto size = static_cast<std::size_t>(count);
  meter.spendOnBulk(size * elementBytes(type_));
  elements_.resize(size);
  if (type_ == Type::String) texts_.resize(size);
  first_ = elements_.data();
}

void Table::view(const Table& whole, std::span<const Slot> bounds, Meter& meter) {
  checkTableBounds(bounds);
  release(meter);
  type_ = whole.type_;
  dimensions_ = whole.dimensions_;
  owner_ = whole.owner_;
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < dimensions_; ++index) {
    const Axis& axis = whole.axes_[index];
    const std::int32_t lower = std::max(axis.lower, bounds[2 * index].asInt());
    const std::int64_t upper = std::min<std::int64_t>(axis.upper(), bounds[2 * index + 1].asInt());
    axes_[index] = {lower, static_cast<std::uint32_t>(std::max<std::int64_t>(upper - lower + 1, 0)), axis.stride};
    skipped += axis.offsetOf(lower) * axis.stride;
  }
  first_ = size() == 0 ? nullptr : whole.first_ + skipped;
}

void Table::copy(const Table& original, Meter& meter) {
  release(meter);
  type_ = original.type_;
  dimensions_ = original.dimensions_;
  axes_ = original.axes_;
  allocate(meter);
  const std::size_t rowLength = axes_[dimensions_ - 1].count;
  meter.spendOnEach(rowLength == 0 ? 0 : elements_.size() / rowLength);
  for (std::size_t start = 0; start < elements_.size(); start += rowLength) {
    std::copy_n(&original.nth(start), rowLength, &elements_[start]);
  }
  if (type_ != Type::String) return;
  meter.spend(static_cast<std::int64_t>(elements_.size()));
  for (Slot& element : elements_) {
    if (!element.isSet()) continue;
    const std::u32string_view text = element.asText().view();
    textOf(element).assign(text, meter);
  }
}

void Table::clear(Meter& meter) {
  meter.spendOnBulk(owner_->elements_.size() * elementBytes(type_));
  std::fill(owner_->elements_.begin(), owner_->elements_.end(), Slot());
  for (Text& text : owner_->texts_) text.discard(meter);
}

void Table::release(Meter& meter) {
  for (Text& text : texts_) text.discard(meter);
  meter.release(elements_.size() * elementBytes(type_));
  elements_ = std::vector<Slot>();
  texts_ = std::vector<Text>();
  owner_ = this;
  first_ = nullptr;
  axes_ = {};
}

std::size_t Table::size() const {
  std::size_t count = 1;
  for (const Axis& axis : axes()) count *= axis.count;
  return count;
}

Slot* Table::find(const Slot* indices) const {
  std::size_t position = 0;
  for (const Axis& axis : axes()) {
    const std::uint32_t offset = axis.offsetOf(indices++->asInt());
    if (offset >= axis.count) return nullptr;
    position += offset * axis.stride;
  }
  return first_ + position;
}

Slot& Table::nth(std::size_t position) const {
  Slot* element = first_;
  for (std::size_t axis = dimensions_; axis-- > 0;) {
    element += position % axes_[axis].count * axes_[axis].stride;
    position /= axes_[axis].count;
  }
  return *element;
}

Text& Table::textOf(Slot& element) const {
  Text& text = owner_->texts_[static_cast<std::size_t>(&element - owner_->elements_.data())];
  element = Slot::ofText(&text);
  return text;
}

}  // namespace kletka::library
