// Keep this function alone in its file: tests/executors links a longer table in its place.

#include "interpreter/executors/executor.h"

namespace kletka {

std::span<const ExecutorDescriptor* const> executorTable() {
  static constexpr const ExecutorDescriptor* kRows[] = {
#define EXECUTOR(id) &k##id##Executor,
#include "interpreter/executors/executors.def"
#undef EXECUTOR
  };
  return kRows;
}

}  // namespace kletka
