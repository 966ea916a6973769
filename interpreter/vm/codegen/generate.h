#pragma once

#include <memory>

namespace kletka::checked {
struct Program;
}

namespace kletka::vm {

struct Bytecode;

/// Translates a checked program. The result does not refer to `program`, and may be run by many threads at once.
std::shared_ptr<const Bytecode> generateBytecode(const checked::Program& program);

}  // namespace kletka::vm
