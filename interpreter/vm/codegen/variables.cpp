// Declaring, reading and writing variables and table elements.

#include <algorithm>
#include <string>
#include <utility>
#include <variant>

#include "interpreter/vm/codegen/generator.h"

namespace kletka::vm {

void Generator::placeVariable(VariableId id, Home::Kind kind) {
  homes_[id] = {kind, frame_.newRegisters()};
  if (!isScalar(id)) cells_[id] = variable(id).dimensions > 0 ? frame_.newTableCell() : frame_.newTextCell();
}

// Globals are created by the start-up code, whose registers they are.
void Generator::createVariable(VariableId id, const std::vector<checked::Bounds>& bounds) {
  const Frame::Scope scope(frame_);
  const Register slot = homes_[id].slot;
  if (variable(id).dimensions > 0) {
    code_.emit(Op::NewTable, slot, cells_[id], evaluateBounds(bounds), id);
  } else if (variable(id).type == Type::String) {
    code_.emit(Op::NewUnsetText, slot, cells_[id]);
  } else {
    code_.unset(slot);
  }
}

Register Generator::evaluateBounds(const std::vector<checked::Bounds>& bounds) {
  const Register first = frame_.used().registers;
  for (const checked::Bounds& range : bounds) {
    evaluate(range.lower, frame_.newRegisters());
    evaluate(range.upper, frame_.newRegisters());
  }
  return first;
}

void Generator::generate(const checked::Declare& declare) {
  const VariableId id = declare.variable;
  const Register slot = homes_[id].slot;
  if (isScalar(id) && declare.initializer) {
    loadConstant(*declare.initializer->value, slot);
  } else {
    createVariable(id, declare.bounds);
  }
  bytecode_.variables[id].declaredAt = code_.position();
  if (!declare.initializer) return;

  markAssigned(id);
  if (variable(id).dimensions > 0) {
    TableLiteral literal;
    collectLiteral(*declare.initializer, 0, {}, literal);
    code_.emit(Op::FillTable, slot, static_cast<std::int32_t>(bytecode_.tables.size())).subject = id;
    bytecode_.tables.push_back(std::move(literal));
  } else if (!isScalar(id)) {
    const Register value = frame_.newRegisters();
    loadConstant(*declare.initializer->value, value);
    code_.emit(Op::AssignText, slot, value);
  }
}

void Generator::collectLiteral(const checked::Initializer& initializer, int axis, TableLiteral::Element at,
                               TableLiteral& literal) {
  if (initializer.value) {
    const auto& value = initializer.value->value;
    if (const auto* text = std::get_if<std::u32string>(&value)) {
      at.value = library::Slot::ofInt(code_.addText(*text));
    } else if (const auto* real = std::get_if<double>(&value)) {
      at.value = library::Slot::ofReal(*real);
    } else {
      at.value = library::Slot::ofInt(*constantOf(*initializer.value));
    }
    literal.elements.push_back(at);
  }
  for (const checked::Initializer& item : initializer.items) {
    literal.extents[axis] = std::max(literal.extents[axis], at.offsets[axis] + 1);
    collectLiteral(item, axis + 1, at, literal);
    ++at.offsets[axis];
  }
}

// No call can reach such a variable, so its register can be an operand for as long as an expression takes.
bool Generator::isPlainRegister(VariableId id) const {
  return homes_[id].kind == Home::Kind::Register && !usage_.isShared(id);
}

void Generator::markAssigned(VariableId id) {
  if (!usage_.isShared(id)) assigned_.add(id);
}

// For a variable that lives in a register. Past the check it has a value, so it is not checked again.
void Generator::requireValue(VariableId id) {
  if (assigned_.contains(id)) return;
  code_.emit(isScalar(id) ? Op::Check : Op::CheckText, homes_[id].slot).subject = id;
  markAssigned(id);
}

Register Generator::readScalar(VariableId id) {
  if (isPlainRegister(id)) {
    requireValue(id);
    return homes_[id].slot;
  }
  const Register copy = frame_.newRegisters();
  readScalar(id, copy);
  return copy;
}

void Generator::readScalar(VariableId id, Register target) {
  Op op = assigned_.contains(id) ? Op::Move : Op::MoveChecked;
  if (homes_[id].kind == Home::Kind::Global) op = Op::GetGlobal;
  if (homes_[id].kind == Home::Kind::Reference) op = Op::GetReferred;
  code_.emit(op, target, homes_[id].slot).subject = id;
  markAssigned(id);
}

void Generator::writeScalar(VariableId id, Register source) {
  Op op = Op::Move;
  if (homes_[id].kind == Home::Kind::Global) op = Op::SetGlobal;
  if (homes_[id].kind == Home::Kind::Reference) op = Op::SetReferred;
  code_.emit(op, homes_[id].slot, source);
  markAssigned(id);
}

// For a string or a table. The pointer never changes, whatever happens to the contents.
Register Generator::pointerTo(VariableId id) {
  if (homes_[id].kind != Home::Kind::Global) return homes_[id].slot;
  const Register pointer = frame_.newRegisters();
  code_.emit(Op::GetGlobal, pointer, homes_[id].slot).subject = id;
  return pointer;
}

Generator::Indices Generator::evaluateIndices(const checked::Access& access, bool intoConsecutive) {
  const auto count = static_cast<std::int32_t>(access.indices.size());
  const bool copies = intoConsecutive || count > 2;
  const Register first = copies ? frame_.newRegisters(count) : kNoRegister;
  Indices indices{};
  for (std::int32_t axis = count; axis-- > 0;) {
    indices[axis] = copies ? first + axis : evaluate(access.indices[axis]);
    if (copies) evaluate(access.indices[axis], indices[axis]);
  }
  return indices;
}

void Generator::readElement(const checked::Access& access, Register target) {
  constexpr Op kReads[] = {Op::Get1, Op::Get2, Op::GetAt};
  const Frame::Scope scope(frame_);
  const Indices indices = evaluateIndices(access);
  const Register table = pointerTo(access.variable);
  code_.emit(kReads[access.indices.size() - 1], target, table, indices[0], indices[1]).subject = access.variable;
}

void Generator::writeElement(VariableId table, const Indices& indices, Operand source) {
  constexpr Op kWrites[] = {Op::Set1, Op::Set2, Op::SetAt};
  const int dimensions = variable(table).dimensions;
  const bool isImmediate = source.isConstant && dimensions == 1;
  const std::int32_t value = isImmediate ? source.value : inRegister(source);
  const Register pointer = pointerTo(table);
  code_.emit(isImmediate ? Op::Set1K : kWrites[dimensions - 1], value, pointer, indices[0], indices[1]).subject = table;
}

}  // namespace kletka::vm
