#include "verifier/chain/trace.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <numeric>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "interpreter/library/sandbox.h"
#include "interpreter/vm/processor.h"
#include "verifier/chain/messages.h"
#include "verifier/proof/messages.h"
#include "verifier/verdict/printout.h"
#include "verifier/verdict/trial.h"

namespace kletka::chain {
namespace {

using vm::Instruction;
using vm::Op;

/// With these a form's value is exact in 64 bits, and stays far below task::kHuge.
constexpr std::size_t kMaxFormTerms = 8;
constexpr std::int64_t kMaxFormFactor = 1 << 20;
/// A larger modulus counts as the exact value.
constexpr std::int64_t kMaxModulus = 1 << 20;
/// Each depth of recursion is a history of its own, so there is no use in going on beyond this.
constexpr std::size_t kMaxRecursion = 8;
constexpr std::size_t kMaxPrintedNumbers = 600;
/// The work of an instruction that has forms to work out, and of beginning a visit.
constexpr std::int64_t kFormWork = 4;
constexpr std::int64_t kVisitWork = 30;

Diagnostic blame(const vm::Bytecode& bytecode, const Instruction& instruction, Message message) {
  const vm::SourcePlace& place = bytecode.originOf(&instruction).place;
  return {std::move(message), place.span, bytecode.files[place.file]};
}

bool isPlainNumber(Type type) {
  return type == Type::Int || type == Type::Real || type == Type::Bool || type == Type::Char;
}

/// Whether it is a function of its arguments and the Robot's cell alone. A cell's readings come from its own strip.
bool isTraceable(const Builtin& callee) {
  const auto isPlain = [](const BuiltinParameter& each) { return each.mode == Mode::In && isPlainNumber(each.type); };
  return callee.id == BuiltinId::Radiation || callee.id == BuiltinId::Temperature || callee.id == BuiltinId::Wait ||
         (callee.effect == Effect::Pure && isPlainNumber(callee.result) &&
          std::all_of(callee.parameters().begin(), callee.parameters().end(), isPlain));
}

/// Strings serve only to be printed, so they never steer a run.
std::optional<Message> obstacleIn(const vm::Bytecode& bytecode, const Instruction& instruction) {
  switch (instruction.op) {
    case Op::CallBuiltin: {
      const Builtin& callee = builtin(static_cast<BuiltinId>(instruction.b));
      if (isTraceable(callee)) return std::nullopt;
      return Message(msg::kProofBuiltin, {{"name", callee.name}});
    }
    case Op::Walk:
    case Op::WalkOnce:
      return Message(msg::kProofBuiltin, {{"name", nameOf(Executor::Maze)}});
    case Op::NewTable:
      return Message(msg::kProofTable, {{"name", bytecode.variables[instruction.d].name}});
    case Op::Write:
      return instruction.b == vm::kNoRegister ? std::nullopt : std::optional<Message>(msg::kProofInput);
    case Op::Read:
    case Op::SkipLine:
    case Op::ReadArgument:
    case Op::WriteResult:
      return Message(msg::kProofInput);
    case Op::NewUnsetText:
    case Op::CheckText:
    case Op::UnsetText:
    case Op::AssignText:
    case Op::TakeText:
    case Op::AppendSlice:
    case Op::Length:
    case Op::GetChar:
    case Op::SetChar:
    case Op::SetSlice:
    case Op::CompareText:
      return Message(msg::kChainProofStrings);
    default:
      return std::nullopt;
  }
}

/// Steps the VM's own processor, and beside each instruction works out where its numbers came from.
class Tracer {
 public:
  Tracer(const vm::Bytecode& bytecode, const task::Instance& instance, const StripRow& row, Effort& effort)
      : bytecode_(bytecode),
        row_(row),
        effort_(effort),
        asksForOutput_(instance.output.has_value()),
        field_(instance.field),
        processor_(bytecode, sandbox_, field_, {.bytes = verify::kMaxTrialBytes}, false) {
    processor_.runtime().meter.refuel(task::kMaxValue);
  }

