#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kMeasureNoDrawer{
    "measure-no-drawer",
    {"Измерять нечего: программа не использует ни Черепаху, ни Чертежника.",
     "There is nothing to measure: the program uses neither Черепаха nor Чертежник."}};
inline constexpr Wording kMeasureNoSuchRegion{"measure-no-such-region",
                                              {"В рисунке нет области «{region}». Фигур в нём: {count}.",
                                               "The drawing has no region “{region}”. Figures in it: {count}."},
                                              {"После --points укажите номер фигуры, union или intersection.",
                                               "After --points give a figure's number, union or intersection."}};
inline constexpr Wording kMeasureFigure{"measure-figure", {"фигура {number}", "figure {number}"}};
inline constexpr Wording kMeasureUnion{"measure-union", {"объединение", "union"}};
inline constexpr Wording kMeasureIntersection{"measure-intersection", {"пересечение", "intersection"}};
inline constexpr Wording kMeasureLegend{"measure-legend",
                                        {"На рисунке {region}: ● точки внутри, ○ точки на границе.",
                                         "Pictured is {region}: ● points inside, ○ points on the border."}};
inline constexpr Wording kMeasureDescription{"measure-description",
                                             {"{region}: точек внутри {inside}, на границе {border}",
                                              "{region}: {inside} points inside, {border} on the border"}};
inline constexpr Wording kMeasureTooManyToShow{
    "measure-too-many-to-show",
    {"Точек больше {limit}, поэтому на рисунке их нет.", "There are over {limit} points, so the picture has none."}};
inline constexpr Wording kMeasureOnLines{"measure-on-lines",
                                         {"Точек на всех линиях: {count}.", "Points on all the lines: {count}."}};
inline constexpr Wording kMeasureInsideOnLines{
    "measure-inside-on-lines",
    {"Из точек внутри ({region}) на линиях лежат {count}, не на линиях {others}.",
     "Of the points inside ({region}), {count} lie on lines and {others} do not."}};
inline constexpr Wording kMeasurePositiveOnly{
    "measure-positive-only",
    {"Сосчитаны только точки с положительными координатами.", "Only points with positive coordinates are counted."}};
inline constexpr Wording kMeasureOpenFigure{
    "measure-open-figure",
    {"Фигура {number} не замкнута и ничего не ограничивает.", "Figure {number} is not closed and encloses nothing."}};

}  // namespace kletka::msg
