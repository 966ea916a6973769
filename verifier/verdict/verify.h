#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"
#include "verifier/verdict/view.h"

namespace kletka {

/// `options` as an answer to `task` is compiled: without executors that the task does not allow, and without any
/// teacher's part of its own.
CompileOptions answerOptions(const Task& task, CompileOptions options = {});

enum class VerifyMethod { ProofAndSearch, SearchOnly };

/// One field's part of a verdict. The run was right if both are empty.
struct FieldVerdict {
  std::optional<Failure> failure{};
  std::optional<Diagnostic> undecided{};  ///< Why the run could not be judged.
};

/// Gives verdicts on the answers to one task (docs/verification.md). It prepares the fields that every program is run
/// on and never changes afterwards, so threads may share it, and a verdict depends on nothing verified before.
class Verifier {
 public:
  /// `task` must be as the reader accepts it.
  explicit Verifier(Task task);

  const Task& task() const;

  /// `answer` was compiled with `answerOptions`; it may be one that did not compile.
  Verdict verify(const Executable& answer, VerifyMethod method = VerifyMethod::ProofAndSearch) const;

  /// Runs a program without errors on one field of the family and judges it as `verify` would, but with no proof.
  FieldVerdict tryField(const Executable& answer, const FieldId& id) const;

  /// The fields that every program is run on first, already built.
  const std::vector<task::Instance>& firstInstances() const;

  /// Whether a program without errors is right on all of `instances`, within a brief allowance of steps. It stops at
  /// the first that fails, and neither proves, shrinks nor explains: for sifting many programs before `verify`.
  bool passes(const Executable& answer, std::span<const task::Instance> instances) const;

 private:
  struct Prepared;
  std::shared_ptr<const Prepared> prepared_;
};

}  // namespace kletka
