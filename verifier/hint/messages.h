#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Misconceptions, for the pupil

inline constexpr Wording kHintIfForLoop{
    "hint-if-for-loop",
    {"«если» проверяет условие один раз, а здесь его нужно проверять снова и снова.",
     "«если» checks its condition once, and here it must be checked again and again."}};
inline constexpr Wording kHintLoopForIf{
    "hint-loop-for-if",
    {"Цикл повторяет команды, а здесь условие нужно проверить только один раз.",
     "A loop repeats its commands, and here the condition must be checked only once."}};
inline constexpr Wording kHintFixedCount{
    "hint-fixed-count",
    {"Здесь задано число повторений, а Робот должен сам заметить, когда остановиться.",
     "The number of passes is set here, but the Robot must notice by itself when to stop."}};
inline constexpr Wording kHintRepeatedCommand{
    "hint-repeated-command",
    {"Шаги здесь отсчитаны заранее, а Робот должен сам заметить, когда остановиться.",
     "The steps are counted out here, but the Robot must notice by itself when to stop."}};
inline constexpr Wording kHintStepForLoop{
    "hint-step-for-loop",
    {"Здесь это делается ровно один раз, а сколько раз нужно, заранее неизвестно.",
     "This is done exactly once here, but how many times it is needed is not known beforehand."}};
inline constexpr Wording kHintNegatedCondition{
    "hint-negated-condition",
    {"Здесь проверяется обратное тому, что нужно.", "This checks the opposite of what is needed."}};
inline constexpr Wording kHintWrongCondition{
    "hint-wrong-condition",
    {"Здесь проверяется не то, что нужно. Когда эти команды должны выполняться, а когда нет?",
     "This checks the wrong thing. When must these commands run, and when not?"}};
inline constexpr Wording kHintMissingCondition{"hint-missing-condition",
                                               {"Этой проверки мало: здесь нужно следить ещё за чем-то.",
                                                "This check is not enough: there is something else to watch here."}};
inline constexpr Wording kHintExtraCondition{
    "hint-extra-condition",
    {"Одна из проверок в этом условии мешает.", "One of the checks in this condition gets in the way."}};
inline constexpr Wording kHintWrongDirection{"hint-wrong-direction",
                                             {"Здесь перепутано направление.", "The direction is mixed up here."}};
inline constexpr Wording kHintWrongCommand{"hint-wrong-command",
                                           {"Здесь нужна другая команда.", "Another command is needed here."}};
inline constexpr Wording kHintPaintOrder{
    "hint-paint-order",
    {"Важно, что идёт раньше, шаг или «закрасить»: от этого зависит, какая клетка закрасится.",
     "It matters which comes first, the step or «закрасить»: that decides which cell is painted."}};
inline constexpr Wording kHintWrongOrder{
    "hint-wrong-order",
    {"Команды здесь нужные, но стоят не в том порядке.", "The commands here are the right ones, in the wrong order."}};
inline constexpr Wording kHintBelongsInside{"hint-belongs-inside",
                                            {"Здесь команда стоит вне цикла или «если», а должна быть внутри.",
                                             "Something here stands outside a loop or an «если» and belongs inside."}};
inline constexpr Wording kHintBelongsOutside{"hint-belongs-outside",
                                             {"Здесь команда стоит внутри цикла или «если», а должна быть снаружи.",
                                              "Something here stands inside a loop or an «если» and belongs outside."}};
inline constexpr Wording kHintMissingStep{
    "hint-missing-step",
    {"Здесь не хватает шага. В какой клетке стоит Робот и в какой он должен оказаться?",
     "A step is missing here. Which cell is the Robot in, and which must it be in next?"}};
inline constexpr Wording kHintMissingPaint{
    "hint-missing-paint",
    {"Здесь Робот стоит в нужной клетке, но не закрашивает её.",
     "Here the Robot stands in a cell that needs paint, and does not paint it."}};
inline constexpr Wording kHintMissingStatement{"hint-missing-statement",
                                               {"Здесь не хватает команды.", "A command is missing here."}};
inline constexpr Wording kHintExtraStep{"hint-extra-step",
                                        {"Этот шаг лишний. В какой клетке стоит Робот перед ним?",
                                         "This step is one too many. Which cell is the Robot in before it?"}};
