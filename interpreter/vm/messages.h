#pragma once

#include "base/wording.h"

// The run-time errors that instructions raise. See also library/messages.h.
namespace kletka::msg {

// Values

inline constexpr Wording kRunUnsetResultAdvice{
    "unset-result-advice",
    {"Алгоритм «{name}» должен вернуть значение. Присвойте его величине «знач» в каждой ветке: знач := …",
     "The algorithm “{name}” must give a result. Assign it to «знач» in every branch: знач := …"}};

inline constexpr Wording kRunUndeclaredTableAdvice{
    "undeclared-table-advice",
    {"Таблица «{name}» ещё не создана: алгоритм вызван выше её описания.",
     "The table “{name}” does not exist yet: the algorithm is called above its declaration."}};

inline constexpr Wording kRunUnsetHandle{
    "unset-file-handle",
    {"Нет значения у ключа файла", "The file handle has no value"},
    {"Сначала откройте файл: {name} := открыть на чтение(\"…\") или открыть на запись(\"…\").",
     "Open the file first: {name} := открыть на чтение(\"…\") or открыть на запись(\"…\")."}};

inline constexpr Wording kRunUnsetElement{
    "unset-element",
    {"Значение элемента таблицы не определено", "The table element has no value"},
    {"Элементу {name}[{indices}] ещё ничего не присвоено. Заполните таблицу раньше этой строки.",
     "Nothing has been assigned to {name}[{indices}] yet. Fill the table before this line."}};

inline constexpr Wording kRunOutOfBounds{"out-of-bounds",
                                         {"Выход за границу таблицы", "Outside the bounds of the table"},
                                         {"Элемента {name}[{indices}] нет: границы таблицы — [{bounds}].",
                                          "There is no element {name}[{indices}]: the table's bounds are [{bounds}]."}};

inline constexpr Wording kRunLongLiteralAdvice{
    "long-literal-advice",
    {"В фигурных скобках больше значений, чем помещается в таблицу {name}[{bounds}].",
     "The braces hold more values than fit the table {name}[{bounds}]."}};

inline constexpr Wording kRunCharIndexBelowOne{
    "character-index-below-one",
    {"Индекс символа меньше 1", "The character's index is less than 1"},
    {"Получился номер {index}, а символы строки нумеруются с 1.",
     "The index came out as {index}, but the characters of a string are numbered from 1."}};

inline constexpr Wording kRunSliceStartOutside{
    "slice-start-outside",
    {"Левая граница вырезки за пределами строки", "The slice starts outside the string"},
    {"Вырезка [{first}:{last}], а в строке {length} {length|символ|символа|символов}. Символы нумеруются с 1.",
     "The slice is [{first}:{last}], but the string has {length} {length|character|characters}. They are numbered from 1."}};

inline constexpr Wording kRunSliceEndOutside{
    "slice-end-outside",
    {"Правая граница вырезки за пределами строки", "The slice ends outside the string"},
    {"Вырезка [{first}:{last}], а в строке {length} {length|символ|символа|символов}. Символы нумеруются с 1.",
     "The slice is [{first}:{last}], but the string has {length} {length|character|characters}. They are numbered from 1."}};

// Arithmetic

inline constexpr Wording kRunRealOverflow{
    "real-overflow",
    {"Вещественное переполнение", "Real overflow"},
    {"{expression} не помещается в вещ: вещественные числа не бывают больше 1.79e308.",
     "{expression} does not fit a вещ: real numbers do not exceed 1.79e308."}};

inline constexpr Wording kRunDivisorNotPositive{
    "divisor-not-positive",
    {"Деление на ненатуральное число", "Division by a number that is not positive"},
    {"Получилось {expression}, а второе число в div и mod должно быть больше нуля.",
     "This came to {expression}, but the second number of div and mod must be greater than zero."}};

// Algorithms

inline constexpr Wording kRunAssertionFalse{"assertion-false",
                                            {"Утверждение ложно", "The assertion is false"},
                                            {"Отмеченное условие должно здесь выполняться, а оно не выполнено.",
                                             "The marked condition must hold here, and it does not."}};

inline constexpr Wording kRunTooManyCalls{
    "too-many-calls",
    {"Слишком много вложенных вызовов алгоритмов", "Too many nested calls of algorithms"},
    {"Вызовов, которые начались и не закончились, может быть не больше {limit}. Проверьте, когда алгоритм «{name}» перестаёт вызывать сам себя.",
     "At most {limit} calls can be under way at once. Check when the algorithm “{name}” stops calling itself."}};

inline constexpr Wording kRunBadMainArgument{
    "bad-main-argument",
    {"Не все аргументы первого алгоритма введены корректно",
     "Not all arguments of the first algorithm were given correctly"},
    {"Не удалось прочитать «{name}» ({type}). Аргументы главного алгоритма вводят по порядку, через пробел.",
     "Could not read “{name}” ({type}). Give the main algorithm's arguments in order, separated by spaces."}};

inline constexpr Wording kRunNoTestAlgorithm{
    "no-test-algorithm",
    {"В программе нет алгоритма «@тестирование»", "The program has no algorithm «@тестирование»"},
    {"Его пишет учитель в конце программы. Без него программу можно только просто запустить.",
     "A teacher writes it at the end of the program. Without it the program can only be run as usual."}};

// Runs that do not end

inline constexpr Wording kRunEndlessLoop{
    "endless-loop",
    {"Цикл в строке {line} никогда не закончится", "The loop on line {line} never ends"},
    {"Программа снова и снова приходит в одно и то же положение. Проверьте, меняется ли в цикле то, от чего зависит его условие.",
     "The program comes back to the very same state again and again. Check that the loop changes what its condition depends on."}};

inline constexpr Wording kRunEndlessCountAdvice{
    "endless-count-advice",
    {"Всё повторяется, меняется только «{name}», но выйти из цикла это не поможет. Он прервётся лишь ошибкой, когда эта величина переполнится.",
     "Everything repeats except “{name}”, which brings the end of the loop no nearer. It will stop only with an error, when that overflows."}};

inline constexpr Wording kRunStepLimit{"step-limit",
                                       {"Программа не закончилась за {steps} {steps|шаг|шага|шагов}",
                                        "The program did not finish in {steps} {steps|step|steps}"},
                                       {"Может быть, она зациклилась, а может быть, ей просто нужно больше шагов.",
                                        "It may be stuck in a loop, or it may simply need more steps."}};

}  // namespace kletka::msg
