#include "interpreter/vm/machine.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <utility>

#include "interpreter/executors/robot/robot.h"
#include "interpreter/library/messages.h"
#include "interpreter/library/value_text.h"
#include "interpreter/vm/loop_watch.h"
#include "interpreter/vm/messages.h"
#include "interpreter/vm/native/engine.h"
#include "interpreter/vm/processor.h"
#include "world/walk/walker.h"

namespace kletka::vm {
namespace {

/// An executor's state grows without asking the meter, so the meter is consulted this often.
constexpr std::int64_t kStepsBetweenMemoryChecks = 1 << 14;
/// Too few to be worth entering native code for.
constexpr std::int64_t kBriefSteps = 32;
/// Sums of step counts stay far from overflow below this.
constexpr std::int64_t kMostSteps = std::int64_t{1} << 61;

std::atomic<bool> isNativeCodeForbidden = false;

/// The step after which a run is translated: by then it has taken several times as long as translating will.
std::int64_t nativeCodeDue(const Bytecode& bytecode, NativeCode choice) {
  if (choice == NativeCode::AtOnce) return 0;
  if (choice == NativeCode::Never || isNativeCodeForbidden) return kMostSteps;
  return 200'000 + 500 * static_cast<std::int64_t>(bytecode.code.size());
}

/// What searching the field for its exit costs, in steps.
std::int64_t searchCost(const Field& field) {
  const Rect area = field.extent();
  return std::min(area.width(), kMaxFieldSide) * std::min(area.height(), kMaxFieldSide);
}

/// A value is cut at about this length, so that showing a large one costs no more than a small one.
constexpr std::size_t kLongestShownValue = 400;

VariableView viewVariable(const VariableInfo& variable, const std::vector<Slot>& stack, std::size_t base) {
  Slot value = stack[base + variable.home.slot];
  if (variable.home.kind == Home::Kind::Reference) value = stack[value.asInt()];

  VariableView view{variable.name, std::string(keywordOf(variable.type)), std::nullopt, variable.ofTeacher};
  if (variable.dimensions > 0) view.type += " таб";
  if (!value.isSet()) return view;
  if (variable.dimensions > 0) {
    view.type += "[" + library::boundsText(value.asTable()) + "]";
    view.value = library::literalOf(value.asTable(), kLongestShownValue);
  } else if (variable.type != Type::String || value.asText().isSet()) {
    view.value = library::literalOf(value, variable.type, kLongestShownValue);
  }
  return view;
}

Place placeOf(const Bytecode& bytecode, const Instruction* instruction) {
  const SourcePlace& place = bytecode.originOf(instruction).place;
  const AlgorithmInfo* const algorithm = bytecode.algorithmOf(instruction);
  return {place.span, bytecode.files[place.file], algorithm != nullptr && algorithm->ofTeacher};
}

/// The innermost `most` calls, innermost first.
std::vector<CallView> viewCalls(const Processor& processor, int most) {
  const Bytecode& bytecode = processor.bytecode();
  std::vector<CallView> views;
  const Instruction* at = processor.next();
  std::size_t base = processor.base();
  for (std::size_t depth = processor.calls().size(); depth > 0 && most > 0; --depth, --most) {
    const Instruction* const call = processor.calls()[depth - 1];
    const AlgorithmInfo& algorithm = bytecode.algorithms[call->b];
    views.push_back({algorithm.name, placeOf(bytecode, at), {}});
    for (const int id : algorithm.variables) {
      const VariableInfo& variable = bytecode.variables[id];
      if (variable.declaredAt > bytecode.indexOf(at)) continue;
      views.back().variables.push_back(viewVariable(variable, processor.stack(), base));
    }
    at = call;
    base -= call->a;
  }
  return views;
}

std::vector<VariableView> viewGlobals(const Processor& processor) {
  std::vector<VariableView> views;
  for (const VariableInfo& variable : processor.bytecode().variables) {
    if (variable.home.kind == Home::Kind::Global) views.push_back(viewVariable(variable, processor.stack(), 0));
  }
  return views;
}

}  // namespace

/// The inside of a Machine. It gives the processor a little fuel at a time, and in between keeps the limits, watches
/// for endless loops and tells the observer.
class Driver {
 public:
  Driver(const Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options);

