// The instructions that the dispatch loop hands over: those that allocate, read, write or call the library.

#include "interpreter/vm/processor.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"
#include "interpreter/vm/messages.h"
#include "world/walk/walker.h"

namespace kletka::vm {
namespace {

/// Choosing a move, and making or freeing a table, take about as long as this many statements.
constexpr std::int64_t kWalkerMoveSteps = 8;
constexpr std::int64_t kAllocationSteps = 8;

ExecutorStates withDefaults(ExecutorStates states, const Bytecode& bytecode) {
  states.start(Executor::Robot);
  for (const Executor executor : bytecode.executors) states.start(executor);
  return states;
}

bool appendSlice(Text& target, const Text& whole, std::int32_t first, std::int32_t last, library::Meter& meter) {
  if (!whole.has(first) || last > whole.length()) return false;
  if (last >= first) target.append(whole.view().substr(first - 1, last - first + 1), meter);
  return true;
}

bool assignSlice(Text& whole, std::int32_t first, std::int32_t last, const Text& value, library::Meter& meter) {
  if (last < first) {
    if (first != 0 && !whole.has(first)) return false;
    whole.splice(first, 0, value.view(), meter);
  } else {
    if (!whole.has(first) || !whole.has(last)) return false;
    whole.splice(first - 1, last - first + 1, value.view(), meter);
  }
  return true;
}

/// `[2, 1]` for that element of the table.
std::string indicesOfNth(const Table& table, std::size_t position) {
  std::string text = "]";
  for (std::size_t axis = table.axes().size(); axis-- > 0;) {
    const Table::Axis& range = table.axes()[axis];
    text.insert(
        0, (axis == 0 ? "[" : ", ") + std::to_string(range.lower + static_cast<std::int64_t>(position % range.count)));
    position /= range.count;
  }
  return text;
}

/// `slot` already points to the string, for a лит. False if the input is not such a value.
bool readMainValue(library::Reader& reader, Slot& slot, Type type) {
  if (type == Type::String) return reader.readQuoted(slot.asText());
  try {
    slot = reader.readScalar(type);
    return true;
  } catch (const library::RunError& failure) {
    if (failure.message().is(msg::kRunMemoryLimit)) throw;
    return false;
  }
}

}  // namespace

Processor::Processor(const Bytecode& bytecode, Host& host, ExecutorStates states, const Limits& limits, bool isTest)
    : bytecode_(bytecode),
      runtime_(host, withDefaults(std::move(states), bytecode), limits.bytes),
      field_(robot::fieldOf(runtime_.states)),
      isTest_(isTest),
      next_(bytecode.code.data()),
      // Two frames are free of charge: the globals' and the main algorithm's.
      stack_(2 * static_cast<std::size_t>(bytecode.largestFrame) + 1),
      stackLimit_(stack_.data() + stack_.size() - bytecode.largestFrame),
      // Left uninitialised, so that a short run does not pay for the deepest one.
      calls_(new const Instruction*[limits.calls]),
      callsEnd_(calls_.get() + limits.calls) {
  if (bytecode.countsVisits) field_.countVisits();
}

void Processor::refuel(std::int64_t steps, std::int64_t loopSteps) {
  runtime_.meter.refuel(std::min(steps, loopSteps));
  leastFuel_ = runtime_.meter.fuel() - steps;
}

void Processor::makeRoomForFrameAt(std::size_t base) {
  const std::size_t needed = base + bytecode_.largestFrame + 1;
  const std::size_t size = needed + std::min(needed, runtime_.meter.spareBytes() / sizeof(Slot) / 8);
  runtime_.meter.claim(std::uint64_t{size - stack_.size()} * sizeof(Slot));
  stack_.reserve(size);
  stack_.resize(size);
  stackLimit_ = stack_.data() + size - bytecode_.largestFrame;
}

bool Processor::executeRare(const Instruction& instruction) {
  const auto [opA, opB, opC, opD] = instruction.operands();
  Slot* const frame = stack_.data() + base_;
  library::Meter& meter = runtime_.meter;
  switch (instruction.op) {
    case Op::Power:
      frame[opA] = Slot::ofInt(library::intPower(frame[opB].asInt(), frame[opC].asInt()));
      break;
    case Op::PowerReal:
      frame[opA] = Slot::ofReal(library::realPower(frame[opB].asReal(), frame[opC].asReal()));
      break;
    case Op::WalkOnce:
      meter.spend(kWalkerMoveSteps);
      if (static_cast<WalkRule>(opA) == WalkRule::Bug) ++runtime_.outsideReads;
      if (!moveByRule(field_, static_cast<WalkRule>(opA))) return false;
      break;
    case Op::Enter:
      meter.spend(opA + opB * kAllocationSteps);
      texts_.push(opA, meter);
      tables_.push(opB, meter);
      break;
    case Op::Leave:
      texts_.pop(opA, meter);
      tables_.pop(opB, meter);
      break;
    case Op::CallBuiltin:
      library::Call(builtins_[opB], runtime_, stack_.data(), frame + opC, frame[opA]).perform();
      break;

    case Op::NewTable: {
      const VariableInfo& shape = bytecode_.variables[opD];
      tables_[opB].create(shape.type, {frame + opC, 2 * static_cast<std::size_t>(shape.dimensions)}, meter);
      frame[opA] = Slot::ofTable(&tables_[opB]);
      break;
    }
    case Op::ViewTable:
      tables_[opB].view(frame[opA].asTable(), {frame + opC, 2 * frame[opA].asTable().axes().size()}, meter);
      frame[opA] = Slot::ofTable(&tables_[opB]);
      break;
    case Op::CopyTable:
      meter.spend(kAllocationSteps);
      tables_[opB].copy(frame[opC].asTable(), meter);
      frame[opA] = Slot::ofTable(&tables_[opB]);
      break;
    case Op::ClearTable:
      frame[opA].asTable().clear(meter);
      break;
    case Op::FillTable:
      if (!fillTable(frame[opA].asTable(), bytecode_.tables[opB])) return false;
      break;
    case Op::TextAt: {
      Slot* const element = frame[opB].asTable().find(frame + opC);
      if (!element) return false;
      frame[opA] = Slot::ofText(&frame[opB].asTable().textOf(*element));
      break;
    }

    case Op::NewUnsetText:
      texts_[opB].reset(false);
      frame[opA] = Slot::ofText(&texts_[opB]);
      break;
    case Op::UnsetText:
      frame[opA].asText().release(meter);
      break;
    case Op::AssignText:
      frame[opA].asText().assign(frame[opB].asText().view(), meter);
      break;
    case Op::AppendText:
      frame[opA].asText().append(frame[opB].asText().view(), meter);
      break;
    case Op::AppendChar:
      frame[opA].asText().appendCopies(1, frame[opB].asChar(), meter);
      break;
    case Op::AppendSlice:
      if (!appendSlice(frame[opA].asText(), frame[opB].asText(), frame[opC].asInt(), frame[opD].asInt(), meter)) {
        return false;
      }
      break;
    case Op::SetSlice:
      if (!assignSlice(frame[opB].asText(), frame[opC].asInt(), frame[opD].asInt(), frame[opA].asText(), meter)) {
        return false;
      }
      break;
    case Op::CompareText: {
      const std::u32string_view left = frame[opB].asText().view();
      const std::u32string_view right = frame[opC].asText().view();
      meter.spendOnEach(std::min(left.size(), right.size()));
      frame[opA] = Slot::ofInt(left.compare(right));
      break;
    }
    case Op::AppendBool:
      frame[opA].asText().appendUtf8(library::formatBool(frame[opB].asBool()), meter);
      break;
    case Op::AppendColour:
      frame[opA].asText().appendUtf8(library::literalOf(frame[opB], Type::Colour), meter);
      break;
    case Op::AppendInt:
    case Op::AppendReal:
      appendNumber(instruction);
      break;

    case Op::Write:
      runtime_.streams.write(optionalInt(opB), frame[opA].asText().view());
      break;
    case Op::ReadArgument:
      readArgument(frame[opA], bytecode_.variables[opB]);
      break;
    case Op::WriteResult:
      writeResult(frame[opA], bytecode_.variables[opB]);
      break;
    case Op::Read:
    case Op::SkipLine:
      read(instruction);
      break;
    default:
      return false;
  }
  ++next_;
  return true;
}

std::optional<std::int32_t> Processor::optionalInt(std::int32_t index) const {
  if (index == kNoRegister) return std::nullopt;
  return registerAt(index).asInt();
}

bool Processor::fillTable(Table& table, const TableLiteral& literal) {
  const std::span<const Table::Axis> axes = table.axes();
  for (std::size_t axis = 0; axis < axes.size(); ++axis) {
    if (literal.extents[axis] > axes[axis].count) return false;
  }
  runtime_.meter.spend(static_cast<std::int64_t>(literal.elements.size()));
  for (const auto& [offsets, value] : literal.elements) {
    std::size_t position = 0;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) position += offsets[axis] * axes[axis].stride;
    if (table.type() == Type::String) {
      table.textOf(table.nth(position)).assign(bytecode_.texts[value.asInt()].view(), runtime_.meter);
    } else {
      table.nth(position) = value;
    }
  }
  return true;
}

