#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kDraftNeedsSolution{
    "draft-needs-solution",
    {"Цель берётся из вашего решения, а его нет.", "Your solution is to set the goal, but there is none."},
    {"Напишите его в редакторе программы.", "Write it in the program editor."}};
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

}  // namespace kletka::msg
