// Why an instruction cannot be done. The dispatch loop only notices that it cannot; the cause is worked out here, from
// the operands, so that explaining costs a correct program nothing.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"
#include "interpreter/vm/messages.h"
#include "interpreter/vm/processor.h"

namespace kletka::vm {
namespace {

class FaultExplainer {
 public:
  explicit FaultExplainer(const Processor& processor)
      : processor_(processor),
        bytecode_(processor.bytecode()),
        instruction_(*processor.next()),
        origin_(bytecode_.originOf(processor.next())) {}

  Message explain() const {
    const auto [a, b, c, d] = instruction_.operands();
    switch (instruction_.op) {
      case Op::Add:
        return intOverflow(intAt(b), "+", intAt(c));
      case Op::Subtract:
        return intOverflow(intAt(b), "-", intAt(c));
      case Op::Multiply:
        return intOverflow(intAt(b), "*", intAt(c));
      case Op::AddK:
        return constantSumOverflow(intAt(b), c);
      case Op::MultiplyK:
        return intOverflow(intAt(b), "*", c);
      case Op::SubtractFromK:
        return intOverflow(c, "-", intAt(b));
      case Op::AddToGlobal:
        return processor_.stack()[a].isSet() ? constantSumOverflow(processor_.stack()[a].asInt(), b) : unsetVariable();
      case Op::Div:
        return badDivisor("div");
      case Op::Mod:
        return badDivisor("mod");
      case Op::AddReal:
        return realError(msg::kRunRealOverflow, "+");
      case Op::SubtractReal:
        return realError(msg::kRunRealOverflow, "-");
      case Op::MultiplyReal:
        return realError(msg::kRunRealOverflow, "*");
      case Op::DivideReal:
        return realError(at(c).asReal() == 0 ? msg::kRunDivisionByZero : msg::kRunRealOverflow, "/");
      case Op::Get1:
      case Op::Get2:
      case Op::GetAt:
      case Op::Set1:
      case Op::Set1K:
      case Op::Set2:
      case Op::SetAt:
      case Op::TextAt:
        return badElement();
      case Op::FillTable:
        return Message(msg::kRunOutOfBounds)
            .withHint({msg::kRunLongLiteralAdvice,
                       {{"name", subject().name}, {"bounds", library::boundsText(at(a).asTable())}}});
      case Op::GetChar:
      case Op::SetChar:
        return badCharIndex();
      case Op::AppendSlice:
      case Op::SetSlice:
        return badSlice();
      case Op::MoveRobot:
      case Op::Paint:
      case Op::JumpIfWall:
      case Op::JumpIfFree:
      case Op::WalkOnce:
        return robotError();
      case Op::Call:
        return {msg::kRunTooManyCalls, {{"limit", kMaxActiveCalls}, {"name", bytecode_.algorithms[b].name}}};
      case Op::FailAssertion:
        return msg::kRunAssertionFalse;
      case Op::FailWithoutTest:
        return msg::kRunNoTestAlgorithm;
      default:
        return unsetVariable();
    }
  }

 private:
  const Slot& at(std::int32_t index) const { return processor_.registerAt(index); }
  std::int32_t intAt(std::int32_t index) const { return at(index).asInt(); }
  const VariableInfo& subject() const { return bytecode_.variables[origin_.subject]; }

  static std::string operation(const std::string& left, const std::string& sign, const std::string& right) {
    return left + " " + sign + " " + (right[0] == '-' ? "(" + right + ")" : right);
  }

  static Message intOverflow(std::int64_t left, const std::string& sign, std::int64_t right) {
    return {msg::kRunIntOverflow, {{"expression", operation(std::to_string(left), sign, std::to_string(right))}}};
  }

  static Message constantSumOverflow(std::int64_t value, std::int64_t constant) {
    return constant < 0 ? intOverflow(value, "-", -constant) : intOverflow(value, "+", constant);
  }

  Message badDivisor(const std::string& function) const {
    const std::string arguments = std::to_string(intAt(instruction_.b)) + ", " + std::to_string(intAt(instruction_.c));
    return {msg::kRunDivisorNotPositive, {{"expression", function + "(" + arguments + ")"}}};
  }

  Message realError(const Wording& wording, const std::string& sign) const {
    const std::string left = library::formatReal(at(instruction_.b).asReal());
    return {wording, {{"expression", operation(left, sign, library::formatReal(at(instruction_.c).asReal()))}}};
  }

  Message unsetVariable() const {
    const VariableInfo& variable = subject();
    const std::vector<Fact> name{{"name", variable.name}};
    if (origin_.selectsStream) return {msg::kRunUnsetHandle, name};
    Message unset(msg::kRunUnsetVariable, name);
    if (variable.dimensions > 0) return unset.withHint({msg::kRunUndeclaredTableAdvice, name});
    if (variable.resultOf < 0) return unset;
    return unset.withHint({msg::kRunUnsetResultAdvice, {{"name", bytecode_.algorithms[variable.resultOf].name}}});
  }

  Message badElement() const {
    const Table& table = at(instruction_.b).asTable();
    const bool isPair = instruction_.op == Op::Get2 || instruction_.op == Op::Set2;
    std::vector<Slot> indices;
    std::string written;
    for (int axis = 0; axis < subject().dimensions; ++axis) {
      indices.push_back(at(isPair && axis == 1 ? instruction_.d : instruction_.c + axis));
      written += (axis == 0 ? "" : ", ") + std::to_string(indices.back().asInt());
    }
    return {table.find(indices.data()) ? msg::kRunUnsetElement : msg::kRunOutOfBounds,
            {{"name", subject().name}, {"indices", written}, {"bounds", library::boundsText(table)}}};
  }

  // Kumir 2 tells an index below 1 apart only when writing.
  Message badCharIndex() const {
    const std::int32_t index = intAt(instruction_.c);
    return {instruction_.op == Op::SetChar && index < 1 ? msg::kRunCharIndexBelowOne : msg::kRunCharIndexPastEnd,
            {{"index", index}, {"length", at(instruction_.b).asText().length()}}};
  }

  // When both ends are outside, Kumir 2 blames the start for a read, but for a write only a start past the end.
  Message badSlice() const {
    const Text& whole = at(instruction_.b).asText();
    const std::int32_t first = intAt(instruction_.c);
    const std::int32_t last = intAt(instruction_.d);
    const bool blamesStart =
        instruction_.op == Op::AppendSlice ? !whole.has(first) : first > whole.length() || whole.has(last);
    return {blamesStart ? msg::kRunSliceStartOutside : msg::kRunSliceEndOutside,
            {{"first", first}, {"last", last}, {"length", whole.length()}}};
  }

  Message robotError() const {
    if (processor_.field().isOutside()) return msg::kRunRobotOutside;
    if (instruction_.op == Op::WalkOnce) return msg::kRunRobotWalledIn;
    const robot::SideCommands& side = robot::commandsFor(static_cast<Side>(instruction_.a));
    return {msg::kRunRobotCrashed, {{"side", Message(*side.where)}, {"sensor", builtin(side.free).name}}};
  }

  const Processor& processor_;
  const Bytecode& bytecode_;
  const Instruction& instruction_;
  const Origin& origin_;
};

}  // namespace

Message Processor::explainFault() const { return FaultExplainer(*this).explain(); }

}  // namespace kletka::vm
