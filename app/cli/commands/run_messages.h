#pragma once

#include "base/wording.h"

namespace kletka::msg {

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

}  // namespace kletka::msg
