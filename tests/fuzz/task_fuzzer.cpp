// Any bytes give a task or an InputError, and a task keeps the reader's promises on the fields that it offers.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "base/diagnostic.h"
#include "verifier/task/linear_family.h"
#include "verifier/task/reader.h"

namespace {

void checkPromises(const kletka::Task& task) {
  namespace tasks = kletka::task;
  const auto* linear = dynamic_cast<const tasks::LinearFamily*>(task.family.get());
  for (const kletka::FieldId& field : task.family->spread(4)) {
    if (linear != nullptr && !tasks::Bounds(linear->layout().unknowns).contains(field.code())) std::abort();
    if (task.family->nearest(task.family->valuesOf(field)) != field) std::abort();
    if (task.family->overview().isChain && task.family->named(task.family->wordFor(field)) != field) std::abort();
    const std::optional<tasks::Instance> instance = task.family->build(field);
    if (!instance) continue;
    const kletka::Rect bounds = instance->field.bounds();
    if (!bounds.contains(instance->field.robot())) std::abort();
    if (instance->finish && !bounds.contains(*instance->finish)) std::abort();
    if (linear && linear->layout().finishArea.empty() != instance->finishArea.empty()) std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<kletka::Task> task;
  try {
    task = kletka::task::readTask({reinterpret_cast<const char*>(data), size}, "fuzz");
  } catch (const kletka::InputError& error) {
    if (error.diagnostic().message.text(kletka::Language::Russian).empty()) std::abort();
  }
  if (task) checkPromises(*task);
  return 0;
}
