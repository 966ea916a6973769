#pragma once

#include <algorithm>
#include <cstdint>

namespace kletka::vm {

using Register = std::int32_t;

/// Hands out the registers and the string and table cells of one algorithm, each like a stack.
class Frame {
 public:
  struct Size {
    std::int32_t registers = 0;
    std::int32_t texts = 0;
    std::int32_t tables = 0;
  };

  /// Gives back, when it ends, all that was handed out during its life.
  class Scope {
   public:
    explicit Scope(Frame& frame) : frame_(frame), used_(frame.used_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { frame_.used_ = used_; }

   private:
    Frame& frame_;
    Size used_;
  };

  /// The first of `count` consecutive ones.
  Register newRegisters(std::int32_t count = 1) { return take(used_.registers, most_.registers, count); }
  std::int32_t newTextCell() { return take(used_.texts, most_.texts, 1); }
  std::int32_t newTableCell() { return take(used_.tables, most_.tables, 1); }

  /// Gives back the registers after `last`, but no cells.
  void keepRegistersThrough(Register last) { used_.registers = last + 1; }

  /// The registers handed out so far are variables; all later ones are temporary.
  void endVariables() { variables_ = used_.registers; }
  std::int32_t variables() const { return variables_; }
  bool isLastTemporary(Register index) const { return index >= variables_ && index == used_.registers - 1; }

  const Size& used() const { return used_; }
  const Size& most() const { return most_; }

 private:
  static std::int32_t take(std::int32_t& used, std::int32_t& most, std::int32_t count) {
    used += count;
    most = std::max(most, used);
    return used - count;
  }

  Size used_;
  Size most_;
  std::int32_t variables_ = 0;
};

}  // namespace kletka::vm
