#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Task files.

inline constexpr Wording kExerciseBadExecutor{
    "exercise-bad-executor",
    {"Нет задач для исполнителя «{name}».", "There are no tasks for the executor «{name}»."},
    {"Подойдут Черепаха, Чертежник, Водолей и Кузнечик. В задаче для Робота ключ executor не пишут.",
     "It may be Черепаха, Чертежник, Водолей or Кузнечик. A task for the Robot has no key executor."}};
inline constexpr Wording kExerciseForeignKey{
    "exercise-foreign-key",
    {"В задаче для этого исполнителя не бывает ключа «{key}».", "A task for this executor has no key «{key}»."}};
inline constexpr Wording kExerciseRange{"exercise-range",
                                        {"В «{key}» нужно число от {low} до {high}, а написано {number}.",
                                         "«{key}» takes a number from {low} to {high}, not {number}."}};
inline constexpr Wording kExerciseNoGoal{
    "exercise-no-goal",
    {"В задаче не сказано, что нужно сделать.", "The task does not say what to do."},
    {"В таблице [goal] Водолею задают amount или A, B, C, а Кузнечику — finish, flags или paint.",
     "In the table [goal], give Водолей amount or A, B, C, and Кузнечик finish, flags or paint."}};
inline constexpr Wording kExerciseVesselCount{"exercise-vessel-count",
                                              {"В «{key}» должно быть от одного до трёх чисел: для сосудов A, B и C.",
                                               "«{key}» takes one to three numbers, for the vessels A, B and C."}};
inline constexpr Wording kExerciseBorderCount{"exercise-border-count",
                                              {"В «borders» должно быть два числа: левая и правая границы.",
                                               "«borders» takes two numbers: the left and right borders."}};
inline constexpr Wording kExerciseLongTour{
    "exercise-long-tour",
    {"Самое короткое решение можно требовать, только если точек не больше {limit}.",
     "The shortest solution can be asked for only with at most {limit} points."}};
inline constexpr Wording kExerciseNoLines{
    "exercise-no-lines",
    {"В задаче нет рисунка.", "The task has no picture."},
    {"Впишите решение в solution или линии в goal.lines.", "Give a solution, or the lines in goal.lines."}};
inline constexpr Wording kExerciseNoPicture{
    "exercise-no-picture",
    {"На рисунке задачи нет линий, или он меньше четверти клетки.",
     "The task's picture has no lines, or is smaller than a quarter of a square."},
    {"Проверьте, опущено ли в решении перо или хвост.", "Check that the solution lowers the pen or the tail."}};
inline constexpr Wording kExerciseBadLine{
    "exercise-bad-line",
    {"Не удаётся прочитать линию «{text}».", "The line «{text}» cannot be read."},
    {"Перечислите точки через запятую: \"0 0, 0 5, 2.5 7\" или \"красный: 0 0, 0 5\". Координаты — до миллиона.",
     "List its points with commas between: \"0 0, 0 5, 2.5 7\" or \"красный: 0 0, 0 5\". Coordinates go up to a million."}};
inline constexpr Wording kExerciseBadCaption{
    "exercise-bad-caption",
    {"Не удаётся прочитать надпись «{text}».", "The caption «{text}» cannot be read."},
    {"Напишите x, y, ширину и после двоеточия текст: \"0 6 4: дом\".",
     "Write x, y, the width and, after a colon, the text: \"0 6 4: дом\"."}};
inline constexpr Wording kExerciseTooManyLines{
    "exercise-too-many-lines",
    {"В рисунке задачи больше {limit} отрезков.", "The task's picture has over {limit} lines."}};
inline constexpr Wording kExerciseSolutionFails{
    "exercise-solution-fails",
    {"Рисунок задачи берётся из решения, а в строке {line} решения ошибка. {error}",
     "The task's picture comes from its solution, which fails at its line {line}. {error}"}};
inline constexpr Wording kExerciseWithRobot{
    "exercise-with-robot",
    {"Решение использует Робота, а у задачи с рисунком нет поля.",
     "The solution uses the Robot, but a task with a picture has no field."},
    {"Уберите Робота из решения. Задание для Робота вместе с Чертежником можно проверять как курс «Практикума».",
     "Take the Robot out of the solution. A task for the Robot with Чертежник can be marked as a Kumir course."}};
inline constexpr Wording kExerciseSentences{"exercise-sentences", {"{first} {second}", "{first} {second}"}};

// Making a task.

