#pragma once

#include "base/message.h"
#include "verifier/task/task.h"
#include "world/geometry.h"

// Fields and ways over them, in words that a child can check against the picture.
namespace kletka::verify {

/// «справа», "on the right"
Message whereWord(Side side);

/// «вправо и вниз». `shift` is not zero, here and below.
Message directionWords(Cell shift);

/// «2 шага вправо и 1 шаг вниз»
Message stepWords(Cell shift);

/// «горизонтальные стены в 1 и 3 клетки, проход в 11 клеток (a = 1, g = 11, b = 3)». The words come from the walls, so
/// they suit any family. For a field that they cannot describe, it is the fact `Family::describe` alone.
Fact fieldInWords(std::string_view name, const Task& task, const FieldId& field);

}  // namespace kletka::verify
