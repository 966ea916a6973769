#pragma once

#include "base/wording.h"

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
inline constexpr Wording kDrawingGoalNeedsFixed{
    "drawing-goal-needs-fixed",
    {"Отметьте клетки или поставьте букву Б. Из решения можно взять число, которое оно печатает (--print solution), а закраску и финиш — только если оставить в задаче одни нарисованные поля (--fixed).",
     "Mark cells, or put the letter Б. The solution can give a number to print (--print solution), but paint and a finish only if the task keeps just the drawn fields (--fixed)."}};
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
inline constexpr Wording kDrawingWalledOff{
    "drawing-walled-off",
    {"Робот не может дойти до клетки цели в столбце {column}, строке {row}: она отгорожена стенами.",
     "The Robot cannot reach the goal's cell in column {column}, row {row}: it is walled off."},
    {"Оставьте в стене проход или уберите цель из этой клетки.",
     "Leave a gap in the wall, or take the goal out of that cell."}};

// What a task lacks of its drawing
inline constexpr Wording kDrawingRadiationDropped{
    "drawing-radiation-dropped",
    {"Радиация ({count} {count|клетка|клетки|клеток}) в задачу не попала: на её полях радиации нет.",
     "The radiation ({count} {count|cell|cells}) is not in the task: its fields have none."},
    {"Если Робот должен её измерять, задайте её пределы (--radiation) или оставьте в задаче только нарисованные поля (--fixed).",
     "If the Robot is to measure it, give its range (--radiation) or keep just the drawn fields in the task (--fixed)."}};
inline constexpr Wording kDrawingTemperatureDropped{
    "drawing-temperature-dropped",
    {"Температура ({count} {count|клетка|клетки|клеток}) в задачу не попала: на её полях она всюду равна нулю.",
     "The temperature ({count} {count|cell|cells}) is not in the task: it is zero all over its fields."},
    {"Если Робот должен её измерять, задайте её пределы (--temperature) или оставьте в задаче только нарисованные поля (--fixed).",
     "If the Robot is to measure it, give its range (--temperature) or keep just the drawn fields in the task (--fixed)."}};
inline constexpr Wording kDrawingLettersDropped{
    "drawing-letters-dropped",
    {"Буквы ({count} {count|клетка|клетки|клеток}) в задачу не попали.",
     "The letters ({count} {count|cell|cells}) are not in the task."},
    {"Учитывается только одна русская буква Б, первая: в её клетке Робот должен остановиться.",
     "Only one Russian letter Б counts, the first: the Robot must stop in its cell."}};
inline constexpr Wording kDrawingGoalHidden{
    "drawing-goal-hidden",
    {"{what}: цель здесь зависит от длины, которую Роботу не узнать по стенам, поэтому задачу решить нельзя.",
     "{what}: the goal here depends on a length that no wall shows the Robot, so the task cannot be solved."},
    {"Поставьте стену там, где начинаются или кончаются метки, или задайте эту длину числом в файле задачи.",
     "Put a wall where the marks begin or end, or give that length a number in the task file."}};
inline constexpr Wording kDrawingFixedHeading{
    "drawing-fixed-heading",
    {"Что не меняется от поля к полю (решение, которое на это полагается, будет засчитано):",
     "What stays the same from field to field (an answer that relies on it will be accepted):"}};
inline constexpr Wording kDrawingWallInColumns{
    "drawing-wall-in-columns",
    {"Стена над строкой {line} в столбцах {first}–{last}", "The wall above row {line} in columns {first}–{last}"}};
inline constexpr Wording kDrawingWallInRows{"drawing-wall-in-rows",
                                            {"Стена слева от столбца {line} в строках {first}–{last}",
                                             "The wall left of column {line} in rows {first}–{last}"}};
inline constexpr Wording kDrawingGapInColumns{
    "drawing-gap-in-columns",
    {"Проход над строкой {line} в столбцах {first}–{last}", "The gap above row {line} in columns {first}–{last}"}};
inline constexpr Wording kDrawingGapInRows{"drawing-gap-in-rows",
                                           {"Проход слева от столбца {line} в строках {first}–{last}",
                                            "The gap left of column {line} in rows {first}–{last}"}};
inline constexpr Wording kDrawingSpanInColumns{
    "drawing-span-in-columns", {"Участок в столбцах {first}–{last}", "The stretch in columns {first}–{last}"}};
inline constexpr Wording kDrawingSpanInRows{"drawing-span-in-rows",
                                            {"Участок в строках {first}–{last}", "The stretch in rows {first}–{last}"}};
inline constexpr Wording kDrawingLengthFixed{"drawing-length-fixed",
                                             {"{what}: длина всегда {count} {count|клетка|клетки|клеток}.",
                                              "{what} is always {count} {count|cell|cells} long."}};
