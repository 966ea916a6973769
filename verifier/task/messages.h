#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Finding a task

inline constexpr Wording kTaskNotFound{"task-not-found",
                                       {"Нет ни задачи «{name}» в библиотеке, ни такого файла.",
                                        "There is no library task and no file called \"{name}\"."},
                                       {"Список задач: kletka task list", "For the tasks, see kletka task list"}};
inline constexpr Wording kTaskDidYouMean{"task-did-you-mean", {"Может быть, нужно {names}?", "Did you mean {names}?"}};
inline constexpr Wording kTaskFileTooLarge{
    "task-file-too-large",
    {"Файл слишком велик для задачи: больше {limit} КиБ.", "The file is too large for a task: over {limit} KiB."}};

// The file's syntax

inline constexpr Wording kTaskSyntax{
    "task-syntax", {"Не удаётся прочитать строку задачи: {text}", "This line of the task cannot be read: {text}"}};
inline constexpr Wording kTaskAdviceKeyAndValue{
    "task-advice-key-and-value",
    {"Пишите так: ключ = \"значение\". Выражения, текст и ключи с русскими буквами берутся в кавычки.",
     "Write key = \"value\". Expressions, text and keys with non-Latin letters go in quotes."}};
inline constexpr Wording kTaskAdviceRepeatedKey{
    "task-advice-repeated-key",
    {"Такой ключ или раздел уже был выше. Оставьте один.", "This key or section has already been given. Keep one."}};
inline constexpr Wording kTaskAdviceNumber{"task-advice-number", {"Число слишком велико.", "The number is too large."}};
inline constexpr Wording kTaskAdviceBackslash{
    "task-advice-backslash",
    {"Обратную черту внутри кавычек нужно удвоить.", "Double a backslash that stands inside quotes."}};
