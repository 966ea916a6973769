#include "interpreter/vm/inspect.h"

#include <cstddef>
#include <string>

#include "interpreter/library/value_text.h"
#include "interpreter/vm/faults.h"
#include "interpreter/vm/processor.h"

namespace kletka::vm {
namespace {

/// A value is cut at about this length, so that showing a large one costs no more than a small one.
constexpr std::size_t kLongestShownValue = 400;

VariableView viewVariable(const VariableInfo& variable, const std::vector<Slot>& stack, std::size_t base) {
  Slot value = stack[base + variable.home.slot];
  if (variable.home.kind == Home::Kind::Reference) value = stack[value.asInt()];

  VariableView view{variable.name, std::string(keywordOf(variable.type)), std::nullopt, variable.ofTeacher};
  if (variable.dimensions > 0) view.type += " таб";
  if (!value.isSet()) return view;
  if (variable.dimensions > 0) {
    view.type += "[" + boundsText(value.asTable()) + "]";
    view.value = library::literalOf(value.asTable(), kLongestShownValue);
  } else if (variable.type != Type::String || value.asText().isSet()) {
    view.value = library::literalOf(value, variable.type, kLongestShownValue);
  }
  return view;
}

}  // namespace

Place placeOf(const Bytecode& bytecode, const Instruction* instruction) {
  const SourcePlace& place = bytecode.originOf(instruction).place;
  const AlgorithmInfo* const algorithm = bytecode.algorithmOf(instruction);
  return {place.span, bytecode.files[place.file], algorithm != nullptr && algorithm->ofTeacher};
}

std::vector<CallView> viewCalls(const Processor& processor, int most) {
  const Bytecode& bytecode = processor.bytecode();
  std::vector<CallView> views;
  const Instruction* at = processor.next();
  std::size_t base = processor.base();
  for (std::size_t depth = processor.calls().size(); depth > 0 && most > 0; --depth, --most) {
    const Instruction* const call = processor.calls()[depth - 1];
    const AlgorithmInfo& algorithm = bytecode.algorithms[call->b];
    views.push_back({algorithm.name, placeOf(bytecode, at), {}});
    for (const int id : algorithm.variables) {
      const VariableInfo& variable = bytecode.variables[id];
      if (variable.declaredAt > bytecode.indexOf(at)) continue;
      views.back().variables.push_back(viewVariable(variable, processor.stack(), base));
    }
    at = call;
    base -= call->a;
  }
  return views;
}

std::vector<VariableView> viewGlobals(const Processor& processor) {
  std::vector<VariableView> views;
  for (const VariableInfo& variable : processor.bytecode().variables) {
    if (variable.home.kind == Home::Kind::Global) views.push_back(viewVariable(variable, processor.stack(), 0));
  }
  return views;
}

}  // namespace kletka::vm