inline constexpr Wording kDrawingLengthAtLeast{"drawing-length-at-least",
                                               {"{what}: длина не бывает меньше {count} {count|клетки|клеток|клеток}.",
                                                "{what} is never shorter than {count} {count|cell|cells}."}};
inline constexpr Wording kDrawingMoreFixed{
    "drawing-more-fixed",
    {"Есть ещё {count} {count|такое место|таких места|таких мест}.", "There {count|is|are} {count} more like these."}};
inline constexpr Wording kDrawingWallsTied{
    "drawing-walls-tied",
    {"Стены, которые идут вдоль одних и тех же столбцов или строк, растягиваются вместе: порядок их концов всегда как на рисунке.",
     "Walls along the same columns or rows stretch together: their ends always keep the order drawn."}};
inline constexpr Wording kDrawingStairsTied{"drawing-stairs-tied",
                                            {"У двух лестниц одной высоты ступеней всегда поровну.",
                                             "Two stairs of one height always have equal numbers of steps."}};
inline constexpr Wording kDrawingLeastSteps{"drawing-least-steps",
                                            {"Не бывает меньше {count}: {what}.", "Never under {count}: {what}."}};
inline constexpr Wording kDrawingStepsFixed{
    "drawing-steps-fixed",
    {"Размеры ступеней и расстояние от них до Робота, если он стоит у лестницы, всегда как на рисунке.",
     "The size of a step, and how far from it the Robot stands if it is by the stair, are always as drawn."}};
inline constexpr Wording kDrawingSinglesFixed{
    "drawing-singles-fixed",
    {"Число отдельных стен и проходов всегда как на рисунке, а нарисованное в одну клетку не растягивается.",
     "The number of separate walls and gaps is always as drawn, and what is drawn one cell long does not stretch."}};

// Several drawings, and guesses
inline constexpr Wording kDrawingsTooMany{
    "drawings-too-many", {"Рисунков должно быть от 1 до {limit}.", "There must be from 1 to {limit} drawings."}};
inline constexpr Wording kDrawingsUnlike{
    "drawings-unlike",
    {"Общего устройства у рисунков найти не удалось, поэтому в задаче только сами эти поля. Будет засчитана и программа, которая различает их и ничего больше не умеет.",
     "No common layout was found for the drawings, so the task has just those fields. A program that tells them apart and can do nothing else will be accepted too."},
    {"Общую задачу дают рисунки, которые отличаются только длинами или проходами вдоль одного прямого коридора.",
     "Drawings give a general task if they differ only in lengths, or in the openings along one straight corridor."}};
inline constexpr Wording kDrawingSolutionFails{
    "drawing-solution-fails",
    {"Решение ошибается на самом рисунке {name}.", "The solution fails on the drawing {name} itself."},
    {"Проверьте решение, метки и букву Б.", "Check the solution, the marks and the letter Б."}};
inline constexpr Wording kDrawingNoGuessFits{
    "drawing-no-guess-fits",
    {"Решение верно на самих рисунках, но ошибается на других полях такого же вида. Эти поля оставлены в задаче.",
     "The solution is right on the drawings, but on no generalisation of them. The widest one is written."},
    {"Исправьте решение или оставьте в задаче только нарисованные поля (--fixed).",
     "Mend the solution, or keep just the drawn fields in the task (--fixed)."}};
inline constexpr Wording kDrawingGuessNarrowed{
    "drawing-guess-narrowed",
    {"Часть полей такого вида в задачу не вошла: на них ваше решение ошибается. Если оно должно работать и там, исправьте его.",
     "The task was narrowed to suit the solution, which fails on a wider one. If it should work there too, mend it."}};
inline constexpr Wording kDrawingOpeningsFixed{
    "drawing-openings-fixed",
    {"В одном ряду несколько проходов или закрашенных участков ({count}), и их число в задаче только такое, как нарисовано. Будет засчитана и программа, рассчитанная именно на столько.",
     "One line has several openings or painted stretches ({count}), and the task has only as many as were drawn. A program made for just that many will be accepted too."},
    {"Любое их число получается вдоль одного прямого коридора: добавьте рисунок, где оно другое.",
     "Any number of them is possible along one straight corridor: add a drawing with another number."}};
inline constexpr Wording kDrawingPlacesFrom{
    "drawing-places-from",
    {"Столбцы и строки названы по рисунку {name}.", "Columns and rows are those of the drawing {name}."}};
inline constexpr Wording kDrawingLengthsEqual{
    "drawing-lengths-equal", {"{what}: длина всегда равна {name}.", "{what} is always as long as {name}."}};
inline constexpr Wording kDrawingRobotFixed{"drawing-robot-fixed",
                                            {"Робот всегда начинает в одном и том же месте относительно стен.",
                                             "The Robot always starts in the same place by the walls."}};