inline constexpr Wording kHintExtraPaint{"hint-extra-paint",
                                         {"Здесь закрашивать не нужно. В какой клетке стоит Робот в этот момент?",
                                          "Nothing needs painting here. Which cell is the Robot in at this moment?"}};
inline constexpr Wording kHintExtraStatement{
    "hint-extra-statement", {"Эта часть программы мешает.", "This part of the program gets in the way."}};
inline constexpr Wording kHintMissingGuard{
    "hint-missing-guard",
    {"Это нужно делать не всегда, а только после проверки.", "This must be done not always, but only after a check."}};
inline constexpr Wording kHintNeedlessGuard{
    "hint-needless-guard",
    {"Проверка здесь мешает: это нужно делать всегда.", "The check gets in the way here: this must always be done."}};
inline constexpr Wording kHintMissingLoop{
    "hint-missing-loop",
    {"Здесь пропущена целая часть решения, для которой нужен свой цикл.",
     "A whole part of the answer is missing here, and it needs a loop of its own."}};
inline constexpr Wording kHintNeedlessLoop{
    "hint-needless-loop",
    {"Повторять здесь не нужно: хватит одного раза.", "Nothing needs repeating here: once is enough."}};
inline constexpr Wording kHintWrongNumber{"hint-wrong-number",
                                          {"Число здесь не то. Пересчитайте на маленьком примере.",
                                           "The number here is off. Count again on a small example."}};
inline constexpr Wording kHintWrongRepeats{
    "hint-wrong-repeats",
    {"Здесь команды выполняются не столько раз, сколько нужно.", "The commands here run the wrong number of times."}};
inline constexpr Wording kHintWrittenOut{
    "hint-written-out",
    {"Здесь одно и то же выписано несколько раз подряд. Как записать это короче?",
     "The same thing is written out several times here. How can it be made shorter?"}};
inline constexpr Wording kHintWrongFormula{
    "hint-wrong-formula",
    {"Здесь вычисляется или сравнивается не то, что нужно.", "This computes or compares the wrong thing."}};
inline constexpr Wording kHintUnclosedBlock{"hint-unclosed-block",
                                            {"Цикл или «если» не закрыт. Какая команда в нём последняя?",
                                             "A loop or an «если» is not closed. Which is its last command?"}};
inline constexpr Wording kHintOther{
    "hint-other",
    {"Эту часть программы нужно продумать заново.", "This part of the program needs thinking through again."}};

// Misconceptions, for the teacher

inline constexpr Wording kLessonIfOrLoop{
    "lesson-if-or-loop",
    {"Путают «если» и «пока»", "«если» and «пока» are confused"},
    {"Разберите по шагам, сколько раз проверяется условие в «если» и сколько в «нц пока».",
     "Trace how many times «если» checks its condition, and how many times «нц пока» does."}};
inline constexpr Wording kLessonPicture{
    "lesson-picture",
    {"Число шагов задано заранее", "The number of steps is set beforehand"},
    {"Запустите такую программу на поле с другими длинами и спросите, по какому признаку Роботу остановиться.",
     "Run such a program on a field with other lengths, and ask by what sign the Robot should stop."}};
inline constexpr Wording kLessonCondition{
    "lesson-condition",
    {"Проверяют не то условие", "The wrong condition is checked"},
    {"Найдите место, где цикл должен кончиться или «если» сработать, и спросите, чем оно отличается от остальных.",
     "Find the place where the loop must end or the «если» hold, and ask how it differs from the others."}};
inline constexpr Wording kLessonDirection{
    "lesson-direction",
    {"Путают направления", "Directions are mixed up"},
    {"Напомните, что Робот не поворачивается: «вправо» и «справа» всегда означают правую сторону экрана.",
     "Recall that the Robot never turns: «вправо» and «справа» always mean the right of the screen."}};
inline constexpr Wording kLessonRoute{
    "lesson-route",
    {"План решения не продуман", "The plan is not thought through"},
    {"Попросите сначала решить задачу на бумаге и разбить решение на простые части.",
     "Ask them to solve the task on paper first, and to split it into simple parts."}};
