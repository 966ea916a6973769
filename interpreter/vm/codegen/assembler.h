#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "interpreter/vm/bytecode.h"

namespace kletka::vm {

/// A place in the code that jumps lead to, before or after it is known.
class Label {
 private:
  friend class Assembler;

  int position_ = -1;
  std::vector<int> jumps_;
};

/// Appends instructions and constants to a Bytecode, with their origins.
class Assembler {
 public:
  /// How much code there is at some moment.
  struct Mark {
    int instructions = 0;
    int statements = 0;
  };

  explicit Assembler(Bytecode& bytecode) : bytecode_(bytecode) {}

  int position() const { return static_cast<int>(bytecode_.code.size()); }
  Mark mark() const { return {position(), statements_}; }
  /// The steps that the code since `start` costs to run once: its statements, a long one counting as several.
  std::int32_t costSince(Mark start) const;

  /// The next instruction starts a statement, where a debugger stops.
  void beginStatement(SourcePlace place);
  /// The next instructions blame their errors on `place`.
  void moveTo(SourcePlace place) { place_ = place; }
  SourcePlace place() const { return place_; }

  /// Gives the new instruction's origin, for the caller to name a subject in.
  Origin& emit(Op op, std::int32_t a = 0, std::int32_t b = 0, std::int32_t c = 0, std::int32_t d = 0);
  /// Emits Unset, or widens the one that the same statement has just emitted.
  void unset(std::int32_t slot);

  void jump(Op op, std::int32_t a, std::int32_t b, Label& target);
  void jump(Label& target) { jump(Op::Jump, 0, 0, target); }
  void bind(Label& label);
  /// Makes the jumps to `top` pay for a pass of the loop.
  void closeLoop(const Label& top, Mark start, const LoopInfo& loop);
  /// Replaces each jump to a Return, from `begin` on, with the Return itself.
  void shortenReturns(int begin);

  std::int32_t addReal(double value);
  std::int32_t addText(std::u32string_view value);

 private:
  Bytecode& bytecode_;
  SourcePlace place_;
  bool startsStatement_ = false;
  int statements_ = 0;
};

}  // namespace kletka::vm
