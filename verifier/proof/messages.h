#pragma once

#include "base/wording.h"

// Why there is no proof. Each text is a sentence of its own; the line comes with the diagnostic.
namespace kletka::msg {

inline constexpr Wording kVerifyProofNotTried{
    "verify-proof-not-tried", {"Программа проверялась только запусками.", "The program was checked by runs alone."}};

inline constexpr Wording kProofBudget{
    "proof-budget",
    {"В программе слишком много разных случаев, и разобрать их все не удалось.",
     "The program has too many different cases to go through them all."},
    {"Это не ошибка. Программу с простыми циклами, идущими один за другим, доказать легче.",
     "This is not a mistake. A program with plain loops, one after another, is easier to prove."}};

inline constexpr Wording kProofArithmetic{
    "proof-arithmetic",
    {"Числа здесь слишком велики или слишком часто делятся, чтобы уследить за ними на всех полях сразу.",
     "The numbers here are too large, or are divided too often, to be followed on all fields at once."}};

inline constexpr Wording kProofIrregularLoop{
    "proof-irregular-loop",
    {"В проходах этого цикла не нашлось повторяющегося шага.", "No repeating step was found in this loop's passes."},
    {"Это не ошибка. Цикл доказывается, когда Робот и величины раз за разом сдвигаются на одни и те же числа.",
     "This is not a mistake. A loop is proved when the Robot and the variables shift by the same numbers time after time."}};

inline constexpr Wording kProofNonLinear{
    "proof-non-linear",
    {"Здесь умножают, делят или возводят в степень числа, которые зависят от поля.",
     "Numbers that depend on the field are multiplied, divided or raised to a power here."},
    {"Это не ошибка. В доказательстве можно умножать и делить только на постоянное число.",
     "This is not a mistake. A proof can follow multiplying and dividing by a constant only."}};

inline constexpr Wording kProofRecursion{
    "proof-recursion",
    {"Алгоритм «{name}» вызывает сам себя, а рекурсию доказательство не разбирает.",
     "The algorithm \"{name}\" calls itself, and proofs do not follow recursion."},
    {"То же самое, записанное циклом, обычно удаётся доказать.", "The same written as a loop can usually be proved."}};

inline constexpr Wording kProofType{"proof-type",
                                    {"Здесь вычисления с типом {type}, а доказательство следит только за цел и лог.",
                                     "This computes with the type {type}, and proofs follow only цел and лог."}};

inline constexpr Wording kProofTable{"proof-table",
                                     {"«{name}» — таблица, а таблицы доказательство не разбирает.",
                                      "\"{name}\" is a table, and proofs do not follow tables."}};

inline constexpr Wording kProofBuiltin{
    "proof-builtin",
    {"Алгоритм «{name}» доказательство не разбирает.", "Proofs do not follow the algorithm \"{name}\"."}};

inline constexpr Wording kProofInput{"proof-input",
                                     {"Здесь программа обменивается данными не с полем, а с человеком или файлом.",
                                      "Here the program exchanges data with a person or a file, not with the field."}};

inline constexpr Wording kProofReadings{
    "proof-readings",
    {"Цель зависит от радиации или температуры в каждой клетке, а их доказательство не разбирает.",
     "The goal depends on the radiation or the temperature of each cell, which proofs do not follow."}};

inline constexpr Wording kProofGoalFromSolution{
    "proof-goal-from-solution",
    {"Цель задана решением учителя, и узнать её можно только запуском на каждом поле.",
     "The goal is set by the teacher's solution, and only a run on a field can tell it."}};

inline constexpr Wording kProofOutput{
    "proof-output",
    {"Доказательство следит за выводом, только если кроме подписей печатается ровно одно целое число.",
     "Proofs follow the output only if it is one whole number, labels apart."}};

inline constexpr Wording kProofTooDeep{"proof-too-deep",
                                       {"Команды и вызовы вложены здесь слишком глубоко для доказательства.",
                                        "Statements and calls are nested too deeply here for a proof."}};

}  // namespace kletka::msg