  Trace run() && {
    beginVisit(row_.ownerOf(field_.robot()));
    for (const Instruction* at = processor_.next(); at->op != Op::End && at->op != Op::Stop; at = processor_.next()) {
      effort_.spend(1);
      if (at->op == Op::Pause) {
        processor_.skipInstruction();
      } else {
        execute(*at);
      }
    }
    if (trace_.answer && notALabel_) giveUp(*notALabel_, msg::kChainProofOutput);
    return std::move(trace_);
  }

 private:
  void execute(const Instruction& instruction) {
    const Cell from = field_.robot();
    sum_.reset();
    if (!followRobot(instruction) && !followJump(instruction) && !followCopy(instruction) &&
        !followArithmetic(instruction)) {
      followOutput(instruction);
    }
    const vm::Exit exit = processor_.execute(true);
    if (exit == vm::Exit::Fault || exit == vm::Exit::Request) giveUp(instruction, msg::kProofBudget);
    if (sum_) noteSum(*sum_, instruction);
    if (instruction.op != Op::MoveRobot) return;
    const int to = row_.ownerOf(field_.robot());
    if (to == visit().place) return;
    trace_.contacts.push_back({Contact::Kind::Move, visit().place, to, from, static_cast<Side>(instruction.a)});
    beginVisit(to);
  }

  void beginVisit(int place) {
    Key control{bytecode_.indexOf(processor_.next()), std::ssize(processor_.calls())};
    for (const Instruction* call : processor_.calls()) control.push_back(bytecode_.indexOf(call));
    control.insert(control.end(), printed_.begin(), printed_.end());
    effort_.spend(kVisitWork + std::ssize(control) + std::ssize(processor_.stack()));
    trace_.visits.push_back({place, std::move(control), processor_.stack()});
    if (processor_.calls().size() > 1) watchRecursion();
  }

  void watchRecursion() {
    std::set<int> active;
    for (const Instruction* call : processor_.calls()) {
      if (active.insert(call->b).second) continue;
      const Diagnostic reason =
          blame(bytecode_, *call, Message(msg::kProofRecursion, {{"name", bytecode_.algorithms[call->b].name}}));
      if (processor_.calls().size() > bytecode_.algorithms.size() + kMaxRecursion) throw GiveUp{reason};
      return effort_.suspect(reason);
    }
  }

  // Each of these gives false for an instruction that is not its own.

  bool followRobot(const Instruction& instruction) {
    if (instruction.op != Op::JumpIfWall && instruction.op != Op::JumpIfFree) {
      return instruction.op == Op::MoveRobot || instruction.op == Op::Paint || instruction.op == Op::JumpIfPainted ||
             instruction.op == Op::JumpIfClean;
    }
    const auto side = static_cast<Side>(instruction.a);
    const Cell cell = field_.robot();
    const int to = row_.ownerOf(neighbour(cell, side));
    const bool isBlocked = field_.isBlocked(side);
    if (to != visit().place && !(isBlocked && row_.drawsWall(visit().place, cell, side))) {
      effort_.spend(kFormWork);
      trace_.contacts.push_back(
          {isBlocked ? Contact::Kind::SeesWall : Contact::Kind::SeesWay, visit().place, to, cell, side});
    }
    return true;
  }

  bool followJump(const Instruction& instruction) {
    const Op op = instruction.op;
    if (vm::comparesRegisters(op) || vm::comparesWithConstant(op)) {
      followComparison(instruction);
    } else if (op >= Op::JumpIfEqualReal && op <= Op::JumpIfLessOrEqualReal) {
      pin(instruction.a);
      pin(instruction.b);
    } else if (op == Op::TimesNext) {
      guard(read(slotOf(instruction.a)), intAt(instruction.a) - 2);
    } else if (op == Op::ForNext || op == Op::ForStartBy || op == Op::ForNextBy) {
      followFor(instruction);
    } else if (op == Op::Call) {
      write(slotOf(instruction.a), {});
    } else {
      return op == Op::Jump || op == Op::JumpIfTesting || op == Op::Return || op == Op::Enter || op == Op::Leave;
    }
    return true;
  }

