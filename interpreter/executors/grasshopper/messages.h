#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kGrasshopperJumps{
    "grasshopper-jumps", {"длины прыжков вперёд и назад", "the lengths of the jumps forward and back"}};
inline constexpr Wording kGrasshopperStart{"grasshopper-start", {"начальная точка", "the starting point"}};
inline constexpr Wording kGrasshopperBorders{"grasshopper-borders",
                                             {"левая и правая границы", "the left and right borders"}};
inline constexpr Wording kGrasshopperFlags{"grasshopper-flags", {"точки с флажками", "the points with flags"}};
inline constexpr Wording kGrasshopperStartOutside{
    "grasshopper-start-outside",
    {"Кузнечик начинает в точке {start}, а она не лежит между границами {left} и {right}.",
     "The Grasshopper starts at {start}, which is not between the borders {left} and {right}."}};
inline constexpr Wording kGrasshopperPastBorder{
    "grasshopper-past-border",
    {"Кузнечик не может прыгнуть из точки {from} в точку {to}: граница стоит в точке {border}.",
     "The Grasshopper cannot jump from {from} to {to}: the border is at {border}."},
    {"Попробуйте переставить прыжки: сначала прыгнуть в другую сторону.",
     "Try another order of jumps: go the other way first."}};
inline constexpr Wording kGrasshopperSummary{
    "grasshopper-summary",
    {"Кузнечик в точке {x}. Закрашено точек: {painted}. Команд: {commands}.",
     "The Grasshopper is at {x}. Points painted: {painted}. Commands: {commands}."}};
inline constexpr Wording kGrasshopperSummaryWithFlags{
    "grasshopper-summary-with-flags",
    {"{summary} Собрано флажков: {visited} из {flags}.", "{summary} Flags visited: {visited} of {flags}."}};

}  // namespace kletka::msg
