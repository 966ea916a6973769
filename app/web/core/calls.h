#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/web/core/values.h"
#include "interpreter/compile.h"
#include "interpreter/executors/executor.h"
#include "verifier/task/task.h"

namespace kletka::homework {
struct Register;
}
namespace kletka::league {
class Contest;
}

// One function for each call of src/core/protocol.ts, which says what it takes and gives. All may throw InputError.
namespace kletka::web {

struct ClassFixSearch;
class RecordedRun;
struct WalkInProgress;
struct Marking;

/// What lasts from one call to the next. The page can rebuild all of it, so a crash of the core loses no work.
struct Session {
  /// The bytes of the files that came with this call.
  std::vector<std::string> attachments;
  std::shared_ptr<RecordedRun> run;
  std::shared_ptr<WalkInProgress> walk;
  std::shared_ptr<league::Contest> contest;
  std::shared_ptr<Marking> marking;
  std::shared_ptr<ClassFixSearch> fixSearch;
  std::shared_ptr<homework::Register> book;
};

// program_calls.cpp
/// The request's `program`, as an answer to its `task` if it has one.
Compilation compileRequested(const Json& request);
Json listBuiltins(const Json& request, Session& session);
Json listKeywords(const Json& request, Session& session);
Json outlineProgram(const Json& request, Session& session);
Json checkProgram(const Json& request, Session& session);
Json tidyProgram(const Json& request, Session& session);

// run_calls.cpp
Json startRun(const Json& request, Session& session);
Json advanceRun(const Json& request, Session& session);
Json feedRun(const Json& request, Session& session);
Json measureRun(const Json& request, Session& session);

// executor_calls.cpp
/// The states that the request's `environments` hold, if it has any.
void addEnvironments(ExecutorStates& states, const Json& request);
/// The start of the request's `task` if that is an exercise, and otherwise its environments.
ExecutorStates requestedStates(const Json& request);
/// An `Exercise`; null for a task of the Robot.
Json describeExercise(const Task& task);
Json listExecutors(const Json& request, Session& session);
Json writeEnvironment(const Json& request, Session& session);

// field_calls.cpp
Json editField(const Json& request, Session& session);
Json drawField(const Json& request, Session& session);

// walk_calls.cpp
Json startWalk(const Json& request, Session& session);
Json advanceWalk(const Json& request, Session& session);

// file_calls.cpp
/// The name of a file without its folders and extension.
std::string stemOf(const std::string& path);
/// Throws InputError for a program too long for the editor.
void requireEditable(std::string_view program);
Json openFile(const Json& request, Session& session);
Json findParts(const Json& request, Session& session);
Json writeFieldFile(const Json& request, Session& session);

// task_calls.cpp
/// A `TaskFile`.
Task readTaskFile(const Json& file);
/// A `ListedTask`.
Json describeTaskFile(const Task& task, std::string_view source);
Json listTasks(const Json& request, Session& session);
Json showTask(const Json& request, Session& session);
Json spreadTask(const Json& request, Session& session);
Json tryTask(const Json& request, Session& session);
Json verifyTask(const Json& request, Session& session);
Json taskField(const Json& request, Session& session);
Json orientTask(const Json& request, Session& session);

// class_calls.cpp
Json loadClass(const Json& request, Session& session);
Json assignClass(const Json& request, Session& session);
Json markSubmission(const Json& request, Session& session);
Json groupClass(const Json& request, Session& session);
Json replayRow(const Json& request, Session& session);
Json amendRow(const Json& request, Session& session);
Json reportClass(const Json& request, Session& session);

}  // namespace kletka::web
