#pragma once

#include <cstddef>
#include <vector>

#include "base/diagnostic.h"
#include "interpreter/compile.h"

namespace kletka::web {

/// Where breakpoints take effect. Besides its statements, a run passes each `алг` on entering it, and each `кц` on the
/// way back to its loop's head. All lines are of the program's own text.
class Stops {
 public:
  explicit Stops(const Executable& program);

  /// For each line from 0, the line at which a breakpoint on it stops: its `алг` if it is above the algorithm's first
  /// statement, and otherwise the next line that a run can pass.
  std::vector<int> byLine() const;
  /// To be called for each statement of a run. Gives the `алг` or `кц` passed just before it, or 0.
  int arriveAt(Span statement, std::size_t depth);
  bool isEndOfAlgorithm(Span statement) const;
  /// The line, up to `lastLine`, whose call last took the run to a later line or another file and has not returned;
  /// 0 if there is none.
  int lineLeadingBeyond(int lastLine) const;

 private:
  /// An algorithm, whose `first` is its first statement, or a loop, whose `first` is its head.
  struct Stretch {
    int passedLine = 0;
    Span first;
    Span end;
  };

  std::vector<int> statementLines_;
  std::vector<Stretch> algorithms_;
  std::vector<Stretch> loops_;
  std::vector<Span> latest_;  ///< The latest statement at each depth of calls.
};

}  // namespace kletka::web