inline constexpr Wording kExerciseNotDrawn{
    "exercise-not-drawn",
    {"По одной программе задача составляется только для Черепахи и Чертежника.",
     "A program alone makes a task only for Черепаха and Чертежник."},
    {"Для остальных укажите обстановку (.fil, .vod или .kz), а программу — после --solution.",
     "For the others give the environment (.fil, .vod or .kz), and the program after --solution."}};
inline constexpr Wording kExerciseNoFlags{
    "exercise-no-flags",
    {"В обстановке нет флажков, поэтому неясно, что нужно сделать.",
     "The environment has no flags, so it sets no goal."},
    {"Поставьте флажки или добавьте --solution: целью станет то, что делает решение.",
     "Put flags in, or add --solution: what it does becomes the goal."}};
inline constexpr Wording kExerciseGoalFails{
    "exercise-goal-fails",
    {"В строке {line} решения ошибка. {error}", "The solution fails at its line {line}. {error}"}};
inline constexpr Wording kExerciseOneFile{
    "exercise-one-file",
    {"Задача для этого исполнителя составляется по одному файлу, а «{extra}» здесь лишнее.",
     "A task for this executor is made from one file, and «{extra}» has no place here."},
    {"Если программа — решение задачи, укажите её после --solution.",
     "If the program is the task's solution, give it after --solution."}};
inline constexpr Wording kExerciseDrawThis{
    "exercise-draw-this",
    {"Нарисуйте такую же фигуру. Исполнитель — {executor}.", "Draw the same figure with {executor}."}};
inline constexpr Wording kExerciseReachGoal{
    "exercise-reach-goal", {"Составьте алгоритм для исполнителя {executor}.", "Write an algorithm for {executor}."}};

// The start and the goal in words.

inline constexpr Wording kExerciseVessels{"exercise-vessels",
                                          {"Размеры сосудов: {sizes}. Вначале в них: {amounts}.",
                                           "The vessels' sizes: {sizes}. At the start they hold: {amounts}."}};
inline constexpr Wording kExerciseWantInAny{
    "exercise-want-in-any",
    {"В конце в каком-нибудь сосуде должно быть {amount} л.", "In the end some vessel must hold {amount} l."}};
inline constexpr Wording kExerciseWantInVessel{
    "exercise-want-in-vessel",
    {"В конце в сосуде {vessel} должно быть {amount} л.", "In the end vessel {vessel} must hold {amount} l."}};
inline constexpr Wording kExerciseWantShortest{
    "exercise-want-shortest", {"Команд должно быть как можно меньше.", "Use as few commands as possible."}};
inline constexpr Wording kExerciseGrasshopper{
    "exercise-grasshopper",
    {"Кузнечик стоит в точке {start}. Его команды: «вперед {forward}», «назад {back}», «перекрасить».",
     "The Grasshopper stands at {start}. Its commands: «вперед {forward}», «назад {back}», «перекрасить»."}};
inline constexpr Wording kExerciseBorders{
    "exercise-borders",
    {"Нельзя прыгать левее {left} и правее {right}.", "It may not go left of {left} or right of {right}."}};
inline constexpr Wording kExerciseWantFlags{"exercise-want-flags",
                                            {"Нужно побывать в точках: {points}.", "It must visit: {points}."}};
inline constexpr Wording kExerciseWantPaint{
    "exercise-want-paint", {"Нужно закрасить только точки: {points}.", "It must paint just these points: {points}."}};
inline constexpr Wording kExerciseWantNoPaint{
    "exercise-want-no-paint", {"Закрашенных точек остаться не должно.", "No point may be left painted."}};
inline constexpr Wording kExerciseWantFinish{"exercise-want-finish",
                                             {"Закончить нужно в точке {finish}.", "It must end at {finish}."}};
inline constexpr Wording kExerciseTurtle{"exercise-turtle",
                                         {"Черепаха стоит в точке (0, 0) и смотрит вверх, хвост поднят.",
                                          "The Turtle stands at (0, 0), facing up, with its tail lifted."}};
inline constexpr Wording kExerciseDraughtsman{
    "exercise-draughtsman",
    {"Чертежник стоит в точке (0, 0), перо поднято.", "The Draughtsman stands at (0, 0), with the pen lifted."}};
inline constexpr Wording kExerciseWantLines{
    "exercise-want-lines",
    {"Нужен такой же рисунок на том же месте; порядок линий и цвет не важны.",
     "Draw the same picture in the same place; the order and colour of lines do not matter."}};
inline constexpr Wording kExerciseWantColours{
    "exercise-want-colours",
    {"Нужен такой же рисунок на том же месте и тех же цветов; порядок линий не важен.",
     "Draw the same picture in the same place and colours; the order of lines does not matter."}};

