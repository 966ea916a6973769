#pragma once

#include "base/wording.h"

namespace kletka::msg {

// What a run has shown. Each sentence is a fact about that run, never a guess at its cause.

inline constexpr Wording kSeenBoth{"seen-both", {"{first} {second}", "{first} {second}"}};
inline constexpr Wording kSeenIdleLoop{
    "seen-idle-loop",
    {"Цикл в строке {line} не выполнился ни разу.", "The loop on line {line} did not run even once."}};
inline constexpr Wording kSeenIdleLoopAtWall{
    "seen-idle-loop-at-wall",
    {"Цикл в строке {line} не выполнился ни разу: когда до него дошла очередь, {where} была стена.",
     "The loop on line {line} did not run even once: when its turn came, there was a wall {where}."}};
inline constexpr Wording kSeenIdleLoopInOpen{
    "seen-idle-loop-in-open",
    {"Цикл в строке {line} не выполнился ни разу: когда до него дошла очередь, {where} стены не было.",
     "The loop on line {line} did not run even once: when its turn came, there was no wall {where}."}};
inline constexpr Wording kSeenIdleBranch{
    "seen-idle-branch",
    {"Условие в строке {line} ни разу не выполнилось.", "The condition on line {line} never held."}};
inline constexpr Wording kSeenNoLooking{"seen-no-looking",
                                        {"В программе Робот ничего не проверяет, а поля в задаче бывают разные.",
                                         "The program has the Robot check nothing, though the task's fields differ."}};
inline constexpr Wording kSeenCrashAtStart{
    "seen-crash-at-start", {"Робот не успел сделать ни одного шага.", "The Robot had not taken a single step."}};
inline constexpr Wording kSeenCrashAfter{
    "seen-crash-after",
    {"До этого Робот сделал {count} {count|шаг|шага|шагов}, последний — {way} в строке {line}.",
     "The Robot had taken {count} {count|step|steps}, the last one {way} on line {line}."}};
inline constexpr Wording kSeenLastStep{
    "seen-last-step",
    {"Последний шаг Робот сделал {way} в строке {line}.", "The Robot took its last step {way} on line {line}."}};
inline constexpr Wording kSeenNoStep{"seen-no-step",
                                     {"Робот не сделал ни одного шага.", "The Robot did not take a single step."}};
inline constexpr Wording kSeenWrongPaint{
    "seen-wrong-paint",
    {"Впервые лишняя клетка закрашена в строке {line}, после {count} {count|шага|шагов|шагов}.",
     "An extra cell was first painted on line {line}, after {count} {count|step|steps}."}};
inline constexpr Wording kSeenWrongPaintAtStart{
    "seen-wrong-paint-at-start",
    {"В строке {line} Робот закрасил клетку, с которой начал, а она должна остаться чистой.",
     "On line {line} the Robot painted the cell where it started, which must stay clean."}};
inline constexpr Wording kSeenLeftClean{
    "seen-left-clean",
    {"В строке {line} Робот ушёл из нужной клетки, так и не закрасив её.",
     "On line {line} the Robot left a cell that needs paint, and never painted it."}};
inline constexpr Wording kSeenStoppedOnClean{"seen-stopped-on-clean",
                                             {"Робот остановился в нужной клетке, но не закрасил её.",
                                              "The Robot stopped in a cell that needs paint, and did not paint it."}};
inline constexpr Wording kSeenNeverThere{
    "seen-never-there",
    {"В одной из нужных клеток Робот не побывал: от места, где он остановился, до неё {way}.",
     "The Robot never came to one of the cells to paint: from where it stopped, that cell is {way}."}};

// A field in words

inline constexpr Wording kSizeJoined{"size-joined", {"{first}, {second}", "{first}, {second}"}};
inline constexpr Wording kSizeParts{"size-parts", {"{first}; {second}", "{first}; {second}"}};
inline constexpr Wording kSizeLastTwo{"size-last-two", {"{first} и {second}", "{first} and {second}"}};
inline constexpr Wording kSizeCells{"size-cells",
                                    {"{count} {count|клетку|клетки|клеток}", "{count} {count|cell|cells}"}};
inline constexpr Wording kSizeOf{"size-of", {"в {cells}", "of {cells}"}};
inline constexpr Wording kSizeEach{"size-each",
                                   {"по {count} {count|клетке|клетки|клеток}", "of {count} {count|cell|cells} each"}};
inline constexpr Wording kSizeRoom{"size-room",
                                   {"комната {width} на {height}, Робот в столбце {column}, строке {row}",
                                    "a room of {width} by {height}, the Robot in column {column}, row {row}"}};
inline constexpr Wording kSizeLevelWall{"size-level-wall",
                                        {"горизонтальная стена {cells}", "a horizontal wall {cells}"}};
inline constexpr Wording kSizeLevelWalls{"size-level-walls",
                                         {"горизонтальные стены {cells}", "horizontal walls {cells}"}};
inline constexpr Wording kSizeUprightWall{"size-upright-wall",
                                          {"вертикальная стена {cells}", "a vertical wall {cells}"}};
inline constexpr Wording kSizeUprightWalls{"size-upright-walls",
                                           {"вертикальные стены {cells}", "vertical walls {cells}"}};
inline constexpr Wording kSizeGap{"size-gap", {"проход {cells}", "a gap {cells}"}};
inline constexpr Wording kSizeGaps{"size-gaps", {"проходы {cells}", "gaps {cells}"}};
inline constexpr Wording kSizeManyWalls{
    "size-many-walls", {"стены из {count} {count|отрезка|отрезков|отрезков}", "walls in {count} {count|piece|pieces}"}};
inline constexpr Wording kSizeWithValues{"size-with-values", {"{words} ({values})", "{words} ({values})"}};

// Captions

inline constexpr Wording kFieldOfStatement{
    "field-of-statement", {"Поле с рисунка из условия: {values}", "The field in the task's picture: {values}"}};
inline constexpr Wording kFieldUnlikeStatement{
    "field-unlike-statement",
    {"На рисунке из условия программа верна, а на другом поле нет. {caption}",
     "The program is right on the task's picture, but not on another field. {caption}"}};
inline constexpr Wording kFieldTitleStatement{
    "field-title-statement",
    {"{score}: ошибка видна уже на рисунке из условия", "{score}: it goes wrong on the task's own picture"}};
inline constexpr Wording kFieldLabelStatement{"field-label-statement", {"Рисунок из условия", "The task's picture"}};

}  // namespace kletka::msg
