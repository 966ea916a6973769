#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "interpreter/executors/executor.h"
#include "interpreter/host.h"
#include "interpreter/library/builtins.h"
#include "interpreter/library/meter.h"
#include "interpreter/library/slot.h"
#include "interpreter/library/streams.h"
#include "interpreter/library/text.h"

namespace kletka::library {

/// What the built-ins of one run share.
struct Runtime {
  Runtime(Host& host, ExecutorStates states, std::size_t byteLimit)
      : host(host), states(std::move(states)), meter(host, this->states, byteLimit), streams(host, meter) {}

  Host& host;
  ExecutorStates states;
  Meter meter;
  Streams streams;
  std::optional<int> mark;
  /// Grows whenever the program learns something that is not part of the state compared in search of an endless loop:
  /// input, files, the clock, random numbers, the count of moves, the bug's visits.
  std::uint64_t outsideReads = 0;
};

/// One call of a built-in: its arguments, numbered from 0, and the place for its result.
class Call {
 public:
  Call(const Builtin& callee, Runtime& runtime, Slot* stack, const Slot* arguments, Slot& result)
      : callee_(callee), runtime_(runtime), stack_(stack), arguments_(arguments), result_(result) {}

  void perform() const {
    meter().spend(1);
    if (callee_.effect == Effect::Outside) ++runtime_.outsideReads;
    callee_.function(*this);
  }

  Runtime& runtime() const { return runtime_; }
  Meter& meter() const { return runtime_.meter; }
  Streams& streams() const { return runtime_.streams; }
  /// The state of the executor whose built-in this is.
  template <typename State>
  State& state() const {
    return static_cast<State&>(*runtime_.states.find(callee_.executor));
  }

  std::int32_t integer(int index) const { return arguments_[index].asInt(); }
  double real(int index) const { return arguments_[index].asReal(); }
  bool boolean(int index) const { return arguments_[index].asBool(); }
  char32_t character(int index) const { return arguments_[index].asChar(); }
  std::u32string_view string(int index) const { return arguments_[index].asText().view(); }
  /// An `аргрез лит`, which must have a value.
  Text& variableString(int index) const;
  /// A `рез` scalar.
  Slot& variable(int index) const { return stack_[integer(index)]; }

  // The result may share a register with an argument, so give it last.
  void give(std::int32_t value) const { result_ = Slot::ofInt(value); }
  void give(double value) const { result_ = Slot::ofReal(value); }
  void give(bool value) const { result_ = Slot::ofBool(value); }
  void give(char32_t value) const { result_ = Slot::ofChar(value); }
  void giveUtf8(std::string_view text) const { resultString().appendUtf8(text, meter()); }
  /// Empty at first.
  Text& resultString() const { return result_.asText(); }

 private:
  const Builtin& callee_;
  Runtime& runtime_;
  Slot* stack_;
  const Slot* arguments_;
  Slot& result_;
};

/// The function of a built-in that the compiler turns into an instruction. It is never called.
void inlined(const Call& call);

/// Fails if the number is too large for a цел.
std::int32_t checkedInt(std::int64_t number);

/// The `**` operator.
std::int32_t intPower(std::int32_t base, std::int32_t exponent);
double realPower(double base, double exponent);

}  // namespace kletka::library
