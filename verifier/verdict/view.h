#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/task/task.h"
#include "verifier/verdict/verdict.h"

namespace kletka {

/// How the news should look: right, wrong with some points, wrong, or not known.
enum class Tone : std::uint8_t { Good, Partial, Bad, Open };

/// A field that a report shows with the program's run on it.
struct ShownField {
  FieldId field;
  /// "The smallest failing field: w = 3". None for a task with only one field.
  std::optional<Message> caption{};
};

struct ShownFailure : ShownField {
  Failure failure;
  Message title;  ///< Stands for `VerdictView::title` while this field alone is in sight.
  Message label;  ///< For a button that leads to this field from the other one.
};

/// All that is said about a verdict. The terminal, the judges, JSON, class reports and the page choose from these
/// sentences and lay them out; none of them words a verdict or decides what it means.
struct VerdictView {
  Tone tone = Tone::Open;
  Message summary;  ///< The whole verdict in one line, for a table or a judge.

  // In brief, for a status line beside the field.

  Message title;                      ///< "2 points: the answer is right"
  std::vector<Diagnostic> remarks{};  ///< Under the title, each with its hint. A failure has its own explanation.

  // In full, in the order of a report.

  std::optional<ShownField> example{};   ///< Of a right program.
  std::vector<ShownFailure> failures{};  ///< The smallest, and then a larger one that costs more points.
  std::optional<Diagnostic> obstacle{};  ///< What left the verdict undecided.
  Message headline;                      ///< "The program is wrong."
  std::vector<Message> grounds{};        ///< What is proved, or the part of the exam's rule that gave the points.
  std::optional<Diagnostic> reason{};    ///< Why there is no proof, or why the points are not known.
  std::optional<Message> proviso{};      ///< The fields that the points do not cover.
  std::vector<Diagnostic> breaches{};    ///< The rules of the task that the program breaks.
  std::optional<Message> points{};       ///< "Points: 1 of 2."
};

/// Runs nothing: for the scenes of the fields, see replay.h.
VerdictView viewOf(const Task& task, const Compilation& compilation, const Verdict& verdict);

/// `VerdictView::summary` alone.
Message summarize(const Task& task, const Compilation& compilation, const Verdict& verdict);

}  // namespace kletka
