#pragma once

#include "world/text/wording.h"

namespace kletka::msg {

inline constexpr Wording kOrientationKey{
    "orientation-key",
    {"Поле повёрнуто или отражено, а условие написано для исходного поля: «вправо» в нём теперь значит «{right}», а «вниз» — «{down}».",
     "The field is turned or mirrored, and the statement is for the original one: its «вправо» now means «{right}», and its «вниз» means «{down}»."}};

// A task from a drawing
inline constexpr Wording kDrawingNoGoal{
    "drawing-no-goal",
    {"На рисунке нет цели: ни отмеченных клеток, ни буквы Б.",
     "The drawing has no goal: no marked cell and no letter Б."},
    {"Поставьте метки в клетках, которые нужно закрасить, или букву Б там, где Робот должен остановиться.",
     "Mark the cells to be painted, or put Б where the Robot must stop."}};
inline constexpr Wording kDrawingPaintedNotMarked{
    "drawing-painted-not-marked",
    {"На рисунке есть закрашенные клетки, но цель задают метки: поставьте в этих клетках точки.",
     "The drawing has painted cells, but marks set the goal: put a dot in those cells."}};
inline constexpr Wording kDrawingTriangular{"drawing-triangular",
                                            {"Задачу можно нарисовать только на поле из квадратных клеток.",
                                             "A task can be drawn only on a field of square cells."}};
inline constexpr Wording kDrawingTooLarge{
    "drawing-too-large",
    {"Рисунок слишком велик: он больше {limit} клеток в ширину или в высоту.",
     "The drawing is too large: over {limit} cells wide or high."},
    {"Длины всё равно станут неизвестными, так что хватит двух-трёх клеток на каждую.",
     "Its lengths will become unknown anyway, so two or three cells for each are enough."}};
inline constexpr Wording kDrawingTooIrregular{
    "drawing-too-irregular",
    {"По этому рисунку не получается составить задачу. {cause}", "No task can be made of this drawing. {cause}"},
    {"Попробуйте рисунок попроще.", "Try a simpler drawing."}};
inline constexpr Wording kDrawingColumns{
    "drawing-columns",
    {"ширина участка в столбцах {first}–{last} рисунка", "the width of the drawing's columns {first}–{last}"}};
inline constexpr Wording kDrawingRows{
    "drawing-rows",
    {"высота участка в строках {first}–{last} рисунка", "the height of the drawing's rows {first}–{last}"}};
inline constexpr Wording kDrawingStairInColumns{"drawing-stair-in-columns",
                                                {"число ступеней в столбцах {first}–{last} рисунка",
                                                 "the number of steps in the drawing's columns {first}–{last}"}};
inline constexpr Wording kDrawingStairInRows{
    "drawing-stair-in-rows",
    {"число ступеней в строках {first}–{last} рисунка", "the number of steps in the drawing's rows {first}–{last}"}};
inline constexpr Wording kDrawingRobotColumn{
    "drawing-robot-column", {"столбец Робота внутри участка", "the Robot's column within its stretch"}};
inline constexpr Wording kDrawingRobotRow{"drawing-robot-row",
                                          {"строка Робота внутри участка", "the Robot's row within its stretch"}};
inline constexpr Wording kDrawingRobotStep{"drawing-robot-step",
                                           {"ступень, у которой стоит Робот", "the step that the Robot stands by"}};
inline constexpr Wording kStatementTitle{"statement-title", {"Задача по рисунку", "A task from a drawing"}};
inline constexpr Wording kStatementRoom{
    "statement-room",
    {"Робот стоит в комнате, устроенной как на рисунке.", "The Robot is in a room laid out as in the picture."}};
inline constexpr Wording kStatementEndless{"statement-endless",
                                           {"Робот стоит на бесконечном поле, устроенном как на рисунке.",
                                            "The Robot is on an endless field laid out as in the picture."}};
inline constexpr Wording kStatementRuns{
    "statement-runs",
    {"Длины неизвестны: где на рисунке подряд идут одинаковые ряды клеток, их может быть сколько угодно, от одного.",
     "The lengths are unknown: where the picture has like lines of cells side by side, there may be any number of them, from one."}};
inline constexpr Wording kStatementStairs{"statement-stairs",
                                          {"Число ступеней неизвестно.", "The number of steps is unknown."}};
inline constexpr Wording kStatementRobotRoams{
    "statement-robot-roams",
    {"Робот может стоять в любом месте своего участка.", "The Robot may be anywhere within its stretch."}};
inline constexpr Wording kStatementPaint{
    "statement-paint",
    {"Закрасьте клетки, отмеченные на рисунке, и только их.", "Paint the cells marked in the picture, and no others."}};
inline constexpr Wording kStatementFinish{"statement-finish",
                                          {"Приведите Робота в клетку Б.", "Bring the Robot to the cell Б."}};

// Checking a task
inline constexpr Wording kAuditFamily{
    "audit-family", {"Поля есть; самое маленькое: {values}.", "The family has fields; the smallest is {values}."}};
inline constexpr Wording kAuditOneField{
    "audit-one-field", {"Неизвестных нет: у задачи одно поле.", "There are no unknowns: the task has one field."}};
inline constexpr Wording kAuditGoalInside{
    "audit-goal-inside", {"Клетки цели всегда лежат на поле.", "The goal's cells always lie on the field."}};
inline constexpr Wording kAuditNoGoal{
    "audit-no-goal",
    {"У задачи нет цели.", "The task has no goal."},
    {"Добавьте в раздел [goal] ключ paint или robot.", "Add paint or robot to [goal]."}};
inline constexpr Wording kAuditGoalOutside{"audit-goal-outside",
                                           {"На поле {values} нужно закрасить клетку за пределами комнаты.",
                                            "On the field {values}, a cell to paint lies outside the room."},
                                           {"Клетки считаются с 0: последняя имеет номер width-1 или height-1.",
                                            "Cells count from 0: the last is width-1 or height-1."}};
inline constexpr Wording kAuditReachProved{"audit-reach-proved",
                                           {"До клеток цели всегда можно дойти: это следует из доказанного решения.",
                                            "The goal can always be reached: the proved solution does it."}};
inline constexpr Wording kAuditReachSampled{
    "audit-reach-sampled",
    {"До клеток цели можно дойти; проверено на {count} {count|поле|полях|полях}.",
     "The goal can be reached on the {count} {count|field|fields} tried."}};
inline constexpr Wording kAuditUnreachable{"audit-unreachable",
                                           {"На поле {values} до клетки цели не дойти: мешают стены.",
                                            "On the field {values}, walls keep the Robot from a cell of the goal."},
                                           {"Посмотрите это поле: kletka task show с параметром --set.",
                                            "Look at that field with kletka task show and --set."}};
inline constexpr Wording kAuditNoSolution{"audit-no-solution",
                                          {"В задаче нет решения, поэтому неизвестно, решается ли она.",
                                           "The task has no solution, so it is not known to be solvable."},
                                          {"Впишите его в ключ solution.", "Put one under the key solution."}};
inline constexpr Wording kAuditSolutionRight{
    "audit-solution-right", {"Решение получает 2 балла. {verdict}", "The solution earns 2 points. {verdict}"}};
inline constexpr Wording kAuditSolutionWrong{
    "audit-solution-wrong",
    {"Решение не получает 2 балла. {verdict}", "The solution does not earn 2 points. {verdict}"}};
inline constexpr Wording kAuditEmptyEarnsNothing{
    "audit-empty-earns-nothing", {"Пустая программа получает 0 баллов.", "An empty program earns 0 points."}};
inline constexpr Wording kAuditEmptyUndecided{
    "audit-empty-undecided",
    {"Не удалось узнать, сколько получает пустая программа.", "What an empty program earns could not be settled."}};
inline constexpr Wording kAuditEmptyEarnsOne{
    "audit-empty-earns-one",
    {"Пустая программа получает 1 балл: в цели не больше десяти клеток.",
     "An empty program earns 1 point: the goal has at most ten cells."},
    {"Добавьте в начало файла строку partial = false.", "Add the line partial = false near the top of the file."}};
inline constexpr Wording kAuditEmptySolves{"audit-empty-solves",
                                           {"Пустая программа решает задачу.", "An empty program solves the task."},
                                           {"Проверьте раздел [goal].", "Check [goal]."}};

inline constexpr Wording kExportNeedsExecutor{
    "export-needs-executor",
    {"Задачу «{task}» нельзя перенести в КуМир: в нём нет исполнителя Лабиринт.",
     "The task \"{task}\" cannot go to Kumir, which has no Лабиринт."}};

}  // namespace kletka::msg