  void followComparison(const Instruction& instruction) {
    const Op op = instruction.op;
    const bool isConstant = vm::comparesWithConstant(op);
    const Form form = read(slotOf(instruction.a)) - (isConstant ? Form() : read(slotOf(instruction.b)));
    const std::int64_t difference = intAt(instruction.a) - (isConstant ? instruction.b : intAt(instruction.b));
    const bool partsBelow = op == Op::JumpIfLess || op == Op::JumpIfLessK || op == Op::JumpIfGreaterOrEqualK;
    const bool partsAbove = op == Op::JumpIfLessOrEqual || op == Op::JumpIfLessOrEqualK || op == Op::JumpIfGreaterK;
    if (!partsAbove) guard(form, difference);
    if (!partsBelow) guard(form, difference - 1);
  }

  void followFor(const Instruction& instruction) {
    const Form counter = read(slotOf(instruction.a));
    const Form form = counter - read(slotOf(instruction.a + 1));
    std::int64_t step = 1;
    if (instruction.op != Op::ForNext) {
      pin(instruction.a + 2);
      step = intAt(instruction.a + 2);
    }
    const std::int64_t past =
        intAt(instruction.a) - intAt(instruction.a + 1) + (instruction.op == Op::ForStartBy ? 0 : step);
    guard(form, step >= 0 ? past - 1 : past);
    if (step >= 0 ? past <= 0 : past >= 0) write(slotOf(instruction.b), counter);
  }

  bool followCopy(const Instruction& instruction) {
    const task::Symbol a = slotOf(instruction.a);
    const task::Symbol b = slotOf(instruction.b);
    switch (instruction.op) {
      case Op::Copy:
        write(a, formAt(b));
        break;
      case Op::CopyChecked:
        write(a, read(b));
        break;
      case Op::Check:
        read(a);
        break;
      case Op::Unset:
        for (int index = 0; index < instruction.b; ++index) write(a + index, {});
        break;
      case Op::LoadInt:
      case Op::LoadReal:
      case Op::Refer:
      case Op::ReferToGlobal:
        write(a, {});
        break;
      case Op::GetGlobal:
        write(a, read(instruction.b));
        break;
      case Op::SetGlobal:
        write(instruction.a, formAt(b));
        break;
      case Op::GetReferred:
        write(a, read(referredBy(instruction.b)));
        break;
      case Op::SetReferred:
        write(referredBy(instruction.a), formAt(b));
        break;
      case Op::UnsetReferred:
        write(referredBy(instruction.a), {});
        break;
      default:
        return false;
    }
    return true;
  }

  /// What is not a sum makes its operands matter exactly, or up to a modulus; its result is then a known number.
  bool followArithmetic(const Instruction& instruction) {
    const task::Symbol a = slotOf(instruction.a);
    const task::Symbol b = slotOf(instruction.b);
    switch (instruction.op) {
      case Op::AddToGlobal:
        return writeSum(instruction.a, read(instruction.a));
      case Op::Add:
        return writeSum(a, read(b) + read(slotOf(instruction.c)));
      case Op::Subtract:
        return writeSum(a, read(b) - read(slotOf(instruction.c)));
      case Op::AddK:
        return writeSum(a, read(b));
      case Op::MultiplyK:
        return writeSum(a, read(b) * instruction.c);
      case Op::SubtractFromK:
        return writeSum(a, -read(b));
      case Op::MaskK:
        visit().needs.add(formAt(b), std::int64_t{instruction.c} + 1);
        break;
      case Op::ModK:
        visit().needs.add(formAt(b), instruction.c);
        break;
      case Op::Multiply:
      case Op::Div:
      case Op::Mod:
      case Op::Power:
      case Op::AddReal:
      case Op::SubtractReal:
      case Op::MultiplyReal:
      case Op::DivideReal:
      case Op::PowerReal:
        pin(instruction.c);
        [[fallthrough]];
      case Op::ShiftRightK:
      case Op::DivK:
      case Op::IntToReal:
        pin(instruction.b);
        suspect(formAt(b), instruction);
        break;
      case Op::CallBuiltin: {
        const Builtin& callee = builtin(static_cast<BuiltinId>(instruction.b));
        for (int index = 0; index < std::ssize(callee.parameters()); ++index) pin(instruction.c + index);
        if (callee.result == Type::Void) return true;
        break;
      }
      default:
        return false;
    }
    write(a, {});
    return true;
  }

