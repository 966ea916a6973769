#pragma once

#include "base/wording.h"

// Why a drawing would be another maze once it was saved.
namespace kletka::msg {

inline constexpr Wording kFormatNeedsCornerStart{
    "format-needs-corner-start",
    {"В лабиринте жука старт всегда в левом верхнем углу, а Робот стоит в клетке {row},{column}.",
     "A bug's maze always starts in the top left corner, but the Robot stands in cell {row},{column}."},
    {"Верните Робота в угол или сохраните поле как .fil.",
     "Put the Robot back in the corner, or save the field as .fil."}};

inline constexpr Wording kFormatNeedsCornerExit{
    "format-needs-corner-exit",
    {"В лабиринте жука выход всегда в правом нижнем углу, а финиш стоит в клетке {row},{column}.",
     "A bug's maze always ends in the bottom right corner, but the finish is in cell {row},{column}."},
    {"Уберите букву Б или сохраните поле как .fil.", "Remove the letter Б, or save the field as .fil."}};

inline constexpr Wording kFormatNeedsEntrance{
    "format-needs-entrance",
    {"Треугольный лабиринт начинается с прохода во внешней стене, а Робот стоит не у входа, в клетке {row},{column}.",
     "A triangular maze starts at an opening in its outer wall, but the Robot is at no entrance, in cell {row},{column}."}};

}  // namespace kletka::msg
