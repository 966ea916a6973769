#pragma once

#include "base/wording.h"

namespace kletka::msg {

// kletka run

inline constexpr Wording kRunMark{"run-mark", {"Оценка: {mark} из 10.", "Mark: {mark} out of 10."}};
inline constexpr Wording kRunMoves{"run-moves",
                                   {"Робот сделал {moves} {moves|шаг|шага|шагов}; закрашенных клеток: {painted}.",
                                    "The Robot made {moves} {moves|move|moves}; painted cells: {painted}."}};
inline constexpr Wording kCheckClean{"check-clean", {"{file}: ошибок нет.", "{file}: no errors."}};
inline constexpr Wording kCheckRepaired{
    "check-repaired",
    {"{file}: программа понятна, но КуМир 2 примет её только после исправлений. Готовый текст печатает --fix.",
     "{file}: the program is clear, but Kumir 2 will take it only once repaired. --fix prints the repaired text."}};
inline constexpr Wording kCheckFixOne{"check-fix-one",
                                      {"С --fix можно указать только одну программу.", "--fix takes one program."}};

// kletka verify

inline constexpr Wording kVerdictTask{"verdict-task", {"Задача «{title}»", "Task: {title}"}};
inline constexpr Wording kVerdictOnLine{"verdict-on-line", {"См. строку {line}.", "See line {line}."}};
inline constexpr Wording kVerdictInFile{"verdict-in-file",
                                        {"См. строку {line} в файле {file}.", "See line {line} of {file}."}};
inline constexpr Wording kVerdictSeed{
    "verdict-seed",
    {"Программа использует случайные числа; этот запуск повторяет kletka run --seed {seed}.",
     "The program draws random numbers; kletka run --seed {seed} repeats this run."}};
inline constexpr Wording kVerdictFieldSaved{
    "verdict-field-saved",
    {"Поле записано в {file}. Точка в клетке значит «закрасить», буква Б — «остановиться здесь».",
     "The field is saved as {file}. A dot in a cell means \"paint it\", and the letter Б \"stop here\"."}};
inline constexpr Wording kVerdictFieldNotSaved{"verdict-field-not-saved",
                                               {"Файл {file} не записан.", "{file} was not written."}};
inline constexpr Wording kVerdictNoCounterexample{"verdict-no-counterexample",
                                                  {"Поля с ошибкой не нашлось, поэтому файл {file} не записан.",
                                                   "No failing field was found, so {file} was not written."}};
inline constexpr Wording kVerdictUseGrade{
    "verdict-use-grade",
    {"Сразу несколько программ проверяет kletka grade.", "To check several programs at once, use kletka grade."}};

// kletka walk

inline constexpr Wording kWalkAtExit{
    "walk-at-exit",
    {"Выход найден за {moves} {moves|ход|хода|ходов}.", "The exit was reached in {moves} {moves|move|moves}."}};

inline constexpr Wording kWalkExitUnreachable{
    "walk-exit-unreachable",
    {"До выхода не добраться: он отгорожен стенами.", "The exit cannot be reached: walls cut it off."}};

inline constexpr Wording kWalkGoesRound{"walk-goes-round",
                                        {"Это правило водит по кругу и до выхода не доведёт.",
                                         "This rule goes round in a circle and never gets to the exit."}};

inline constexpr Wording kWalkOutOfMoves{
    "walk-out-of-moves",
    {"Выход не найден за {moves} {moves|ход|хода|ходов}: это предел, заданный в --max-steps.",
     "The exit was not reached in {moves} {moves|move|moves}, which is all that --max-steps allows."}};

inline constexpr Wording kWalkInterrupted{
    "walk-interrupted", {"Прервано. Сделано ходов: {moves}.", "Interrupted after {moves} {moves|move|moves}."}};

inline constexpr Wording kWalkProgress{"walk-progress",
                                       {"Жук идёт: {millions} млн ходов. Ctrl+C — прервать.",
                                        "The bug is walking: {millions} million moves. Ctrl+C stops it."}};

// kletka task

inline constexpr Wording kTaskListFooter{
    "task-list-footer",
    {"Условие и рисунок: kletka task show ИМЯ. Другие варианты: ИМЯ@90, ИМЯ@mirror, ИМЯ@mirror270 и так далее.",
     "For a statement and picture: kletka task show NAME. Other variants: NAME@90, NAME@mirror, NAME@mirror270 and so on."}};
inline constexpr Wording kTaskSetOnChain{
    "task-set-on-chain",
    {"Поле этой задачи задают не длинами, а звеньями.", "This task's field is given by its pieces, not by lengths."},
    {"Например: --word \"{word}\".", "For example: --word \"{word}\"."}};
inline constexpr Wording kTaskShowValues{"task-show-values", {"На рисунке {values}.", "In the picture, {values}."}};
inline constexpr Wording kTaskShowStart{"task-show-start", {"Начало", "Start"}};
inline constexpr Wording kTaskShowGoal{"task-show-goal", {"Что должно получиться", "Goal"}};
inline constexpr Wording kTaskShowListed{"task-show-listed",
                                         {"Это поле {values}, всего их {count}. Другое: --set field=2.",
                                          "This is the field {values}, of {count}. For another: --set field=2."}};
inline constexpr Wording kTaskShowTest{"task-show-test",
                                       {"Это тест {values}, всего их {count}. Другой: --set test=2.",
                                        "This is test {values}, of {count}. For another: --set test=2."}};
inline constexpr Wording kTaskHasNoField{"task-has-no-field",
                                         {"В задаче с тестами нет поля, поэтому нет ни рисунка, ни файла .fil.",
                                          "A task with tests has no field, so there is no picture and no .fil file."}};
inline constexpr Wording kTaskMatchNeedsFixed{
    "task-match-needs-fixed",
    {"Параметру --match нужны ещё --fixed и --solution.", "--match needs --fixed and --solution too."}};
inline constexpr Wording kTaskNewBadRange{"task-new-bad-range",
                                          {"Нужны наименьшее и наибольшее значения, а написано «{value}».",
                                           "The least and the greatest reading are needed, not \"{value}\"."},
                                          {"Например: --radiation 0..99 или --temperature -20..40",
                                           "For example: --radiation 0..99 or --temperature -20..40"}};
inline constexpr Wording kTaskNewBadWhere{
    "task-new-bad-where",
    {"Непонятное условие «{value}».", "The condition \"{value}\" cannot be read."},
    {"Напишите в кавычках знак и целое число, например \"> 50\", либо above-average, greatest или least.",
     "Write a sign and a whole number in quotes, such as \"> 50\", or above-average, greatest or least."}};
inline constexpr Wording kTaskNewWhereUnused{"task-new-where-unused",
                                             {"Параметру --where нужен ещё --paint passing или --print count.",
                                              "--where needs --paint passing or --print count too."}};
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

// kletka classroom

inline constexpr Wording kClassroomNoPage{
    "classroom-no-page",
    {"В этой сборке нет страницы для урока, и рядом с программой нет файла kletka.html.",
     "This build has no classroom page in it, and there is no kletka.html beside the program."},
    {"Соберите страницу командой scripts/web или положите kletka.html из выпуска в папку {folder}.",
     "Build the page with scripts/web, or put a release's kletka.html into {folder}."}};

inline constexpr Wording kClassroomForeignPage{
    "classroom-foreign-page",
    {"Этот файл — не страница Клетки, или он повреждён.", "This file is not Kletka's page, or it is damaged."},
    {"Соберите страницу заново командой scripts/web.", "Build the page again with scripts/web."}};

inline constexpr Wording kClassroomWritten{"classroom-written",
                                           {"Страница записана: {path}", "The page is written: {path}"}};

inline constexpr Wording kClassroomNoBrowser{
    "classroom-no-browser",
    {"Браузер не запустился: откройте этот файл сами.", "No browser would start: open that file yourself."}};

}  // namespace kletka::msg