  Halt resume(std::int64_t steps) { return advance(steps, false); }
  Halt step() { return advance(kUnlimitedSteps, true); }

  bool isFinished() const { return isFinished_; }
  const Outcome& outcome() const { return outcome_; }
  std::int64_t steps() const { return processor_.runtime().meter.steps(); }
  bool hasNativeCode() const { return native_ != nullptr; }
  const Processor& processor() const { return processor_; }
  Processor& processor() { return processor_; }

 private:
  Halt advance(std::int64_t steps, bool stopsAtStatement);
  Halt runUntil(std::int64_t sliceEnd, bool stopsAtStatement);
  void dismissObserver();
  bool isNextObserved() const;
  Exit executeAtFullSpeed(std::int64_t stop);
  void refuelUntil(std::int64_t stop);
  void handleFault();
  /// True on arriving at a statement, once.
  bool announceStatement();
  Exit executeObserved(std::int64_t stop);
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
  std::unique_ptr<native::Engine> native_;
  std::int64_t nativeCodeDue_;
  std::optional<Walk> walk_;
  std::int64_t nextMemoryCheck_ = kMostSteps;
  std::optional<int> testResult_;
  bool hasJustLooped_ = false;
  bool hasAnnounced_ = false;
  bool isFinished_ = false;
  Outcome outcome_;
};

Driver::Driver(const Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options)
    : options_(options),
      processor_(bytecode, host, std::move(states), options.limits, options.test),
      watch_(processor_, std::min(options.limits.steps, kMostSteps), options.foreseeOverflow),
      nativeCodeDue_(nativeCodeDue(bytecode, options.nativeCode)) {
  for (const auto& entry : processor_.runtime().states.all()) {
    if (entry.state->canGrowLarge()) nextMemoryCheck_ = kStepsBetweenMemoryChecks;
  }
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
  } catch (const library::Crash& crash) {
    fail(RunStatus::Crash, crash.message(), processor_.bytecode().originOf(processor_.next()).place);
  } catch (const library::LimitReached& limit) {
    fail(RunStatus::Limit, limit.message(), processor_.bytecode().originOf(processor_.next()).place);
  } catch (const library::RunError& failure) {
    fail(failure.message());
  } catch (const std::bad_alloc&) {
    fail(processor_.runtime().meter.outOfMemory());
  }
  return Halt::Finished;
}

