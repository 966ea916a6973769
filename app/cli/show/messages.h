#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kShowNeedsTerminal{
    "show-needs-terminal",
    {"Для --show нужен терминал, а здесь его нет.", "--show needs a terminal, and there is none here."},
    {"Запустите команду в окне терминала и не перенаправляйте поток ошибок. Без терминала можно сохранить рисунок (--picture) или открыть урок в браузере (kletka classroom).",
     "Run the command in a terminal window, with standard error not redirected. Without one, save a picture (--picture) or open the lesson in a browser (kletka classroom)."}};

inline constexpr Wording kShowLeftEarly{
    "show-left-early",
    {"Показ закрыт раньше, чем программа закончила работу.", "The show was closed before the program had finished."}};

inline constexpr Wording kShowSpeed{
    "show-speed", {"{steps} {steps|шаг|шага|шагов} в секунду", "{steps} {steps|step|steps} a second"}};

inline constexpr Phrase kShowRunning{"идёт", "running"};
inline constexpr Phrase kShowPaused{"пауза", "paused"};
inline constexpr Phrase kShowFinished{"конец", "finished"};
inline constexpr Phrase kShowAwaitsInput{"ждёт ввода", "waiting for input"};
inline constexpr Phrase kShowFullSpeed{"полная скорость", "full speed"};
inline constexpr Phrase kShowPrompt{" Введите строку и нажмите Enter: ", " Type a line and press Enter: "};
inline constexpr Phrase kShowKeys{" пробел пауза   → шаг   + быстрее   - медленнее   End до конца   q выход",
                                  " space pause   → step   + faster   - slower   End run to the end   q quit"};
inline constexpr Phrase kShowKeysAtEnd{" Enter или q — выход", " Enter or q to leave"};
inline constexpr Phrase kShowOutput{" Вывод:", " Output:"};
inline constexpr Phrase kShowMoves{"  ходов: ", "  moves: "};
inline constexpr Phrase kShowWall{"стена", "wall"};
inline constexpr Phrase kShowOpen{"свободно", "open"};
inline constexpr Phrase kShowAtExit{"  Выход найден.", "  At the exit."};
inline constexpr Phrase kShowNoExit{"  Выхода нет.", "  There is no way out."};
inline constexpr Phrase kShowBugRule{
    "Жук считает, сколько раз\nбыл в каждой клетке, и идёт\nтуда, где был реже всего.\nЕсли таких клеток несколько,\nидёт прямо, а иначе вниз,\nвправо, вверх или влево.",
    "The bug counts its visits\nto each cell, and goes\nwhere it has been least.\nOn a tie it goes straight\non, or else down, right,\nup or left."};
inline constexpr Phrase kShowRightHandRule{
    "Правая рука на стене.\nИдём направо от себя,\nесли нельзя — прямо,\nпотом налево, потом назад.",
    "Right hand on the wall.\nTurn right if you can,\nelse go straight on,\nelse left, else back."};
inline constexpr Phrase kShowLeftHandRule{
    "Левая рука на стене.\nИдём налево от себя,\nесли нельзя — прямо,\nпотом направо, потом назад.",
    "Left hand on the wall.\nTurn left if you can,\nelse go straight on,\nelse right, else back."};

/// Shorter in English than a sentence needs them, to fit one status line.
inline constexpr Phrase kShowSides[] = {
    {"снизу", "below"}, {"справа", "right"}, {"сверху", "above"}, {"слева", "left"}};

}  // namespace kletka::msg
