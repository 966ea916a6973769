#include "verifier/hint/mistake.h"

#include <cstddef>
#include <iterator>

#include "verifier/hint/messages.h"

namespace kletka::hint {
namespace {

struct MistakeRow {
  const Wording* sentence;
  const Wording* lesson;
  int rarity;
};

/// In the order of `Mistake`.
constexpr MistakeRow kMistakeRows[] = {
    {&msg::kHintIfForLoop, &msg::kLessonIfOrLoop, 7},
    {&msg::kHintLoopForIf, &msg::kLessonIfOrLoop, 13},
    {&msg::kHintFixedCount, &msg::kLessonPicture, 8},
    {&msg::kHintRepeatedCommand, &msg::kLessonPicture, 7},
    {&msg::kHintStepForLoop, &msg::kLessonPicture, 12},
    {&msg::kHintNegatedCondition, &msg::kLessonCondition, 10},
    {&msg::kHintWrongCondition, &msg::kLessonCondition, 11},
    {&msg::kHintMissingCondition, &msg::kLessonCondition, 17},
    {&msg::kHintExtraCondition, &msg::kLessonCondition, 13},
    {&msg::kHintWrongDirection, &msg::kLessonDirection, 10},
    {&msg::kHintWrongCommand, &msg::kLessonRoute, 12},
    {&msg::kHintPaintOrder, &msg::kLessonOrder, 7},
    {&msg::kHintWrongOrder, &msg::kLessonSequence, 10},
    {&msg::kHintBelongsInside, &msg::kLessonBlock, 6},
    {&msg::kHintBelongsOutside, &msg::kLessonBlock, 9},
    {&msg::kHintMissingStep, &msg::kLessonStep, 10},
    {&msg::kHintMissingPaint, &msg::kLessonEdge, 10},
    {&msg::kHintMissingStatement, &msg::kLessonPart, 14},
    {&msg::kHintExtraStep, &msg::kLessonExtraStep, 9},
    {&msg::kHintExtraPaint, &msg::kLessonExtraPaint, 9},
    {&msg::kHintExtraStatement, &msg::kLessonRoute, 12},
    {&msg::kHintMissingGuard, &msg::kLessonGuard, 14},
    {&msg::kHintNeedlessGuard, &msg::kLessonGuard, 10},
    {&msg::kHintMissingLoop, &msg::kLessonPart, 12},
    {&msg::kHintNeedlessLoop, &msg::kLessonIfOrLoop, 13},
    {&msg::kHintWrongNumber, &msg::kLessonNumber, 10},
    {&msg::kHintWrongRepeats, &msg::kLessonNumber, 11},
    {&msg::kHintWrittenOut, &msg::kLessonRepeat, 7},
    {&msg::kHintWrongFormula, &msg::kLessonFormula, 13},
    {&msg::kHintUnclosedBlock, &msg::kLessonBlock, 10},
    {&msg::kHintOther, &msg::kLessonRoute, 16},
};
static_assert(std::size(kMistakeRows) == static_cast<std::size_t>(Mistake::Other) + 1);

const MistakeRow& rowOf(Mistake mistake) { return kMistakeRows[static_cast<std::size_t>(mistake)]; }

}  // namespace

Message sentenceOf(Mistake mistake) { return *rowOf(mistake).sentence; }

Message lessonOf(Mistake mistake) { return *rowOf(mistake).lesson; }

int rarityOf(Mistake mistake) { return rowOf(mistake).rarity; }

}  // namespace kletka::hint