Halt Driver::runUntil(std::int64_t sliceEnd, bool stopsAtStatement) {
  while (!isFinished_) {
    if (steps() >= sliceEnd) return Halt::Slice;
    if (options_.observer && !options_.observer->isListening()) dismissObserver();
    const bool goesOneByOne = stopsAtStatement || isNextObserved();
    if (goesOneByOne && announceStatement() && stopsAtStatement) return Halt::Statement;

    const std::int64_t stop = std::min({sliceEnd - 1, options_.limits.steps, nextMemoryCheck_});
    const Exit exit = goesOneByOne ? executeObserved(stop) : executeAtFullSpeed(stop);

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

void Driver::dismissObserver() {
  options_.observer = nullptr;
  processor_.runtime().streams.echoTo(nullptr);
  // Code that was made for the observer would go on stopping before every move.
  if (std::exchange(native_, nullptr)) nativeCodeDue_ = 0;
}

bool Driver::isNextObserved() const {
  return options_.observer != nullptr &&
         (movesOrPaints(processor_.next()->op) || !options_.observer->followsOnlyRobot());
}

void Driver::refuelUntil(std::int64_t stop) {
  processor_.refuel(std::max<std::int64_t>(stop - steps(), 0), std::max<std::int64_t>(watch_.due() - steps(), 0));
}

Exit Driver::executeAtFullSpeed(std::int64_t stop) {
  processor_.stopBeforeRobot(options_.observer != nullptr);
  if (steps() >= nativeCodeDue_) {
    nativeCodeDue_ = kMostSteps;
    native_ = native::translate(processor_);
  }
  // While every pass of a loop is looked at, the VM ends a short one before native code would be entered and left.
  const bool isBrief =
      native_ && hasJustLooped_ && watch_.due() <= steps() && options_.nativeCode != NativeCode::AtOnce;
  refuelUntil(std::min(stop, isBrief ? steps() + kBriefSteps : nativeCodeDue_));
  const Exit exit = native_ && !isBrief ? native_->execute() : processor_.execute(false);
  hasJustLooped_ = exit == Exit::Looped;
  hasAnnounced_ = false;
  return exit;
}

// As in Kumir 2, the main algorithm may end without a result, unless the program itself has called it.
void Driver::handleFault() {
  const Bytecode& bytecode = processor_.bytecode();
  if (bytecode.indexOf(processor_.next()) != bytecode.mainResultCheck ||
      bytecode.indexOf(processor_.calls().back()) != bytecode.mainCall) {
    fail(processor_.explainFault());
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

Exit Driver::executeObserved(std::int64_t stop) {
  processor_.stopBeforeRobot(false);
  refuelUntil(stop);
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
    const auto side = static_cast<Side>(instruction.a);
    options_.observer->onSensor(sensor, field.isBlocked(side) == (sensor == robot::commandsFor(side).wall));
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

// Each move costs a step. The first call only prepares the walk, so that the limits are checked before it starts.
void Driver::walk(std::int64_t moves) {
  library::Runtime& runtime = processor_.runtime();
  Field& field = processor_.field();
  if (!walk_) {
    if (field.isOutside()) throw library::RunError(msg::kRunRobotOutside);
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
  if (status == WalkStatus::NoExit) throw library::RunError(msg::kRunNeverReachesExit);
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
  } catch (const library::RunError&) {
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
  outcome_.drift = repetition.drift;
  if (repetition.advice) {
    message = message.withHint(*repetition.advice);
  } else if (outcome_.overflowsAtLast) {
    const VariableInfo& counter = processor_.bytecode().variables[repetition.counter];
    message = message.withHint({msg::kRunEndlessCountAdvice, {{"name", counter.name}}});
  }
  fail(RunStatus::Endless, std::move(message), place);
}

}  // namespace kletka::vm

namespace kletka {

void forbidNativeCode() { vm::isNativeCodeForbidden = true; }

Machine::Machine(const vm::Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options)
    : driver_(std::make_unique<vm::Driver>(bytecode, std::move(states), host, options)) {}
Machine::Machine(Machine&& other) noexcept = default;
Machine& Machine::operator=(Machine&& other) noexcept = default;
Machine::~Machine() = default;

Halt Machine::resume(std::int64_t steps) { return driver_->resume(steps); }
Halt Machine::step() { return driver_->step(); }

void Machine::dropRestOfInputLine() {
  try {
    driver_->processor().runtime().streams.readerToAsk(library::kConsoleHandle)->skipLine();
  } catch (const library::InputPending&) {
    // Nothing was left.
  }
}

bool Machine::isFinished() const { return driver_->isFinished(); }
const Outcome& Machine::outcome() const { return driver_->outcome(); }
std::int64_t Machine::steps() const { return driver_->steps(); }
bool Machine::hasNativeCode() const { return driver_->hasNativeCode(); }
const ExecutorStates& Machine::states() const { return driver_->processor().runtime().states; }
ExecutorStates Machine::takeStates() { return std::move(driver_->processor().runtime().states); }

Place Machine::place() const { return vm::placeOf(driver_->processor().bytecode(), driver_->processor().next()); }
int Machine::depth() const { return static_cast<int>(driver_->processor().calls().size()); }
std::vector<CallView> Machine::calls(int most) const { return vm::viewCalls(driver_->processor(), most); }
std::vector<VariableView> Machine::globals() const { return vm::viewGlobals(driver_->processor()); }

Outcome run(const vm::Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options) {
  vm::Driver driver(bytecode, std::move(states), host, options);
  while (!driver.isFinished()) driver.resume(kUnlimitedSteps);
  return driver.outcome();
}

}  // namespace kletka