  void followOutput(const Instruction& instruction) {
    const Op op = instruction.op;
    std::int64_t item = 0;
    if (op == Op::NewText || op == Op::LoadText) {
      write(slotOf(instruction.a), {});
    } else if (op == Op::AppendText) {
      if (!verify::isMereLabel(processor_.registerAt(instruction.b).asText().view())) notALabel_ = &instruction;
    } else if (op == Op::AppendInt || op == Op::AppendReal || op == Op::AppendChar || op == Op::AppendBool) {
      item = followItem(instruction);
    } else if (op != Op::Write) {
      giveUp(instruction, msg::kProofBudget);
    }
    if (!asksForOutput_) return;
    printed_.insert(printed_.end(), {bytecode_.indexOf(&instruction), item});
    if (printed_.size() > kMaxPrintedNumbers) giveUp(instruction, msg::kChainProofOutput);
  }

  /// Gives the value, unless it is the answer.
  std::int64_t followItem(const Instruction& instruction) {
    const Op op = instruction.op;
    const Form form = read(slotOf(instruction.b));
    if (op == Op::AppendInt || op == Op::AppendReal) pinFormat(instruction.c);
    if (op == Op::AppendReal) pinFormat(instruction.d);
    if (!asksForOutput_) return 0;
    const library::Slot value = processor_.registerAt(instruction.b);
    if (op == Op::AppendInt) {
      if (trace_.answer) giveUp(instruction, msg::kChainProofOutput);
      trace_.answer = value.asInt();
      visit().printed = form;
      return 0;
    }
    pin(instruction.b);
    if (op != Op::AppendChar || !verify::isMereLabel(std::u32string(1, value.asChar()))) notALabel_ = &instruction;
    return static_cast<std::int64_t>(value.bits());
  }

  void pinFormat(std::int32_t reg) {
    if (reg == vm::kNoRegister) return;
    pin(reg);
    if (asksForOutput_) printed_.push_back(intAt(reg));
  }

  // Slots

  Visit& visit() { return trace_.visits.back(); }
  task::Symbol slotOf(std::int32_t reg) const {
    return static_cast<task::Symbol>(processor_.base() + static_cast<std::size_t>(reg));
  }
  std::int64_t intAt(std::int32_t reg) const { return processor_.registerAt(reg).asInt(); }

  Form formAt(task::Symbol slot) {
    effort_.spend(kFormWork);
    const auto found = visit().written.find(slot);
    return found == visit().written.end() ? Form::of(slot) : found->second;
  }

  Form read(task::Symbol slot) {
    Form form = formAt(slot);
    visit().needs.add(form, Needs::kOnlySet);
    return form;
  }

  void pin(std::int32_t reg) { visit().needs.add(formAt(slotOf(reg)), Needs::kExact); }

  task::Symbol referredBy(std::int32_t reg) {
    pin(reg);
    return static_cast<task::Symbol>(intAt(reg));
  }

  void write(task::Symbol slot, Form form) { visit().written[slot] = std::move(form); }

  bool writeSum(task::Symbol slot, Form form) {
    if (!form.isConstant()) sum_ = slot;
    write(slot, std::move(form));
    return true;
  }

