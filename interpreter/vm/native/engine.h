#pragma once

#include <memory>

#include "interpreter/vm/processor.h"

/// Runs bytecode as x86-64 code; docs/vm.md explains the design. This header is all that the rest of the VM sees.
namespace kletka::vm::native {

class Engine {
 public:
  virtual ~Engine() = default;

  /// Leaves the processor exactly as `Processor::execute(false)` would, and returns or throws the same.
  virtual Exit execute() = 0;
};

/// For the run of that processor, which must outlive the engine. Null if the program is too large, or if this
/// computer cannot run such code or will not.
#ifdef KLETKA_NO_NATIVE_CODE
inline std::unique_ptr<Engine> translate(Processor& /*processor*/) { return nullptr; }
#else
std::unique_ptr<Engine> translate(Processor& processor);
#endif

}  // namespace kletka::vm::native
