#pragma once

#include "base/wording.h"

namespace kletka::msg {

// A verdict in brief

inline constexpr Wording kVerdictScore{"verdict-score",
                                       {"{points} {points|балл|балла|баллов}", "{points} {points|point|points}"}};
inline constexpr Wording kVerdictScoreSoFar{
    "verdict-score-so-far",
    {"{points} {points|балл|балла|баллов} на проверенных полях", "{points} {points|point|points} on the fields tried"}};
inline constexpr Wording kVerdictScoreUnknown{"verdict-score-unknown", {"Неверно", "Wrong"}};
inline constexpr Wording kVerdictTitleProved{"verdict-title-proved",
                                             {"{score}: решение верно", "{score}: the answer is right"}};
inline constexpr Wording kVerdictTitlePassed{"verdict-title-passed",
                                             {"{score}: ошибок не найдено", "{score}: no fault found"}};
inline constexpr Wording kVerdictTitleSmallest{
    "verdict-title-smallest",
    {"{score}: вот самое маленькое поле с ошибкой", "{score}: here is the smallest field where it goes wrong"}};
inline constexpr Wording kVerdictTitleFailing{
    "verdict-title-failing", {"{score}: вот поле с ошибкой", "{score}: here is a field where it goes wrong"}};
inline constexpr Wording kVerdictTitleGrave{
    "verdict-title-grave",
    {"{score}: на этом поле ошибка уже слишком велика", "{score}: on this field the mistake is too big to forgive"}};
inline constexpr Wording kVerdictTitleUndecided{"verdict-title-undecided",
                                                {"Проверка не дала ответа", "The check gave no answer"}};
inline constexpr Wording kVerdictLabelSmall{"verdict-label-small", {"Малое поле", "The small field"}};
inline constexpr Wording kVerdictLabelGrave{"verdict-label-grave", {"Почему не 1 балл?", "Why not 1 point?"}};

// In full: the captions of fields

inline constexpr Wording kVerdictExample{"verdict-example", {"Например, при {values}:", "For example, with {values}:"}};
inline constexpr Wording kVerdictSmallest{
    "verdict-smallest", {"Самое маленькое поле с ошибкой: {values}", "The smallest failing field: {values}"}};
inline constexpr Wording kVerdictSmallestFound{
    "verdict-smallest-found",
    {"Самое маленькое из найденных полей с ошибкой: {values}", "The smallest failing field found: {values}"}};
inline constexpr Wording kVerdictGrows{
    "verdict-grows", {"На поле побольше ошибка растёт: {values}", "On a larger field the error grows: {values}"}};
inline constexpr Wording kVerdictWorse{
    "verdict-worse", {"На поле побольше ошибка серьёзнее: {values}", "On a larger field the fault is worse: {values}"}};

// In full: a right program

inline constexpr Wording kVerdictForAll{"verdict-for-all", {"При любых {bounds}", "For all {bounds}"}};
inline constexpr Wording kVerdictOnOnlyField{"verdict-on-only-field",
                                             {"На единственном поле задачи", "On the task's only field"}};
inline constexpr Wording kVerdictPromiseNothing{
    "verdict-promise-nothing",
    {"Робот не разобьётся, ничего не закрасит и остановится.", "the Robot does not crash, paints nothing and stops."}};
inline constexpr Wording kVerdictPromiseFinish{
    "verdict-promise-finish",
    {"Робот не разобьётся и остановится в нужной клетке.", "the Robot does not crash, and stops in the right cell."}};
inline constexpr Wording kVerdictPromisePaint{"verdict-promise-paint",
                                              {"Робот не разобьётся, закрасит ровно нужные клетки и остановится.",
                                               "the Robot does not crash, paints just the right cells and stops."}};
inline constexpr Wording kVerdictPromiseBoth{
    "verdict-promise-both",
    {"Робот не разобьётся, закрасит ровно нужные клетки и остановится где нужно.",
     "the Robot does not crash, paints just the right cells and stops where it must."}};
inline constexpr Wording kVerdictPassed{"verdict-passed",
                                        {"Проверено: программа верна на {count} {count|поле|полях|полях}.",
                                         "Passed: the program is right on {count} {count|field|fields}."}};
inline constexpr Wording kVerdictNoProof{
    "verdict-no-proof", {"Доказательства для всех полей нет. {reason}", "There is no proof for all fields. {reason}"}};

// In full: a wrong program, or no answer

inline constexpr Wording kVerdictFailed{"verdict-failed", {"Программа неверна.", "The program is wrong."}};
inline constexpr Wording kVerdictOneFieldIsEnough{
    "verdict-one-field-is-enough",
    {"Хватает одного такого поля, чтобы потерять все баллы.", "One such field is enough to lose all the points."}};
inline constexpr Wording kVerdictTooManyCells{
    "verdict-too-many-cells",
    {"Если хоть на одном поле лишних или пропущенных клеток больше {limit}, баллов не ставят.",
     "More than {limit} extra or missed cells on even one field earn no points."}};
inline constexpr Wording kVerdictNoPartial{"verdict-no-partial",
                                           {"В этой задаче за почти верное решение баллов не ставят.",
                                            "This task gives no points for a nearly right answer."}};
inline constexpr Wording kVerdictSmallEverywhere{
    "verdict-small-everywhere",
    {"Но доказано, что на любом поле лишних клеток не больше {limit} и пропущенных не больше {limit}.",
     "But it is proved that on every field at most {limit} cells are extra and at most {limit} are missed."}};
inline constexpr Wording kVerdictSmallSoFar{
    "verdict-small-so-far",
    {"На проверенных полях (их {count}) лишних клеток не больше {limit} и пропущенных не больше {limit}.",
     "On the fields tried ({count} of them) at most {limit} cells are extra and at most {limit} are missed."}};
inline constexpr Wording kVerdictPointsUnknown{"verdict-points-unknown",
                                               {"Выбрать между 0 и 1 баллом не удалось. {reason}",
                                                "Whether it earns 0 or 1 point could not be settled. {reason}"}};
inline constexpr Wording kVerdictUndecided{"verdict-undecided",
                                           {"Проверка не закончена: неизвестно, верна ли программа.",
                                            "Undecided: it is not known whether the program is right."}};
inline constexpr Wording kVerdictNotCompiled{
    "verdict-not-compiled",
    {"Программу не удалось запустить: в ней есть ошибки.", "The program could not be run: it has errors."}};
inline constexpr Wording kVerdictPoints{"verdict-points",
                                        {"Баллы: {points} из {most}.", "Points: {points} of {most}."}};

}  // namespace kletka::msg
