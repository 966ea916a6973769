#include "grading/marking/variants.h"

#include <cstddef>
#include <string>
#include <utility>

#include "grading/homework/messages.h"
#include "verifier/authoring/orientation.h"

namespace kletka::grading {

std::shared_ptr<const Verifier> Variants::verifier(int variant) const {
  const std::lock_guard<std::mutex> lock(mutex_);
  std::shared_ptr<const Verifier>& wanted = verifiers_.at(static_cast<std::size_t>(variant - 1));
  if (wanted) return wanted;
  if (std::optional<Task> turned = homework::variantOf(task_, variant)) {
    wanted = std::make_shared<const Verifier>(std::move(*turned));
    return wanted;
  }
  if (!verifiers_.front()) verifiers_.front() = std::make_shared<const Verifier>(task_);
  wanted = verifiers_.front();
  return wanted;
}

/// A task that was set as `wall-gap@90` is variant 2 to its teacher.
int Variants::shownNumber(int variant) const {
  if (rule_.handedOut) return variant;
  std::string name = task_.name;
  const authoring::Orientation set = authoring::takeOrientation(name);
  const authoring::Orientation then = authoring::kOrientations.at(static_cast<std::size_t>(variant - 1));
  const int turns = ((then.mirrored ? 4 - set.quarterTurns : set.quarterTurns) + then.quarterTurns) % 4;
  return (set.mirrored != then.mirrored ? 4 : 0) + turns + 1;
}

void Variants::compareWithOthers(const Answer& answer, const Executable& program, Assessment& assessment) const {
  if (assessment.verdict != RowVerdict::Failed) return;
  const std::shared_ptr<const Verifier> own = verifier(answer.variant);
  // Where variants are known to be about, an answer that is partly right for another one must not pass as a plain 0.
  const bool seeksPartial = answer.amongVariants && assessment.points == 0;
  int partlyRightFor = 0;
  for (int variant = 1; variant <= rule_.count && assessment.rightForVariant == 0; ++variant) {
    const std::shared_ptr<const Verifier> other = verifier(variant);
    if (other == own || (!seeksPartial && !other->passes(program, other->firstInstances()))) continue;
    const Verdict verdict = other->verify(program);
    if (verdict.isRight()) assessment.rightForVariant = shownNumber(variant);
    if (seeksPartial && verdict.points > 0 && partlyRightFor == 0) partlyRightFor = shownNumber(variant);
  }
  const bool isRight = assessment.rightForVariant > 0;
  if (!isRight && partlyRightFor == 0) return;
  assessment.doubted = true;
  assessment.reason = Message(isRight ? msg::kGradeOtherVariant : msg::kGradeOtherVariantPartly,
                              {{"other", isRight ? assessment.rightForVariant : partlyRightFor},
                               {"own", shownNumber(answer.variant)},
                               {"what", assessment.reason}});
}

}  // namespace kletka::grading
