#include "interpreter/vm/driver.h"

#include <algorithm>
#include <new>
#include <utility>

#include "interpreter/library/messages.h"
#include "interpreter/vm/faults.h"
#include "interpreter/vm/inspect.h"
#include "interpreter/vm/messages.h"

namespace kletka::vm {
namespace {

/// Paint and visits grow without asking the meter, so on a vast field it is consulted this often.
constexpr std::int64_t kStepsBetweenMemoryChecks = 1 << 14;
/// Sums of step counts stay far from overflow below this.
constexpr std::int64_t kMostSteps = std::int64_t{1} << 61;

/// Whether paint and visits could outgrow any field from a file.
bool isVast(const Field& field) { return field.width() > kMaxFieldSide || field.height() > kMaxFieldSide; }

/// What searching the field for its exit costs, in steps.
std::int64_t searchCost(const Field& field) {
  const Rect area = field.extent();
  return std::min(area.width(), kMaxFieldSide) * std::min(area.height(), kMaxFieldSide);
}

Message directionOfDrift(Cell shift) {
  Message across(shift.x < 0 ? msg::kRunGoingLeft : msg::kRunGoingRight);
  Message down(shift.y < 0 ? msg::kRunGoingUp : msg::kRunGoingDown);
  if (shift.x == 0 || shift.y == 0) return shift.x == 0 ? down : across;
  return {msg::kRunGoingDiagonally, {{"across", across}, {"down", down}}};
}

}  // namespace

Driver::Driver(const Bytecode& bytecode, Field& field, Host& host, const RunOptions& options)
    : options_(options),
      processor_(bytecode, host, field, options.limits, options.test),
      watch_(processor_, std::min(options.limits.steps, kMostSteps), options.foreseeOverflow),
      nextMemoryCheck_(isVast(field) ? kStepsBetweenMemoryChecks : kMostSteps) {
  options_.limits.steps = std::min(options.limits.steps, kMostSteps);
  if (Observer* const observer = options.observer) {
    processor_.runtime().streams.echoTo([observer](std::string_view text) { observer->onOutput(text); });
  }
}

Halt Driver::advance(std::int64_t steps, bool stopsAtStatement) {
  try {
    return runUntil(this->steps() + std::clamp<std::int64_t>(steps, 1, kMostSteps), stopsAtStatement);
  } catch (const library::InputPending&) {
    return Halt::Input;
  } catch (const library::Failure& failure) {
    fail(failure.message());
  } catch (const std::bad_alloc&) {
    fail(processor_.runtime().meter.outOfMemory());
  }
  return Halt::Finished;
}

Halt Driver::runUntil(std::int64_t sliceEnd, bool stopsAtStatement) {
  library::Meter& meter = processor_.runtime().meter;
  while (!isFinished_) {
    if (steps() >= sliceEnd) return Halt::Slice;
    if (options_.observer && !options_.observer->isListening()) {
      options_.observer = nullptr;
      processor_.runtime().streams.echoTo(nullptr);
    }
    const bool goesOneByOne = stopsAtStatement || options_.observer != nullptr;
    if (goesOneByOne && announceStatement() && stopsAtStatement) return Halt::Statement;

    const std::int64_t stop = std::min({sliceEnd - 1, options_.limits.steps, watch_.due(), nextMemoryCheck_});
    meter.refuel(std::max<std::int64_t>(stop - steps(), 0));
    const Exit exit = goesOneByOne ? executeObserved() : processor_.execute(false);
    if (!goesOneByOne) hasAnnounced_ = false;

    if (exit == Exit::Fault) {
      handleFault();
    } else if (exit == Exit::Request) {
      if (const std::optional<Halt> halt = serveRequest(sliceEnd, stopsAtStatement)) return *halt;
    } else if (const std::optional<Repetition> repetition = exit == Exit::Looped ? watch_.look() : std::nullopt) {
      failAsEndless(*repetition);
    } else {
      checkLimits(exit);
    }
  }
  return Halt::Finished;
}

// As in Kumir 2, the main algorithm may end without a result, unless the program itself has called it.
void Driver::handleFault() {
  const Bytecode& bytecode = processor_.bytecode();
  if (bytecode.indexOf(processor_.next()) != bytecode.mainResultCheck ||
      bytecode.indexOf(processor_.calls().back()) != bytecode.mainCall) {
    fail(explainFault(processor_));
    return;
  }
  processor_.skipInstruction();
  hasAnnounced_ = false;
}

bool Driver::announceStatement() {
  if (!processor_.next()->startsStatement || std::exchange(hasAnnounced_, true)) return false;
  if (options_.observer) options_.observer->onStatement(placeOf(processor_.bytecode(), processor_.next()));
  return true;
}

Exit Driver::executeObserved() {
  const Instruction& instruction = *processor_.next();
  const Field& field = processor_.field();
  const Cell from = field.robot();
  const std::int64_t moves = field.moves();
  const bool wasClean = !field.isOnPaint();

  const Exit exit = processor_.execute(true);
  if (exit == Exit::Fault || exit == Exit::Request) return exit;
  hasAnnounced_ = false;
  if (!options_.observer) return exit;
  if (field.moves() != moves) options_.observer->onMove(from, field.heading());
  if (instruction.op == Op::Paint) options_.observer->onPaint(from, wasClean);
  reportSensor(instruction);
  return exit;
}

void Driver::reportSensor(const Instruction& instruction) const {
  const Field& field = processor_.field();
  const auto sensor = static_cast<BuiltinId>(instruction.b);
  if (instruction.op == Op::JumpIfWall || instruction.op == Op::JumpIfFree) {
    const bool asksForWall = sensor >= BuiltinId::WallUp && sensor <= BuiltinId::WallRight;
    options_.observer->onSensor(sensor, field.isBlocked(static_cast<Side>(instruction.a)) == asksForWall);
  } else if (instruction.op == Op::JumpIfPainted || instruction.op == Op::JumpIfClean) {
    options_.observer->onSensor(sensor, field.isOnPaint() == (sensor == BuiltinId::CellPainted));
  }
}

std::optional<Halt> Driver::serveRequest(std::int64_t sliceEnd, bool stopsAtStatement) {
  const Instruction& instruction = *processor_.next();
  std::optional<Halt> halt;
  switch (instruction.op) {
    case Op::Walk: {
      const bool wasWalking = walk_.has_value();
      walk(stopsAtStatement ? 1 : std::min({sliceEnd, options_.limits.steps + 1, nextMemoryCheck_ + 1}) - steps());
      checkLimits(Exit::Request);
      hasAnnounced_ = walk_.has_value();
      if (wasWalking && walk_ && stopsAtStatement && !isFinished_) return Halt::Statement;
      return std::nullopt;
    }
    case Op::Pause:
      if (options_.observer) options_.observer->onPause();
      halt = Halt::Pause;
      break;
    case Op::GiveMark:
      testResult_ = processor_.registerAt(instruction.a).asInt();
      break;
    default:
      outcome_.stopped = instruction.op == Op::Stop;
      finish();
      return std::nullopt;
  }
  processor_.skipInstruction();
  hasAnnounced_ = false;
  return halt;
}

// Each move is a step. The first call only prepares the walk, so that the limits are checked before it starts.
void Driver::walk(std::int64_t moves) {
  library::Runtime& runtime = processor_.runtime();
  Field& field = runtime.field;
  if (!walk_) {
    if (field.isOutside()) throw library::Failure(msg::kRunRobotOutside);
    const auto rule = static_cast<WalkRule>(processor_.next()->a);
    if (rule == WalkRule::Bug && !isAtExit(field)) ++runtime.outsideReads;
    runtime.meter.spend(searchCost(field));
    if (steps() > options_.limits.steps) return;
    walk_.emplace(field, rule);
    moves = 0;
  }
  const Cell from = field.robot();
  const std::int64_t before = field.moves();
  const WalkStatus status = walk_->advance(options_.observer ? std::min<std::int64_t>(moves, 1) : moves);
  runtime.meter.spend(field.moves() - before);
  if (options_.observer && field.moves() != before) options_.observer->onMove(from, field.heading());
  if (status == WalkStatus::NoExit) throw library::Failure(msg::kRunNeverReachesExit);
  if (status == WalkStatus::AtExit) {
    walk_.reset();
    processor_.skipInstruction();
  }
}

void Driver::checkLimits(Exit exit) {
  if (steps() > options_.limits.steps) {
    const Bytecode& bytecode = processor_.bytecode();
    const SourcePlace place = exit == Exit::Looped
                                  ? bytecode.loops[bytecode.originOf(processor_.lastJump()).subject].place
                                  : bytecode.originOf(processor_.next()).place;
    fail(RunStatus::Limit, {msg::kRunStepLimit, {{"steps", options_.limits.steps}}}, place);
  } else if (steps() > nextMemoryCheck_) {
    nextMemoryCheck_ = steps() + kStepsBetweenMemoryChecks;
    processor_.runtime().meter.require(0);
  }
}

void Driver::finish() {
  library::Runtime& runtime = processor_.runtime();
  if (outcome_.stopped) runtime.streams.writeToConsole("\nСТОП.");
  runtime.streams.closeAll();
  if (options_.test) outcome_.mark = std::max(testResult_.value_or(0), runtime.mark.value_or(0));
  outcome_.steps = steps();
  isFinished_ = true;
}

void Driver::fail(RunStatus status, Message message, SourcePlace place) {
  outcome_.status = status;
  outcome_.stopped = false;
  outcome_.error = {std::move(message), place.span, processor_.bytecode().files[place.file]};
  outcome_.steps = steps();
  isFinished_ = true;
  try {
    processor_.runtime().streams.closeAll();
  } catch (const library::Failure&) {
    // The error that ended the run is the one to report.
  }
}

void Driver::fail(const Message& message) {
  RunStatus status = message.is(msg::kRunMemoryLimit) ? RunStatus::Limit : RunStatus::RuntimeError;
  if (message.is(msg::kRunRobotCrashed)) {
    status = RunStatus::Crash;
    outcome_.crashSide = static_cast<Side>(processor_.next()->a);
  }
  fail(status, message, processor_.bytecode().originOf(processor_.next()).place);
}

void Driver::failAsEndless(const Repetition& repetition) {
  const SourcePlace place = repetition.loop->place;
  Message message(msg::kRunEndlessLoop, {{"line", place.span.line}});
  outcome_.overflowsAtLast = repetition.counter >= 0;
  if (repetition.shift != Cell{}) {
    outcome_.drift = repetition.shift;
    message = message.withHint({msg::kRunEndlessDriftAdvice, {{"direction", directionOfDrift(repetition.shift)}}});
  } else if (outcome_.overflowsAtLast) {
    const VariableInfo& counter = processor_.bytecode().variables[repetition.counter];
    message = message.withHint({msg::kRunEndlessCountAdvice, {{"name", counter.name}}});
  }
  fail(RunStatus::Endless, std::move(message), place);
}

}  // namespace kletka::vm