inline constexpr Wording kLessonOrder{
    "lesson-order",
    {"Шаг и «закрасить» не в том порядке", "The step and «закрасить» are in the wrong order"},
    {"Сравните два цикла, «закрасить; шаг» и «шаг; закрасить»: что будет с первой клеткой и что с последней?",
     "Compare two loops, paint then step and step then paint: what happens to the first cell, and to the last?"}};
inline constexpr Wording kLessonSequence{"lesson-sequence",
                                         {"Команды не в том порядке", "Commands are in the wrong order"},
                                         {"Пройдите программу по шагам, отмечая, что меняет каждая команда.",
                                          "Step through the program, noting what each command changes."}};
inline constexpr Wording kLessonBlock{
    "lesson-block",
    {"Путают, что внутри цикла или «если», а что снаружи", "What is inside a block and what is outside are confused"},
    {"Повторите, что тело кончается словом «кц» или «все», и приучите к отступам.",
     "Recall that a body ends at «кц» or «все», and teach them to indent."}};
inline constexpr Wording kLessonStep{
    "lesson-step",
    {"Пропущен шаг", "A step is missing"},
    {"Спросите, в какой клетке Робот заканчивает один участок пути и с какой должен начать следующий.",
     "Ask in which cell the Robot ends one part of its way, and in which it must start the next."}};
inline constexpr Wording kLessonEdge{
    "lesson-edge",
    {"Пропущено «закрасить»", "«закрасить» is missing"},
    {"Сверьте каждый участок пути с условием. Клеток на нём на одну больше, чем шагов: крайнюю красят отдельно.",
     "Check each part of the way against the statement. It has one more cell than steps: an end one is painted on its own."}};
inline constexpr Wording kLessonExtraStep{
    "lesson-extra-step",
    {"Лишний шаг", "One step too many"},
    {"Спросите, в какой клетке стоит Робот перед этим шагом. Если поля разные, возьмите самое маленькое.",
     "Ask which cell the Robot is in before this step. If the fields differ, take the smallest."}};
inline constexpr Wording kLessonExtraPaint{
    "lesson-extra-paint",
    {"Лишнее «закрасить»", "One «закрасить» too many"},
    {"Отметьте на рисунке, где Робот только идёт, а где красит, и в какой клетке он стоит после цикла.",
     "Mark in the picture where the Robot only walks and where it paints, and which cell it is in after a loop."}};
inline constexpr Wording kLessonGuard{"lesson-guard",
                                      {"Не знают, когда нужно «если»", "It is not clear when «если» is needed"},
                                      {"Разберите, какие команды нужны всегда, а какие только в некоторых случаях.",
                                       "Go over which commands are always needed, and which only in some cases."}};
inline constexpr Wording kLessonPart{
    "lesson-part",
    {"Пропущена часть решения", "A part of the answer is missing"},
    {"Попросите разбить условие на части и для каждой показать своё место в программе.",
     "Ask them to split the statement into parts, and to show where the program does each."}};
inline constexpr Wording kLessonNumber{
    "lesson-number",
    {"Ошибка в числе", "A number is off"},
    {"Посчитайте вручную на самом маленьком примере: с чего начинается счёт и чем кончается.",
     "Count by hand on the smallest example: where the count starts, and where it ends."}};
inline constexpr Wording kLessonRepeat{
    "lesson-repeat",
    {"Выписывают команды вместо цикла", "Commands are written out in place of a loop"},
    {"Попросите обвести повторяющиеся команды и сосчитать, сколько раз они встречаются.",
     "Ask them to circle the commands that repeat, and to count how many times they come."}};
inline constexpr Wording kLessonFormula{
    "lesson-formula",
    {"Ошибка в выражении", "An expression is wrong"},
    {"Составьте таблицу значений величин по шагам. Отдельно проверьте граничный случай.",
     "Make a table of the variables' values, step by step. Try the boundary case on its own."}};

// The ladder