// What a run got wrong.

inline constexpr Wording kExerciseWrongAmount{
    "exercise-wrong-amount",
    {"В сосуде {vessel} оказалось {amount} л, а нужно {wanted} л.",
     "Vessel {vessel} ends with {amount} l, and should hold {wanted} l."},
    {"Выполните программу по шагам и запишите, сколько воды в каждом сосуде после каждой команды.",
     "Step through the program, and note how much each vessel holds after each command."}};
inline constexpr Wording kExerciseAmountNowhere{
    "exercise-amount-nowhere",
    {"Ни в одном сосуде нет {wanted} л. В конце в них: {amounts}.",
     "No vessel holds {wanted} l. In the end they hold: {amounts}."},
    {"Выполните программу по шагам и запишите, сколько воды в каждом сосуде после каждой команды.",
     "Step through the program, and note how much each vessel holds after each command."}};
inline constexpr Wording kExerciseFlagsLeft{
    "exercise-flags-left",
    {"Кузнечик не побывал у флажков: {points}.", "The Grasshopper has not visited the flags at: {points}."},
    {"На флажок нужно приземлиться: перепрыгнуть через него мало.",
     "It must land on a flag: jumping over it is not enough."}};
inline constexpr Wording kExercisePointsMissed{
    "exercise-points-missed",
    {"Не закрашены точки: {points}.", "These points are not painted: {points}."},
    {"Второе «перекрасить» в той же точке стирает краску.", "A second «перекрасить» at a point takes the paint off."}};
inline constexpr Wording kExercisePointsExtra{
    "exercise-points-extra", {"Закрашены лишние точки: {points}.", "These points should not be painted: {points}."}};
inline constexpr Wording kExerciseWrongFinish{"exercise-wrong-finish",
                                              {"Кузнечик остановился в точке {x}, а нужно в точке {finish}.",
                                               "The Grasshopper stopped at {x}, and should be at {finish}."}};
inline constexpr Wording kExerciseTailUp{"exercise-tail-up",
                                         {"Черепаха ничего не нарисовала.", "The Turtle has drawn nothing."},
                                         {"Вначале хвост поднят. Перед рисованием нужна команда «опустить хвост».",
                                          "The tail starts lifted. Say «опустить хвост» before drawing."}};
inline constexpr Wording kExercisePenUp{"exercise-pen-up",
                                        {"Чертежник ничего не нарисовал.", "The Draughtsman has drawn nothing."},
                                        {"Вначале перо поднято. Перед рисованием нужна команда «опустить перо».",
                                         "The pen starts lifted. Say «опустить перо» before drawing."}};
inline constexpr Wording kExerciseLinesMissing{
    "exercise-lines-missing",
    {"Не хватает линий: {count}, например от {from} до {to}.", "Missing lines: {count}, such as from {from} to {to}."}};
inline constexpr Wording kExerciseLinesExtra{
    "exercise-lines-extra",
    {"Лишних линий: {count}, например от {from} до {to}.", "Extra lines: {count}, such as from {from} to {to}."},
    {"Чтобы перейти на другое место без следа, поднимите перо или хвост.",
     "To move without a trace, lift the pen or the tail."}};
inline constexpr Wording kExerciseLinesDiffer{
    "exercise-lines-differ",
    {"{missing} {extra}", "{missing} {extra}"},
    {"Найдите первую линию, которая ушла не туда: дальше ошибка только повторяется.",
     "Find the first line that went astray: the rest only follow from it."}};
inline constexpr Wording kExerciseWrongColour{
    "exercise-wrong-colour",
    {"Линии верны, а цвет — нет: от {from} до {to} нужен {colour}.",
     "The lines are right, but not their colour: from {from} to {to} it should be {colour}."},
    {"Цвет меняет команда «выбрать чернила».", "«выбрать чернила» changes the colour."}};
inline constexpr Wording kExerciseShifted{
    "exercise-shifted",
    {"Фигура верна, но сдвинута на {shift}.", "The figure is right, but shifted by {shift}."},
    {"Проверьте, из какой точки она начинается.", "Check the point at which it starts."}};
inline constexpr Wording kExerciseTurned{
    "exercise-turned",
    {"Фигура верна, но отражена или повёрнута.", "The figure is right, but mirrored or turned."},
    {"Проверьте стороны поворотов, знаки и порядок координат.",
     "Check the sides of the turns, and the signs and order of coordinates."}};
inline constexpr Wording kExerciseCaptionMissing{
    "exercise-caption-missing", {"Нет надписи «{text}» в точке {at}.", "The caption «{text}» at {at} is missing."}};
