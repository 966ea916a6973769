// лит expressions and assignments. A string is read where it lies, and copied only if a call might change it meanwhile.

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {

bool Generator::makesNewText(const Expression& expression) {
  if (const auto* conversion = std::get_if<checked::Convert>(&expression.node))
    return !constantOf(*conversion->operand);
  return !std::holds_alternative<checked::Constant>(expression.node) &&
         !std::holds_alternative<checked::Access>(expression.node);
}

bool Generator::anyChangesShared(const std::vector<Expression>& expressions, std::size_t first) const {
  return std::any_of(expressions.begin() + static_cast<std::ptrdiff_t>(first), expressions.end(),
                     [this](const Expression& expression) { return usage_.changesShared(expression); });
}

Register Generator::newText() {
  const Register text = frame_.newRegisters();
  code_.emit(Op::NewText, text, frame_.newTextCell());
  return text;
}

Register Generator::evaluateText(const Expression& expression, bool staysUnchanged) {
  if (const auto* access = std::get_if<checked::Access>(&expression.node)) return accessText(*access, staysUnchanged);
  if (!makesNewText(expression)) {
    const Register text = frame_.newRegisters();
    if (const auto* constant = std::get_if<checked::Constant>(&expression.node)) {
      loadConstant(*constant, text);
    } else {
      const auto character = static_cast<char32_t>(*constantOf(*std::get<checked::Convert>(expression.node).operand));
      loadConstant({std::u32string(1, character)}, text);
    }
    return text;
  }
  const Register text = newText();
  const Frame::Scope scope(frame_);
  if (const auto* call = std::get_if<checked::Call>(&expression.node)) {
    generateCall(*call, text);
  } else {
    appendText(expression, text);
  }
  return text;
}

Register Generator::accessText(const checked::Access& access, bool staysUnchanged) {
  const VariableId id = access.variable;
  Register text = homes_[id].slot;
  if (!access.indices.empty()) {
    text = frame_.newRegisters();
    readElement(access, text);
  } else if (homes_[id].kind == Home::Kind::Global) {
    text = pointerTo(id);
    code_.emit(Op::CheckText, text).subject = id;
  } else {
    requireValue(id);
  }
  if (!staysUnchanged || !usage_.isShared(id)) return text;
  const Register copy = newText();
  code_.emit(Op::AppendText, copy, text);
  return copy;
}

void Generator::appendText(const Expression& expression, Register target) {
  const Frame::Scope scope(frame_);
  if (const auto* sum = std::get_if<checked::Arithmetic>(&expression.node)) {
    for (const Expression& operand : sum->operands) appendText(operand, target);
  } else if (const auto* conversion = std::get_if<checked::Convert>(&expression.node)) {
    code_.emit(Op::AppendChar, target, evaluate(*conversion->operand));
  } else if (const auto* slice = std::get_if<checked::Substring>(&expression.node)) {
    const auto [whole, first, last] = evaluateSubstring(*slice, false);
    code_.emit(Op::AppendSlice, target, whole, first, last);
  } else {
    code_.emit(Op::AppendText, target, evaluateText(expression));
  }
}

std::array<Register, 3> Generator::evaluateSubstring(const checked::Substring& part, bool isTarget) {
  const bool mayChange = !isTarget && usage_.isShared(part.string.variable) &&
                         (usage_.changesShared(*part.first) || (part.last && usage_.changesShared(*part.last)));
  const Register whole = accessText(part.string, mayChange);
  const Register outer = std::exchange(indexedText_, whole);
  const Register first = evaluate(*part.first);
  const Register last = part.last ? evaluate(*part.last) : kNoRegister;
  indexedText_ = outer;
  return {whole, first, last};
}

void Generator::assignText(const checked::Access& target, const Expression& value) {
  if (target.indices.empty() && appendInPlace(target.variable, value)) return;
  const Register source = evaluateText(value, anyChangesShared(target.indices));
  storeText(target.variable, evaluateIndices(target, true), source,
            makesNewText(value) ? Op::TakeText : Op::AssignText);
}

// `с := с + …` adds to the string instead of copying it, so building a string takes linear time.
bool Generator::appendInPlace(VariableId target, const Expression& value) {
  const auto* const sum = std::get_if<checked::Arithmetic>(&value.node);
  const checked::Access* const first = sum ? plainVariable(sum->operands[0]) : nullptr;
  if (!first || first->variable != target) return false;
  if (usage_.isShared(target) && anyChangesShared(sum->operands, 1)) return false;

  const Register text = accessText(*first, false);
  // Several pieces are joined first, since a later one may mention the string itself.
  const bool isOnePiece =
      sum->operands.size() == 2 && !std::holds_alternative<checked::Arithmetic>(sum->operands[1].node);
  const Register tail = isOnePiece ? text : newText();
  for (std::size_t index = 1; index < sum->operands.size(); ++index) appendText(sum->operands[index], tail);
  if (!isOnePiece) code_.emit(Op::AppendText, text, tail);
  return true;
}

void Generator::storeText(VariableId target, const Indices& indices, Register source, Op how) {
  Register text = pointerTo(target);
  if (variable(target).dimensions > 0) {
    const Register table = std::exchange(text, frame_.newRegisters());
    code_.emit(Op::TextAt, text, table, indices[0]).subject = target;
  }
  code_.emit(how, text, source);
  markAssigned(target);
}

void Generator::assignSubstring(const checked::Substring& target, const Expression& value) {
  const bool mayChange = target.last && (anyChangesShared(target.string.indices) ||
                                         usage_.changesShared(*target.first) || usage_.changesShared(*target.last));
  const Register source = target.last ? evaluateText(value, mayChange) : evaluate(value);
  const auto [whole, first, last] = evaluateSubstring(target, true);
  code_.emit(target.last ? Op::SetSlice : Op::SetChar, source, whole, first, last);
}

}  // namespace kletka::vm
