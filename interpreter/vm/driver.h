#pragma once

#include <cstdint>
#include <optional>

#include "interpreter/vm/loop_watch.h"
#include "interpreter/vm/machine.h"
#include "interpreter/vm/processor.h"
#include "world/walk/walker.h"

namespace kletka::vm {

/// Runs the processor in stretches, and between them keeps the limits, watches for endless loops and tells the
/// observer.
class Driver {
 public:
  Driver(const Bytecode& bytecode, Field& field, Host& host, const RunOptions& options);

  Halt resume(std::int64_t steps) { return advance(steps, false); }
  Halt step() { return advance(kUnlimitedSteps, true); }

  bool isFinished() const { return isFinished_; }
  const Outcome& outcome() const { return outcome_; }
  std::int64_t steps() const { return processor_.runtime().meter.steps(); }
  const Processor& processor() const { return processor_; }

 private:
  Halt advance(std::int64_t steps, bool stopsAtStatement);
  Halt runUntil(std::int64_t sliceEnd, bool stopsAtStatement);
  void handleFault();
  /// True on arriving at a statement, once.
  bool announceStatement();
  Exit executeObserved();
  void reportSensor(const Instruction& instruction) const;
  std::optional<Halt> serveRequest(std::int64_t sliceEnd, bool stopsAtStatement);
  void walk(std::int64_t moves);
  void checkLimits(Exit exit);

  void finish();
  void fail(RunStatus status, Message message, SourcePlace place);
  void fail(const Message& message);
  void failAsEndless(const Repetition& repetition);

  RunOptions options_;
  Processor processor_;
  LoopWatch watch_;
  std::optional<Walk> walk_;
  std::int64_t nextMemoryCheck_;
  std::optional<int> testResult_;
  bool hasAnnounced_ = false;
  bool isFinished_ = false;
  Outcome outcome_;
};

}  // namespace kletka::vm
