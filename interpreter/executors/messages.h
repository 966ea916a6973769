#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kEnvironmentEndsEarly{
    "environment-ends-early",
    {"Файл закончился, а дальше должна быть строка: {what}.", "The file ends where a line is due: {what}."}};
inline constexpr Wording kEnvironmentNotNumber{
    "environment-not-number",
    {"«{word}» — не целое число. Что должно быть в этой строке: {what}.",
     "«{word}» is not a whole number. This line holds {what}."},
    {"Комментарий начинается с точки с запятой.", "A comment starts with a semicolon."}};
inline constexpr Wording kEnvironmentCount{"environment-count",
                                           {"В этой строке должно быть {count} {count|число|числа|чисел}: {what}.",
                                            "This line must hold {count} {count|number|numbers}: {what}."}};
inline constexpr Wording kEnvironmentTooMany{"environment-too-many",
                                             {"В этой строке может быть не больше {limit} чисел: {what}.",
                                              "This line may hold at most {limit} numbers: {what}."}};
inline constexpr Wording kEnvironmentRange{"environment-range",
                                           {"Число {word} не подходит: {what} — от {low} до {high}.",
                                            "{word} will not do: {what} must be from {low} to {high}."}};
inline constexpr Wording kEnvironmentExtraLine{
    "environment-extra-line",
    {"Лишняя строка: все данные уже прочитаны.", "An extra line: all the data has been read."},
    {"Комментарий начинается с точки с запятой.", "A comment starts with a semicolon."}};

}  // namespace kletka::msg