inline constexpr Wording kTaskAdviceOpenString{
    "task-advice-open-string",
    {"Проверьте, закрыты ли кавычки. Текст из нескольких строк берётся в тройные: \"\"\".",
     R"(Check that the quotes are closed. Text of several lines goes in triple quotes: """.)"}};
inline constexpr Wording kTaskAdviceQuotes{
    "task-advice-quotes",
    {"Замените типографские кавычки прямыми: \".", "Replace the curly quotes with straight ones: \"."}};
inline constexpr Wording kTaskAdviceList{
    "task-advice-list",
    {"Элементы списка разделяются запятыми, а в конце стоит ]. Проверьте и строку выше.",
     "The items of a list are separated by commas, and it ends with ]. Check the line above too."}};
inline constexpr Wording kTaskAdviceTable{
    "task-advice-table",
    {"Запись в фигурных скобках занимает одну строку: { x = \"0\", y = \"1..n\" }.",
     R"(An entry in braces takes one line: { x = "0", y = "1..n" }.)"}};
inline constexpr Wording kTaskTooManyDots{
    "task-too-many-dots",
    {"В одной строке больше {limit} точек.", "One line has more than {limit} full stops."},
    {"Разбейте её на несколько строк.", "Split it into several lines."}};

// Keys and values

inline constexpr Wording kTaskNewerFormat{
    "task-newer-format",
    {"Задача записана в формате {format}, а эта версия Клетки знает форматы только до {known}.",
     "The task is in format {format}, and this version of Kletka knows formats only up to {known}."},
    {"Обновите Клетку.", "Update Kletka."}};
inline constexpr Wording kTaskBadFormat{"task-bad-format",
                                        {"Формата {format} не бывает.", "There is no format {format}."},
                                        {"Напишите format = {known}.", "Write format = {known}."}};
inline constexpr Wording kTaskNeedsFormat2{
    "task-needs-format-2",
    {"Такого «{key}» в формате 1 не бывает.", "Format 1 has no such \"{key}\"."},
    {"Напишите в начале файла format = 2.", "Write format = 2 at the top of the file."}};
inline constexpr Wording kTaskUnknownKey{"task-unknown-key",
                                         {"Неизвестный ключ «{key}».", "Unknown key \"{key}\"."},
                                         {"Здесь могут стоять: {known}.", "These may stand here: {known}."}};
inline constexpr Wording kTaskMissingKey{
    "task-missing-key", {"В «{table}» не хватает ключа «{key}».", R"("{table}" lacks the key "{key}".)"}};
inline constexpr Wording kTaskNoField{"task-no-field",
                                      {"В задаче нет раздела [field].", "The task has no [field] section."},
                                      {"Как устроен файл задачи, видно на примере: kletka task new ПОЛЕ.fil",
                                       "To see what a task file looks like, try kletka task new FIELD.fil"}};
inline constexpr Wording kTaskNeedsText{"task-needs-text",
                                        {"Для «{key}» нужен текст в кавычках.", "\"{key}\" needs text in quotes."}};
inline constexpr Wording kTaskNeedsInteger{
    "task-needs-integer",
    {"Для «{key}» нужно целое число без кавычек.", "\"{key}\" needs a whole number without quotes."}};
inline constexpr Wording kTaskNeedsFlag{
    "task-needs-flag",
    {"Для «{key}» нужно true или false, без кавычек.", "\"{key}\" needs true or false, without quotes."}};
inline constexpr Wording kTaskNeedsList{
    "task-needs-list",
    {"Для «{key}» нужен список в квадратных скобках.", "\"{key}\" needs a list in square brackets."}};
inline constexpr Wording kTaskNeedsTable{
    "task-needs-table",
    {"Для «{key}» нужна запись в фигурных скобках.", "\"{key}\" needs an entry in braces."},
    {"Например: { x = \"0\", y = \"n-1\" }", R"(For example: { x = "0", y = "n-1" })"}};
inline constexpr Wording kTaskNeedsFormula{"task-needs-formula",
                                           {"Для «{key}» нужно целое число или выражение в кавычках.",
                                            "\"{key}\" needs a whole number or an expression in quotes."}};
inline constexpr Wording kTaskListTooLong{
    "task-list-too-long",
    {"В списке «{key}» больше {limit} элементов.", "The list \"{key}\" has more than {limit} items."}};
inline constexpr Wording kTaskBadSide{
    "task-bad-side",
    {"У клетки нет стороны «{side}».", "A cell has no side \"{side}\"."},
    {"Стороны называются left, right, top и bottom.", "The sides are left, right, top and bottom."}};
inline constexpr Wording kTaskBadExecutor{"task-bad-executor",
                                          {"Нет исполнителя «{name}».", "There is no executor \"{name}\"."},
                                          {"Есть такие: {known}.", "These exist: {known}."}};

// Tests

inline constexpr Wording kTaskKeyBesideTests{
    "task-key-beside-tests",
    {"В задаче с тестами не бывает «{key}».", "A task with tests has no \"{key}\"."},
    {"Задача проверяет либо Робота на полях, либо ввод и вывод на тестах.",
     "A task checks either the Robot on fields, or input and output on tests."}};
inline constexpr Wording kTaskEmptyList{"task-empty-list", {"Список «{key}» пуст.", "The list \"{key}\" is empty."}};
inline constexpr Wording kTaskOnTest{"task-on-test", {"на тесте {number}", "on test {number}"}};
inline constexpr Wording kTaskOnTestWith{"task-on-test-with",
                                         {"на тесте {number} (ввод: {input})", "on test {number} (input: {input})"}};
inline constexpr Wording kTaskNoAnswer{"task-no-answer",
                                       {"В «output» нет ни числа, ни слова: сравнивать будет нечего.",
                                        "\"output\" has no number and no word, so there would be nothing to compare."}};

// Patterns and readings

inline constexpr Wording kTaskBadCondition{
    "task-bad-condition",
    {"Непонятное условие «{formula}».", "The condition \"{formula}\" is not understood."},
    {"Условия бывают такие: \"mod(x + y, 2) = 0\", \"radiation > 50\", \"temperature = max\".",
     R"(Conditions look like "mod(x + y, 2) = 0", "radiation > 50" or "temperature = max".)"}};
inline constexpr Wording kTaskBadModulus{"task-bad-modulus",
                                         {"В «{formula}» делить можно только на число от 2 до {limit}.",
                                          "In \"{formula}\" the modulus must be a number from 2 to {limit}."}};
inline constexpr Wording kTaskCellNameTaken{
    "task-cell-name-taken",
    {"В узоре имя «{name}» означает координату клетки, а оно уже занято.",
     "In a pattern \"{name}\" is a coordinate of the cell, but that name is taken."},
    {"Назовите неизвестную иначе.", "Give the unknown another name."}};
inline constexpr Wording kTaskBadReading{
    "task-bad-reading",
    {"Значения «{key}» должны на любом поле лежать от {low} до {high}, от меньшего к большему.",
     "On every field the values of \"{key}\" must lie from {low} to {high}, the lesser first."}};
inline constexpr Wording kTaskNoReadings{
    "task-no-readings",
    {"Здесь нужны значения «{key}», а они заданы не на каждом поле.",
     "This needs values of \"{key}\", and not every field has them."},
    {"Задайте их в разделе [field] для непустой области. Сравнивать их можно только в разделе [goal].",
     "Give them in [field] for a region that is never empty. Only [goal] may compare them."}};
inline constexpr Wording kTaskBadSummary{
    "task-bad-summary",
    {"Непонятно, какое число нужно напечатать.", "It is not clear which number is to be printed."},
    {"Нужен один из ключей max, min, sum, average, count со значением \"radiation\" или \"temperature\"; where бывает только при sum и count.",
     R"(Give one of max, min, sum, average and count, set to "radiation" or "temperature"; where goes only with sum and count.)"}};

// Drawings, and goals from the solution

inline constexpr Wording kTaskBadFil{
    "task-bad-fil", {"В строке {line} поля ошибка. {error}", "Line {line} of the field has an error. {error}"}};
inline constexpr Wording kTaskUnfitDrawing{
    "task-unfit-drawing",
    {"Нужно поле КуМира из квадратных клеток, не больше {limit} в ширину и в высоту.",
     "This must be a field of Kumir with square cells, at most {limit} wide and high."}};
inline constexpr Wording kTaskBadMatch{
    "task-bad-match",
    {"Сравнить с решением «{name}» нельзя.", "\"{name}\" cannot be compared with the solution."},
    {"Можно сравнивать paint (закраску), robot (последнюю клетку) и output (вывод).",
     "These can be: paint, robot (the last cell) and output."}};
inline constexpr Wording kTaskGoalBesideMatch{
    "task-goal-beside-match",
    {"Цель задана дважды: ключами match и goal.", "The goal is given twice: by match and by goal."},
    {"Оставьте один из них.", "Keep one of them."}};
inline constexpr Wording kTaskNeedsSolution{
    "task-needs-solution",
    {"Цель берётся из решения, а решения в задаче нет.", "The goal comes from the solution, and the task has none."}};
inline constexpr Wording kTaskSolutionHasError{
    "task-solution-has-error",
    {"В строке {line} решения ошибка. {error}", "Line {line} of the solution has an error. {error}"}};
inline constexpr Wording kTaskSolutionVaries{
    "task-solution-varies",
    {"Решение зависит от случайных чисел, времени или файлов, поэтому цель из него взять нельзя.",
     "The solution depends on random numbers, the clock or files, so it cannot set a goal."}};
inline constexpr Wording kTaskSolutionFails{
    "task-solution-fails",
    {"Не удалось взять цель из решения {field}. {fault}", "The solution sets no goal {field}. {fault}"}};
inline constexpr Wording kTaskSolutionStops{
    "task-solution-stops",
    {"Оно остановилось в своей строке {line}. {error}", "It stopped on its line {line}: {error}"}};
inline constexpr Wording kTaskSolutionSilent{"task-solution-silent",
                                             {"Оно не напечатало ответа.", "It printed no answer."}};
inline constexpr Wording kTaskSolutionFloods{"task-solution-floods",
                                             {"Оно печатает слишком много.", "It prints too much."}};

// Rules

inline constexpr Wording kTaskBadConstruct{"task-bad-construct",
                                           {"Нет конструкции «{name}».", "There is no construct \"{name}\"."},
                                           {"Есть такие: {known}.", "These exist: {known}."}};
inline constexpr Wording kTaskRulesClash{"task-rules-clash",
                                         {"Нельзя требовать «{used}» и запрещать «{avoided}».",
                                          R"(A task cannot require "{used}" and rule out "{avoided}".)"}};
inline constexpr Wording kTaskBadCommandLimit{
    "task-bad-command-limit",
    {"Число команд должно быть от 1 до {limit}.", "The number of commands must be from 1 to {limit}."}};
inline constexpr Wording kRuleUse{"rule-use", {"Используйте {construct}.", "Use {construct}."}};
inline constexpr Wording kRuleAvoid{"rule-avoid", {"Нельзя использовать {construct}.", "Do not use {construct}."}};
inline constexpr Wording kRuleMaxCommands{"rule-max-commands",
                                          {"В программе должно быть не больше {limit} {limit|команды|команд|команд}.",
                                           "The program may have at most {limit} {limit|command|commands}."}};
inline constexpr Wording kConstructLoop{"construct-loop", {"цикл", "a loop"}};
inline constexpr Wording kConstructWhile{"construct-while", {"цикл «нц пока»", "a «нц пока» loop"}};
inline constexpr Wording kConstructTimes{"construct-times", {"цикл «нц N раз»", "a «нц N раз» loop"}};
inline constexpr Wording kConstructFor{"construct-for", {"цикл «нц для»", "a «нц для» loop"}};
inline constexpr Wording kConstructNestedLoop{"construct-nested-loop", {"цикл внутри цикла", "a loop inside a loop"}};
inline constexpr Wording kConstructIf{"construct-if", {"команду «если»", "«если»"}};
inline constexpr Wording kConstructSwitch{"construct-switch", {"команду «выбор»", "«выбор»"}};
inline constexpr Wording kConstructCompoundCondition{"construct-compound-condition",
                                                     {"условие с «и» или «или»", "a condition with «и» or «или»"}};
inline constexpr Wording kConstructHelper{"construct-helper", {"вспомогательный алгоритм", "a helper algorithm"}};
inline constexpr Wording kConstructParameters{"construct-parameters",
                                              {"алгоритм с параметрами", "an algorithm with parameters"}};
inline constexpr Wording kConstructFunction{"construct-function", {"алгоритм-функцию", "an algorithm with a value"}};
inline constexpr Wording kConstructRecursion{"construct-recursion", {"рекурсию", "recursion"}};
inline constexpr Wording kConstructVariable{"construct-variable", {"величины", "variables"}};
inline constexpr Wording kConstructTable{"construct-table", {"таблицу", "a table"}};

// Formulas

inline constexpr Wording kTaskBadDefinition{
    "task-bad-definition",
    {"В записи «{formula}» нужны имя, знак = и границы.", "\"{formula}\" needs a name, the sign = and bounds."},
    {"Например: \"n = 1..\" или \"a = 0..n-1\".", R"(For example: "n = 1.." or "a = 0..n-1".)"}};
inline constexpr Wording kTaskNameTaken{
    "task-name-taken",
    {"Имя «{name}» уже занято другой неизвестной.", "The name \"{name}\" already belongs to another unknown."}};
inline constexpr Wording kTaskUnknownName{
    "task-unknown-name",
    {"Неизвестное имя «{name}» в записи «{formula}».", R"(Unknown name "{name}" in "{formula}".)"},
    {"Перечислите неизвестные в списке unknown.", "List the unknowns under the key unknown."}};
inline constexpr Wording kTaskKnownNames{"task-known-names",
                                         {"Здесь известны имена: {names}.", "The names known here are {names}."}};
inline constexpr Wording kTaskOnlyEarlierNames{"task-only-earlier-names",
                                               {"В границах можно упоминать только неизвестные, перечисленные раньше.",
                                                "Bounds may mention only the unknowns listed before them."}};
inline constexpr Wording kTaskNotLinear{
    "task-not-linear",
    {"Выражение «{formula}» не линейное.", "The expression \"{formula}\" is not linear."},
    {"Можно складывать, вычитать и умножать на число; делить и перемножать неизвестные нельзя.",
     "You may add, subtract and multiply by a number, but not divide or multiply unknowns together."}};
inline constexpr Wording kTaskFormulaCutShort{
    "task-formula-cut-short",
    {"Выражение «{formula}» не закончено.", "The expression \"{formula}\" is not finished."},
    {"Не хватает числа, имени или закрывающей скобки.", "A number, a name or a closing bracket is missing."}};
inline constexpr Wording kTaskMisplacedRange{
    "task-misplaced-range",
    {"В записи «{formula}» знак «..» стоит не на месте.", R"(The ".." in "{formula}" is out of place.)"},
    {"Диапазон пишется как a..b и годится только для стен, закраски и границ неизвестных.",
     "A range is written a..b, and only walls, paint and the bounds of unknowns take one."}};
inline constexpr Wording kTaskMissingSign{
    "task-missing-sign",
    {"В выражении «{formula}» перед «{rest}» пропущен знак.", R"(A sign is missing before "{rest}" in "{formula}".)"},
    {"Умножение пишется со звёздочкой: 2*n.", "Multiplication is written with a star: 2*n."}};
inline constexpr Wording kTaskStrayInFormula{
    "task-stray-in-formula",
    {"В выражении «{formula}» непонятно «{rest}».", R"("{rest}" makes no sense in "{formula}".)"},
    {"В выражениях бывают целые числа, имена, скобки и знаки +, -, *.",
     "An expression is made of whole numbers, names, brackets and the signs +, -, *."}};
inline constexpr Wording kTaskBracketsTooDeep{
    "task-brackets-too-deep",
    {"В выражении больше {limit} скобок, вложенных друг в друга.", "The expression nests more than {limit} brackets."}};
inline constexpr Wording kTaskNumberTooLarge{
    "task-number-too-large",
    {"В выражении «{formula}» слишком большое число.", "A number in \"{formula}\" is too large."},
    {"Числа бывают до {value}, множители при именах — до {factor}.",
     "Numbers go up to {value}, and the factor of a name up to {factor}."}};
inline constexpr Wording kTaskEndlessEach{
    "task-endless-each",
    {"У повторения «{formula}» нет верхней границы.", "The repetition \"{formula}\" has no upper bound."},
    {"Например: each = \"i = 0..n-1\".", "For example: each = \"i = 0..n-1\"."}};

// The family

inline constexpr Wording kTaskEmptyFamily{
    "task-empty-family",
    {"В задаче нет ни одного поля: условию «{formula}» не подходит ни одно число.",
     "The task has no field at all: no number fits \"{formula}\"."},
    {"Нижняя граница всегда оказывается больше верхней.", "The lower bound always comes out above the upper one."}};
inline constexpr Wording kTaskTangled{"task-tangled",
                                      {"Границы неизвестных слишком запутанны или велики, чтобы их проверить.",
                                       "The bounds of the unknowns are too tangled or too large to check."},
                                      {"Попробуйте сделать неизвестными сами длины: a = 1.., b = 1..",
                                       "Try making the lengths themselves the unknowns: a = 1.., b = 1.."}};
inline constexpr Wording kTaskFieldWith{"task-field-with", {"на поле {values}", "on the field {values}"}};
inline constexpr Wording kTaskNotAChain{
    "task-not-a-chain", {"Поля этой задачи не состоят из звеньев.", "This task's fields are not made of pieces."}};
inline constexpr Wording kTaskOnlyField{"task-only-field", {"на поле задачи", "on the task's field"}};
inline constexpr Wording kTaskEmptyRoom{
    "task-empty-room",
    {"В комнате нет ни одной клетки {field}.", "The room has no cells {field}."},
    {"Ширина и высота должны быть не меньше 1 при любых значениях неизвестных.",
     "The width and the height must be at least 1 for all values of the unknowns."}};
inline constexpr Wording kTaskStartOutside{
    "task-start-outside",
    {"Робот стоит вне комнаты {field}.", "The Robot stands outside the room {field}."},
    {"Клетки считаются с нуля: x от 0 до width-1, y от 0 до height-1.",
     "Cells count from zero: x from 0 to width-1, y from 0 to height-1."}};
inline constexpr Wording kTaskFinishOutside{"task-finish-outside",
                                            {"Клетка, где Робот должен остановиться, лежит вне комнаты {field}.",
                                             "The cell where the Robot must stop lies outside the room {field}."},
                                            {"Клетки считаются с нуля: x от 0 до width-1, y от 0 до height-1.",
                                             "Cells count from zero: x from 0 to width-1, y from 0 to height-1."}};
inline constexpr Wording kTaskNoFinish{
    "task-no-finish",
    {"В списке «robot» нет области, где Робот может остановиться на любом поле.",
     "The list \"robot\" has no region in which the Robot can stop on every field."},
    {"Хотя бы одна область должна быть непустой при любых значениях неизвестных и начинаться внутри комнаты. Из условий на радиацию и температуру годятся только «= max» и «= min».",
     R"(At least one region must have cells for all values of the unknowns, and must begin inside the room. Of conditions on readings, only "= max" and "= min" will do.)"}};
inline constexpr Wording kTaskValuesOutside{"task-values-outside",
                                            {"Значения {values} не подходят под границы неизвестных.",
                                             "The values {values} do not fit the bounds of the unknowns."}};
inline constexpr Wording kTaskFieldTooLarge{
    "task-field-too-large",
    {"Слишком много клеток {field}: его не построить.", "There are too many cells {field} to build it."},
    {"Повторения each могут занимать до {rows} строк поля, начальная закраска и узоры — столько же клеток, а координаты — доходить до {far}.",
     "Repetitions with each may take up to {rows} rows, paint at the start and patterns as many cells, and coordinates may reach {far}."}};
inline constexpr Wording kTaskTooManyMarks{"task-too-many-marks",
                                           {"На поле пришлось бы отметить больше {limit} клеток.",
                                            "More than {limit} cells of the field would have to be marked."}};

}  // namespace kletka::msg
