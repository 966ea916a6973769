#pragma once

#include <vector>

#include "interpreter/vm/machine.h"

/// The state of a run as a debugger shows it.
namespace kletka::vm {

struct Instruction;
class Processor;

Place placeOf(const Bytecode& bytecode, const Instruction* instruction);
/// The innermost `most` calls, innermost first.
std::vector<CallView> viewCalls(const Processor& processor, int most);
std::vector<VariableView> viewGlobals(const Processor& processor);

}  // namespace kletka::vm
