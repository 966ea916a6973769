#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "verifier/task/instance.h"
#include "world/geometry.h"

namespace kletka {

enum class VerdictKind : std::uint8_t {
  Proved,     ///< Right on every field of the family.
  Passed,     ///< Right on every field tried.
  Failed,     ///< Wrong on a field, as a run on the VM showed.
  Undecided,  ///< A budget ran out. Not a pass.
  CompileError,
};

enum class FailureKind : std::uint8_t {
  Crash,
  RuntimeError,
  Endless,
  WrongFinish,
  WrongPaint,
  WrongOutput,
  BrokenRule,  ///< The program is right, but is not written as the task asks. The field is the task's example.
  WrongLines,  ///< A drawing lacks lines, or has extra ones.
  MissedGoal,  ///< Any other exercise ends otherwise than it should.
};

/// As in JSON: "proved", "compile_error"; "crash", "wrong_paint".
std::string_view codeOf(VerdictKind kind);
std::string_view codeOf(FailureKind kind);

/// The texts of a run whose goal has an output. Each is cut short if it is long.
struct Transcript {
  std::string input;
  std::string expected;
  std::string printed;
};

/// What went wrong on one field. For its picture, see replay.h.
struct Failure {
  FailureKind kind = FailureKind::Crash;
  FieldId field;
  /// One sentence for the pupil, with advice as its hint, and the line to blame if there is one. The code of the
  /// message tells the kind of mistake.
  Diagnostic explanation;
  std::optional<Diagnostic> error{};  ///< The VM's own words, unless the run reached its end.
  std::optional<Side> crashSide{};
  Cell robot{};  ///< Where the run left it.
  /// For a program that draws random numbers: the seed with which it fails.
  std::optional<std::uint64_t> seed{};
  std::int64_t steps = 0;  ///< How long the run was.

  /// Disjoint, in reading order of their top left cells. Empty unless the run reached its end.
  std::vector<Rect> extra{};
  std::vector<Rect> missing{};
  std::int64_t extraCount = 0;
  std::int64_t missingCount = 0;

  std::optional<Transcript> transcript{};

  /// For `WrongLines`, each as x1, y1, x2, y2. The counts above are theirs.
  std::vector<std::array<double, 4>> extraLines{};
  std::vector<std::array<double, 4>> missingLines{};

  /// Whether this field alone leaves no points, where a task gives 1 for a small slip.
  bool isGrave() const;
};

/// Fields on which a run met a limit of the machine through no fault of the program, and so were not judged.
struct LeftOut {
  int count = 0;
  FieldId smallest;
  Message why;  ///< What happened on the smallest.
};

/// The commands that Водолей or Кузнечик carried out.
struct CommandCount {
  std::int64_t used = 0;
  std::optional<std::int64_t> least{};  ///< That reach the goal, if it is known.
};

inline constexpr int kFullPoints = 2;

struct Verdict {
  VerdictKind kind = VerdictKind::Undecided;
  /// By the exam's rule over the whole family. Empty when not known, and for a program that does not compile.
  std::optional<int> points{};
  /// The points hold for all fields, by a proof or by a field that earns 0; otherwise only for those tried.
  bool pointsAreCertain = false;
  int fieldsChecked = 0;  ///< How many different fields the program was run on.

  std::optional<Failure> failure{};  ///< Set exactly for Failed: on the smallest field that was seen to fail.
  /// No smaller field of the family fails, by a proof or because all of them were run.
  bool failureIsSmallest = false;
  /// Set if `failure` alone would earn 1 point but this larger field earns 0.
  std::optional<Failure> graveFailure{};

  /// Why there is no proof (Passed, and Failed with points that are not certain), or no answer (Undecided).
  std::optional<Diagnostic> reason{};
  /// The proof of the points holds only for the fields on which no цел overflows.
  bool assumesNoOverflow = false;
  /// Only where the points rest on the fields tried.
  std::optional<LeftOut> leftOut{};

  /// For a task of tests: the numbers of those that failed, from 1.
  std::vector<int> failedTests{};
  /// The task's rules that the program breaks, whether or not it is right otherwise.
  std::vector<Diagnostic> breaches{};
  /// Of a program that reaches the goal of an exercise.
  std::optional<CommandCount> commands{};

  bool isRight() const { return kind == VerdictKind::Proved || kind == VerdictKind::Passed; }
  /// The failure that decides the points, or null.
  const Failure* decisiveFailure() const;
};

}  // namespace kletka