inline constexpr Wording kDrawingKindsFixed{
    "drawing-kinds-fixed",
    {"Участки коридора идут в любом числе и порядке, но бывают только тех видов, что нарисованы ({count}).",
     "The parts of the corridor come in any number and order, but only of the {count} {count|kind|kinds} drawn."}};
inline constexpr Wording kDrawingKindsApart{"drawing-kinds-apart",
                                            {"Два прохода или две закрашенные клетки не бывают рядом.",
                                             "Two openings or painted cells are never side by side."}};
inline constexpr Wording kDrawingKindsUnmixed{"drawing-kinds-unmixed",
                                              {"Участки с разных рисунков не встречаются на одном поле.",
                                               "Parts of different drawings never meet on one field."}};
inline constexpr Wording kDrawingEndsFixed{
    "drawing-ends-fixed",
    {"Как на одном из рисунков всегда устроены концы коридора, поле за ними и участки с Роботом и буквой Б.",
     "The corridor's ends, all beyond them, and the lines with the Robot and Б are laid out as in one of the drawings."}};
inline constexpr Wording kDrawingNicheFixed{"drawing-niche-fixed",
                                            {"Тупики не бывают глубже {count} {count|клетки|клеток|клеток}.",
                                             "No dead end is deeper than {count} {count|cell|cells}."}};
inline constexpr Wording kDrawingNicheWidthFixed{"drawing-niche-width-fixed",
                                                 {"Тупики не бывают шире {count} {count|клетки|клеток|клеток}.",
                                                  "No dead end is wider than {count} {count|cell|cells}."}};
inline constexpr Wording kDrawingBorderFixed{
    "drawing-border-fixed",
    {"От коридора до границы поля столько же клеток, сколько на рисунке; рисунки, где это расстояние разное, не смешиваются.",
     "The border is as far from the corridor as drawn; drawings that differ in this are not mixed."},
    {"Если граница не нужна, уберите её (--endless).", "If the border is not needed, drop it (--endless)."}};

// The statement of a task from a drawing
inline constexpr Wording kStatementCorridor{
    "statement-corridor",
    {"Робот стоит на поле, устроенном как на рисунке. Длина коридора неизвестна; его участки могут идти в любом числе и в любом порядке.",
     "The Robot is on a field laid out as in the picture. The length of the corridor is unknown; its parts may come in any number and order."}};
inline constexpr Wording kStatementLengths{"statement-lengths",
                                           {"Длины стен и расстояния могут быть не такими, как на рисунке.",
                                            "Walls and distances may have other lengths than in the picture."}};
inline constexpr Wording kStatementPainted{
    "statement-painted", {"Некоторые клетки закрашены заранее.", "Some cells are painted at the start."}};
inline constexpr Wording kStatementTitle{"statement-title", {"Задача по рисунку", "A task from a drawing"}};
inline constexpr Wording kStatementRoom{
    "statement-room",
    {"Робот стоит в комнате, устроенной как на рисунке.", "The Robot is in a room laid out as in the picture."}};
inline constexpr Wording kStatementEndless{"statement-endless",
                                           {"Робот стоит на бесконечном поле, устроенном как на рисунке.",
                                            "The Robot is on an endless field laid out as in the picture."}};
inline constexpr Wording kStatementRuns{"statement-runs",
                                        {"Длины стен и расстояния между ними неизвестны.",
                                         "The lengths of the walls and the distances between them are unknown."}};
inline constexpr Wording kStatementCorners{"statement-corners",
                                           {"Стена или участок может состоять всего из одной клетки.",
                                            "A wall or a stretch may be as short as its end cell alone."}};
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

// A task of fixed fields
inline constexpr Wording kStatementOutput{"statement-output", {"Напечатайте ответ.", "Print the answer."}};
inline constexpr Wording kStatementListed{
    "statement-listed",
    {"Одна и та же программа должна работать на {count} {count|поле|полях|полях} задачи.",
     "One program must work on the task's {count} {count|field|fields}."}};
inline constexpr Wording kFixedCount{
    "fixed-count", {"В задаче может быть от 1 до {limit} полей.", "A task may list from 1 to {limit} fields."}};
inline constexpr Wording kFixedAdviceGoal{
    "fixed-advice-goal",
    {"Отметьте клетки и поставьте букву Б или дайте своё решение: цель будет взята из него.",
     "Mark cells and put the letter Б, or give your solution, and it will set the goal."}};
inline constexpr Wording kFixedFieldWithoutGoal{
    "fixed-field-without-goal",
    {"На поле «{name}» нет ни меток, ни буквы Б: там нельзя ничего закрашивать.",
     "The field \"{name}\" has no marks and no Б: nothing may be painted there."}};