inline constexpr Wording kHintRungWhat{"hint-rung-what", {"Что случилось", "What happened"}};
inline constexpr Wording kHintRungWhere{"hint-rung-where", {"Где искать", "Where to look"}};
inline constexpr Wording kHintRungWhy{"hint-rung-why", {"В чём дело", "What is wrong"}};
inline constexpr Wording kHintRungChange{"hint-rung-change", {"Как исправить", "How to fix it"}};
inline constexpr Wording kHintLookAt{"hint-look-at", {"Посмотрите на строку {line}.", "Look at line {line}."}};
inline constexpr Wording kHintLookAfter{
    "hint-look-after",
    {"Посмотрите, что должно быть после строки {line}.", "Look at what should come after line {line}."}};
inline constexpr Wording kHintSeveralPlaces{
    "hint-several-places",
    {"Исправить нужно {count} {count|место|места|мест}.", "There {count|is|are} {count} {count|place|places} to fix."}};
inline constexpr Wording kHintOnLine{"hint-on-line", {"Строка {line}. {sentence}", "Line {line}. {sentence}"}};
inline constexpr Wording kHintAfterLine{"hint-after-line",
                                        {"После строки {line}. {sentence}", "After line {line}. {sentence}"}};
inline constexpr Wording kHintFixProved{
    "hint-fix-proved",
    {"Доказано: с таким исправлением программа верна.", "Proved: with this change the program is right."}};
inline constexpr Wording kHintFixPassed{
    "hint-fix-passed",
    {"С таким исправлением программа прошла все проверки; доказательства для всех случаев нет.",
     "With this change the program passes every check; there is no proof for all cases."}};
inline constexpr Wording kHintNotNeeded{
    "hint-not-needed", {"Программа верна, исправлять нечего.", "The program is right: there is nothing to fix."}};
inline constexpr Wording kHintNoFix{"hint-no-fix",
                                    {"Небольшого исправления найти не удалось.", "No small fix was found."},
                                    {"Разбейте задачу на части и проверяйте программу после каждой.",
                                     "Split the task into parts, and try the program after each."}};
inline constexpr Wording kHintRewrite{
    "hint-rewrite",
    {"Небольшого исправления найти не удалось.", "No small fix was found."},
    {"Программа делает то, что нужно. Осталось записать её так, как требует условие.",
     "The program does what it should. It only has to be written as the statement asks."}};
inline constexpr Wording kHintWriteHelper{
    "hint-write-helper",
    {"В программе нет алгоритма, которого требует условие. Его нужно написать самостоятельно: подсказка исправляет только то, что уже написано.",
     "The program lacks the algorithm that the task asks for. You have to write it yourself: a hint only corrects what is there."},
    {"Найдите часть работы, которая повторяется. Опишите её ниже «кон» как отдельный алгоритм («алг имя», «нач», команды, «кон») и вызывайте по имени.",
     "Find the part of the work that repeats. Write it below «кон» as an algorithm of its own, and call it by its name."}};
inline constexpr Wording kHintWriteParameters{
    "hint-write-parameters",
    {"Найдите части работы, которые отличаются только числом. Опишите их одним алгоритмом («алг имя(цел н)»), а число передавайте при вызове: «имя(3)».",
     "Find the parts of the work that differ only in a number. Write them as one algorithm («алг имя(цел н)»), and pass the number in the call: «имя(3)»."}};
inline constexpr Wording kHintWriteFunction{
    "hint-write-function",
    {"Найдите, что программа вычисляет или проверяет. Опишите это ниже «кон» как алгоритм с типом («алг цел имя» или «алг лог имя»), а результат запишите в «знач».",
     "Find what the program works out or checks. Write it below «кон» as an algorithm with a type («алг цел имя» or «алг лог имя»), and put the result in «знач»."}};
inline constexpr Wording kHintErrorsFirst{
    "hint-errors-first",
    {"Сначала исправьте ошибки записи: с ними программу нельзя запустить.",
     "Put the errors in the text right first: the program cannot run with them."}};

// How far an answer is from right

inline constexpr Wording kHintOneStep{"hint-one-step", {"в одном шаге от верного", "one step from right"}};
inline constexpr Wording kHintFewSteps{
    "hint-few-steps",
    {"нужно {count} {count|исправление|исправления|исправлений}", "{count} {count|change|changes} needed"}};
inline constexpr Wording kHintFarOff{"hint-far-off", {"далеко от верного", "far off"}};

}  // namespace kletka::msg
