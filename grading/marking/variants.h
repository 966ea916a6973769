#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>

#include "grading/homework/handout.h"
#include "grading/marking/assessor.h"
#include "grading/marking/row.h"
#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verify.h"

namespace kletka::grading {

/// The verifiers of one task's variants. Each is prepared when the first answer needs it, since most never are.
/// May be used from many threads at once. The task must outlive it.
class Variants {
 public:
  Variants(const Task& task, VariantRule rule) : task_(task), rule_(rule) {}

  /// A task that does not turn has the same for every variant.
  std::shared_ptr<const Verifier> verifier(int variant) const;

  /// If a wrong answer does better on another variant, says so in its assessment and leaves it to the teacher.
  void compareWithOthers(const Answer& answer, const Executable& program, Assessment& assessment) const;

 private:
  int shownNumber(int variant) const;

  const Task& task_;
  VariantRule rule_;
  mutable std::mutex mutex_;
  mutable std::array<std::shared_ptr<const Verifier>, homework::kMaxVariants> verifiers_;
};

}  // namespace kletka::grading