  void noteSum(task::Symbol slot, const Instruction& instruction) {
    const Form form = formAt(slot);
    suspect(form, instruction);
    std::int64_t& added = visit().sums[form];
    added = std::max(added, std::abs(processor_.stack()[slot].asInt() - visit().valueOf(form)));
  }

  /// The run depends on whether `difference`, which changes as `form` does, is negative.
  void guard(const Form& form, std::int64_t difference) {
    if (form.isConstant()) return;
    Bracket& slack = visit().guards[form];
    if (difference >= 0) {
      slack.low = std::max(slack.low, -difference);
    } else {
      slack.high = std::min(slack.high, -difference - 1);
    }
  }

  void suspect(const Form& form, const Instruction& instruction) {
    if (!form.isConstant() && !effort_.hasSuspect())
      effort_.suspect(blame(bytecode_, instruction, msg::kChainProofNumbers));
  }

  [[noreturn]] void giveUp(const Instruction& instruction, const Wording& why) const {
    throw GiveUp{blame(bytecode_, instruction, why)};
  }

  const vm::Bytecode& bytecode_;
  const StripRow& row_;
  Effort& effort_;
  bool asksForOutput_;
  Field field_;
  Sandbox sandbox_;
  vm::Processor processor_;
  Trace trace_;
  Key printed_;
  const Instruction* notALabel_ = nullptr;
  std::optional<task::Symbol> sum_;  ///< The slot to which the instruction at hand writes a sum.
};

}  // namespace

bool FormOrder::operator()(const Form& left, const Form& right) const {
  return std::lexicographical_compare(left.terms().begin(), left.terms().end(), right.terms().begin(),
                                      right.terms().end(), [](const task::Term& one, const task::Term& other) {
                                        return std::tie(one.symbol, one.factor) < std::tie(other.symbol, other.factor);
                                      });
}

void Needs::add(const Form& form, std::int64_t modulus) {
  for (const task::Term& term : form.terms()) {
    std::int64_t& known = moduli_.try_emplace(term.symbol, kOnlySet).first->second;
    known = std::lcm(known, modulus);
    if (known > kMaxModulus) known = kExact;
  }
}

bool Needs::fix(const Form& form) const {
  return std::all_of(form.terms().begin(), form.terms().end(), [&](const task::Term& term) {
    const auto known = moduli_.find(term.symbol);
    return known != moduli_.end() && known->second == kExact;
  });
}

Form Visit::pulledBack(const Form& form) const {
  Form earlier;
  for (const auto& [slot, factor] : form.terms()) {
    const auto found = written.find(slot);
    earlier = earlier.plus(found == written.end() ? Form::of(slot) : found->second, factor);
  }
  return earlier;
}

library::Slot Visit::slotAt(task::Symbol slot) const {
  return slot < std::ssize(slots) ? slots[slot] : library::Slot();
}

std::int64_t Visit::valueOf(const Form& form) const {
  std::int64_t value = 0;
  for (const auto& [slot, factor] : form.terms()) {
    if (form.terms().size() > kMaxFormTerms || std::abs(factor) > kMaxFormFactor) throw task::Overflow();
    value += factor * slotAt(slot).asInt();
  }
  return value;
}

void requireTraceable(const vm::Bytecode& bytecode) {
  for (const Instruction& instruction : bytecode.code) {
    if (std::optional<Message> obstacle = obstacleIn(bytecode, instruction)) {
      throw GiveUp{blame(bytecode, instruction, std::move(*obstacle))};
    }
  }
  // A лит parameter needs no instruction of its own.
  for (const vm::VariableInfo& variable : bytecode.variables) {
    if (variable.type == Type::String) throw GiveUp{{msg::kChainProofStrings}};
  }
}

Trace traceRun(const vm::Bytecode& bytecode, const task::Instance& instance, const StripRow& row, Effort& effort) {
  return Tracer(bytecode, instance, row, effort).run();
}

}  // namespace kletka::chain
