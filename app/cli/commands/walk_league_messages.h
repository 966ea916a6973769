#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kLeagueNeedsBug{
    "league-needs-bug",
    {"По правилу руки проходят один лабиринт, а таблицу мест составляют только для жука.",
     "A hand rule walks one maze; only the bug has a league table."},
    {"Назовите один файл или напишите kletka walk bug ПАПКА.", "Name one file, or write kletka walk bug FOLDER."}};
inline constexpr Wording kLeagueOptionForOne{
    "league-option-for-one",
    {"--{option} действует только для одного лабиринта, а не для таблицы мест.",
     "--{option} works only for one maze, not for a league table."}};
inline constexpr Wording kLeagueInterrupted{
    "league-interrupted", {"Подсчёт прерван; отчёты не записаны.", "Counting was interrupted; no report was written."}};

}  // namespace kletka::msg
