#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kDrawingTooFar{"drawing-too-far",
                                        {"Исполнитель ушёл слишком далеко: координата по модулю больше {limit}.",
                                         "The executor has gone too far: a coordinate is beyond ±{limit}."},
                                        {"Проверьте числа в этой команде: возможно, они растут без конца.",
                                         "Check the numbers in this command: they may be growing without end."}};
inline constexpr Wording kDrawingTooManyStrokes{"drawing-too-many-strokes",
                                                {"В рисунке слишком много отрезков и надписей: больше {limit}.",
                                                 "The drawing has too many strokes and captions: over {limit}."},
                                                {"Проверьте, заканчивается ли цикл, или уменьшите число повторений.",
                                                 "Check that the loop ends, or repeat it fewer times."}};

}  // namespace kletka::msg
