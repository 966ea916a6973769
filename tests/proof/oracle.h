#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/compile.h"
#include "verifier/proof/prover.h"
#include "verifier/task/task.h"

namespace kletka::proof {

/// Holds what the prover says of one program against runs on the VM.
class Oracle {
 public:
  /// Runs the program on the smallest fields of the task and on larger ones chosen by `seed`.
  Oracle(const Task& task, const Compilation& compilation, std::uint64_t seed);

  /// What the runs show to be wrong in `result`, or "".
  std::string objectionTo(const Result& result);

  /// Whether some run was too long to confirm or deny the result. A missed endless loop could hide there.
  bool leftARunOpen() const;

  int runs() const { return runs_; }

  /// How the VM's run on one field ended.
  struct Run {
    FieldId field;
    bool finished = false;
    bool wentOn = false;  ///< Was found endless, or ran out of steps.
    Cell robot{};
    std::vector<Cell> painted{};
    int points = 0;
    bool outOfSteps = false;
    bool tooLong = false;  ///< The prover says that it ends, but the VM has not seen it end or repeat.
  };

 private:
  std::optional<Run> runOn(const FieldId& values, std::int64_t steps);
  std::string checkWitness(const Witness& witness, int mostPoints);
  std::string checkRefutation(const Refuted& refuted);

  /// Every field that the result speaks for earns what it says, and its witnesses fail as it says.
  std::string checkVerdict(const Result& result);

  /// On each field, the prover's sets give the very end of the run: its fate, the Robot's cell and the paint.
  /// This bites on wrong programs too, where the verdict alone would hide a slip.
  std::string checkSets();

  const Task& task_;
  const Compilation& compilation_;
  std::vector<Run> samples_;
  int runs_ = 0;
};

}  // namespace kletka::proof
