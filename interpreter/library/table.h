#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "interpreter/library/meter.h"
#include "interpreter/library/slot.h"
#include "interpreter/library/text.h"
#include "interpreter/type.h"

namespace kletka::library {

/// A table, or a parameter's view of part of one. An element of a лит table points to its Text once it has a value.
class Table {
 public:
  struct Axis {
    std::int32_t lower = 0;
    std::uint32_t count = 0;
    std::size_t stride = 0;

    std::int64_t upper() const { return std::int64_t{lower} + count - 1; }
    /// Not less than `count` if the index is outside.
    std::uint32_t offsetOf(std::int32_t index) const {
      return static_cast<std::uint32_t>(index) - static_cast<std::uint32_t>(lower);
    }
  };

  /// Where the parts of a table lie, for native code.
  struct Parts {
    Slot* const* first;
    const Axis* axes;
  };

  Table() = default;
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  /// `bounds` holds the lower and the upper bound of each dimension in turn.
  void create(Type type, std::span<const Slot> bounds, Meter& meter);
  /// Shares the elements of `whole` that lie within `bounds`.
  void view(const Table& whole, std::span<const Slot> bounds, Meter& meter);
  void copy(const Table& original, Meter& meter);
  /// Takes the value from every element, also from those outside a view.
  void clear(Meter& meter);
  void release(Meter& meter);

  Type type() const { return type_; }
  std::span<const Axis> axes() const { return {axes_.data(), dimensions_}; }
  std::size_t size() const;
  Parts parts() const { return {&first_, axes_.data()}; }

  // Each gives null for an index outside the bounds.
  Slot* find(std::int32_t index) const {
    const std::uint32_t offset = axes_[0].offsetOf(index);
    return offset < axes_[0].count ? first_ + offset : nullptr;
  }
  Slot* find(std::int32_t row, std::int32_t column) const {
    const std::uint32_t down = axes_[0].offsetOf(row);
    const std::uint32_t across = axes_[1].offsetOf(column);
    return down < axes_[0].count && across < axes_[1].count ? first_ + down * axes_[0].stride + across : nullptr;
  }
  Slot* find(const Slot* indices) const;

  /// The elements in order, the last index running fastest. `position` is less than `size()`.
  Slot& nth(std::size_t position) const;
  /// Where the value of an element of a лит table is to be put. The element then counts as set.
  Text& textOf(Slot& element) const;

  /// What this table owns: nothing, for a view.
  const std::vector<Slot>& ownElements() const { return elements_; }
  const std::vector<Text>& ownTexts() const { return texts_; }

 private:
  void allocate(Meter& meter);

  Slot* first_ = nullptr;
  std::array<Axis, kMaxDimensions> axes_{};
  std::size_t dimensions_ = 0;
  Type type_ = Type::Void;
  Table* owner_ = this;
  std::vector<Slot> elements_;
  std::vector<Text> texts_;
};

}  // namespace kletka::library
