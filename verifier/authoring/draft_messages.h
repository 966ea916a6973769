#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kDraftNeedsSolution{
    "draft-needs-solution",
    {"Цель берётся из вашего решения, а его нет.", "Your solution is to set the goal, but there is none."},
    {"Добавьте своё решение (--solution).", "Add your solution (--solution)."}};
inline constexpr Wording kDraftNothingToMatch{
    "draft-nothing-to-match",
    {"Не выбрано, что должно совпасть с решением.", "Nothing is chosen to match the solution."},
    {"Отметьте закраску, последнюю клетку или вывод.", "Tick the paint, the last cell or the output."}};
inline constexpr Wording kDraftTestCount{
    "draft-test-count", {"В задаче может быть от 1 до {limit} тестов.", "A task may have from 1 to {limit} tests."}};
inline constexpr Wording kDraftTestWithoutAnswer{
    "draft-test-without-answer",
    {"У теста № {number} нет ответа.", "Test {number} has no answer."},
    {"Впишите число или слово либо оставьте ответ пустым и напишите решение: ответ будет взят из него.",
     "Type a number or a word, or leave the answer empty and write a solution, which will give it."}};
inline constexpr Wording kDraftRulesClash{"draft-rules-clash",
                                          {"Нельзя одновременно требовать {used} и запрещать {avoided}.",
                                           "A task cannot both require {used} and rule out {avoided}."}};
inline constexpr Wording kStatementTests{
    "statement-tests", {"Прочитайте исходные данные и напечатайте ответ.", "Read the input and print the answer."}};
inline constexpr Wording kDraftSayWhatIsRead{"draft-say-what-is-read",
                                             {"Допишите в условие, что программа читает и что печатает.",
                                              "Add to the statement what the program reads and what it prints."}};

// Goals that a drawing cannot show

inline constexpr Wording kGoalNeedsMarks{
    "goal-needs-marks",
    {"На рисунке нет меток.", "The drawing has no marks."},
    {"Отметьте все клетки области, в которой будут узор, радиация, температура или финиш.",
     "Mark every cell of the area that is to have the pattern, the readings or the finish."}};
inline constexpr Wording kGoalNeedsReadings{
    "goal-needs-readings",
    {"Для такой цели в клетках должна быть радиация или температура.",
     "Such a goal needs radiation or temperature in the cells."},
    {"Выберите, что измеряет Робот и в каких пределах (--radiation, --temperature).",
     "Choose what the Robot measures, and its range (--radiation, --temperature)."}};
inline constexpr Wording kGoalReadingsMustVary{
    "goal-readings-must-vary",
    {"Наименьшее значение в клетках должно быть меньше наибольшего.", "The least reading must be below the greatest."}};
inline constexpr Wording kGoalTestIdle{
    "goal-test-idle",
    {"Условие «{test}» во всех клетках даёт один и тот же ответ: значения бывают от {low} до {high}.",
     "The condition “{test}” comes out alike in all cells, whose readings are from {low} to {high}."}};
inline constexpr Wording kGoalMarksUnused{
    "goal-marks-unused",
    {"Отмеченные клетки ни для чего не нужны: их не закрашивают, в них не останавливаются и ничего не измеряют.",
     "The marked cells serve nothing: they are not painted, stopped in or measured."},
    {"Выберите, что в них закрасить. Если закрашивать не нужно, просто сотрите метки.",
     "Choose what to paint in them. If nothing is to be painted, just rub the marks out."}};
inline constexpr Wording kGoalNeedsLengths{
    "goal-needs-lengths",
    {"Узор, радиацию, температуру и финиш в области можно задать, только если рисунки отличаются одними длинами.",
     "A pattern, readings or an area to finish in need drawings that differ in lengths alone."},
    {"Оставьте один рисунок или включите в задачу только нарисованные поля (--fixed).",
     "Keep one drawing, or keep just the drawn fields in the task (--fixed)."}};
inline constexpr Wording kGoalRulesOutChain{
    "goal-rules-out-chain",
    {"С узором, радиацией, температурой или финишем в области меняются только длины: число проходов произвольным не станет, сколько бы ни было рисунков.",
     "With a pattern, readings or an area to finish in, only lengths vary: no number of drawings makes the number of openings arbitrary."}};
inline constexpr Wording kGoalSolutionMisses{
    "goal-solution-misses",
    {"Ваше решение закрашивает не те клетки или останавливается не там, где задано.",
     "Your solution paints other cells, or stops elsewhere, than the task says."},
    {"Проверьте решение, метки и букву Б.", "Check the solution, the marks and the letter Б."}};
inline constexpr Wording kGoalFinishNeedsFormula{
    "goal-finish-needs-formula",
    {"Ответ не получается сложением длин, поэтому программы пришлось бы во всём сравнивать с вашим решением. Тогда ученик, который остановил Робота в другой подходящей клетке, потерял бы баллы.",
     "The answer is no sum of lengths, so programs would be compared with your solution in everything. A pupil who stops the Robot on another fitting cell would then lose points."},
    {"Выберите остановку как на рисунке (--stop) или другое число для печати (--print).",
     "Choose to stop as drawn (--stop), or another number to print (--print)."}};
