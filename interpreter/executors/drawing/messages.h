#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kDrawingTooFar{"drawing-too-far",
                                        {"Исполнитель ушёл слишком далеко: координата по модулю больше {limit}.",
                                         "The executor has gone too far: a coordinate is beyond ±{limit}."},
                                        {"Проверьте числа в этой команде: возможно, они растут без конца.",
                                         "Check the numbers in this command: they may be growing without end."}};
inline constexpr Wording kDrawingTooManyStrokes{"drawing-too-many-strokes",
                                                {"В рисунке слишком много отрезков и надписей: больше {limit}.",
                                                 "The drawing has too many strokes and captions: over {limit}."},
                                                {"Проверьте, заканчивается ли цикл, или уменьшите число повторений.",
                                                 "Check that the loop ends, or repeat it fewer times."}};
inline constexpr Wording kDrawingCaptionWidth{
    "drawing-caption-width",
    {"Отрицательная или нулевая ширина надписи!", "The width of a caption is negative or zero!"},
    {"Первое число в команде «написать» — ширина всей надписи. Оно должно быть больше нуля.",
     "The first number of “написать” is the width of the whole caption. It must be above zero."}};
inline constexpr Wording kDrawingEndlessAdvice{
    "drawing-endless-advice",
    {"Исполнитель всё движется, но условие цикла от этого не меняется. Задайте число повторений: «нц 10 раз».",
     "The executor keeps moving, but that does not change the loop's condition. Give a count: “нц 10 раз”."}};

inline constexpr Wording kDrawingTurtleSummary{
    "drawing-turtle-summary",
    {"Отрезков: {strokes}. Черепаха в точке ({x}, {y}).", "Strokes: {strokes}. The Turtle is at ({x}, {y})."}};
inline constexpr Wording kDrawingPenSummary{
    "drawing-pen-summary",
    {"Отрезков: {strokes}. Перо в точке ({x}, {y}).", "Strokes: {strokes}. The pen is at ({x}, {y})."}};
inline constexpr Wording kDrawingTailWasUp{
    "drawing-tail-was-up",
    {"Черепаха в точке ({x}, {y}) и ничего не нарисовала. Чтобы остался след, нужно «опустить хвост».",
     "The Turtle is at ({x}, {y}) and has drawn nothing. It leaves a trace after “опустить хвост”."}};
inline constexpr Wording kDrawingPenWasUp{
    "drawing-pen-was-up",
    {"Перо в точке ({x}, {y}) и ничего не нарисовало. Чтобы остался след, нужно «опустить перо».",
     "The pen is at ({x}, {y}) and has drawn nothing. It leaves a trace after “опустить перо”."}};

}  // namespace kletka::msg