inline constexpr Wording kExerciseCaptionExtra{
    "exercise-caption-extra", {"Лишняя надпись «{text}» в точке {at}.", "The caption «{text}» at {at} is extra."}};
inline constexpr Wording kExerciseTooDense{
    "exercise-too-dense",
    {"В рисунке слишком много разных линий, чтобы сравнить его с образцом: {count}.",
     "The drawing has too many different lines to compare: {count}."}};
inline constexpr Wording kExerciseTooManyStrokes{
    "exercise-too-many-strokes",
    {"В рисунке больше {limit} отрезков и надписей: сравнить его с образцом нельзя.",
     "The drawing has over {limit} strokes and captions, too many to compare."},
    {"Проверьте, сколько раз повторяются циклы.", "Check how many times the loops repeat."}};
inline constexpr Wording kExerciseNotShortest{
    "exercise-not-shortest",
    {"Цель достигнута, но выполнено команд: {used}, а достаточно {least}.",
     "The goal is reached, but in {used} commands where {least} will do."},
    {"В этой задаче нужно самое короткое решение.", "This task asks for the shortest solution."}};

// Verdicts.

inline constexpr Wording kExerciseSamePicture{
    "exercise-same-picture", {"Верно: рисунок совпадает с образцом.", "Right: the picture is the one asked for."}};
inline constexpr Wording kExerciseReached{
    "exercise-reached", {"Верно: цель достигнута. {commands}", "Right: the goal is reached. {commands}"}};
inline constexpr Wording kExerciseCommands{"exercise-commands",
                                           {"Выполнено команд: {used}.", "Commands carried out: {used}."}};
inline constexpr Wording kExerciseCommandsLeast{
    "exercise-commands-least",
    {"Выполнено команд: {used}, и меньше нельзя.", "Commands carried out: {used}, and no fewer will do."}};
inline constexpr Wording kExerciseCommandsMore{
    "exercise-commands-more",
    {"Выполнено команд: {used}, а достаточно {least}.", "Commands carried out: {used}, where {least} will do."}};
inline constexpr Wording kExerciseLooksOutside{
    "exercise-looks-outside",
    {"Программа зависит от случайных чисел, часов или файлов, и другой запуск может кончиться иначе.",
     "The program depends on random numbers, the clock or files, so another run may end otherwise."}};
inline constexpr Wording kExerciseLegend{
    "exercise-legend",
    {"На рисунке недостающие линии — синий пунктир, лишние — жирные красные.",
     "In the picture, missing lines are blue and dashed, and extra ones bold and red."}};
inline constexpr Wording kExerciseScale{
    "exercise-scale",
    {"Черепаха, Чертежник, Водолей и Кузнечик: 2 балла — цель достигнута; 1 балл — достигнута, но не выполнено требование задачи, например о числе команд. Описки баллов не снижают.",
     "Черепаха, Чертежник, Водолей and Кузнечик: 2 points for reaching the goal; 1 point if a rule of the task is broken, such as on the number of commands. Slips of the pen cost nothing."}};
inline constexpr Wording kExerciseTitleWrong{"exercise-title-wrong",
                                             {"{score}: цель не достигнута", "{score}: the goal is not reached"}};

// The audit, and what cannot be done with an exercise.

inline constexpr Wording kExerciseSolvable{"exercise-solvable", {"Цель достижима.", "The goal can be reached."}};
inline constexpr Wording kExerciseSolvableIn{"exercise-solvable-in",
                                             {"Цель достижима. Наименьшее число команд: {least}.",
                                              "The goal can be reached. The least number of commands: {least}."}};
inline constexpr Wording kExerciseUnsolvable{
    "exercise-unsolvable",
    {"У задачи нет решения: никакие команды не приводят к цели.",
     "The task has no solution: no commands lead to the goal."},
    {"Проверьте числа. Например, из одних чётных размеров или прыжков нечётное число не получить.",
     "Check the numbers. Even sizes or jumps, for one, never give an odd number."}};
inline constexpr Wording kExerciseNoEnvironment{
    "exercise-no-environment",
    {"У исполнителя {name} нет файла обстановки.", "{name} has no environment file."},
    {"Рисунок можно сохранить с параметром --picture.", "--picture saves the picture."}};
inline constexpr Wording kExerciseNoCourse{
    "exercise-no-course",
    {"Задачу «{name}» нельзя записать в курс: в курс идут только задачи для Робота.",
     "The task «{name}» cannot go into a course: only the Robot's tasks can."}};

}  // namespace kletka::msg