inline constexpr Wording kGoalNoFormula{
    "goal-no-formula",
    {"Ответ не получается сложением длин, поэтому его на каждом поле даёт ваше решение. Программы будут проверяться запусками, без доказательства, а в задание для учеников такую задачу включить нельзя.",
     "The answer is no sum of lengths, so your solution gives it on each field. Answers will be tested and not proved, and the task cannot go into an assignment."},
    {"Для задания нарисуйте несколько полей и оставьте в задаче только их (--fixed).",
     "For an assignment, draw several fields and keep just those in the task (--fixed)."}};
inline constexpr Wording kGoalRadiation{"goal-radiation", {"радиация", "the radiation"}};
inline constexpr Wording kGoalTemperature{"goal-temperature", {"температура", "the temperature"}};
inline constexpr Wording kGoalAbove{"goal-above", {"{gauge} больше {bound}", "{gauge} is above {bound}"}};
inline constexpr Wording kGoalAtLeast{"goal-at-least", {"{gauge} не меньше {bound}", "{gauge} is at least {bound}"}};
inline constexpr Wording kGoalEqual{"goal-equal", {"{gauge} равна {bound}", "{gauge} is {bound}"}};
inline constexpr Wording kGoalAtMost{"goal-at-most", {"{gauge} не больше {bound}", "{gauge} is at most {bound}"}};
inline constexpr Wording kGoalBelow{"goal-below", {"{gauge} меньше {bound}", "{gauge} is below {bound}"}};
inline constexpr Wording kGoalAboveAverage{"goal-above-average",
                                           {"{gauge} больше средней", "{gauge} is above the average"}};
inline constexpr Wording kGoalGreatest{"goal-greatest", {"{gauge} наибольшая", "{gauge} is greatest"}};
inline constexpr Wording kGoalLeast{"goal-least", {"{gauge} наименьшая", "{gauge} is least"}};
inline constexpr Wording kStatementReadings{
    "statement-readings",
    {"В клетках, где на рисунке стоят числа, {gauge} неизвестна: она бывает от {low} до {high}.",
     "In the cells that show numbers in the picture, {gauge} is unknown: it may be from {low} to {high}."}};
inline constexpr Wording kStatementChessboard{
    "statement-chessboard",
    {"Закрасьте клетки в шахматном порядке, как на рисунке.", "Paint the cells like a chessboard, as in the picture."}};
inline constexpr Wording kStatementStripes{
    "statement-stripes",
    {"Закрасьте ряды клеток через один, как на рисунке.", "Paint every other line of cells, as in the picture."}};
inline constexpr Wording kStatementLattice{"statement-lattice",
                                           {"Закрасьте клетки через одну в каждом втором ряду, как на рисунке.",
                                            "Paint every other cell of every other line, as in the picture."}};
/// Only Russian directions are rewritten when a task is turned.
inline constexpr Wording kStatementPatternStart{
    "statement-pattern-start",
    {"На любом поле узор начинается с верхнего ряда участка, с его левой клетки: она должна быть закрашена.",
     "On every field, before any turning or mirroring, the pattern starts by painting the left cell of its top line."}};
inline constexpr Wording kStatementPaintPassing{
    "statement-paint-passing", {"Закрасьте те из них, где {test}.", "Paint those of them where {test}."}};
inline constexpr Wording kStatementPaintNothing{"statement-paint-nothing",
                                                {"Закрашивать ничего не нужно.", "Paint nothing."}};
inline constexpr Wording kStatementFinishArea{"statement-finish-area",
                                              {"Приведите Робота в любую из клеток, отмеченных на рисунке как финиш.",
                                               "Bring the Robot to any cell that the picture shows as a finish."}};
inline constexpr Wording kStatementFinishPassing{
    "statement-finish-passing",
    {"Приведите Робота в клетку, где {test}; если таких несколько, подойдёт любая.",
     "Bring the Robot to a cell where {test}; any of them will do."}};
inline constexpr Wording kStatementPrintMax{
    "statement-print-max", {"Напечатайте наибольшее из этих значений.", "Print the greatest of these readings."}};
inline constexpr Wording kStatementPrintMin{
    "statement-print-min", {"Напечатайте наименьшее из этих значений.", "Print the least of these readings."}};
inline constexpr Wording kStatementPrintSum{"statement-print-sum",
                                            {"Напечатайте сумму этих значений.", "Print the sum of these readings."}};
inline constexpr Wording kStatementPrintAverage{
    "statement-print-average",
    {"Напечатайте среднее арифметическое этих значений.", "Print the average of these readings."}};
inline constexpr Wording kStatementPrintCount{
    "statement-print-count",
    {"Напечатайте, сколько среди них клеток, где {test}.", "Print in how many of those cells {test}."}};

}  // namespace kletka::msg