inline constexpr Wording kFixedMarksIgnored{"fixed-marks-ignored",
                                            {"Метки и буквы Б не учтены: цель взята из решения.",
                                             "The marks and the letters Б are ignored: the solution sets the goal."}};
inline constexpr Wording kFixedSayWhatToPrint{
    "fixed-say-what-to-print",
    {"Допишите в условие, что именно нужно напечатать.", "Add to the statement what is to be printed."}};
inline constexpr Wording kFixedFieldsOnly{"fixed-fields-only",
                                          {"В задаче {count} {count|поле|поля|полей}, и других не бывает.",
                                           "The task has {count} {count|field|fields} and no others."}};
inline constexpr Wording kFixedPaintIsFree{"fixed-paint-is-free", {"Закраска не проверяется.", "Paint is not judged."}};
inline constexpr Wording kFixedFinishIsFree{"fixed-finish-is-free",
                                            {"Робот может остановиться где угодно.", "The Robot may stop anywhere."}};
inline constexpr Wording kSolutionSetsGoals{
    "solution-sets-goals",
    {"Задачу нельзя раздать без решения: цель на каждом поле задаёт оно само, а полей больше {limit} или они длиннее {side} клеток.",
     "The task cannot be handed out without its solution, which sets the goal on each field: there are over {limit} fields, or some are over {side} cells long."},
    {"Опишите цель в разделе [goal] или оставьте несколько полей: kletka task new --fixed.",
     "Describe the goal under [goal], or keep a few fields with kletka task new --fixed."}};

// Checking a task
inline constexpr Wording kAuditListed{
    "audit-listed", {"В задаче {count} {count|поле|поля|полей}.", "The task has {count} {count|field|fields}."}};
inline constexpr Wording kAuditTests{
    "audit-tests", {"В задаче {count} {count|тест|теста|тестов}.", "The task has {count} {count|test|tests}."}};
inline constexpr Wording kAuditAnswersDiffer{"audit-answers-differ",
                                             {"Программа, которая всегда печатает одно и то же, баллов не получит.",
                                              "Always printing the same thing earns no points."}};
inline constexpr Wording kAuditAnswersAlike{"audit-answers-alike",
                                            {"Программа, которая всегда печатает {answer}, получит баллы.",
                                             "A program that always prints {answer} would earn points."},
                                            {"Добавьте тесты с другими ответами.", "Add tests with other answers."}};
inline constexpr Wording kAuditOneAnswer{
    "audit-one-answer",
    {"Ответ везде один и тот же: {answer}. Его можно напечатать, ничего не вычисляя.",
     "The answer is {answer} everywhere, so it can be printed without computing anything."}};
inline constexpr Wording kAuditFamily{
    "audit-family", {"Поля есть; самое маленькое: {values}.", "The family has fields; the smallest is {values}."}};
inline constexpr Wording kAuditOneField{
    "audit-one-field", {"Неизвестных нет: у задачи одно поле.", "There are no unknowns: the task has one field."}};
inline constexpr Wording kAuditGoalInside{
    "audit-goal-inside", {"Клетки цели всегда лежат на поле.", "The goal's cells always lie on the field."}};
inline constexpr Wording kAuditNoGoal{
    "audit-no-goal",
    {"У задачи нет цели.", "The task has no goal."},
    {"Добавьте в раздел [goal] ключ paint, robot или output.", "Add paint, robot or output to [goal]."}};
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

inline constexpr Wording kExportHasTests{
    "export-has-tests",
    {"Задачу «{task}» нельзя перенести в КуМир: «Практикум» не умеет подавать программе ввод и читать её вывод.",
     "The task \"{task}\" cannot go to Kumir, whose «Практикум» can neither feed a program input nor read its output."}};
inline constexpr Wording kExportHasTextAnswer{
    "export-has-text-answer",
    {"Задачу «{task}» нельзя перенести в КуМир: там ответом может быть только одно число, и разных ответов не больше {limit}.",
     "The task \"{task}\" cannot go to Kumir, where an answer can only be one number, with at most {limit} different ones."}};
inline constexpr Wording kExportAnswerAsValue{
    "export-answer-as-value",
    {"Ответ не печатайте, а присвойте величине знач.", "Do not print the answer: assign it to знач."}};
inline constexpr Wording kExportRulesUnchecked{
    "export-rules-unchecked",
    {"Требования к программе из задачи «{task}» попали в условие, но «Практикум» их не проверяет.",
     "The rules of the task \"{task}\" are in its statement, but «Практикум» does not check them."}};
inline constexpr Wording kExportNeedsExecutor{
    "export-needs-executor",
    {"Задачу «{task}» нельзя перенести в КуМир: в нём нет исполнителя Лабиринт.",
     "The task \"{task}\" cannot go to Kumir, which has no Лабиринт."}};

}  // namespace kletka::msg
