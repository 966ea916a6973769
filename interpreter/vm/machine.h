#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/executors/executor.h"
#include "interpreter/host.h"
#include "interpreter/vm/outcome.h"
#include "world/field.h"

namespace kletka {

namespace vm {
struct Bytecode;
class Driver;
}  // namespace vm

/// Where a statement stands. The test of a loop or of a `при`, a `кц` and a `кон` count as statements.
struct Place {
  Span span;
  std::string_view file;  ///< As in `Diagnostic`. Lives as long as the bytecode.
  bool ofTeacher = false;
};

/// Hears what a run does. A run without one pays nothing for it, and takes the same steps to the same outcome.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Before the statement runs.
  virtual void onStatement(const Place& /*place*/) {}
  /// After each move, a walker's too. A crash is not a move: see `Outcome::crashSide`.
  virtual void onMove(Cell /*from*/, Side /*side*/) {}
  /// `sensor` is one of the ten лог sensors, from `WallUp` to `CellClean`.
  virtual void onSensor(BuiltinId /*sensor*/, bool /*answer*/) {}
  /// After each `закрасить`; `fresh` if the cell was clean.
  virtual void onPaint(Cell /*cell*/, bool /*fresh*/) {}
  /// What the host was just given to write.
  virtual void onOutput(std::string_view /*text*/) {}
  virtual void onPause() {}

  /// Asked before every instruction. Once it says no, the observer hears nothing more and the run goes at full speed.
  virtual bool isListening() const { return true; }
  /// If so, the run goes at full speed from one move or stroke of paint to the next, and the observer may miss
  /// statements and sensors. `isListening` is still asked after each of the two.
  virtual bool followsOnlyRobot() const { return false; }
};

/// When a run is translated to the processor's own instructions. That changes nothing but its speed.
enum class NativeCode : std::uint8_t { WhenItPays, Never, AtOnce };

/// From now on, every run of this process that asks for `NativeCode::WhenItPays` gets `Never`.
void forbidNativeCode();

struct RunOptions {
  Limits limits{};
  /// Run `@тестирование` instead of the main algorithm. It is a run-time error if there is none.
  bool test = false;
  /// Also call a loop `Endless` when it stays in place and only a counter changes, which it never looks at or
  /// compares only with numbers that the counter has left behind. Without this, such a loop runs until the counter
  /// overflows, as in Kumir 2. For graders, to whom both mean the same.
  bool foreseeOverflow = false;
  Observer* observer = nullptr;
  NativeCode nativeCode = NativeCode::WhenItPays;
};

/// Why the machine gave control back.
enum class Halt : std::uint8_t {
  Finished,   ///< See `outcome()`.
  Slice,      ///< The steps given to this call are spent.
  Statement,  ///< `step()` has reached the next statement.
  Pause,      ///< The program said `пауза`.
  Input,      ///< The host answered `InputState::Pending`.
};

struct VariableView {
  std::string name;
  std::string type;                  ///< `цел`, `лит таб[1:3]`.
  std::optional<std::string> value;  ///< As a literal, cut with `…` when long; nothing if unset.
  bool ofTeacher = false;
};

struct CallView {
  std::string algorithm;  ///< May be empty for the main one.
  Place place;
  std::vector<VariableView> variables;  ///< `знач`, the parameters, and the locals declared so far.
};

/// One run of a program. An executor that has no state in `states` starts from its default; a `Field` may stand for the
/// states, and is then changed in place. The bytecode, such a field, the host and the observer must outlive the
/// machine. Making one is cheap: a few small allocations.
class Machine {
 public:
  Machine(const vm::Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options = {});
  Machine(Machine&& other) noexcept;
  Machine& operator=(Machine&& other) noexcept;
  ~Machine();

  /// Runs on for about `steps` steps. However a run is sliced, its outcome is the same.
  Halt resume(std::int64_t steps = kUnlimitedSteps);
  /// Runs until a statement is about to begin, going into calls; the first `step()` stops before the first statement.
  /// A whole walk of Лабиринт stops after each move. For "step over", repeat while `depth()` is greater than it was.
  Halt step();
  /// Between statements: forgets what `ввод` has left unread of the console's line.
  void dropRestOfInputLine();

  bool isFinished() const;
  /// Complete once finished.
  const Outcome& outcome() const;
  std::int64_t steps() const;
  bool hasNativeCode() const;
  const ExecutorStates& states() const;
  /// After this the machine may only be asked for its outcome.
  ExecutorStates takeStates();

  // For a debugger. After an error these show the run as it was at the error.

  /// The statement that is running or about to.
  Place place() const;
  /// The number of active calls: 0 in an introduction.
  int depth() const;
  /// The innermost `most` calls, innermost first.
  std::vector<CallView> calls(int most = kMaxActiveCalls) const;
  std::vector<VariableView> globals() const;

 private:
  std::unique_ptr<vm::Driver> driver_;
};

/// Runs to the end, passing over `пауза`. The host must never answer `InputState::Pending`.
Outcome run(const vm::Bytecode& bytecode, ExecutorStates states, Host& host, const RunOptions& options = {});

}  // namespace kletka
