#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kMeasureTooFar{
    "measure-too-far",
    {"Рисунок слишком велик для измерения: есть координата по модулю больше {limit}.",
     "The drawing is too large to measure: a coordinate is beyond ±{limit}."}};
inline constexpr Wording kMeasureTooManyLines{
    "measure-too-many-lines",
    {"Рисунок слишком сложен для измерения: в нём больше {limit} разных отрезков.",
     "The drawing is too intricate to measure: it has over {limit} different strokes."}};
inline constexpr Wording kMeasureTooManyFigures{
    "measure-too-many-figures",
    {"Рисунок слишком сложен для измерения: в нём больше {limit} фигур.",
     "The drawing is too intricate to measure: it has over {limit} figures."},
    {"Новая фигура начинается каждый раз, когда хвост или перо опускают.",
     "A new figure begins each time the tail or the pen is lowered."}};
inline constexpr Wording kMeasureTooManyCorners{
    "measure-too-many-corners",
    {"Рисунок слишком сложен для измерения: в нём больше {limit} вершин и пересечений.",
     "The drawing is too intricate to measure: it has over {limit} corners and crossings."}};
inline constexpr Wording kMeasureTooManyPairs{
    "measure-too-many-pairs",
    {"Рисунок слишком сложен для измерения: в нём больше {limit} пар отрезков, лежащих рядом.",
     "The drawing is too intricate to measure: it has over {limit} pairs of strokes that lie close."}};
inline constexpr Wording kMeasureTooManyRows{
    "measure-too-many-rows",
    {"Рисунок слишком велик для подсчёта точек: его линии и границы пересекают ряды точек больше {limit} раз.",
     "The drawing is too large to count its points: its lines and outlines cross rows of points over {limit} times."}};
inline constexpr Wording kMeasureTooFine{
    "measure-too-fine",
    {"Рисунок не удалось измерить: его линии лежат так близко, что их нельзя различить.",
     "The drawing cannot be measured: its lines lie too close to be told apart."}};

}  // namespace kletka::msg