void Processor::appendNumber(const Instruction& instruction) {
  library::Meter& meter = runtime_.meter;
  const Slot number = registerAt(instruction.b);
  std::string text;
  std::int32_t zeros = 0;
  if (instruction.op == Op::AppendInt) {
    text = std::to_string(number.asInt());
  } else {
    meter.spend(library::kRealFormatSteps);
    const std::int32_t digits = optionalInt(instruction.d).value_or(-1);
    if (digits > library::kMaxFractionDigits) zeros = digits - library::kMaxFractionDigits;
    text = digits < 0 ? library::formatReal(number.asReal()) : library::formatFixed(number.asReal(), digits - zeros);
  }
  const std::int64_t padding =
      std::int64_t{optionalInt(instruction.c).value_or(0)} - static_cast<std::int64_t>(text.size()) - zeros;
  Text& target = registerAt(instruction.a).asText();
  if (padding > 0) target.appendCopies(static_cast<std::size_t>(padding), U' ', meter);
  target.appendUtf8(text, meter);
  if (zeros > 0) target.appendCopies(zeros, U'0', meter);
}

void Processor::read(const Instruction& instruction) {
  library::Reader& reader = runtime_.streams.reader(optionalInt(instruction.b));
  const auto type = static_cast<Type>(instruction.c);
  if (instruction.op == Op::SkipLine) {
    reader.skipLine();
  } else if (type == Type::String) {
    reader.readLine(registerAt(instruction.a).asText());
  } else {
    stack_[base_ + instruction.a] = reader.readScalar(type);
  }
  runtime_.meter.spend(kAllocationSteps);
  ++runtime_.outsideReads;
}

