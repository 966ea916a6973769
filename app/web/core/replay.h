#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/web/core/values.h"
#include "interpreter/executors/executor.h"
#include "interpreter/library/sandbox.h"
#include "interpreter/vm/machine.h"
#include "world/field.h"

namespace kletka::web {

/// A host that does not keep the output.
class ForgetfulSandbox : public Sandbox {
 public:
  using Sandbox::Sandbox;
  void write(std::string_view /*text*/) override {}
};

/// The run that a `RunRequest` asks for. Two that are given the same request and the same input go exactly alike.
struct RequestedRun {
  /// `field` is changed in place. It, the bytecode and the observer must outlive the run.
  RequestedRun(const vm::Bytecode& bytecode, const Json& request, Field& field, Observer& observer);

  /// Text, or null for the end of the input.
  void feed(const Json& text);

  ForgetfulSandbox host;
  Machine machine;
};

/// Finds the executors' states after any statement of a run, by making the run again. It keeps copies for the last few
/// statements, so most steps back cost nothing, and its memory does not grow with the length of the run.
class Replay : private Observer {
 public:
  /// Throws InputError if the program has errors.
  explicit Replay(Json request);

  const Json& request() const { return request_; }
  /// The states once so many statements have run, until the next call. `fed` lists all that the run has been fed.
  /// Null if the way is long: the next call goes on from where this one stopped.
  const ExecutorStates* after(std::int64_t statements, const Json& fed);

 private:
  struct Snapshot {
    std::int64_t statements = 0;
    ExecutorStates states;
  };

  void onStatement(const Place& /*place*/) override { ++finished_; }
  void restart();
  void keepSnapshotIfNear(std::int64_t target);

  Json request_;
  std::shared_ptr<const vm::Bytecode> bytecode_;
  std::optional<Field> field_;
  std::optional<RequestedRun> run_;
  Halt halt_ = Halt::Statement;
  /// The statements before the one that is running, or about to.
  std::int64_t finished_ = 0;
  std::size_t timesFed_ = 0;
  std::deque<Snapshot> snapshots_;
};

}  // namespace kletka::web
