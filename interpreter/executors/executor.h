#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "interpreter/compile_options.h"
#include "interpreter/library/builtins.h"
#include "world/geometry.h"

// An executor (исполнитель) is a descriptor and, if it has a world of its own, a state. See docs/executors.md.
namespace kletka {

class Field;
namespace picture {
struct DisplayList;
}

/// What the search for endless loops may still spend before it sleeps, counted in passes of a loop.
struct WatchEffort {
  std::int64_t left = 0;
  int freeScans = 0;

  void payForScan(std::int64_t effort) {
    if (freeScans == 0) left -= effort;
    if (freeScans > 0) --freeScans;
  }
};

/// One state's part in proving a loop endless. The machine picks a pass of the loop as the anchor, and asks about
/// later passes in the order below, the cheap questions first.
class StateWatch {
 public:
  virtual ~StateWatch() = default;

  /// At every pass that the machine looks at.
  virtual void follow() {}
  /// The present pass becomes the anchor. This must be cheap.
  virtual void anchor() = 0;
  /// Nothing if the state plainly differs from the anchor's. Otherwise how far the executor has drifted, mostly zero.
  virtual std::optional<Cell> glance() const { return Cell{}; }
  /// Asked once the variables have repeated. False if the state has not.
  virtual bool mayRepeat(WatchEffort& effort) = 0;
  /// Keeps what `repeats` needs of the anchor, which is the present pass.
  virtual void remember() = 0;
  virtual std::size_t bytesToRemember() const = 0;
  /// True only if the executor will from now on answer the program just as it has since the anchor.
  virtual bool repeats(WatchEffort& effort) = 0;
  /// For a loop that is endless with a drift: what to tell the pupil.
  virtual std::optional<Message> adviseOnDrift() const { return std::nullopt; }
};

/// Takes what a state tells of itself, piece by piece, so that a million lines need no tree. It becomes JSON.
class FactWriter {
 public:
  virtual ~FactWriter() = default;

  /// Names the value that comes next.
  virtual void key(std::string_view name) = 0;
  virtual void number(double value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void beginList() = 0;
  virtual void beginRecord() = 0;
  /// Ends the innermost list or record.
  virtual void end() = 0;
};

/// An executor's world during one run.
class ExecutorState {
 public:
  virtual ~ExecutorState() = default;

  /// It shares nothing with this state, and may outlive the run.
  virtual std::unique_ptr<ExecutorState> copy() const = 0;
  /// Whether no program could tell this state from `earlier`, a copy made in the same run.
  virtual bool equals(const ExecutorState& earlier) const = 0;
  /// The memory that a run can make grow. What it adds counts towards the run's limit.
  virtual std::size_t bytes() const = 0;
  /// False spares the run the regular checks of `bytes`.
  virtual bool canGrowLarge() const { return true; }
  virtual picture::DisplayList draw() const = 0;
  /// The state's own keys of `run --json`, each with its value.
  virtual void report(FactWriter& /*facts*/) const {}
  /// A line to go under the picture.
  virtual std::optional<Message> summary() const { return std::nullopt; }
  /// For `CompileOptions::renamings`, if the environment decides what the commands are called.
  virtual std::vector<Renaming> renamings() const { return {}; }
  /// The default finds the loops after whose pass `bytes` is the same and the state `equals` its copy.
  virtual std::unique_ptr<StateWatch> watch() const;
};

struct ExecutorDescriptor {
  std::string_view name{};  ///< After `использовать`. Empty for the built-ins that are always there.
  std::span<const Builtin> builtins{};
  std::optional<Executor> implies{};  ///< Is imported along with this one.
  bool needsImport = true;
  bool needsPermission = true;  ///< A task or a course must list it: see `CompileOptions::allowedExecutors`.
  /// The state of a run that was given none. Null for an executor without a state.
  std::unique_ptr<ExecutorState> (*start)() = nullptr;
  /// Reads a starting state from the decoded text of a file with one of the `extensions`. Throws InputError.
  std::unique_ptr<ExecutorState> (*readEnvironment)(std::string_view text) = nullptr;
  std::span<const std::string_view> extensions{};  ///< In lower case, with the dot.
};

#define EXECUTOR(id) extern const ExecutorDescriptor k##id##Executor;
#include "interpreter/executors/executors.def"
#undef EXECUTOR

/// In the order of `Executor`.
std::span<const ExecutorDescriptor* const> executorTable();
inline const ExecutorDescriptor& descriptorOf(Executor executor) {
  return *executorTable()[static_cast<std::size_t>(executor)];
}

/// Two executors conflict if they have a built-in of the same name. A program cannot use both.
bool conflict(Executor first, Executor second);
/// Whether the executor brings the type `цвет` with it.
bool offersColours(Executor executor);
/// The executor whose environment a file of that name holds.
std::optional<Executor> executorOfFile(std::string_view name);
/// Whether the front ends show the executor as its state draws itself. The Robot's field has views of its own.
bool isPictured(Executor executor);

/// The states of one run, at most one for each executor.
class ExecutorStates {
 public:
  struct Entry {
    Executor executor;
    std::unique_ptr<ExecutorState> state;
  };

  ExecutorStates() = default;
  /// Just the Robot, who changes `field` in place. The field must outlive the states.
  ExecutorStates(Field& field);

  /// Does nothing if the executor has a state here already.
  void add(Executor executor, std::unique_ptr<ExecutorState> state);
  /// The same with each of `more`.
  void addAll(ExecutorStates more);
  /// The same with the executor's default state, if it has one.
  void start(Executor executor);
  /// The same with the state that a file holds. False if no pictured executor has such files. Throws InputError.
  bool addEnvironment(std::string_view fileName, std::string_view text);
  ExecutorState* find(Executor executor) const;
  /// The first state that `isPictured`, if any.
  const ExecutorState* pictured() const;
  std::span<const Entry> all() const { return entries_; }

  /// A snapshot, to show again or to start another run from.
  ExecutorStates copy() const;
  std::size_t bytes() const;
  /// Those of all the states. A program that is to start from them must be compiled with these.
  std::vector<Renaming> renamings() const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace kletka
