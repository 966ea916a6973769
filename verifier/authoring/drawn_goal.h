#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/message.h"
#include "verifier/task/layout.h"
#include "verifier/task/task.h"

namespace kletka::authoring {

/// What a drawing cannot say of an endless family: a pattern, readings that vary, a number to print. The marked cells
/// are then the area that all this is about.
struct DrawnGoal {
  enum class Paint : std::uint8_t { Marked, Chessboard, Columns, Rows, Lattice, Passing, Nothing };
  enum class Stop : std::uint8_t { AsDrawn, AnyMarked, Greatest, Least };
  enum class Print : std::uint8_t { Nothing, AsSolution, Max, Min, Sum, Average, Count };
  /// Which readings pass, for `Paint::Passing` and `Print::Count`. The first five compare with `bound`.
  enum class Test : std::uint8_t { Above, AtLeast, Equal, AtMost, Below, AboveAverage, Greatest, Least };

  /// As the command line and the page's saved work spell them.
  static constexpr std::string_view kPaintNames[] = {"marked",  "chessboard", "columns", "rows",
                                                     "lattice", "passing",    "nothing"};
  static constexpr std::string_view kStopNames[] = {"drawn", "marked", "greatest", "least"};
  static constexpr std::string_view kPrintNames[] = {"nothing", "solution", "max", "min", "sum", "average", "count"};
  static constexpr std::string_view kTestNames[] = {">", ">=", "=", "<=", "<", "above-average", "greatest", "least"};

  Paint paint = Paint::Marked;
  Stop stop = Stop::AsDrawn;
  Print print = Print::Nothing;
  std::optional<task::Gauge> gauge{};  ///< Each marked cell has such a reading, from `low` to `high`.
  int low = 0;
  int high = 0;
  Test test = Test::Above;
  int bound = 0;

  bool reusesMarks() const { return paint != Paint::Marked || stop != Stop::AsDrawn || gauge; }
  bool needsTest() const { return paint == Paint::Passing || print == Print::Count; }
  bool isPlain() const { return !reusesMarks() && print == Print::Nothing; }
};

/// Throws InputError if the choices do not go together.
void requireSound(const DrawnGoal& goal, bool hasSolution);

/// The sentences of a statement that tell pupils the goal.
std::vector<Message> statementOf(const DrawnGoal& goal, bool hasMarks, bool hasFinish);

/// `task` has a guessed family whose goal is the marks and Б. The result is for `writeTask`. A number that the solution
/// prints becomes a formula if it is linear; if not, the task gets a `match`. Throws InputError if this family cannot
/// have the goal.
Task withGoal(Task task, const DrawnGoal& goal);

}  // namespace kletka::authoring
