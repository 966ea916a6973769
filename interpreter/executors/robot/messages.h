#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Sides and directions

inline constexpr Wording kRunWallAbove{"crash-side-above", {"сверху", "above"}};
inline constexpr Wording kRunWallBelow{"crash-side-below", {"снизу", "below"}};
inline constexpr Wording kRunWallOnLeft{"crash-side-left", {"слева", "on the left"}};
inline constexpr Wording kRunWallOnRight{"crash-side-right", {"справа", "on the right"}};
inline constexpr Wording kRunGoingUp{"drift-up", {"вверх", "upwards"}};
inline constexpr Wording kRunGoingDown{"drift-down", {"вниз", "downwards"}};
inline constexpr Wording kRunGoingLeft{"drift-left", {"влево", "to the left"}};
inline constexpr Wording kRunGoingRight{"drift-right", {"вправо", "to the right"}};
inline constexpr Wording kRunGoingDiagonally{"drift-diagonal", {"{across} и {down}", "{across} and {down}"}};
inline constexpr Wording kRobotDown{"verify-down", {"вниз", "down"}};
inline constexpr Wording kRobotRight{"verify-right", {"вправо", "right"}};
inline constexpr Wording kRobotUp{"verify-up", {"вверх", "up"}};
inline constexpr Wording kRobotLeft{"verify-left", {"влево", "left"}};

// Errors

inline constexpr Wording kRunRobotCrashed{
    "robot-crashed",
    {"Робот разбился: {side} стена!", "The Robot crashed: there is a wall {side}!"},
    {"Перед шагом проверьте, можно ли идти: «{sensor}».",
     "Before the step, test whether the way is free: «{sensor}»."}};

inline constexpr Wording kRunRobotOutside{
    "robot-outside-maze",
    {"Робот уже вышел из лабиринта", "The Robot has already left the maze"},
    {"Снаружи нельзя ходить, красить и проверять стены. Остановитесь по условию «на выходе».",
     "Outside it cannot move, paint or sense walls. Stop when «на выходе» is true."}};

inline constexpr Wording kRunRobotWalledIn{
    "robot-walled-in",
    {"Роботу некуда идти", "The Robot has nowhere to go"},
    {"Его клетка закрыта стенами со всех сторон.", "Its cell has walls on every side."}};

inline constexpr Wording kRunNeverReachesExit{
    "walk-never-ends",
    {"Так Робот никогда не дойдёт до выхода", "This way the Robot will never reach the exit"},
    {"Либо выход отгорожен стенами, либо правило водит Робота по кругу.",
     "Either the exit is walled off, or the rule leads the Robot round in a circle."}};

inline constexpr Wording kRunEndlessDriftAdvice{
    "endless-drift-advice",
    {"Робот уходит {direction}, а там нет ничего, что его остановит. Поле бесконечное: идите вдоль стены и проверяйте, есть ли она ещё.",
     "The Robot walks away {direction}, and nothing there will stop it. The field is endless: follow a wall and test whether it is still there."}};

inline constexpr Wording kRunNoSuchCell{
    "no-such-cell",
    {"Нет какой клетки!", "There is no such cell!"},
    {"На поле нет клетки в строке {row} и столбце {column}. Сначала пишут строку, потом столбец, считая с 1.",
     "The field has no cell in row {row} and column {column}. The row comes first, then the column, both from 1."}};

inline constexpr Wording kRunFieldHasNoSize{
    "field-has-no-size",
    {"У бесконечного поля нет размера", "An endless field has no size"},
    {"Запустите эту проверку на поле с границами.", "Run this test on a bounded field."}};

}  // namespace kletka::msg
