#pragma once

#include <string>

namespace kletka::vm {

struct Bytecode;
struct AlgorithmInfo;

/// A listing, one instruction a line. Labels stand for targets, and variables go by their names.
std::string disassemble(const Bytecode& bytecode);
std::string disassemble(const Bytecode& bytecode, const AlgorithmInfo& algorithm);

}  // namespace kletka::vm
