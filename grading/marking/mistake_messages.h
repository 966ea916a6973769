#pragma once

#include "base/wording.h"

// The text heads a group of pupils in a report; the hint tells their teacher what to go over.
namespace kletka::msg {

inline constexpr Wording kMistakeBlind{
    "mistake-blind",
    {"Программа написана под одну картинку", "The program fits one picture only"},
    {"В ней нет ни одной проверки, а поля бывают разные. Покажите одну программу на двух полях и замените счёт шагов циклом «нц пока».",
     "It never checks anything, though the fields differ. Show one program on two fields, and replace counted steps with a «нц пока» loop."}};
inline constexpr Wording kMistakeCrash{
    "mistake-crash",
    {"Робот врезается в стену", "The Robot hits a wall"},
    {"Разберите, где стоит Робот после каждого цикла и что он знает о стенах перед следующим шагом. Проверьте самое маленькое поле.",
     "Go over where the Robot stands after each loop and what it knows of the walls before its next step. Try the smallest field."}};
inline constexpr Wording kMistakeEndless{
    "mistake-endless",
    {"Цикл не заканчивается", "A loop never ends"},
    {"Спросите про каждый цикл: какая команда в нём сделает условие ложным? У бесконечного поля нет края, идти надо вдоль стены.",
     "Ask of each loop: which command in it will make the condition false? An endless field has no border, so the Robot must follow a wall."}};
inline constexpr Wording kMistakeFinish{
    "mistake-finish",
    {"Робот останавливается не в той клетке", "The Robot stops in the wrong cell"},
    {"Перечитайте вместе конец условия и проследите последний цикл по шагам.",
     "Reread the end of the statement together, and follow the last loop step by step."}};
inline constexpr Wording kMistakeOneCellShort{
    "mistake-one-cell-short",
    {"Не закрашена одна клетка", "One cell is left unpainted"},
    {"Клеток в ряду на одну больше, чем шагов. Первую, последнюю или угловую клетку красят отдельно, вне цикла.",
     "A row has one cell more than it has steps. The first, the last or the corner cell is painted apart, outside the loop."}};
inline constexpr Wording kMistakeMissedPaint{
    "mistake-missed-paint",
    {"Закрашены не все клетки", "Some cells are left unpainted"},
    {"Разбейте путь на участки и сверьте каждый с условием: для каждого участка нужен свой цикл.",
     "Split the route into stretches and compare each with the statement: every stretch needs a loop of its own."}};
inline constexpr Wording kMistakeExtraPaint{
    "mistake-extra-paint",
    {"Закрашены лишние клетки", "Extra cells are painted"},
    {"Отделите участки, где Робот только идёт, от тех, где он красит. Проверка стены должна стоять перед «закрасить».",
     "Separate the stretches where the Robot only walks from those where it paints. The check for a wall belongs before «закрасить»."}};
inline constexpr Wording kMistakeShiftedPaint{
    "mistake-shifted-paint",
    {"Закрашены не те клетки", "The wrong cells are painted"},
    {"Сравните два порядка в цикле: «закрасить, шаг» и «шаг, закрасить». Они сдвигают ряд на клетку.",
     "Compare the two orders in a loop: paint then step, and step then paint. They shift the row by a cell."}};
inline constexpr Wording kMistakeRunTime{"mistake-run-time",
                                         {"Ошибка выполнения: {error}", "A run-time error: {error}"},
                                         {"Выполните программу по шагам и следите за значениями величин.",
                                          "Step through the program and watch the values of its variables."}};
inline constexpr Wording kMistakeByTest{"mistake-by-test", {"{said}", "{said}"}};

}  // namespace kletka::msg
