#pragma once

#include "base/message.h"
#include "interpreter/compile.h"
#include "verifier/verdict/verdict.h"

// Sorts failures into the few kinds of mistake that a teacher would explain to a class.
namespace kletka::grading {

/// `fieldsDiffer`: the task has more than one field, so a program must look around.
Message mistakeOf(const Failure& failure, const Compilation& program, bool fieldsDiffer);

}  // namespace kletka::grading
