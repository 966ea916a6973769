#include "tests/vm/disassemble.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>

#include "interpreter/library/builtins.h"
#include "interpreter/library/value_text.h"
#include "interpreter/vm/bytecode.h"

namespace kletka::vm {
namespace {

class Listing {
 public:
  Listing(const Bytecode& bytecode, const AlgorithmInfo& algorithm) : bytecode_(bytecode), algorithm_(algorithm) {
    for (const VariableInfo& variable : bytecode.variables) {
      if (variable.home.kind == Home::Kind::Global) globals_[variable.home.slot] = variable.name;
    }
    for (const int id : algorithm.variables) registers_[bytecode.variables[id].home.slot] = bytecode.variables[id].name;
    for (int index = algorithm.begin; index < algorithm.end; ++index) {
      const Instruction& instruction = bytecode.code[index];
      if (infoOf(instruction.op).operands[2] == OperandKind::Target && instruction.op != Op::Call) {
        labels_[index + instruction.c];
      }
    }
    int count = 0;
    for (auto& [index, label] : labels_) label = "L" + std::to_string(++count);
  }

  std::string text() const {
    std::string text;
    for (int index = algorithm_.begin; index < algorithm_.end; ++index) {
      if (labels_.contains(index)) text += labels_.at(index) + ":\n";
      text += "  " + line(index) + "\n";
    }
    return text;
  }

 private:
  std::string line(int index) const {
    const Instruction& instruction = bytecode_.code[index];
    const OpInfo& info = infoOf(instruction.op);
    std::string text(info.name);
    std::string_view separator = " ";
    for (std::size_t position = 0; position < info.operands.size(); ++position) {
      const std::string word = operand(info.operands[position], instruction.operands()[position], index);
      if (word.empty()) continue;
      text.append(separator).append(word);
      separator = ", ";
    }
    return text;
  }

  std::string operand(OperandKind kind, std::int32_t value, int index) const {
    constexpr const char* kSideNames[] = {"down", "right", "up", "left"};
    constexpr const char* kRuleNames[] = {"bug", "right hand", "left hand"};
    std::string number = std::to_string(value);
    switch (kind) {
      case OperandKind::None:
        return {};
      case OperandKind::Register:
      case OperandKind::OptionalRegister:
        if (value == kNoRegister) return "-";
        return registers_.contains(value) ? registers_.at(value) : "r" + number;
      case OperandKind::Global:
        return globals_.at(value);
      case OperandKind::Cell:
        return "cell " + number;
      case OperandKind::Integer:
        return number;
      case OperandKind::Target:
        return bytecode_.code[index].op == Op::Call ? "" : labels_.at(index + value);
      case OperandKind::Cost:
        return value == 0 ? "" : "cost " + number;
      case OperandKind::RealConstant:
        return library::formatReal(bytecode_.reals[value]);
      case OperandKind::TextConstant:
        return library::literalOf(library::Slot::ofText(&bytecode_.texts[value]), Type::String);
      case OperandKind::TableConstant:
        return "literal " + number;
      case OperandKind::Variable:
        return bytecode_.variables[value].name;
      case OperandKind::Algorithm:
        return bytecode_.algorithms[value].name;
      case OperandKind::Builtin:
        return std::string(builtin(static_cast<BuiltinId>(value)).name);
      case OperandKind::Side:
        return kSideNames[value];
      case OperandKind::Rule:
        return kRuleNames[value];
      case OperandKind::Type:
        return std::string(keywordOf(static_cast<Type>(value)));
    }
    return {};
  }

  const Bytecode& bytecode_;
  const AlgorithmInfo& algorithm_;
  std::map<int, std::string> registers_;
  std::map<int, std::string> globals_;
  std::map<int, std::string> labels_;
};

}  // namespace

std::string disassemble(const Bytecode& bytecode, const AlgorithmInfo& algorithm) {
  return Listing(bytecode, algorithm).text();
}

std::string disassemble(const Bytecode& bytecode) {
  const int start = bytecode.algorithms.empty() ? static_cast<int>(bytecode.code.size()) : bytecode.algorithms[0].begin;
  std::string text = disassemble(bytecode, {"", 0, start});
  for (const AlgorithmInfo& algorithm : bytecode.algorithms) {
    text += (algorithm.name.empty() ? "алг\n" : "алг " + algorithm.name + "\n") + disassemble(bytecode, algorithm);
  }
  return text;
}

}  // namespace kletka::vm
