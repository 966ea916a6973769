#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kTaskListFooter{
    "task-list-footer",
    {"Условие и рисунок: kletka task show ИМЯ. Другие варианты: ИМЯ@90, ИМЯ@mirror, ИМЯ@mirror270 и так далее.",
     "For a statement and picture: kletka task show NAME. Other variants: NAME@90, NAME@mirror, NAME@mirror270 and so on."}};
inline constexpr Wording kTaskShowValues{"task-show-values", {"На рисунке {values}.", "In the picture, {values}."}};
inline constexpr Wording kTaskShowStart{"task-show-start", {"Начало", "Start"}};
inline constexpr Wording kTaskShowGoal{"task-show-goal", {"Что должно получиться", "Goal"}};
inline constexpr Wording kTaskShowNoSolution{"task-show-no-solution",
                                             {"В этой задаче нет решения.", "This task has no solution in it."}};
inline constexpr Wording kTaskSetSyntax{
    "task-set-syntax",
    {"После --set нужно имя, знак равенства и целое число до миллиарда, а написано «{value}».",
     "--set needs a name, an equals sign and a whole number up to a billion, not \"{value}\"."},
    {"Например: --set a=5", "For example: --set a=5"}};
inline constexpr Wording kTaskSetUnknown{
    "task-set-unknown",
    {"В этой задаче нет неизвестной «{name}».", "This task has no unknown \"{name}\"."},
    {"Есть такие: {names}.", "It has: {names}."}};
inline constexpr Wording kTaskSetTooSmall{"task-set-too-small",
                                          {"Значение {name} = {value} не подходит: здесь {name} не меньше {low}.",
                                           "{name} = {value} does not fit: here {name} is at least {low}."}};
inline constexpr Wording kTaskSetOutOfRange{
    "task-set-out-of-range",
    {"Значение {name} = {value} не подходит: здесь {name} бывает от {low} до {high}.",
     "{name} = {value} does not fit: here {name} runs from {low} to {high}."},
    {"Границы могут зависеть от других неизвестных; задайте и их.",
     "The bounds may depend on other unknowns; set those too."}};
inline constexpr Wording kTaskNewSamples{
    "task-new-samples",
    {"Вот несколько полей получившейся задачи. Проверьте, что рисунок понят верно.",
     "Here are some fields of the new task. Check that the drawing was understood."}};
inline constexpr Wording kTaskNewOneField{
    "task-new-one-field",
    {"В рисунке нет одинаковых столбцов или строк подряд, поэтому у задачи только одно поле.",
     "The drawing has no like columns or rows side by side, so the task has only one field."}};
inline constexpr Wording kTaskNewWarning{"task-new-warning", {"Внимание.", "Warning."}};
inline constexpr Wording kTaskCheckSound{"task-check-sound",
                                         {"Задача «{task}» в порядке.", "The task \"{task}\" is sound."}};
inline constexpr Wording kTaskCheckFaulty{"task-check-faulty",
                                          {"В задаче «{task}» есть ошибки.", "The task \"{task}\" has faults."}};
inline constexpr Wording kTaskExportOccupied{"task-export-occupied",
                                             {"Эта папка не пуста.", "This folder is not empty."},
                                             {"Курс записывается в новую папку, чтобы ничего не затереть.",
                                              "A course goes into a new folder, so that nothing is overwritten."}};
inline constexpr Wording kTaskExportDone{
    "task-export-done",
    {"Курс записан: {file} ({count} {count|задача|задачи|задач}). В КуМире: Практикум → Загрузить курс.",
     "The course is in {file} ({count} {count|task|tasks}). In Kumir: Практикум → Загрузить курс."}};

}  // namespace kletka::msg