// The parameters and the result of the main algorithm are read from the input and written to the output.

void Processor::readArgument(Slot& argument, const VariableInfo& variable) {
  library::Reader& reader = runtime_.streams.reader(std::nullopt);
  const Table* const table = variable.dimensions > 0 ? &argument.asTable() : nullptr;
  for (; argumentPosition_ < (table ? table->size() : 1); ++argumentPosition_) {
    const auto name = [&] { return table ? variable.name + indicesOfNth(*table, argumentPosition_) : variable.name; };
    const bool isInteractive = runtime_.host.isInteractive();
    if (isInteractive && !std::exchange(hasPrompted_, true)) {
      runtime_.streams.writeToConsole("Введите " + name() + ": ");
    }
    // Someone who answers a prompt does not mean the line feed that ended the previous answer.
    if (isInteractive && variable.type == Type::Char) reader.hasData();
    Slot& value = table ? table->nth(argumentPosition_) : argument;
    if (table && variable.type == Type::String) table->textOf(value);
    if (!readMainValue(reader, value, variable.type)) {
      throw library::RunError({msg::kRunBadMainArgument, {{"name", name()}, {"type", keywordOf(variable.type)}}});
    }
    hasPrompted_ = false;
  }
  argumentPosition_ = 0;
}

void Processor::writeResult(Slot result, const VariableInfo& variable) {
  library::Meter& meter = runtime_.meter;
  std::string text;
  if (variable.dimensions > 0) {
    meter.spend(static_cast<std::int64_t>(result.asTable().size()));
    text = library::literalOf(result.asTable(), meter.spareBytes());
  } else if (variable.type == Type::String ? result.asText().isSet() : result.isSet()) {
    text = library::literalOf(result, variable.type);
  } else {
    return;
  }
  if (runtime_.host.isInteractive()) text.insert(0, variable.name + " = ");
  runtime_.streams.writeToConsole(text + "\n");
}

}  // namespace kletka::vm
